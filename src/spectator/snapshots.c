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
    world_restore_to_show(&snapshot->world, match_world(game)->rules, match_world(game)->geography);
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
        trigger->copy = snapshot_of(match_state(trigger->again));
}

bool snapshot_cache_has(const SnapshotCache *snapshots, Moment moment)
{
    return compare_moments(snapshots->shown_at, moment) == 0 ||
           compare_moments(snapshots->coming_at, moment) == 0;
}

/* All of this is done in the background, as memory for a copy of a large map can be slow to come
 * by. */
static void play_again_and_copy(void *context)
{
    SnapshotTrigger *trigger = context;
    trigger->again = match_copy(trigger->cursor);
    match_listen(trigger->again, (EventListener){copy_state_when_due, trigger});
    match_step(trigger->again);
    match_free(trigger->again);
    if (trigger->copy)
        snapshot_restore(trigger->copy, trigger->cursor);
}

static void end_step(SnapshotCache *snapshots)
{
    background_step_end(snapshots->step);
    snapshots->step = NULL;
    if (!snapshots->trigger.cursor)
        return;
    snapshot_free(snapshots->coming);
    snapshots->coming = snapshots->trigger.copy;
    snapshots->coming_at = snapshots->trigger.moment;
    snapshots->trigger = (SnapshotTrigger){0};
}

void snapshot_cache_prepare(SnapshotCache *snapshots, MomentLocation location)
{
    if (snapshots->step) {
        if (background_step_is_done(snapshots->step))
            end_step(snapshots);
    } else if (snapshots->cursor &&
               (snapshots->turn != location.moment.turn || snapshots->steps > location.steps)) {
        snapshots->step = background_free_match(snapshots->cursor);
        snapshots->cursor = NULL;
    } else if (!snapshots->cursor) {
        snapshots->cursor = match_copy_at(location.game, location.start);
        snapshots->turn = location.moment.turn;
        snapshots->steps = 0;
    } else if (snapshots->steps < location.steps) {
        snapshots->step = background_step_start(snapshots->cursor, (EventListener){0});
        snapshots->steps++;
    } else {
        snapshots->trigger =
            (SnapshotTrigger){snapshots->cursor, NULL, location.moment, location.events};
        snapshots->step = background_work_start(play_again_and_copy, &snapshots->trigger);
    }
}

const MatchState *snapshot_cache_show(SnapshotCache *snapshots, MomentLocation location)
{
    while (!snapshot_cache_has(snapshots, location.moment))
        snapshot_cache_prepare(snapshots, location);
    if (compare_moments(snapshots->shown_at, location.moment) != 0) {
        snapshot_free(snapshots->shown);
        snapshots->shown = snapshots->coming;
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
}
