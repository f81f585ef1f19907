/* The state of a live game at one moment. The AI cannot stop in the middle of a civilization's
 * turn, so that turn is played again and copied as it goes by, backward as easily as forward. */
#ifndef HEXREACH_SPECTATOR_SNAPSHOTS_H
#define HEXREACH_SPECTATOR_SNAPSHOTS_H

#include "spectator/background_step.h"
#include "store/replay/replay.h"

/* Copying the saved members is quick. Restoring them, so that they can be shown, is not. */
MatchState *snapshot_of(const MatchState *state);
bool snapshot_is_restored(const MatchState *snapshot);
/* `game` is the same game at any point. */
void snapshot_restore(MatchState *snapshot, const Match *game);
/* Does nothing with NULL. */
void snapshot_free(MatchState *snapshot);

/* Where a moment falls. */
typedef struct {
    Moment moment;
    const Match *game;       /* at any point */
    const MatchState *start; /* as the moment's turn began */
    int32_t steps;           /* of match_step(), from there to the one in which it falls */
    int32_t events;          /* into that one, from 1 */
} MomentLocation;

/* Copies a match's state at one of its events. */
typedef struct {
    const Match *cursor;
    Match *again; /* a copy of that, to be played and thrown away */
    Moment moment;
    int32_t events_left;
    MatchState *copy;
} SnapshotTrigger;

/* Of one game. A zeroed SnapshotCache holds none. */
typedef struct {
    MatchState *shown, *coming;
    Moment shown_at, coming_at; /* of turn 0 for none */
    Match *cursor;              /* after `steps` of `turn`; or NULL */
    int32_t turn, steps;
    BackgroundStep *step;    /* of the cursor, or for the trigger; or NULL */
    SnapshotTrigger trigger; /* for a step of a copy of the cursor; or its `cursor` is NULL */
} SnapshotCache;

bool snapshot_cache_has(const SnapshotCache *snapshots, Moment moment);
/* Does a slice of the work for a moment that they do not hold. The one shown stays good. */
void snapshot_cache_prepare(SnapshotCache *snapshots, MomentLocation location);
/* Does whatever work is left. Good until another is shown. */
const MatchState *snapshot_cache_show(SnapshotCache *snapshots, MomentLocation location);
void snapshot_cache_free(SnapshotCache *snapshots);

#endif
