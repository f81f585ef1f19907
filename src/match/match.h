/* A whole game: the world, every AI's memory and the history. It is a value that can be copied,
 * saved and hashed, and any number can run at once. */
#ifndef HEXREACH_MATCH_MATCH_H
#define HEXREACH_MATCH_MATCH_H

#include "ai/barbarian/barbarian.h"
#include "ai/strategy/rival.h"
#include "match/bot_seats.h"

/* All that is saved and hashed, but for the rules. */
typedef struct {
    World world;
    ARRAY(RivalMind) rivals; /* by CivId, without the barbarians */
    BarbarianMind barbarians;
    History annals;
    IdList in_hand; /* serials of the workers and scouts that a person last ordered by hand */
    MarchList marches;
} MatchState;

extern const Schema MATCH_SCHEMA;

typedef struct Match Match;

/* Who gives a civilization's orders. This is no part of the state. */
typedef enum {
    CONTROLLER_AI, /* as the civilization's `control` says; a human seat is played as by `auto` */
    CONTROLLER_PERSON, /* through match_command() */
    CONTROLLER_IDLE    /* only ends its turns */
} Controller;

/* A match before its first turn, with every controller CONTROLLER_AI; or NULL and the reason. It
 * holds the rules for as long as it lives. */
Match *match_new(const Rules *rules, const GameSetup *setup, Line *why);
/* The same from saved members, which it takes over either way. NULL if they are impossible. */
Match *match_restore(const Rules *rules, MatchState *state, Line *why);
/* From now on nothing ends the match. A game that is over stays so. */
void match_make_endless(Match *match);
/* Whether that would accept the match's state. Only a bug makes it false. */
bool match_is_valid(const Match *match, Line *why);
/* With the same controllers, no listener and nothing to undo. */
Match *match_copy(const Match *match);
/* The same at another point of its game, given by saved members that need not be restored. */
Match *match_copy_at(const Match *match, const MatchState *point);
/* Does nothing with NULL. */
void match_free(Match *match);

const MatchState *match_state(const Match *match);
/* The pointer stays the same for the life of the match, through undo too. */
const World *match_world(const Match *match);
/* What a civilization knows. From now on it is kept up to date, at the same address, between calls
 * that change the match; a listener must not read it. */
const View *match_view(Match *match, CivId civ);
/* The handle for the screens of the person who plays a civilization. The match owns it. */
Person *match_person(Match *match, CivId civ);
/* Whether every view that is in use equals a fresh one; if not, says why. Slow. */
bool match_views_are_sound(Match *match, Line *fault);
uint64_t match_hash(const Match *match);

/* Replaces the listener. Events that can still be undone reach it only once they cannot. */
void match_listen(Match *match, EventListener listener);
void match_set_controller(Match *match, CivId civ, Controller controller);
Controller match_controller(const Match *match, CivId civ);
void match_set_controllers(Match *match, CivSet civs, Controller controller);
/* Those whose controller is CONTROLLER_PERSON. */
CivSet match_persons(const Match *match);
/* Gives seats to bots, which may be NULL, and borrows them, as its copies do. A person can still
 * take such a seat. In a generated game a bot has no warlord, and no attack but its own. False,
 * and why, if the game lacks one of the seats. */
bool match_seat_bots(Match *match, BotSeats *bots, Line *why);
/* May be NULL. */
BotSeats *match_bots(const Match *match);
/* Sets the controller of every human seat that no bot has. */
void match_set_human_controllers(Match *match, Controller controller);

typedef enum {
    MATCH_RUNNING, /* step again */
    MATCH_WAITING, /* for the person whose civilization is active */
    MATCH_HALTED,  /* by a bot that failed, part way through its turn */
    MATCH_OVER
} MatchStatus;

MatchStatus match_status(const Match *match);
/* Plays the active civilization's turn, or what is left of it. For a person it runs only the
 * upkeep, and leaves the turn open. */
MatchStatus match_step(Match *match);
/* Steps until turn `last` has ended, a person must play or the game is over. */
MatchStatus match_play_until(Match *match, int32_t last);
/* How many turns have been played to their end, or to the end of the game. */
int32_t match_turns_played(const Match *match);

/* A person's command. A standing order is carried out as soon as it is given; all the others are
 * carried out as the turn is ended. */
Refusal match_command(Match *match, const Command *command);
/* Carries out the active person's standing orders now, so that any that stop can be given new ones
 * before the turn is ended. */
void match_run_standing_orders(Match *match);

/* A command can be undone until something is revealed, fought, taken or drawn by chance. */
bool match_can_undo(const Match *match);
bool match_undo(Match *match);
/* Makes what was done final, and so delivers its events. */
void match_commit_commands(Match *match);

#endif
