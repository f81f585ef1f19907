/* The way that a wave takes. */
#include "game/military/attack_conditions.h"
#include "strategy_wave_turn.h"

/* Marks the hexes within shot of enemy cities that are not at either end of a old_march. */
static void mark_walls(const Column *column, Hex from, Hex goal, int32_t mark)
{
    const World *world = column->world;
    int32_t *slope = old_turn_slope(column->army->turn), range = world->rules->cities.range;
    EACH_CITY (city, world)
        if (are_enemies(world, column->army->turn->id, city->civ) &&
            distance(world, city->hex, from) > range + 1 &&
            distance(world, city->hex, goal) > range + 1)
            EACH_WITHIN (hex, world->grid, city->hex, range)
                slope[hex] = mark;
}

/* Replaces the route if there is a way within so many turns, and returns those that it takes. */
static int32_t try_route(Column *column, const Mover *mover, Hex goal, int32_t turns)
{
    Paths *paths = column->army->turn->paths;
    IdList *hexes = &column->route->hexes;
    Hex end = paths_find(paths, column->world, mover, goal, 1, turns);
    if (end == NONE)
        return NONE;
    hexes->count = 0;
    ARRAY_PUSH(*hexes, mover->from);
    EACH_ID (hex, *paths_trace(paths, end))
        ARRAY_PUSH(*hexes, hex);
    column->route->front = 0;
    column->route->moved = column->world->turn;
    return column->route->turns = march_turns(column->world, paths, end);
}

/* The shortest way, unless one that keeps out of other cities' shot is not much longer. */
int32_t old_plan_route(Column *column, Hex from, Hex goal, int32_t longest)
{
    Route *route = column->route;
    Mover mover = through_fog(wave_mover(column->world, &column->groups, from));
    int32_t turns = try_route(column, &mover, goal, longest);
    if (turns == NONE)
        return NONE;
    mover.danger = old_turn_slope(column->army->turn);
    mover.caution = NO_SLOPE;
    mover.patience = patience_for(route->hexes.count);
    mark_walls(column, from, goal, NO_SLOPE + 1);
    bool exposed = false;
    EACH_ID (hex, route->hexes)
        exposed |= mover.danger[hex] > NO_SLOPE;
    if (exposed)
        try_route(column, &mover, goal, turns + turns / 8);
    mark_walls(column, from, goal, NO_SLOPE);
    return route->turns;
}

void old_find_way_round(Column *column)
{
    Route *route = column->route;
    Mover mover =
        through_fog(wave_mover(column->world, &column->groups, old_column_centre(column)));
    int32_t *slope = old_turn_slope(column->army->turn);
    mover.danger = slope;
    mover.caution = NO_SLOPE;
    mover.patience = patience_for(2 * route->hexes.count);
    CivId me = column->army->turn->id;
    Hex jam = NONE;
    for (int32_t i = route->front; i < route->hexes.count && jam == NONE; i++) {
        const Piece *group = group_at(column->world, route->hexes.items[i]);
        if (group && are_enemies(column->world, me, group->civ) &&
            civ_sees(column->world, me, group->hex))
            jam = group->hex;
    }
    if (jam == NONE || distance(column->world, jam, column->wave.target) <= AT_TARGET)
        return;
    EACH_WITHIN (hex, column->world->grid, jam, 1)
        slope[hex] = NO_SLOPE + 1;
    try_route(column, &mover, column->wave.target, most(1, route->deadline - column->world->turn));
    EACH_WITHIN (hex, column->world->grid, jam, 1)
        slope[hex] = NO_SLOPE;
}

bool old_route_leads_to(const Column *column, Hex goal)
{
    const IdList *hexes = &column->route->hexes;
    return hexes->count > 0 && distance(column->world, hexes->items[hexes->count - 1], goal) <= 2;
}
