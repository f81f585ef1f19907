/* What a Match holds while it runs. For use within src/match. */
#ifndef HEXREACH_MATCH_MATCH_INTERNAL_H
#define HEXREACH_MATCH_MATCH_INTERNAL_H

#include "match/match.h"

/* The saved members of a match before a command, and how many events were then held. */
typedef struct {
    MatchState state;
    int32_t held;
} UndoSnapshot;

struct Person {
    Match *match; /* NULL until match_person() has handed it out */
    CivId civ;
    Knowledge known;
};

struct Match {
    MatchState state;
    Game *game;
    Player *players[MAX_CIVS]; /* each is made when first needed */
    CivSet viewed;             /* those whose views match_view() has handed out */
    Person persons[MAX_CIVS];
    Turn turn;
    EventListener listener;
    Controller controllers[MAX_CIVS + 1];
    BotSeats *bots; /* or NULL */
    bool bot_playing, halted;
    bool holding; /* events go to `held`, and not yet to the listener */
    ARRAY(Event) held;
    ARRAY(UndoSnapshot) undo;
};

Player *match_player(Match *match, CivId civ);
/* After anything that changes the world: brings the views that were handed out up to date. */
void match_update_views(Match *match);
/* Records the standings of a turn that has just ended, if one has, and tells bots of the end. */
void match_record_standings(Match *match);
/* Frees saved members and caches alike. */
void match_state_free(MatchState *state);

#endif
