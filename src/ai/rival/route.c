/* The way that a wave takes to its target. */
#include "ai/rival/column.h"
#include "game/attacks.h"

/* Marks the hexes within shot of enemy cities that are not at either end of a march. */
static void mark_walls(const Column *column, Hex from, int32_t *slope, int32_t mark)
{
    const World *world = column->world;
    EACH (const City, city, world->cities) {
        int32_t range = world->rules->cities.range;
        if (are_enemies(world, column->army->turn->id, city->civ) &&
            distance(world, city->hex, from) > range + 1 &&
            distance(world, city->hex, column->wave.target) > range + 1)
            EACH_WITHIN (hex, world->grid, city->hex, range)
                slope[hex] = mark;
    }
}

/* The shortest way, unless one that keeps out of other cities' shot is not much longer. */
static Hex find_route(Column *column, Hex from)
{
    const World *world = column->world;
    Turn *turn = column->army->turn;
    Mover mover = wave_mover(world, &column->groups, from);
    Hex target = column->wave.target, end = paths_find(turn->paths, world, &mover, target, 1, NONE);
    if (end == NONE)
        return NONE;
    int32_t *slope = turn_slope(turn), turns = paths_turns(turn->paths, end);
    mark_walls(column, from, slope, NO_SLOPE + 1);
    bool exposed = false;
    EACH_ID (hex, *paths_trace(turn->paths, end))
        exposed |= slope[hex] > NO_SLOPE;
    if (exposed) {
        Mover wary = mover;
        wary.danger = slope;
        wary.caution = NO_SLOPE;
        end = paths_find(turn->paths, world, &wary, target, 1, turns + 1 + turns / 4);
        if (end == NONE)
            end = paths_find(turn->paths, world, &mover, target, 1, NONE);
    }
    mark_walls(column, from, slope, NO_SLOPE);
    return end;
}

int32_t plan_route(Column *column, Hex from)
{
    const World *world = column->world;
    Paths *paths = column->army->turn->paths;
    Route *route = column->route;
    Hex end = find_route(column, from);
    route->hexes.count = route->front = 0;
    route->moved = world->turn;
    if (end == NONE)
        return NONE;
    ARRAY_PUSH(route->hexes, from);
    EACH_ID (hex, *paths_trace(paths, end))
        ARRAY_PUSH(route->hexes, hex);
    return march_turns(world, paths, end);
}
