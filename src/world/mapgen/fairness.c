/* Scoring the starts, and improving the poorer ones until they are a match for the best. */
#include "world/mapgen/draft.h"

enum {
    MOST_CHANGES = 40, /* for each start */
    LEAN = 80 /* percent of the best start's food or production, below which it is mended */
};

/* A new terrain and resource for one hex. */
typedef struct {
    Hex hex;
    TerrainId terrain;
    ResourceId resource;
} Change;

/* The yields of a hex, each times its worth. */
static Yields hex_worth(const Rules *rules, TerrainId terrain, ResourceId resource)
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

static int32_t nearness(const Grid *grid, Hex start, Hex hex)
{
    return MAX_CITY_RADIUS + 1 - most(1, hex_distance(grid, start, hex));
}

static Yields start_worth(const Rules *rules, const Grid *grid, const Tile *tiles, Hex start)
{
    Yields total = {0};
    EACH_WITHIN (hex, grid, start, MAX_CITY_RADIUS) {
        Yields worth = hex_worth(rules, tiles[hex].terrain, tiles[hex].resource);
        for (Yield yield = 0; yield < YIELD_COUNT; yield++)
            total.of[yield] += worth.of[yield] * nearness(grid, start, hex);
    }
    return total;
}

int32_t start_score(const Rules *rules, const Grid *grid, const Tile *tiles, Hex start)
{
    return sum_of(start_worth(rules, grid, tiles, start));
}

/* The search for the one change that helps a start most. */
typedef struct {
    Draft *draft;
    Hex start;
    Yield lacking; /* or YIELD_COUNT, if any yield will do */
    Change best;
    int32_t merit;
} Mending;

/* `fit` is how natural the change would look, from 1 up. */
static void consider(Mending *mending, Change change, int32_t fit)
{
    Draft *draft = mending->draft;
    Yields before = hex_worth(draft->rules, draft->map.tiles[change.hex].terrain, NONE);
    Yields after = hex_worth(draft->rules, change.terrain, change.resource);
    int32_t gain = sum_of(after) - sum_of(before);
    if (mending->lacking != YIELD_COUNT && gain >= 0)
        gain = after.of[mending->lacking] - before.of[mending->lacking];
    if (gain <= 0)
        return;
    int32_t merit = gain * fit * nearness(draft->grid, mending->start, change.hex) *
                    random_in(&draft->random, (Range){2, 6});
    if (merit > mending->merit) {
        mending->best = change;
        mending->merit = merit;
    }
}

/* Water stays water and land stays land, so that no way is closed. */
static void consider_hex(Mending *mending, Hex hex)
{
    const Draft *draft = mending->draft;
    const Rules *rules = draft->rules;
    int32_t alike[MAX_TERRAINS] = {0};
    bool lone = true;
    EACH_NEIGHBOUR (next, draft->grid, hex) {
        alike[draft->map.tiles[next].terrain]++;
        lone &= draft->map.tiles[next].resource == NONE;
    }
    for (TerrainId id = 0; id < rules->terrains.count && draft->ground[hex] != GROUND_WATER; id++)
        if (rules->terrains.items[id].relief != RELIEF_NONE &&
            ground_of(&rules->terrains.items[id]) == GROUND_LAND)
            consider(mending, (Change){hex, id, NONE},
                     draft->ground[hex] == GROUND_WALL ? 1 : 2 + 2 * least(alike[id], 2));
    TerrainId terrain = draft->map.tiles[hex].terrain;
    for (ResourceId id = 0; id < rules->resources.count; id++) {
        const ResourceRule *resource = &rules->resources.items[id];
        if (resource->supplies == SUPPLY_NONE && resource->frequency > 0 &&
            id_list_has(&resource->terrains, terrain))
            consider(mending, (Change){hex, terrain, id}, lone ? 4 : 1);
    }
}

static bool mend(Draft *draft, Hex start, Yield lacking)
{
    Mending mending = {.draft = draft, .start = start, .lacking = lacking};
    EACH_WITHIN (hex, draft->grid, start, MAX_CITY_RADIUS)
        if (draft->map.tiles[hex].resource == NONE && !is_start(draft, hex) &&
            (draft->ground[hex] != GROUND_WALL || neighbours_of(draft, hex, GROUND_LAND) > 0))
            consider_hex(&mending, hex);
    if (mending.merit == 0)
        return false;
    set_terrain(draft, mending.best.hex, mending.best.terrain);
    set_resource(draft, mending.best.hex, mending.best.resource);
    return true;
}

/* The start with the least of a yield, or of all together for YIELD_COUNT, and its percentage of
 * the most that any has. */
static int32_t poorest(const Draft *draft, Yield yield, Hex *start)
{
    Range range = {INT32_MAX, 0};
    for (CivId civ = 0; civ < draft->civs; civ++) {
        Yields worth =
            start_worth(draft->rules, draft->grid, draft->map.tiles, draft->map.starts[civ]);
        int32_t value = yield == YIELD_COUNT ? sum_of(worth) : worth.of[yield];
        if (value < range.low)
            *start = draft->map.starts[civ];
        range = (Range){least(range.low, value), most(range.high, value)};
    }
    return range.high > 0 ? (int32_t)((int64_t)range.low * 100 / range.high) : 100;
}

/* Returns the points of percentage by which the poorest start is still short of `share`. */
static int32_t level(Draft *draft, Yield yield, int32_t share)
{
    Hex start = NONE;
    for (int32_t changes = MOST_CHANGES * draft->civs;; changes--) {
        int32_t shortfall = share - poorest(draft, yield, &start);
        if (shortfall <= 0 || changes == 0 || !mend(draft, start, yield))
            return most(0, shortfall);
    }
}

/* Equal scores are not enough: a start all of hills starves, and one all of grass builds nothing.
 */
int32_t balance_starts(Draft *draft)
{
    int32_t fairness = draft->rules->world.fairness;
    level(draft, PRODUCTION, fairness * LEAN / 100);
    level(draft, FOOD, fairness * LEAN / 100);
    return level(draft, YIELD_COUNT, fairness);
}
