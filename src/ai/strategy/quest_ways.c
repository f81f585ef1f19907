#include "ai/strategy/quest_ways.h"

/* Embarking ends a turn, which is counted as so many moves. A hex under fire is shunned as much. */
enum { TURN_MOVES = 4 * MOVE, WOUNDS_FOR_A_MOVE = 10 };
enum { BETWEEN_LOOKS = 32 }; /* hexes searched before it asks again how far it must go */

/* By hex, how many moves further it would go to keep off it. The caller frees it. */
static int32_t *shunned_hexes(const World *world, CivId civ)
{
    int32_t *shunned = NEW(int32_t, world->tiles.count);
    for (Hex hex = 0; hex < world->tiles.count; hex++)
        if (civ_explored(world, civ, hex))
            shunned[hex] = hex_wounds(world, hex) * MOVE / WOUNDS_FOR_A_MOVE;
    EACH_CITY (city, world)
        if (may_attack(world, civ, city->civ))
            EACH_WITHIN (hex, world->grid, city->hex, city_range(world, city))
                shunned[hex] += TURN_MOVES;
    return shunned;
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
    Ways ways = {NEW(int32_t, count), NEW(Hex, count)};
    int32_t *shunned = shunned_hexes(world, piece->civ), *costs = NEW(int32_t, count);
    for (Hex hex = 0; hex < count; hex++) {
        ways.moves[hex] = costs[hex] = hex == target ? 0 : NO_WAY;
        ways.next[hex] = NONE;
    }
    IdList changed = {0};
    ARRAY_PUSH(changed, target);
    for (int32_t i = 0, furthest = NO_WAY; i < changed.count; i++) {
        Hex to = changed.items[i];
        furthest = i % BETWEEN_LOOKS == 0 ? furthest_needed(costs, starts, wanted) : furthest;
        if (costs[to] >= furthest)
            continue;
        EACH_NEIGHBOUR (from, world->grid, to) {
            if (costs[to] + shunned[to] >= costs[from])
                continue;
            int32_t step = to == target ? MOVE : step_cost(world, &mover, from, to, TURN_MOVES);
            if (step == NONE || costs[to] + step + shunned[to] >= costs[from])
                continue;
            costs[from] = costs[to] + step + shunned[to];
            ways.moves[from] = ways.moves[to] + step;
            ways.next[from] = to;
            ARRAY_PUSH(changed, from);
        }
    }
    ARRAY_FREE(changed);
    free(shunned);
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
