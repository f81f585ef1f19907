/* What a wave notes once its groups have acted: how far it has come, and when it will arrive. */
#include "ai/strategy/wave_turn.h"

void renew_routes(Army *army)
{
    RivalMind *mind = army->mind;
    for (int32_t i = mind->routes.count - 1; i >= 0; i--)
        if (!civ_wave(army->civ, mind->routes.items[i].wave)) {
            ARRAY_FREE(mind->routes.items[i].hexes);
            ARRAY_REMOVE(mind->routes, i);
        }
    EACH (const Wave, wave, army->civ->waves)
        if (!rival_route(mind, wave->serial))
            ARRAY_PUSH(mind->routes, (Route){.wave = wave->serial, .last_seen = wave->origin});
}

/* Its victim goes by this, so it follows what is left of the route, by a turn at a time. */
static void revise_arrival_estimate(WaveTurn *wave)
{
    const World *world = wave->world;
    const Route *route = wave->route;
    int64_t left = most(1, route->hexes.count - route->front - 1);
    int32_t arrival = world->turn +
                      most(1, saturate(left * route->turns / most(1, route->hexes.count))) +
                      wave_tail_turns(world, &wave->groups);
    int32_t told = wave->wave.arrival;
    arrival = most(clamp(arrival, told - 1, told + 1), world->turn + 1);
    arrival = most(arrival, strike_turn(world, attack_of(wave), &wave->wave));
    if (wave->defends)
        arrival = told + 1;
    if (arrival == told || world->turn == wave->wave.launched)
        return;
    wave->wave.arrival = arrival;
    set_wave_state(wave, wave->wave.state);
}

/* False if no group is left. */
static bool drop_fallen(WaveTurn *wave)
{
    for (int32_t i = wave->groups.count - 1; i >= 0; i--)
        if (!piece_exists(wave->world, wave->groups.items[i]) ||
            !piece_of(wave->world, wave->groups.items[i])->wave)
            ARRAY_REMOVE(wave->groups, i);
    return wave->groups.count > 0;
}

static void note_turn(WaveTurn *wave)
{
    const World *world = wave->world;
    Route *route = wave->route;
    EACH_ID (id, wave->groups)
        if (piece_of(world, id)->attacked)
            route->struck = world->turn;
    if (wave->field.hexes.count > 0 && route->hexes.count > 0)
        note_progress(wave);
    /* At its target, blows are headway. */
    const City *city = target_city(wave);
    if (wave->wave.state == WAVE_FIGHTING && (city ? city->struck : route->struck) == world->turn)
        route->moved = world->turn;
}

/* A wave that marched with another has come as far as that. */
static void follow_leader(WaveTurn *wave)
{
    const WaveTurn *leader = wave->leader;
    while (leader->leader)
        leader = leader->leader;
    Route *route = wave->route;
    ARRAY_FREE(route->hexes);
    route->hexes = id_list_copy(&leader->route->hexes);
    route->front = leader->route->front;
    route->turns = leader->route->turns;
    route->moved = leader->route->moved;
    route->reason = leader->route->reason;
    route->struck = leader->route->struck;
    route->deadline = most(route->deadline, leader->route->deadline);
}

static bool is_still_out(WaveTurn *wave)
{
    return civ_wave(wave->army->civ, wave->wave.serial) && count_groups(wave);
}

void review_waves(Army *army)
{
    for (int32_t i = 0; i < army->wave_count; i++)
        if (!army->waves[i].leader && drop_fallen(&army->waves[i]))
            note_turn(&army->waves[i]);
    for (int32_t i = 0; i < army->wave_count; i++) {
        WaveTurn *wave = &army->waves[i];
        if (wave->leader)
            follow_leader(wave);
        if (is_still_out(wave)) {
            wave->route->last_seen = wave->centre;
            if (wave->wave.state < WAVE_FIGHTING)
                revise_arrival_estimate(wave);
        }
        ARRAY_FREE(wave->groups);
        field_free(&wave->field);
    }
    free(army->waves);
    army->waves = NULL;
    army->wave_count = 0;
    renew_routes(army);
}
