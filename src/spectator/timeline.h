/* A game that can be wound to any moment: a replay, or a live game, which is played on copies as
 * far as it is asked for. One turn at a time is loaded. */
#ifndef HEXREACH_SPECTATOR_TIMELINE_H
#define HEXREACH_SPECTATOR_TIMELINE_H

#include "spectator/commentary/commentary.h"

typedef struct Tape Tape;

/* Good until the tape is next wound, prepared or read on. */
typedef struct {
    const World *world;
    const MatchState *state; /* NULL in a replay */
    Annals annals;           /* borrowed; it ends at this moment */
} Frame;

/* Each has its first turn loaded. This one copies the match, which must have no person to wait for.
 */
Tape *tape_of_match(const Match *match);
/* Borrows the replay. */
Tape *tape_of_replay(Replay *replay);
void tape_free(Tape *tape);

/* From the first turn to the furthest that is known. */
Range tape_turns(const Tape *tape);
/* Whether nothing follows that furthest turn. */
bool tape_is_whole(const Tape *tape);
/* On every known turn, and perhaps on the next. */
const Commentary *tape_commentary(const Tape *tape);

/* A replay is read while it is watched, a slice at a time. That can shorten the tape, and then
 * loads the nearest turn that is left. So can preparing a moment. */
bool tape_is_unread(const Tape *tape);
/* For a replay. */
void tape_read_on(Tape *tape);
/* As replay_damage(); NULL for a live game. */
const char *tape_damage(const Tape *tape);

/* Loads a turn, or the nearest that there is. */
void tape_load(Tape *tape, int32_t turn);
/* A moment can be played or read ahead, a slice at a time, so that no key waits for it. One that is
 * ready is loaded and framed at once. Past the furthest turn, these two mean the first that is not
 * known. */
bool tape_is_ready(const Tape *tape, Moment moment);
/* For a moment that is not ready. */
void tape_prepare(Tape *tape, Moment moment);
int32_t tape_turn(const Tape *tape);
const EventList *tape_events(const Tape *tape);
/* Those of the turn after, if the game is live and that turn is ready; or NULL. */
const EventList *tape_events_ahead(const Tape *tape);
/* After so many of the loaded turn's events. After them all, the turn has ended. */
Frame tape_frame(Tape *tape, int32_t events);

/* Plays the match that the tape was made from up to that point of the loaded turn, and to the end
 * of the civilization's turn in which it falls, unless that is `spared`, who may be NONE. */
void tape_catch_up(const Tape *tape, Match *match, int32_t events, CivId spared);

#endif
