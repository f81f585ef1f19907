/* A game that can be shown at any moment: a replay, or a live game, which is played on copies as
 * far as it is asked for. One turn at a time is loaded. */
#ifndef HEXREACH_SPECTATOR_TIMELINE_H
#define HEXREACH_SPECTATOR_TIMELINE_H

#include "spectator/commentary/commentary.h"

typedef struct Timeline Timeline;

/* Good until the timeline is next loaded, framed or read on. */
typedef struct {
    const World *world;
    const MatchState *state; /* NULL in a replay */
    History history;         /* borrowed; it ends at this moment */
} TimelineFrame;

/* Each has its first turn loaded. This one copies the match, which must have no person to wait for.
 */
Timeline *timeline_of_match(const Match *match);
/* Borrows the replay, which nothing else may then use. */
Timeline *timeline_of_replay(Replay *replay);
void timeline_free(Timeline *timeline);

/* From the first turn to the furthest that is known. */
Range timeline_known_turns(const Timeline *timeline);
/* Whether nothing follows that furthest turn. */
bool timeline_is_complete(const Timeline *timeline);
/* Whether a bot has failed, so that a live game cannot go on. */
bool timeline_is_halted(const Timeline *timeline);
/* On every known turn, and perhaps on the next. */
const Commentary *timeline_commentary(const Timeline *timeline);

/* A replay is read while it is watched, a slice at a time. That can shorten the timeline, and then
 * loads the nearest turn that is left. So can preparing a moment. */
bool timeline_is_unread(const Timeline *timeline);
/* For a replay. */
void timeline_read_more(Timeline *timeline);
/* As replay_damage(); NULL for a live game. */
const char *timeline_damage(const Timeline *timeline);

/* Loads a turn, or the nearest that there is. */
void timeline_load(Timeline *timeline, int32_t turn);
/* A moment can be played or read ahead, a slice at a time, so that no key waits for it. One that is
 * ready is loaded and framed at once. Past the furthest turn, these two mean the first that is not
 * known. */
bool timeline_is_ready(const Timeline *timeline, Moment moment);
/* For a moment that is not ready. True if that read on in a replay; if not, frames stay good. */
bool timeline_prepare(Timeline *timeline, Moment moment);
int32_t timeline_loaded_turn(const Timeline *timeline);
/* Of a live game, as it ends in the loaded turn. */
uint64_t timeline_final_hash(const Timeline *timeline);
const EventList *timeline_events(const Timeline *timeline);
/* Those of the turn after, if the game is live and that turn is ready; or NULL. */
const EventList *timeline_events_ahead(const Timeline *timeline);
/* After so many of the loaded turn's events. After them all, the turn has ended. */
TimelineFrame timeline_frame(Timeline *timeline, int32_t events);

/* Plays the match that the timeline was made from up to that point of the loaded turn, and to the
 * end of the civilization's turn in which it falls, unless that is `spared`, who may be NONE. */
void timeline_catch_up(const Timeline *timeline, Match *match, int32_t events, CivId spared);

#endif
