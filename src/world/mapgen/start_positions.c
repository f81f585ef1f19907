/* Where the civilizations start: on good ground, with even shares of land that they can all reach.
 */
#include "world/mapgen/map_attempt.h"

enum {
    TOUCHING = 2, /* the least distance between starts on the most crowded map */
    ROOMY = 2,    /* times start_land: enough for any start, whatever the others have */
    SHORTLIST = 24
};

/* By hex: the size of the hex's stretch of land or of water. */
static int32_t *region_sizes_new(MapAttempt *attempt)
{
    int32_t *sizes = NEW(int32_t, attempt->grid->count);
    for (Hex hex = 0; hex < attempt->grid->count; hex++) {
        if (sizes[hex] > 0 || attempt->ground[hex] == GROUND_WALL)
            continue;
        flood_from(attempt, hex, attempt->ground[hex], NUMBER_LIMIT);
        EACH_ID (reached, attempt->flood.reached)
            sizes[reached] = attempt->flood.reached.count;
    }
    return sizes;
}

/* A hex of the largest stretch of one ground, or NONE. */
static Hex hex_in_largest_region(const MapAttempt *attempt, const int32_t *sizes, GroundKind ground)
{
    Hex largest = NONE;
    for (Hex hex = 0; hex < attempt->grid->count; hex++)
        if (attempt->ground[hex] == ground && (largest == NONE || sizes[hex] > sizes[largest]))
            largest = hex;
    return largest;
}

/* Leaves the flood on the land that the starts divide, with its steps counted from the sea that
 * joins them, or all 0 if land does. */
static void flood_shared_land(MapAttempt *attempt, Hex heart)
{
    flood_from(attempt, heart, attempt->ground[heart], NUMBER_LIMIT);
    EACH_ID (hex, attempt->flood.reached)
        attempt->flood.steps[hex] = 0;
    flood_spread(attempt, GROUND_LAND, NUMBER_LIMIT);
}

/* The hexes that may be a start, and in `shared` all the land that the starts divide. */
static IdList find_sites(MapAttempt *attempt, bool *shared)
{
    const WorldRules *world = &attempt->rules->world;
    int32_t *sizes = region_sizes_new(attempt);
    Hex land = hex_in_largest_region(attempt, sizes, GROUND_LAND),
        sea = hex_in_largest_region(attempt, sizes, GROUND_WATER);
    IdList sites = {0};
    if (land != NONE) {
        int32_t islet = least(sizes[land] / 4, ROOMY * world->start_land);
        flood_shared_land(attempt, attempt->overseas && sea != NONE ? sea : land);
        EACH_ID (hex, attempt->flood.reached) {
            shared[hex] = attempt->ground[hex] == GROUND_LAND && sizes[hex] > islet;
            if (shared[hex] && attempt->flood.steps[hex] <= world->start_coast)
                ARRAY_PUSH(sites, hex);
        }
    }
    free(sizes);
    return sites;
}

/* To the nearest of the first `count` starts, leaving out `civ`'s own. */
static int32_t rival_distance(const MapAttempt *attempt, Hex hex, CivId civ, int32_t count)
{
    int32_t nearest = NUMBER_LIMIT;
    for (CivId other = 0; other < count; other++)
        if (other != civ)
            nearest = least(nearest, hex_distance(attempt->grid, hex, attempt->map.starts[other]));
    return nearest;
}

/* Lower is better: far enough from the others above all, and then near the middle of its share. */
static int64_t placement_penalty(const MapAttempt *attempt, Hex hex, CivId civ, int32_t placed)
{
    int32_t lack = attempt->rules->world.start_distance - rival_distance(attempt, hex, civ, placed);
    return (int64_t)most(0, lack) * NUMBER_LIMIT +
           plane_distance_squared(plane_point(attempt->grid, hex), attempt->homelands[civ]);
}

typedef struct {
    Hex hex;
    int64_t displacement;
} StartCandidate;

/* Fills `best` with the least displaced sites, in order, and returns how many. */
static int32_t shortlist_sites(const MapAttempt *attempt, const IdList *sites, CivId civ,
                               int32_t placed, StartCandidate best[SHORTLIST])
{
    int32_t count = 0;
    EACH_ID (hex, *sites) {
        if (count == SHORTLIST &&
            plane_distance_squared(plane_point(attempt->grid, hex), attempt->homelands[civ]) >=
                best[count - 1].displacement)
            continue;
        StartCandidate candidate = {hex, placement_penalty(attempt, hex, civ, placed)};
        if (count == SHORTLIST && candidate.displacement >= best[count - 1].displacement)
            continue;
        count = least(count + 1, SHORTLIST);
        int32_t place = count - 1;
        for (; place > 0 && best[place - 1].displacement > candidate.displacement; place--)
            best[place] = best[place - 1];
        best[place] = candidate;
    }
    return count;
}

/* Yields alone would favour a spit of land, or a cleft in a range. */
int32_t start_site_score(MapAttempt *attempt, Hex hex)
{
    flood_from(attempt, hex, GROUND_LAND, MAX_CITY_RADIUS);
    return saturate((int64_t)start_score(attempt->rules, attempt->grid, attempt->map.tiles, hex) *
                    attempt->flood.reached.count);
}

/* The best ground among the sites that are about as well placed as any. */
static Hex pick_site(MapAttempt *attempt, const IdList *sites, CivId civ, int32_t placed)
{
    StartCandidate best[SHORTLIST];
    int32_t count = shortlist_sites(attempt, sites, civ, placed, best);
    Hex pick = NONE;
    int32_t top = NONE;
    for (int32_t i = 0; i < count; i++) {
        if (best[i].displacement / NUMBER_LIMIT > best[0].displacement / NUMBER_LIMIT)
            break;
        int32_t merit = start_site_score(attempt, best[i].hex);
        if (merit > top) {
            top = merit;
            pick = best[i].hex;
        }
    }
    return pick;
}

static void pull_homelands_together(MapAttempt *attempt)
{
    Point far = plane_point(attempt->grid, attempt->grid->count - 1);
    for (CivId civ = 0; civ < attempt->civs; civ++) {
        Point *home = &attempt->homelands[civ];
        home->x += percent_of(far.x / 2 - home->x, attempt->type->huddle);
        home->y += percent_of(far.y / 2 - home->y, attempt->type->huddle);
    }
}

bool choose_starts(MapAttempt *attempt)
{
    Hex *starts = attempt->map.starts;
    bool *shared = NEW(bool, attempt->grid->count);
    IdList sites = find_sites(attempt, shared);
    bool room = sites.count >= attempt->civs;
    if (room) {
        spread_homelands(attempt, shared, 6);
        pull_homelands_together(attempt);
        for (CivId civ = 0; civ < attempt->civs; civ++)
            starts[civ] = pick_site(attempt, &sites, civ, civ);
        /* Those that chose first make way for those that found no room. */
        for (int32_t turn = 0; turn < 3 * attempt->civs; turn++) {
            CivId civ = turn % attempt->civs;
            if (placement_penalty(attempt, starts[civ], civ, attempt->civs) >= NUMBER_LIMIT)
                starts[civ] = pick_site(attempt, &sites, civ, attempt->civs);
        }
        space_starts(attempt, &sites, shared);
        random_shuffle(&attempt->random, starts, attempt->civs);
    }
    for (CivId civ = 0; room && civ < attempt->civs; civ++) {
        room = rival_distance(attempt, starts[civ], civ, attempt->civs) >= TOUCHING;
        set_resource(attempt, starts[civ], NONE);
    }
    ARRAY_FREE(sites);
    free(shared);
    return room;
}

static bool can_settle(const MapAttempt *attempt, const IdList *cities, Hex hex)
{
    ResourceId resource = attempt->map.tiles[hex].resource;
    if (resource != NONE && attempt->rules->resources.items[resource].supplies != SUPPLY_NONE)
        return false;
    EACH_ID (city, *cities)
        if (hex_distance(attempt->grid, city, hex) < attempt->rules->cities.spacing)
            return false;
    return true;
}

static bool any_share_land(MapAttempt *attempt)
{
    const FloodFill *flood = &attempt->flood;
    flood_from_starts(attempt, GROUND_LAND, NUMBER_LIMIT);
    EACH_ID (hex, flood->reached)
        EACH_NEIGHBOUR (next, attempt->grid, hex)
            if (flood->steps[next] != NONE && flood->sources[next] != flood->sources[hex])
                return true;
    return false;
}

int32_t start_crowding_penalty(MapAttempt *attempt)
{
    const WorldRules *world = &attempt->rules->world;
    const FloodFill *flood = &attempt->flood;
    int32_t shortfall = attempt->overseas && any_share_land(attempt);
    int32_t smallest = NUMBER_LIMIT, largest = 0;
    flood_from_starts(attempt, GROUND_LAND, world->home_reach);
    for (CivId civ = 0; civ < attempt->civs; civ++) {
        Hex start = attempt->map.starts[civ];
        IdList cities = {0};
        int32_t land = 0;
        EACH_ID (hex, flood->reached) {
            if (flood->sources[hex] != start)
                continue;
            land++;
            if (cities.count < world->start_cities && can_settle(attempt, &cities, hex))
                ARRAY_PUSH(cities, hex);
        }
        int32_t lack =
            most(0, world->start_distance - rival_distance(attempt, start, civ, attempt->civs));
        shortfall += lack * lack + world->start_cities - cities.count;
        smallest = least(smallest, land);
        largest = most(largest, land);
        ARRAY_FREE(cities);
    }
    return shortfall + (2 * smallest < largest && smallest < ROOMY * world->start_land);
}
