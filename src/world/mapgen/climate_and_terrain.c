/* Warmth and wetness, and the terrain that suits them at each relief. */
#include "world/mapgen/map_attempt.h"

/* A bit for each TerrainId. */
typedef uint32_t TerrainSet;

/* One pole is cold. A tall map has both, with an equator between. */
static int32_t *warmth_new(MapAttempt *attempt)
{
    const Grid *grid = attempt->grid;
    const WorldRules *world = &attempt->rules->world;
    int32_t *warmth = noise_new(grid, &attempt->random, world->climate_size, 2);
    bool southern = random_chance(&attempt->random, world->southern_chance);
    for (Hex hex = 0; hex < grid->count; hex++) {
        int32_t south = grid->axial[hex].r * 4 * NOISE_SWING / grid->height;
        int32_t sun = southern ? -south : south;
        if (grid->height >= world->equator_height)
            sun = -2 * abs(south - 2 * NOISE_SWING);
        warmth[hex] = (sun * world->latitude + 2 * warmth[hex] * (100 - world->latitude)) / 100;
    }
    return warmth;
}

static bool in_rain_shadow(const MapAttempt *attempt, Hex hex, Direction upwind)
{
    for (int32_t step = 0; step < attempt->rules->world.rain_shadow; step++) {
        hex = attempt->grid->neighbours[hex][upwind];
        if (hex == NONE || attempt->relief[hex] == RELIEF_PEAK)
            return hex != NONE;
    }
    return false;
}

/* Land is wetter near water, and drier in the lee of a range. */
static int32_t *wetness_new(MapAttempt *attempt)
{
    const Grid *grid = attempt->grid;
    int32_t size = attempt->rules->world.climate_size, damp = attempt->rules->world.damp_reach;
    int32_t *wetness = noise_new(grid, &attempt->random, size, 1);
    int32_t *patches = noise_new(grid, &attempt->random, most(2, size / 3), 2);
    Direction upwind = random_chance(&attempt->random, 50) ? WEST : EAST;
    flood_from_ground(attempt, GROUND_WATER, damp);
    for (Hex hex = 0; hex < grid->count; hex++) {
        int32_t inland = attempt->flood.steps[hex] == NONE ? damp : attempt->flood.steps[hex];
        wetness[hex] += patches[hex] - inland * NOISE_SWING / 20;
        wetness[hex] -= in_rain_shadow(attempt, hex, upwind) ? NOISE_SWING / 3 : 0;
    }
    free(patches);
    return wetness;
}

static TerrainSet terrains_of_relief(const Rules *rules, Relief relief)
{
    TerrainSet set = 0;
    for (TerrainId id = 0; id < rules->terrains.count; id++)
        set |= (TerrainSet)(rules->terrains.items[id].relief == relief) << id;
    return set;
}

/* A relief that has no terrain borrows from the next one toward the lowland. */
static TerrainSet terrains_for(const Rules *rules, Relief relief)
{
    TerrainSet set = terrains_of_relief(rules, relief);
    if (!set && relief == RELIEF_SHALLOW)
        set = terrains_of_relief(rules, RELIEF_DEEP);
    if (set)
        return set;
    if (relief == RELIEF_LOWLAND)
        return (TerrainSet)1 << walkable_terrain(rules, relief);
    return terrains_for(rules, relief < RELIEF_LOWLAND ? relief + 1 : relief - 1);
}

static int32_t distance_outside_range(Range range, int32_t value)
{
    return abs(value - clamp(value, range.low, range.high));
}

/* The nearest climate wins, and of those that fit the narrowest. */
static TerrainId best_terrain_for_climate(const Rules *rules, TerrainSet set, int32_t warmth,
                                          int32_t wetness)
{
    enum { WIDEST = 101 * 101 };
    TerrainId best = NONE;
    int32_t best_misfit = INT32_MAX;
    for (; set; set &= set - 1) {
        TerrainId id = __builtin_ctz(set);
        Range warm = rules->terrains.items[id].warmth, wet = rules->terrains.items[id].wetness;
        int32_t misfit =
            (distance_outside_range(warm, warmth) + distance_outside_range(wet, wetness)) * WIDEST +
            (warm.high - warm.low + 1) * (wet.high - wet.low + 1);
        if (misfit <= best_misfit) {
            best = id;
            best_misfit = misfit;
        }
    }
    return best;
}

void paint_terrain(MapAttempt *attempt)
{
    const Grid *grid = attempt->grid;
    int32_t *warmth = warmth_new(attempt);
    int32_t *wetness = wetness_new(attempt);
    /* Land and water are ranked apart, so that each has the whole range of climates. */
    bool *among = NEW(bool, grid->count);
    for (GroundKind ground = GROUND_LAND; ground <= GROUND_WATER; ground++) {
        for (Hex hex = 0; hex < grid->count; hex++)
            among[hex] = attempt->ground[hex] == ground;
        layer_rank(warmth, grid, among);
        layer_rank(wetness, grid, among);
    }
    TerrainSet sets[RELIEF_COUNT];
    for (Relief relief = 0; relief < RELIEF_COUNT; relief++)
        sets[relief] = terrains_for(attempt->rules, relief);
    for (Hex hex = 0; hex < grid->count; hex++)
        set_terrain(attempt, hex,
                    best_terrain_for_climate(attempt->rules, sets[attempt->relief[hex]],
                                             warmth[hex] * 101 / RANKS,
                                             wetness[hex] * 101 / RANKS));
    free(among);
    free(warmth);
    free(wetness);
}
