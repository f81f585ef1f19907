/* The shape of the land: coasts, lakes, ranges and hills, before any has a terrain. */
#include "world/mapgen/map_attempt.h"

enum {
    UNIT = 1000,      /* of the shapes that sink the land */
    USUAL_SPAN = 100, /* width plus height, above which coasts are drawn larger */
    LAKE_INLAND = 3   /* hexes from other water */
};

static int32_t square_root(int32_t value)
{
    int32_t root = 0;
    for (int32_t bit = 1 << 14; bit > 0; bit /= 2)
        if ((root + bit) * (root + bit) <= value)
            root += bit;
    return root;
}

/* UNIT halfway between two homelands, falling to 0 at `width` from there. */
static int32_t strait_depth(const MapAttempt *attempt, Point at, int32_t width)
{
    int32_t nearest = NUMBER_LIMIT, second = NUMBER_LIMIT;
    for (CivId civ = 0; civ < attempt->civs; civ++) {
        int32_t gap = plane_distance_squared(at, attempt->homelands[civ]);
        second = least(second, most(nearest, gap));
        nearest = least(nearest, gap);
    }
    int32_t off = (square_root(second) - square_root(nearest)) / 2;
    int32_t depth = most(0, UNIT - off * UNIT / width);
    return depth * depth / UNIT;
}

/* How far the map type sinks a place. `bent` is the place as noise has moved it. */
static int32_t height_reduction(const MapAttempt *attempt, Point at, Point bent,
                                int32_t strait_width)
{
    const MapTypeRule *type = attempt->type;
    Point far = plane_point(attempt->grid, attempt->grid->count - 1);
    int32_t across = bent.x * 2 * UNIT / far.x - UNIT, down = bent.y * 2 * UNIT / far.y - UNIT;
    int32_t outward = least(2 * UNIT, (across * across + down * down) / UNIT);
    /* The last hexes sink steeply, so that no coast is cut straight by the edge of the map. */
    int32_t margin = least(least(at.x, far.x - at.x), least(at.y, far.y - at.y));
    int32_t brink = most(0, UNIT - margin * UNIT / (4 * HEX_WIDTH));
    int32_t rim = (type->overseas ? 0 : outward * outward / UNIT) + brink * brink * 3 / UNIT;
    int32_t strait = type->straits ? strait_depth(attempt, bent, strait_width) : 0;
    return (type->rim * rim + type->basin * most(0, UNIT - outward * 3 / 2) +
            type->straits * strait) /
           100;
}

static int32_t *heights_new(MapAttempt *attempt)
{
    const Grid *grid = attempt->grid;
    int32_t span = most(USUAL_SPAN, (grid->width + grid->height + USUAL_SPAN) / 2);
    int32_t size = attempt->type->coast_size * span / USUAL_SPAN;
    int32_t *heights = noise_new(grid, &attempt->random, size, 4);
    int32_t *bend_x = noise_new(grid, &attempt->random, size * 3 / 2, 1);
    int32_t *bend_y = noise_new(grid, &attempt->random, size * 3 / 2, 1);
    int32_t bend = least(size, least(grid->width, grid->height) / 3) * HEX_WIDTH / 3;
    int32_t strait_width = square_root(grid->count / attempt->civs) * HEX_WIDTH / 3 + HEX_WIDTH;
    for (Hex hex = 0; hex < grid->count; hex++) {
        Point at = plane_point(grid, hex);
        Point bent = {at.x + bend_x[hex] * bend / NOISE_SWING,
                      at.y + bend_y[hex] * bend / NOISE_SWING};
        heights[hex] -= height_reduction(attempt, at, bent, strait_width);
    }
    free(bend_x);
    free(bend_y);
    return heights;
}

static void set_water(MapAttempt *attempt, Hex hex)
{
    attempt->relief[hex] = RELIEF_SHALLOW;
    attempt->ground[hex] = GROUND_WATER;
}

/* Returns the hexes of land. */
static int32_t draw_coasts(MapAttempt *attempt)
{
    const Grid *grid = attempt->grid;
    int32_t needed = attempt->civs * attempt->rules->world.start_land * 100 / grid->count;
    int32_t land = most(attempt->type->land, least(needed, attempt->rules->world.most_land));
    int32_t sea_level = RANKS - land * RANKS / 100;
    int32_t *heights = heights_new(attempt);
    layer_rank(heights, grid, NULL);
    for (Hex hex = 0; hex < grid->count; hex++) {
        attempt->relief[hex] = RELIEF_LOWLAND;
        attempt->ground[hex] = GROUND_LAND;
        if (heights[hex] < sea_level)
            set_water(attempt, hex);
    }
    /* The shelf is one hex wide, and two where the sea bed is high. */
    flood_from_ground(attempt, GROUND_LAND, 2);
    for (Hex hex = 0; hex < grid->count; hex++) {
        int32_t offshore = attempt->flood.steps[hex];
        if (offshore == NONE || (offshore == 2 && heights[hex] < sea_level * 2 / 3))
            attempt->relief[hex] = RELIEF_DEEP;
    }
    free(heights);
    return grid->count * land / 100;
}

static bool is_inland(const MapAttempt *attempt, Hex centre)
{
    EACH_WITHIN (hex, attempt->grid, centre, LAKE_INLAND)
        if (attempt->ground[hex] == GROUND_WATER)
            return false;
    return true;
}

/* Each lake is a short random walk. */
static void fill_lakes(MapAttempt *attempt, int32_t lakes)
{
    for (int32_t tries = 8 * lakes; lakes > 0 && tries > 0; tries--) {
        Hex hex = random_below(&attempt->random, attempt->grid->count);
        if (!is_inland(attempt, hex))
            continue;
        int32_t size = random_in(&attempt->random, attempt->type->lake_size);
        for (; size > 0 && hex != NONE; size--) {
            set_water(attempt, hex);
            hex = attempt->grid->neighbours[hex][random_below(&attempt->random, DIRECTIONS)];
        }
        lakes--;
    }
}

/* Raises the highest `percent` of the lowland. */
static void raise_highest_lowland(MapAttempt *attempt, int32_t *heights, int32_t percent,
                                  Relief relief)
{
    bool *lowland = NEW(bool, attempt->grid->count);
    for (Hex hex = 0; hex < attempt->grid->count; hex++)
        lowland[hex] = attempt->relief[hex] == RELIEF_LOWLAND;
    layer_rank(heights, attempt->grid, lowland);
    for (Hex hex = 0; hex < attempt->grid->count; hex++)
        if (lowland[hex] && heights[hex] >= RANKS - percent * RANKS / 100)
            attempt->relief[hex] = (uint8_t)relief;
    free(lowland);
}

/* How far a hex is from where the layer crosses zero, at NOISE_SWING for a hex. Dividing by the
 * slope keeps a range narrow where the noise is flat. */
static int32_t distance_from_crest(const Grid *grid, const int32_t *layer, Hex hex)
{
    enum { FAR = 6 * NOISE_SWING };
    int32_t slope = 1;
    EACH_NEIGHBOUR (next, grid, hex)
        slope = most(slope, abs(layer[next] - layer[hex]));
    return least(FAR, abs(layer[hex]) * NOISE_SWING / slope);
}

/* Ranges follow the lines where one noise crosses zero, and rise where another is high. Hills lie
 * along their feet, and in patches of their own. */
static void raise_ranges(MapAttempt *attempt)
{
    const Grid *grid = attempt->grid;
    const MapTypeRule *type = attempt->type;
    int32_t *ridges = noise_new(grid, &attempt->random, type->range_size, 2);
    int32_t *uplift = noise_new(grid, &attempt->random, type->range_size, 1);
    int32_t *hills = noise_new(grid, &attempt->random, type->hill_size, 2);
    for (Hex hex = 0; hex < grid->count; hex++) {
        int32_t shore = neighbours_of(attempt, hex, GROUND_WATER) * NOISE_SWING / 3;
        uplift[hex] -= distance_from_crest(grid, ridges, hex) + shore;
        hills[hex] += uplift[hex] / 3;
    }
    raise_highest_lowland(attempt, uplift, type->mountains, RELIEF_PEAK);
    raise_highest_lowland(attempt, hills, type->hills * 100 / (100 - type->mountains),
                          RELIEF_UPLAND);
    free(ridges);
    free(uplift);
    free(hills);
}

void raise_land(MapAttempt *attempt)
{
    for (CivId civ = 0; civ < attempt->civs; civ++)
        attempt->homelands[civ] =
            plane_point(attempt->grid, random_below(&attempt->random, attempt->grid->count));
    spread_homelands(attempt, NULL, 4);
    int32_t land = draw_coasts(attempt);
    fill_lakes(attempt, (land * attempt->type->lakes + 500) / 1000);
    raise_ranges(attempt);
}
