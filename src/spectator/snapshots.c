#include "spectator/snapshots.h"

MatchState *snapshot_of(const MatchState *state)
{
    MatchState *snapshot = NEW(MatchState, 1);
    schema_copy(&MATCH_SCHEMA, snapshot, state);
    return snapshot;
}

bool snapshot_is_restored(const MatchState *snapshot)
{
    return snapshot->world.rules != NULL;
}

void snapshot_restore(MatchState *snapshot, const Match *game)
{
    world_restore(&snapshot->world, match_world(game)->rules, match_world(game)->geography);
}

void snapshot_free(MatchState *snapshot)
{
    if (!snapshot)
        return;
    world_free(&snapshot->world);
    schema_free(&MATCH_SCHEMA, snapshot);
    free(snapshot);
}

static void copy_state_when_due(void *context, const World *world, const Event *event)
{
    (void)world;
    (void)event;
    SnapshotTrigger *trigger = context;
    if (--trigger->events_left == 0)
        trigger->copy = snapshot_of(match_state(trigger->match));
}

bool snapshot_cache_has(const SnapshotCache *snapshots, Moment moment)
{
    return compare_moments(snapshots->shown_at, moment) == 0 ||
           compare_moments(snapshots->coming_at, moment) == 0;
}

static void drop_again(SnapshotCache *snapshots)
{
    match_free(snapshots->again);
    snapshots->again = NULL;
}

static void start_snapshot(SnapshotCache *snapshots, MomentLocation location)
{
    snapshots->trigger =
        (SnapshotTrigger){snapshots->again, location.moment, location.events, NULL};
    snapshots->step = background_step_start(
        snapshots->again, (EventListener){copy_state_when_due, &snapshots->trigger});
}

static void end_step(SnapshotCache *snapshots)
{
    background_step_end(snapshots->step);
    snapshots->step = NULL;
    if (!snapshots->again)
        return;
    snapshot_free(snapshots->coming);
    snapshots->coming = snapshots->trigger.copy;
    snapshots->coming_at = snapshots->trigger.moment;
    drop_again(snapshots);
}

void snapshot_cache_prepare(SnapshotCache *snapshots, MomentLocation location)
{
    if (snapshots->step) {
        if (background_step_is_done(snapshots->step))
            end_step(snapshots);
    } else if (!snapshots->cursor || snapshots->turn != location.moment.turn ||
               snapshots->steps > location.steps) {
        drop_again(snapshots);
        match_free(snapshots->cursor);
        snapshots->cursor = match_copy_at(location.game, location.start);
        snapshots->turn = location.moment.turn;
        snapshots->steps = 0;
    } else if (snapshots->steps < location.steps) {
        drop_again(snapshots);
        snapshots->step = background_step_start(snapshots->cursor, (EventListener){0});
        snapshots->steps++;
    } else if (!snapshots->again) {
        const World *world = match_world(snapshots->cursor);
        snapshots->again = match_copy(snapshots->cursor);
        snapshots->cold = world->active == barbarians_of(world);
    } else if (snapshots->cold) {
        match_warm_caches(snapshots->again);
        snapshots->cold = false;
    } else {
        start_snapshot(snapshots, location);
    }
}

const MatchState *snapshot_cache_show(SnapshotCache *snapshots, MomentLocation location)
{
    while (!snapshot_cache_has(snapshots, location.moment))
        snapshot_cache_prepare(snapshots, location);
    if (compare_moments(snapshots->shown_at, location.moment) != 0) {
        snapshot_free(snapshots->shown);
        snapshot_restore(snapshots->shown = snapshots->coming, location.game);
        snapshots->shown_at = location.moment;
        snapshots->coming = NULL;
        snapshots->coming_at = (Moment){0};
    }
    return snapshots->shown;
}

void snapshot_cache_free(SnapshotCache *snapshots)
{
    if (snapshots->step)
        end_step(snapshots);
    snapshot_free(snapshots->shown);
    snapshot_free(snapshots->coming);
    match_free(snapshots->cursor);
    match_free(snapshots->again);
}
