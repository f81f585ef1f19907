/* A game that can be wound to any moment: a replay, or a live game, which is played on copies as
 * far as it is asked for. One turn at a time is loaded. */
#ifndef HEXREACH_UI_WATCH_REEL_H
#define HEXREACH_UI_WATCH_REEL_H

#include "ui/watch/commentary.h"

typedef struct Reel Reel;

/* Good until the reel is next wound. */
typedef struct {
    const World *world;
    const MatchState *state; /* NULL in a replay */
    Annals annals;           /* borrowed; it ends at this moment */
} Frame;

/* Each has its first turn loaded. This one copies the match, which must have no person to wait for.
 */
Reel *reel_of_match(const Match *match);
/* Borrows the replay. */
Reel *reel_of_replay(Replay *replay);
void reel_free(Reel *reel);

/* From the first turn to the furthest that is known. */
Range reel_turns(const Reel *reel);
/* Whether nothing follows that furthest turn. */
bool reel_is_whole(const Reel *reel);
/* On every known turn. */
const Commentary *reel_commentary(const Reel *reel);

/* Loads a turn, or the nearest that there is. */
void reel_load(Reel *reel, int32_t turn);
int32_t reel_turn(const Reel *reel);
const EventList *reel_events(const Reel *reel);
/* After so many of the loaded turn's events. After them all, the turn has ended. */
Frame reel_frame(Reel *reel, int32_t events);

/* Plays the match that the reel was made from up to that point of the loaded turn, and to the end
 * of the civilization's turn in which it falls, unless that is `spared`, who may be NONE. */
void reel_catch_up(const Reel *reel, Match *match, int32_t events, CivId spared);

#endif
