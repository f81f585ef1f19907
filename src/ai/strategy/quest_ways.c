#include "ai/strategy/quest_ways.h"

#include <string.h>

/* Embarking ends a turn, which is counted as so many moves. A hex under fire is shunned as much. */
enum { TURN_MOVES = 4 * MOVE, WOUNDS_FOR_A_MOVE = 10 };
enum { BETWEEN_LOOKS = 32 }; /* hexes searched before it asks again how far it must go */

/* By hex, how many moves further it would go to keep out of cities' shot. The caller frees it. */
static int32_t *hexes_under_fire(const World *world, CivId civ)
{
    int32_t *shunned = NEW(int32_t, world->tiles.count);
    EACH_CITY (city, world)
        if (may_attack(world, civ, city->civ))
            EACH_WITHIN (hex, world->grid, city->hex, city_range(world, city))
                shunned[hex] += TURN_MOVES;
    return shunned;
}

/* The same for ground that wounds. */
static int32_t moves_for_wounds(const World *world, CivId civ, Hex hex)
{
    return civ_explored(world, civ, hex) ? hex_wounds(world, hex) * MOVE / WOUNDS_FOR_A_MOVE : 0;
}

/* The caller frees it. */
static int32_t *filled_with(int32_t value, int32_t count)
{
    int32_t *numbers = memory_resize(NULL, (size_t)count, sizeof *numbers);
    numbers[0] = value;
    for (int32_t done = 1; done < count; done *= 2)
        memcpy(numbers + done, numbers, (size_t)least(done, count - done) * sizeof *numbers);
    return numbers;
}

/* The cost beyond which no way goes from the nearest starts. */
static int32_t furthest_needed(const int32_t *costs, const IdList *starts, int32_t wanted)
{
    int32_t furthest = NO_WAY;
    EACH_ID (hex, *starts) {
        int32_t as_near = 0;
        for (int32_t i = 0; i < starts->count && costs[hex] < furthest; i++)
            as_near += costs[starts->items[i]] <= costs[hex];
        furthest = as_near >= least(wanted, starts->count) ? costs[hex] : furthest;
    }
    return furthest;
}

Ways ways_toward(const World *world, const Piece *piece, Hex target, const IdList *starts,
                 int32_t wanted)
{
    int32_t count = world->tiles.count;
    Mover mover = mover_of(world, piece);
    mover.ignores_pieces = mover.ignores_zones = true;
    Ways ways = {filled_with(NO_WAY, count), filled_with(NONE, count)};
    int32_t *under_fire = hexes_under_fire(world, piece->civ), *costs = filled_with(NO_WAY, count);
    ways.moves[target] = costs[target] = 0;
    IdList changed = {0};
    ARRAY_PUSH(changed, target);
    for (int32_t i = 0, furthest = NO_WAY; i < changed.count; i++) {
        Hex to = changed.items[i];
        furthest = i % BETWEEN_LOOKS == 0 ? furthest_needed(costs, starts, wanted) : furthest;
        if (costs[to] >= furthest)
            continue;
        int32_t beyond = costs[to] + under_fire[to] + moves_for_wounds(world, piece->civ, to);
        for (Direction side = 0; side < DIRECTIONS; side++) {
            Hex from = world->grid->neighbours[to][side];
            if (from == NONE || beyond >= costs[from])
                continue;
            int32_t step =
                to == target ? MOVE
                             : step_cost_toward(world, &mover, from, opposite_of(side), TURN_MOVES);
            if (step == NONE || beyond + step >= costs[from])
                continue;
            costs[from] = beyond + step;
            ways.moves[from] = ways.moves[to] + step;
            ways.next[from] = to;
            ARRAY_PUSH(changed, from);
        }
    }
    ARRAY_FREE(changed);
    free(under_fire);
    free(costs);
    return ways;
}

Hex way_until(const Ways *ways, Hex hex, int32_t line)
{
    while (ways->moves[hex] > line && ways->next[hex] != NONE)
        hex = ways->next[hex];
    return hex;
}

void ways_free(Ways *ways)
{
    free(ways->moves);
    free(ways->next);
}
