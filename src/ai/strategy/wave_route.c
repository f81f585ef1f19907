/* The way that a wave takes. */
#include "ai/strategy/enemy_estimates.h"
#include "ai/strategy/wave_turn.h"
#include "ai/tactics/movement.h"

/* Marks the hexes within shot of enemy cities that are not at either end of a march, and the places
 * where earlier waves were cut to pieces. */
static void mark_dangers(const WaveTurn *wave, Hex from, Hex goal, int32_t mark)
{
    const World *world = wave->world;
    int32_t *slope = turn_slope(wave->army->turn), range = world->rules->cities.range;
    EACH_CITY (city, world)
        if (may_attack(world, wave->army->turn->id, city->civ) &&
            distance(world, city->hex, from) > range + 1 &&
            distance(world, city->hex, goal) > range + 1)
            EACH_WITHIN (hex, world->grid, city->hex, range)
                slope[hex] = mark;
    EACH (const Defeat, defeat, wave->army->mind->defeats)
        if (distance(world, defeat->hex, from) > DEFEAT_RADIUS &&
            distance(world, defeat->hex, goal) > DEFEAT_RADIUS + 1 &&
            power_needed_at(wave->army, defeat->hex) > 0)
            EACH_WITHIN (hex, world->grid, defeat->hex, DEFEAT_RADIUS)
                slope[hex] = mark;
}

int32_t power_needed_on_route(const WaveTurn *wave)
{
    int32_t needed = 0;
    for (int32_t i = wave->route->front; i < wave->route->hexes.count; i++)
        needed = most(needed, power_needed_at(wave->army, wave->route->hexes.items[i]));
    return needed;
}

/* Replaces the route if there is a way within so many turns, and returns those that it takes. */
static int32_t try_route(WaveTurn *wave, const Mover *mover, Hex goal, int32_t turns)
{
    Paths *paths = wave->army->turn->paths;
    Hex end = paths_find(paths, wave->world, mover, goal, 1, turns);
    if (end == NONE)
        return NONE;
    trace_route(paths, mover->from, end, &wave->route->hexes);
    wave->route->front = 0;
    wave->route->moved = wave->world->turn;
    return wave->route->turns = march_turns(wave->world, paths, end);
}

/* Takes the way that was found when the wave was launched this turn, if that is the one wanted, and
 * returns its turns; otherwise NONE. */
static int32_t take_launch_route(WaveTurn *wave, Hex from, Hex goal)
{
    Route *route = wave->route;
    EACH (const LaunchRoute, found, wave->army->civ->launch_routes) {
        const IdList *hexes = &found->hexes;
        if (found->wave != wave->wave.serial || route->hexes.count > 0 || hexes->count == 0 ||
            hexes->items[0] != from ||
            distance(wave->world, hexes->items[hexes->count - 1], goal) > 1)
            continue;
        EACH_ID (hex, *hexes)
            ARRAY_PUSH(route->hexes, hex);
        route->front = 0;
        route->moved = wave->world->turn;
        return route->turns = found->turns;
    }
    return NONE;
}

/* The shortest way, unless one that keeps out of other cities' shot is not much longer. */
int32_t plan_route(WaveTurn *wave, Hex from, Hex goal, int32_t longest)
{
    Route *route = wave->route;
    Mover mover = wave_mover(wave->world, &wave->groups, from);
    int32_t turns = take_launch_route(wave, from, goal);
    if (turns == NONE)
        turns = try_route(wave, &mover, goal, longest);
    if (turns == NONE)
        return NONE;
    mover.danger = turn_slope(wave->army->turn);
    mover.caution = NO_SLOPE;
    mover.patience = search_limit_for(2 * route->hexes.count);
    mark_dangers(wave, from, goal, NO_SLOPE + 1);
    bool exposed = false;
    EACH_ID (hex, route->hexes)
        exposed |= mover.danger[hex] > NO_SLOPE;
    if (exposed)
        try_route(wave, &mover, goal,
                  power_needed_on_route(wave) > 0 ? 3 * turns : turns + turns / 8);
    mark_dangers(wave, from, goal, NO_SLOPE);
    return route->turns;
}

/* The first stranger's group on the route ahead, unless it is at the target; or NONE. */
static Hex first_blocker(const WaveTurn *wave)
{
    const Route *route = wave->route;
    for (int32_t i = route->front; i < route->hexes.count; i++) {
        const Piece *group = group_at(wave->world, route->hexes.items[i]);
        if (distance(wave->world, route->hexes.items[i], wave->wave.target) <= AT_TARGET)
            break;
        if (group && group->civ != wave->army->turn->id)
            return group->hex;
    }
    return NONE;
}

bool find_way_round(WaveTurn *wave, int32_t berth)
{
    const World *world = wave->world;
    Route *route = wave->route;
    Hex blocker = first_blocker(wave);
    if (blocker == NONE || (route->turned > 0 && world->turn - route->turned < route->turns))
        return false;
    int32_t *slope = turn_slope(wave->army->turn);
    Mover mover = wave_mover(world, &wave->groups, wave->centre);
    mover.danger = slope;
    mover.caution = NO_SLOPE;
    mover.patience = search_limit_for(2 * route->hexes.count);
    berth = least(berth, distance(world, wave->centre, blocker) - 1);
    EACH_WITHIN (hex, world->grid, blocker, berth)
        slope[hex] = NO_SLOPE + 1;
    int32_t turns = try_route(wave, &mover, wave->wave.target, route->turns + route->turns / 2);
    EACH_WITHIN (hex, world->grid, blocker, berth)
        slope[hex] = NO_SLOPE;
    if (turns == NONE)
        return false;
    route->turned = world->turn;
    route->deadline = most(route->deadline, world->turn + turns + turns / 2);
    return true;
}

/* Whether the route's next stretch has a hex that has turned out to be no way through. */
static bool is_barred(const WaveTurn *wave)
{
    enum { STRETCH = 14 };
    const World *world = wave->world;
    const Route *route = wave->route;
    Mover mover = wave_mover(world, &wave->groups, NONE);
    int32_t end = least(route->hexes.count, route->front + STRETCH);
    for (int32_t i = route->front + 1; i < end; i++)
        if (step_cost(world, &mover, waypoint(route, i - 1), waypoint(route, i), MOVE) == NONE)
            return true;
    return false;
}

bool route_leads_to(const WaveTurn *wave, Hex goal)
{
    const IdList *hexes = &wave->route->hexes;
    return hexes->count > 0 && distance(wave->world, hexes->items[hexes->count - 1], goal) <= 2 &&
           !is_barred(wave);
}

bool awaits_help(const WaveTurn *wave)
{
    return wave->wave.state == WAVE_GATHERING && !is_sent_by_a_person(wave) &&
           !has_no_later_chance(wave) && joint_power(wave) < power_needed_on_route(wave);
}
