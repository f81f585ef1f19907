#include "spectator/snapshots.h"

MatchState *snapshot_of(const MatchState *state)
{
    MatchState *snapshot = NEW(MatchState, 1);
    schema_copy(&MATCH_SCHEMA, snapshot, state);
    return snapshot;
}

MatchState *snapshot_to_show(const Match *match)
{
    MatchState *snapshot = snapshot_of(match_state(match));
    const World *world = match_world(match);
    world_restore_to_show(&snapshot->world, world->rules, world->geography);
    return snapshot;
}

void snapshot_list_add(SnapshotList *snapshots, MatchState *snapshot)
{
    if (snapshot)
        ARRAY_PUSH(*snapshots, snapshot);
}

void snapshot_list_free(SnapshotList *snapshots)
{
    EACH (MatchState *, snapshot, *snapshots) {
        world_free(&(*snapshot)->world);
        schema_free(&MATCH_SCHEMA, *snapshot);
        free(*snapshot);
    }
    ARRAY_FREE(*snapshots);
}

bool snapshot_cache_has(const SnapshotCache *snapshots, Moment moment)
{
    return compare_moments(snapshots->shown_at, moment) == 0 ||
           compare_moments(snapshots->coming_at, moment) == 0;
}

/* Copies a match at one of its events. */
typedef struct {
    Match *match;
    int32_t events_left;
    MatchState *copy;
} SnapshotTrigger;

static void copy_when_due(void *context, const World *world, const Event *event)
{
    (void)world;
    (void)event;
    SnapshotTrigger *trigger = context;
    if (--trigger->events_left == 0)
        trigger->copy = snapshot_to_show(trigger->match);
}

/* The last step is taken by a copy, so that the cursor serves for that step's other moments. */
static void find_moment(void *context, const BackgroundWork *work)
{
    SnapshotCache *snapshots = context;
    MomentLocation sought = snapshots->sought;
    snapshot_list_free(&snapshots->to_free);
    if (!snapshots->cursor || snapshots->turn != sought.moment.turn ||
        snapshots->steps > sought.steps) {
        match_free(snapshots->cursor);
        snapshots->cursor = match_copy_at(sought.game, sought.start);
        snapshots->turn = sought.moment.turn;
        snapshots->steps = 0;
    }
    for (; snapshots->steps < sought.steps && !background_is_cancelled(work); snapshots->steps++)
        match_step(snapshots->cursor);
    if (background_is_cancelled(work))
        return;
    SnapshotTrigger trigger = {match_copy(snapshots->cursor), sought.events, NULL};
    match_listen(trigger.match, (EventListener){copy_when_due, &trigger});
    match_step(trigger.match);
    match_free(trigger.match);
    snapshots->found = trigger.copy;
}

static void end_work(SnapshotCache *snapshots)
{
    background_end(snapshots->work);
    snapshots->work = NULL;
    if (!snapshots->found)
        return;
    snapshot_list_add(&snapshots->spent, snapshots->coming);
    snapshots->coming = snapshots->found;
    snapshots->coming_at = snapshots->sought.moment;
    snapshots->found = NULL;
}

void snapshot_cache_prepare(SnapshotCache *snapshots, MomentLocation location)
{
    if (!snapshots->work) {
        snapshots->sought = location;
        snapshots->to_free = snapshots->spent;
        snapshots->spent = (SnapshotList){0};
        snapshots->work = background_start(find_moment, snapshots);
        return;
    }
    if (compare_moments(snapshots->sought.moment, location.moment) != 0)
        background_cancel(snapshots->work);
    if (background_is_done(snapshots->work, BRIEF_WAIT_MS))
        end_work(snapshots);
}

bool snapshot_cache_is_idle(const SnapshotCache *snapshots)
{
    return !snapshots->work || background_is_done(snapshots->work, 0);
}

const MatchState *snapshot_cache_show(SnapshotCache *snapshots, MomentLocation location)
{
    while (!snapshot_cache_has(snapshots, location.moment))
        snapshot_cache_prepare(snapshots, location);
    if (compare_moments(snapshots->shown_at, location.moment) != 0) {
        snapshot_list_add(&snapshots->spent, snapshots->shown);
        snapshots->shown = snapshots->coming;
        snapshots->shown_at = location.moment;
        snapshots->coming = NULL;
        snapshots->coming_at = (Moment){0};
    }
    return snapshots->shown;
}

void snapshot_cache_free(SnapshotCache *snapshots)
{
    end_work(snapshots);
    snapshot_list_add(&snapshots->spent, snapshots->shown);
    snapshot_list_add(&snapshots->spent, snapshots->coming);
    snapshot_list_free(&snapshots->spent);
    match_free(snapshots->cursor);
}
