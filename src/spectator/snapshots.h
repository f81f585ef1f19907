/* The state of a live game at one moment. The AI cannot stop in the middle of a civilization's
 * turn, so that turn is played again and copied as it goes by, backward as easily as forward. */
#ifndef HEXREACH_SPECTATOR_SNAPSHOTS_H
#define HEXREACH_SPECTATOR_SNAPSHOTS_H

#include "spectator/background_work.h"
#include "store/replay/replay.h"

typedef ARRAY(MatchState *) SnapshotList;

/* Only the saved members, from which a match can be made. */
MatchState *snapshot_of(const MatchState *state);
/* The same, and restored so that it can be shown. */
MatchState *snapshot_to_show(const Match *match);
/* Does nothing with NULL. */
void snapshot_list_add(SnapshotList *snapshots, MatchState *snapshot);
/* With all that it holds. */
void snapshot_list_free(SnapshotList *snapshots);

/* Where a moment falls. */
typedef struct {
    Moment moment;
    const Match *game;       /* at any point */
    const MatchState *start; /* as the moment's turn began */
    int32_t steps;           /* of match_step(), from there to the one in which it falls */
    int32_t events;          /* into that one, from 1 */
} MomentLocation;

/* Of one game. A zeroed SnapshotCache holds none. */
typedef struct {
    MatchState *shown, *coming;
    Moment shown_at, coming_at; /* of turn 0 for none */
    SnapshotList spent;   /* for the next work to free, as giving memory back can be slow too */
    BackgroundWork *work; /* or NULL; until then, all the rest belongs to its thread */
    MomentLocation sought;
    SnapshotList to_free;
    MatchState *found; /* NULL if the work was given up */
    Match *cursor;     /* after `steps` of `turn`; or NULL */
    int32_t turn, steps;
} SnapshotCache;

bool snapshot_cache_has(const SnapshotCache *snapshots, Moment moment);
/* Starts the work for a moment that they do not hold, or waits briefly for it. The one shown stays
 * good. What the location points to is borrowed until the cache is idle. */
void snapshot_cache_prepare(SnapshotCache *snapshots, MomentLocation location);
bool snapshot_cache_is_idle(const SnapshotCache *snapshots);
/* Does whatever work is left. Good until another is shown. */
const MatchState *snapshot_cache_show(SnapshotCache *snapshots, MomentLocation location);
void snapshot_cache_free(SnapshotCache *snapshots);

#endif
