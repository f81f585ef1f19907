/* What a Timeline holds, and what timeline.c asks of each kind. */
#ifndef HEXREACH_SPECTATOR_TIMELINE_INTERNAL_H
#define HEXREACH_SPECTATOR_TIMELINE_INTERNAL_H

#include "spectator/background_turn.h"
#include "spectator/timeline.h"

struct Timeline {
    Range turns;
    bool whole;
    Commentary commentary;
    /* Of a replay, each has only its turn and events. The next has no start if the loaded turn's
     * end stands for that. */
    PlayedTurn loaded, next;

    int32_t told; /* the last turn that the commentary has followed */

    Replay *replay;          /* or NULL, and then only what follows `sought` is used */
    History history;         /* the news of a replay, as far as it has been told */
    BackgroundWork *seeking; /* which has the replay and `next` to itself; or NULL */
    int32_t sought;

    Match *game; /* as it was given, and never played */
    BackgroundTurn background;
    SnapshotList copies; /* unrestored: as the first turn began, and every `spacing` after */
    int32_t spacing;
    SnapshotCache snapshots;
    SnapshotList spent; /* for the background to free, once `snapshots` cannot be reading them */
};

/* The turn itself, or else the next on the way there. */
static inline int32_t next_turn_toward(const Timeline *timeline, int32_t turn)
{
    return clamp(turn, timeline->turns.low, timeline->turns.high + !timeline->whole);
}

/* Each is as its namesake in timeline.h. A `turn` is one that next_turn_toward() gave, and to load
 * a slice of it is to load it if it is ready, and else to work toward that. */

bool live_timeline_is_ready(const Timeline *timeline, Moment moment);
void live_timeline_prepare(Timeline *timeline, Moment moment);
void live_timeline_load_slice(Timeline *timeline, int32_t turn);
TimelineFrame live_timeline_frame(Timeline *timeline, int32_t events);

bool replay_timeline_is_ready(const Timeline *timeline, int32_t turn);
bool replay_timeline_prepare(Timeline *timeline, int32_t turn);
void replay_timeline_load_slice(Timeline *timeline, int32_t turn);
TimelineFrame replay_timeline_frame(Timeline *timeline, int32_t events);
/* Takes the replay back from the background, after one slice at most. What was done is not lost. */
void replay_timeline_stop_seeking(Timeline *timeline);

#endif
