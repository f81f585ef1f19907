/* Scoring the starts, and changing their land until they are a match for one another. */
#include "world/mapgen/map_attempt.h"

enum { MOST_CHANGES = 40 }; /* for each start */

/* A new terrain and resource for one hex. */
typedef struct {
    Hex hex;
    TerrainId terrain;
    ResourceId resource;
} HexChange;

/* The yields of a hex, each times its worth. */
static inline Yields hex_worth(const Rules *rules, TerrainId terrain, ResourceId resource)
{
    Yields worth = {0};
    if (rules->terrains.items[terrain].impassable)
        return worth;
    for (Yield yield = 0; yield < YIELD_COUNT; yield++) {
        int32_t extra = resource == NONE ? 0 : rules->resources.items[resource].yields.of[yield];
        worth.of[yield] = (rules->terrains.items[terrain].yields.of[yield] + extra) *
                          rules->world.worth.of[yield];
    }
    return worth;
}

static int32_t sum_of(Yields yields)
{
    int32_t sum = 0;
    for (Yield yield = 0; yield < YIELD_COUNT; yield++)
        sum += yields.of[yield];
    return sum;
}

static int32_t distance_weight(const Grid *grid, Hex start, Hex hex)
{
    return MAX_CITY_RADIUS + 1 - most(1, hex_distance(grid, start, hex));
}

static Yields start_worth(const Rules *rules, const Grid *grid, const Tile *tiles, Hex start)
{
    Yields total = {0};
    EACH_WITHIN (hex, grid, start, MAX_CITY_RADIUS) {
        Yields worth = hex_worth(rules, tiles[hex].terrain, tiles[hex].resource);
        for (Yield yield = 0; yield < YIELD_COUNT; yield++)
            total.of[yield] += worth.of[yield] * distance_weight(grid, start, hex);
    }
    return total;
}

int32_t start_score(const Rules *rules, const Grid *grid, const Tile *tiles, Hex start)
{
    return sum_of(start_worth(rules, grid, tiles, start));
}

typedef enum { SPOIL = -1, IMPROVE = 1 } ChangeDirection;

/* The search for the one change that moves a start furthest toward the others. */
typedef struct {
    MapAttempt *attempt;
    Hex start;
    Yield lacking; /* or YIELD_COUNT, if any yield will do */
    ChangeDirection direction;
    HexChange best;
    int32_t merit;
} BalanceSearch;

/* `fit` is how natural the change would look, from 1 up. */
static void keep_better_change(BalanceSearch *search, HexChange change, int32_t fit)
{
    MapAttempt *attempt = search->attempt;
    const Tile *tile = &attempt->map.tiles[change.hex];
    Yields before = hex_worth(attempt->rules, tile->terrain, tile->resource);
    Yields after = hex_worth(attempt->rules, change.terrain, change.resource);
    int32_t gain = search->direction * (sum_of(after) - sum_of(before));
    if (search->lacking != YIELD_COUNT && gain >= 0)
        gain = after.of[search->lacking] - before.of[search->lacking];
    if (gain <= 0)
        return;
    int32_t merit = gain * fit * distance_weight(attempt->grid, search->start, change.hex) *
                    random_in(&attempt->random, (Range){2, 6});
    if (merit > search->merit) {
        search->best = change;
        search->merit = merit;
    }
}

/* Water stays water and land stays land, so that no way is closed. */
static void consider_hex(BalanceSearch *search, Hex hex)
{
    const MapAttempt *attempt = search->attempt;
    const Rules *rules = attempt->rules;
    int32_t alike[MAX_TERRAINS] = {0};
    EACH_NEIGHBOUR (next, attempt->grid, hex)
        alike[attempt->map.tiles[next].terrain]++;
    for (TerrainId id = 0; id < rules->terrains.count && attempt->ground[hex] != GROUND_WATER; id++)
        if (rules->terrains.items[id].relief != RELIEF_NONE &&
            terrain_is_land(&rules->terrains.items[id]))
            keep_better_change(search, (HexChange){hex, id, NONE},
                               attempt->ground[hex] == GROUND_WALL ? 1
                                                                   : 2 + 2 * least(alike[id], 2));
    TerrainId terrain = attempt->map.tiles[hex].terrain;
    for (ResourceId id = 0; id < rules->resources.count; id++) {
        const ResourceRule *resource = &rules->resources.items[id];
        if (resource->supplies == SUPPLY_NONE && resource->frequency > 0 &&
            id_list_has(&resource->terrains, terrain))
            keep_better_change(search, (HexChange){hex, terrain, id},
                               beside_resource(attempt, hex) ? 1 : 4);
    }
}

/* On a crowded map, improving a hex that is nearer to a rival would help the rival more. */
static bool is_nearest_to_start(const MapAttempt *attempt, Hex start, Hex hex)
{
    for (CivId civ = 0; civ < attempt->civs; civ++)
        if (hex_distance(attempt->grid, attempt->map.starts[civ], hex) <
            hex_distance(attempt->grid, start, hex))
            return false;
    return hex != start;
}

/* What supplies the army is never touched, and other resources only to spoil a start. */
static bool may_change(const MapAttempt *attempt, Hex hex, ChangeDirection direction)
{
    ResourceId resource = attempt->map.tiles[hex].resource;
    if (resource != NONE)
        return direction == SPOIL &&
               attempt->rules->resources.items[resource].supplies == SUPPLY_NONE;
    return attempt->ground[hex] != GROUND_WALL || neighbours_of(attempt, hex, GROUND_LAND) > 0;
}

/* Returns the hex that it changed, or NONE. */
static Hex apply_best_change(MapAttempt *attempt, Hex start, Yield lacking,
                             ChangeDirection direction)
{
    BalanceSearch search = {
        .attempt = attempt, .start = start, .lacking = lacking, .direction = direction};
    EACH_WITHIN (hex, attempt->grid, start, MAX_CITY_RADIUS)
        if (may_change(attempt, hex, direction) && is_nearest_to_start(attempt, start, hex))
            consider_hex(&search, hex);
    if (search.merit == 0)
        return NONE;
    set_terrain(attempt, search.best.hex, search.best.terrain);
    set_resource(attempt, search.best.hex, search.best.resource);
    return search.best.hex;
}

/* Of one yield, or of all together for YIELD_COUNT. */
static int32_t start_yield_total(const MapAttempt *attempt, CivId civ, Yield yield)
{
    Yields worth =
        start_worth(attempt->rules, attempt->grid, attempt->map.tiles, attempt->map.starts[civ]);
    return yield == YIELD_COUNT ? sum_of(worth) : worth.of[yield];
}

/* Returns the points of percentage by which the poorest start is still short of `share`. Where it
 * can gain no more, as in the corner of a crowded map, the richest loses instead. */
static int32_t level_starts(MapAttempt *attempt, Yield yield, int32_t share)
{
    const Hex *starts = attempt->map.starts;
    int32_t wealth[MAX_CIVS] = {0};
    Hex changed = NONE;
    for (int32_t changes = MOST_CHANGES * attempt->civs;; changes--) {
        CivId poorest = 0, richest = 0;
        for (CivId civ = 0; civ < attempt->civs; civ++) {
            if (changed == NONE ||
                hex_distance(attempt->grid, starts[civ], changed) <= MAX_CITY_RADIUS)
                wealth[civ] = start_yield_total(attempt, civ, yield);
            poorest = wealth[civ] < wealth[poorest] ? civ : poorest;
            richest = wealth[civ] > wealth[richest] ? civ : richest;
        }
        int32_t shortfall =
            wealth[richest] > 0
                ? share - (int32_t)((int64_t)wealth[poorest] * 100 / wealth[richest])
                : 0;
        if (shortfall <= 0 || changes == 0)
            return most(0, shortfall);
        changed = apply_best_change(attempt, starts[poorest], yield, IMPROVE);
        if (changed == NONE && yield == YIELD_COUNT)
            changed = apply_best_change(attempt, starts[richest], yield, SPOIL);
        if (changed == NONE)
            return shortfall;
    }
}

/* Equal scores are not enough: a start all of hills starves, and one all of grass builds nothing.
 */
int32_t balance_starts(MapAttempt *attempt)
{
    const WorldRules *world = &attempt->rules->world;
    level_starts(attempt, PRODUCTION, world->yield_fairness);
    level_starts(attempt, FOOD, world->yield_fairness);
    return level_starts(attempt, YIELD_COUNT, world->fairness);
}
