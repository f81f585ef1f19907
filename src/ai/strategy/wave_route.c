/* The way that a wave takes. */
#include "ai/strategy/wave_turn.h"
#include "game/military/attack_conditions.h"

/* Marks the hexes within shot of enemy cities that are not at either end of a march. */
static void mark_hexes_in_city_range(const WaveTurn *wave_turn, Hex from, Hex goal, int32_t mark)
{
    const World *world = wave_turn->world;
    int32_t *slope = turn_slope(wave_turn->army->turn), range = world->rules->cities.range;
    EACH_CITY (city, world)
        if (are_enemies(world, wave_turn->army->turn->id, city->civ) &&
            distance(world, city->hex, from) > range + 1 &&
            distance(world, city->hex, goal) > range + 1)
            EACH_WITHIN (hex, world->grid, city->hex, range)
                slope[hex] = mark;
}

/* Replaces the route if there is a way within so many turns, and returns those that it takes. */
static int32_t try_route(WaveTurn *wave_turn, const Mover *mover, Hex goal, int32_t turns)
{
    Paths *paths = wave_turn->army->turn->paths;
    IdList *hexes = &wave_turn->route->hexes;
    Hex end = paths_find(paths, wave_turn->world, mover, goal, 1, turns);
    if (end == NONE)
        return NONE;
    hexes->count = 0;
    ARRAY_PUSH(*hexes, mover->from);
    EACH_ID (hex, *paths_trace(paths, end))
        ARRAY_PUSH(*hexes, hex);
    wave_turn->route->front = 0;
    wave_turn->route->moved = wave_turn->world->turn;
    return wave_turn->route->turns = march_turns(wave_turn->world, paths, end);
}

/* The shortest way, unless one that keeps out of other cities' shot is not much longer. */
int32_t plan_route(WaveTurn *wave_turn, Hex from, Hex goal, int32_t longest)
{
    Route *route = wave_turn->route;
    Mover mover = wave_mover(wave_turn->world, &wave_turn->groups, from);
    int32_t turns = try_route(wave_turn, &mover, goal, longest);
    if (turns == NONE)
        return NONE;
    mover.danger = turn_slope(wave_turn->army->turn);
    mover.caution = NO_SLOPE;
    mover.patience = search_limit_for(route->hexes.count);
    mark_hexes_in_city_range(wave_turn, from, goal, NO_SLOPE + 1);
    bool exposed = false;
    EACH_ID (hex, route->hexes)
        exposed |= mover.danger[hex] > NO_SLOPE;
    if (exposed)
        try_route(wave_turn, &mover, goal, turns + turns / 8);
    mark_hexes_in_city_range(wave_turn, from, goal, NO_SLOPE);
    return route->turns;
}

void find_way_round(WaveTurn *wave_turn)
{
    Route *route = wave_turn->route;
    Mover mover = wave_mover(wave_turn->world, &wave_turn->groups, wave_centre(wave_turn));
    int32_t *slope = turn_slope(wave_turn->army->turn);
    mover.danger = slope;
    mover.caution = NO_SLOPE;
    mover.patience = search_limit_for(2 * route->hexes.count);
    CivId me = wave_turn->army->turn->id;
    Hex jam = NONE;
    for (int32_t i = route->front; i < route->hexes.count && jam == NONE; i++) {
        const Piece *group = group_at(wave_turn->world, route->hexes.items[i]);
        if (group && are_enemies(wave_turn->world, me, group->civ) &&
            civ_sees(wave_turn->world, me, group->hex))
            jam = group->hex;
    }
    if (jam == NONE || distance(wave_turn->world, jam, wave_turn->wave.target) <= AT_TARGET)
        return;
    EACH_WITHIN (hex, wave_turn->world->grid, jam, 1)
        slope[hex] = NO_SLOPE + 1;
    try_route(wave_turn, &mover, wave_turn->wave.target,
              most(1, route->deadline - wave_turn->world->turn));
    EACH_WITHIN (hex, wave_turn->world->grid, jam, 1)
        slope[hex] = NO_SLOPE;
}

bool route_leads_to(const WaveTurn *wave_turn, Hex goal)
{
    const IdList *hexes = &wave_turn->route->hexes;
    return hexes->count > 0 &&
           distance(wave_turn->world, hexes->items[hexes->count - 1], goal) <= 2;
}
