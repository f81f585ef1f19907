#include "spectator/snapshots.h"

MatchState *still_of(const MatchState *state)
{
    MatchState *still = NEW(MatchState, 1);
    schema_copy(&MATCH_SCHEMA, still, state);
    return still;
}

bool still_is_restored(const MatchState *still)
{
    return still->world.rules != NULL;
}

void still_restore(MatchState *still, const Match *game)
{
    world_restore(&still->world, match_world(game)->rules, match_world(game)->geography);
}

void still_free(MatchState *still)
{
    if (!still)
        return;
    world_free(&still->world);
    schema_free(&MATCH_SCHEMA, still);
    free(still);
}

typedef struct {
    const Match *match;
    int32_t events_left;
    MatchState *copy;
} Shutter;

static void snap(void *context, const World *world, const Event *event)
{
    (void)world;
    (void)event;
    Shutter *shutter = context;
    if (--shutter->events_left == 0)
        shutter->copy = still_of(match_state(shutter->match));
}

bool stills_hold(const Stills *stills, Moment moment)
{
    return compare_moments(stills->shown_at, moment) == 0 ||
           compare_moments(stills->coming_at, moment) == 0;
}

static void shoot(Stills *stills, Bearing bearing)
{
    Shutter shutter = {stills->again, bearing.events, NULL};
    still_free(stills->coming);
    match_listen(stills->again, (Listener){snap, &shutter});
    match_step(stills->again);
    stills->coming = shutter.copy;
    stills->coming_at = bearing.moment;
}

void stills_prepare(Stills *stills, Bearing bearing)
{
    if (!stills->cursor || stills->turn != bearing.moment.turn || stills->steps > bearing.steps) {
        match_free(stills->cursor);
        stills->cursor = match_copy_at(bearing.game, bearing.start);
        stills->turn = bearing.moment.turn;
        stills->steps = 0;
    } else if (stills->steps < bearing.steps) {
        match_step(stills->cursor);
        stills->steps++;
    } else if (!stills->again) {
        const World *world = match_world(stills->cursor);
        stills->again = match_copy(stills->cursor);
        stills->cold = world->active == barbarians_of(world);
        return;
    } else if (stills->cold) {
        match_warm(stills->again);
        stills->cold = false;
        return;
    } else {
        shoot(stills, bearing);
    }
    match_free(stills->again);
    stills->again = NULL;
}

const MatchState *stills_show(Stills *stills, Bearing bearing)
{
    while (!stills_hold(stills, bearing.moment))
        stills_prepare(stills, bearing);
    if (compare_moments(stills->shown_at, bearing.moment) != 0) {
        still_free(stills->shown);
        still_restore(stills->shown = stills->coming, bearing.game);
        stills->shown_at = bearing.moment;
        stills->coming = NULL;
        stills->coming_at = (Moment){0};
    }
    return stills->shown;
}

void stills_free(Stills *stills)
{
    still_free(stills->shown);
    still_free(stills->coming);
    match_free(stills->cursor);
    match_free(stills->again);
}
