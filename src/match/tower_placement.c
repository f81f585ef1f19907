#include "match/tower_placement.h"

#include "world/primitive_edits.h"

/* The two capitals nearest to a hex. */
typedef struct {
    CivId civs[2];
    int32_t away[2];
} Neighbours;

static Neighbours neighbours_of(const World *world, Hex hex)
{
    Neighbours near = {{NONE, NONE}, {NUMBER_LIMIT, NUMBER_LIMIT}};
    for (CivId id = 0; id < barbarians_of(world); id++) {
        int32_t away = distance(world, hex, city_of(world, civ_of(world, id)->capital)->hex);
        if (away < near.away[0])
            near = (Neighbours){{id, near.civs[0]}, {away, near.away[0]}};
        else if (away < near.away[1])
            near = (Neighbours){{near.civs[0], id}, {near.away[0], away}};
    }
    return near;
}

static bool can_hold_a_tower(const World *world, Hex hex)
{
    const Tile *tile = tile_at(world, hex);
    return terrain_is_land(terrain_at(world, hex)) && tile->site == SITE_NONE &&
           tile->resource == NONE && tile->owner == NONE && !group_at(world, hex) &&
           !civilian_at(world, hex);
}

/* Lower is better. A hex that one of the two capitals cannot walk to counts as far off, and one
 * in a pocket of mountains as out of the question. */
static int32_t fault_of(const World *world, Hex hex, const Neighbours *near)
{
    enum { UNEVEN = 4, CROWDED = 30, OVER_WATER = 8, HIGH_GROUND = 4, OPEN_SIDE = 1, SHUT = 10000 };
    const TowerRules *rules = &world->rules->towers;
    int32_t fault = near->away[0] + near->away[1] + UNEVEN * (near->away[1] - near->away[0]) +
                    CROWDED * most(0, rules->distance - near->away[0]) -
                    HIGH_GROUND * (terrain_at(world, hex)->height > 0);
    bool reached = false;
    for (int32_t i = 0; i < 2; i++) {
        bool walks =
            same_region(world, hex, city_of(world, civ_of(world, near->civs[i])->capital)->hex);
        fault += walks ? 0 : OVER_WATER;
        reached |= walks;
    }
    EACH_NEIGHBOUR (next, world->grid, hex) {
        fault -= OPEN_SIDE * same_region(world, hex, next);
        reached |= hex_is_sea(world, next);
    }
    EACH (const Tower, tower, world->towers)
        fault += CROWDED * most(0, rules->spacing - distance(world, hex, tower->hex));
    return fault + (reached ? 0 : SHUT);
}

void place_towers(World *world)
{
    enum { EACH_TOWER_NEAR = 14 };
    int32_t wanted =
        least(MAX_TOWERS, divide_up(barbarians_of(world) * world->rules->towers.per_realm, 100));
    int32_t towers_near[MAX_CIVS] = {0};
    Neighbours *near = NEW(Neighbours, world->tiles.count);
    for (Hex hex = 0; hex < world->tiles.count && wanted > 0; hex++)
        near[hex] =
            can_hold_a_tower(world, hex) ? neighbours_of(world, hex) : (Neighbours){{NONE, NONE}};
    while (world->towers.count < wanted) {
        Hex best = NONE;
        int32_t lowest = INT32_MAX;
        for (Hex hex = 0; hex < world->tiles.count; hex++) {
            const CivId *civs = near[hex].civs;
            if (civs[1] == NONE)
                continue;
            int32_t fault = fault_of(world, hex, &near[hex]) +
                            EACH_TOWER_NEAR * (towers_near[civs[0]] + towers_near[civs[1]]);
            if (fault < lowest) {
                best = hex;
                lowest = fault;
            }
        }
        if (best == NONE)
            break;
        towers_near[near[best].civs[0]]++;
        towers_near[near[best].civs[1]]++;
        near[best].civs[1] = NONE;
        tower_add(world, best);
    }
    free(near);
}
