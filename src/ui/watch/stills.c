#include "ui/watch/stills.h"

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
        schema_copy(&MATCH_SCHEMA, shutter->copy, match_state(shutter->match));
}

static void clear(Still *still)
{
    world_free(&still->state.world);
    schema_free(&MATCH_SCHEMA, &still->state);
    still->moment = (Moment){0};
}

static bool is_of(const Still *still, Moment moment)
{
    return compare_moments(still->moment, moment) == 0;
}

bool stills_hold(const Stills *stills, Moment moment)
{
    return is_of(&stills->shown, moment) || is_of(&stills->coming, moment);
}

static void shoot(Stills *stills, Bearing bearing)
{
    Shutter shutter = {stills->again, bearing.events, &stills->coming.state};
    clear(&stills->coming);
    match_listen(stills->again, (Listener){snap, &shutter});
    match_step(stills->again);
    stills->coming.moment = bearing.moment;
}

void stills_prepare(Stills *stills, Bearing bearing)
{
    if (!stills->cursor || stills->turn != bearing.moment.turn || stills->steps > bearing.steps) {
        match_free(stills->cursor);
        stills->cursor = match_copy(bearing.start);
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
    if (!is_of(&stills->shown, bearing.moment)) {
        const World *start = match_world(bearing.start);
        clear(&stills->shown);
        stills->shown = stills->coming;
        stills->coming = (Still){0};
        world_restore(&stills->shown.state.world, start->rules, start->geography);
    }
    return &stills->shown.state;
}

void stills_free(Stills *stills)
{
    clear(&stills->shown);
    clear(&stills->coming);
    match_free(stills->cursor);
    match_free(stills->again);
}
