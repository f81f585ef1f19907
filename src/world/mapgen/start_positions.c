/* Where the civilizations start: on good ground, with even shares of land that they can all reach.
 */
#include "world/mapgen/map_attempt.h"

enum {
    TOUCHING = 2, /* the least distance between starts on the most crowded map */
    ROOMY = 2,    /* times start_land: enough for any start, whatever the others have */
    SHORTLIST = 24
};

/* By hex: the size of the hex's stretch of land or of water. */
static int32_t *region_sizes_new(MapAttempt *draft)
{
    int32_t *sizes = NEW(int32_t, draft->grid->count);
    for (Hex hex = 0; hex < draft->grid->count; hex++) {
        if (sizes[hex] > 0 || draft->ground[hex] == GROUND_WALL)
            continue;
        flood_from(draft, hex, draft->ground[hex], NUMBER_LIMIT);
        EACH_ID (reached, draft->flood.reached)
            sizes[reached] = draft->flood.reached.count;
    }
    return sizes;
}

/* A hex of the largest stretch of one ground, or NONE. */
static Hex hex_in_largest_region(const MapAttempt *draft, const int32_t *sizes, GroundKind ground)
{
    Hex largest = NONE;
    for (Hex hex = 0; hex < draft->grid->count; hex++)
        if (draft->ground[hex] == ground && (largest == NONE || sizes[hex] > sizes[largest]))
            largest = hex;
    return largest;
}

/* Leaves the flood on the land that the starts divide, with its steps counted from the sea that
 * joins them, or all 0 if land does. */
static void flood_shared_land(MapAttempt *draft, Hex heart)
{
    flood_from(draft, heart, draft->ground[heart], NUMBER_LIMIT);
    EACH_ID (hex, draft->flood.reached)
        draft->flood.steps[hex] = 0;
    flood_spread(draft, GROUND_LAND, NUMBER_LIMIT);
}

/* The hexes that may be a start, and in `shared` all the land that the starts divide. */
static IdList find_sites(MapAttempt *draft, bool *shared)
{
    const WorldRules *world = &draft->rules->world;
    int32_t *sizes = region_sizes_new(draft);
    Hex land = hex_in_largest_region(draft, sizes, GROUND_LAND),
        sea = hex_in_largest_region(draft, sizes, GROUND_WATER);
    IdList sites = {0};
    if (land != NONE) {
        int32_t islet = least(sizes[land] / 4, ROOMY * world->start_land);
        flood_shared_land(draft, draft->overseas && sea != NONE ? sea : land);
        EACH_ID (hex, draft->flood.reached) {
            shared[hex] = draft->ground[hex] == GROUND_LAND && sizes[hex] > islet;
            if (shared[hex] && draft->flood.steps[hex] <= world->start_coast)
                ARRAY_PUSH(sites, hex);
        }
    }
    free(sizes);
    return sites;
}

/* To the nearest of the first `count` starts, leaving out `civ`'s own. */
static int32_t rival_distance(const MapAttempt *draft, Hex hex, CivId civ, int32_t count)
{
    int32_t nearest = NUMBER_LIMIT;
    for (CivId other = 0; other < count; other++)
        if (other != civ)
            nearest = least(nearest, hex_distance(draft->grid, hex, draft->map.starts[other]));
    return nearest;
}

/* Lower is better: far enough from the others above all, and then near the middle of its share. */
static int64_t placement_penalty(const MapAttempt *draft, Hex hex, CivId civ, int32_t placed)
{
    int32_t lack = draft->rules->world.start_distance - rival_distance(draft, hex, civ, placed);
    return (int64_t)most(0, lack) * NUMBER_LIMIT +
           plane_distance_squared(plane_point(draft->grid, hex), draft->homelands[civ]);
}

typedef struct {
    Hex hex;
    int64_t displacement;
} StartCandidate;

/* Fills `best` with the least displaced sites, in order, and returns how many. */
static int32_t shortlist_sites(const MapAttempt *draft, const IdList *sites, CivId civ,
                               int32_t placed, StartCandidate best[SHORTLIST])
{
    int32_t count = 0;
    EACH_ID (hex, *sites) {
        if (count == SHORTLIST &&
            plane_distance_squared(plane_point(draft->grid, hex), draft->homelands[civ]) >=
                best[count - 1].displacement)
            continue;
        StartCandidate candidate = {hex, placement_penalty(draft, hex, civ, placed)};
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
int32_t start_site_score(MapAttempt *draft, Hex hex)
{
    flood_from(draft, hex, GROUND_LAND, MAX_CITY_RADIUS);
    return saturate((int64_t)start_score(draft->rules, draft->grid, draft->map.tiles, hex) *
                    draft->flood.reached.count);
}

/* The best ground among the sites that are about as well placed as any. */
static Hex pick_site(MapAttempt *draft, const IdList *sites, CivId civ, int32_t placed)
{
    StartCandidate best[SHORTLIST];
    int32_t count = shortlist_sites(draft, sites, civ, placed, best);
    Hex pick = NONE;
    int32_t top = NONE;
    for (int32_t i = 0; i < count; i++) {
        if (best[i].displacement / NUMBER_LIMIT > best[0].displacement / NUMBER_LIMIT)
            break;
        int32_t merit = start_site_score(draft, best[i].hex);
        if (merit > top) {
            top = merit;
            pick = best[i].hex;
        }
    }
    return pick;
}

static void pull_homelands_together(MapAttempt *draft)
{
    Point far = plane_point(draft->grid, draft->grid->count - 1);
    for (CivId civ = 0; civ < draft->civs; civ++) {
        Point *home = &draft->homelands[civ];
        home->x += percent_of(far.x / 2 - home->x, draft->type->huddle);
        home->y += percent_of(far.y / 2 - home->y, draft->type->huddle);
    }
}

bool choose_starts(MapAttempt *draft)
{
    Hex *starts = draft->map.starts;
    bool *shared = NEW(bool, draft->grid->count);
    IdList sites = find_sites(draft, shared);
    bool room = sites.count >= draft->civs;
    if (room) {
        spread_homelands(draft, shared, 6);
        pull_homelands_together(draft);
        for (CivId civ = 0; civ < draft->civs; civ++)
            starts[civ] = pick_site(draft, &sites, civ, civ);
        /* Those that chose first make way for those that found no room. */
        for (int32_t turn = 0; turn < 3 * draft->civs; turn++) {
            CivId civ = turn % draft->civs;
            if (placement_penalty(draft, starts[civ], civ, draft->civs) >= NUMBER_LIMIT)
                starts[civ] = pick_site(draft, &sites, civ, draft->civs);
        }
        space_starts(draft, &sites, shared);
        random_shuffle(&draft->random, starts, draft->civs);
    }
    for (CivId civ = 0; room && civ < draft->civs; civ++) {
        room = rival_distance(draft, starts[civ], civ, draft->civs) >= TOUCHING;
        set_resource(draft, starts[civ], NONE);
    }
    ARRAY_FREE(sites);
    free(shared);
    return room;
}

static bool can_settle(const MapAttempt *draft, const IdList *cities, Hex hex)
{
    ResourceId resource = draft->map.tiles[hex].resource;
    if (resource != NONE && draft->rules->resources.items[resource].supplies != SUPPLY_NONE)
        return false;
    EACH_ID (city, *cities)
        if (hex_distance(draft->grid, city, hex) < draft->rules->cities.spacing)
            return false;
    return true;
}

static bool any_share_land(MapAttempt *draft)
{
    const FloodFill *flood = &draft->flood;
    flood_from_starts(draft, GROUND_LAND, NUMBER_LIMIT);
    EACH_ID (hex, flood->reached)
        EACH_NEIGHBOUR (next, draft->grid, hex)
            if (flood->steps[next] != NONE && flood->sources[next] != flood->sources[hex])
                return true;
    return false;
}

int32_t start_crowding_penalty(MapAttempt *draft)
{
    const WorldRules *world = &draft->rules->world;
    const FloodFill *flood = &draft->flood;
    int32_t shortfall = draft->overseas && any_share_land(draft);
    int32_t smallest = NUMBER_LIMIT, largest = 0;
    flood_from_starts(draft, GROUND_LAND, world->home_reach);
    for (CivId civ = 0; civ < draft->civs; civ++) {
        Hex start = draft->map.starts[civ];
        IdList cities = {0};
        int32_t land = 0;
        EACH_ID (hex, flood->reached) {
            if (flood->sources[hex] != start)
                continue;
            land++;
            if (cities.count < world->start_cities && can_settle(draft, &cities, hex))
                ARRAY_PUSH(cities, hex);
        }
        int32_t lack =
            most(0, world->start_distance - rival_distance(draft, start, civ, draft->civs));
        shortfall += lack * lack + world->start_cities - cities.count;
        smallest = least(smallest, land);
        largest = most(largest, land);
        ARRAY_FREE(cities);
    }
    return shortfall + (2 * smallest < largest && smallest < ROOMY * world->start_land);
}
