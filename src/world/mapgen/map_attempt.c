#include "world/mapgen/map_attempt.h"

static GroundKind ground_of(const TerrainRule *terrain)
{
    if (terrain->impassable)
        return GROUND_WALL;
    return terrain->water ? GROUND_WATER : GROUND_LAND;
}

TerrainId walkable_terrain(const Rules *rules, Relief relief)
{
    TerrainId first = NONE;
    for (TerrainId id = 0; id < rules->terrains.count; id++) {
        if (!terrain_is_land(&rules->terrains.items[id]))
            continue;
        if (rules->terrains.items[id].relief == relief)
            return id;
        first = first == NONE ? id : first;
    }
    return first;
}

void set_terrain(MapAttempt *attempt, Hex hex, TerrainId terrain)
{
    attempt->map.tiles[hex] =
        (Tile){.terrain = (uint8_t)terrain, .resource = NONE, .improvement = NONE, .owner = NONE};
    attempt->map.deposits[hex] = 0;
    attempt->ground[hex] = (uint8_t)ground_of(&attempt->rules->terrains.items[terrain]);
}

void set_resource(MapAttempt *attempt, Hex hex, ResourceId resource)
{
    attempt->map.tiles[hex].resource = (int8_t)resource;
    attempt->map.deposits[hex] = 0;
    if (resource == NONE)
        return;
    Range deposit = attempt->rules->resources.items[resource].deposit;
    if (deposit.high > 0)
        attempt->map.deposits[hex] = 100 * most(1, random_in(&attempt->random, deposit));
}

bool is_start(const MapAttempt *attempt, Hex hex)
{
    for (CivId civ = 0; civ < attempt->civs; civ++)
        if (attempt->map.starts[civ] == hex)
            return true;
    return false;
}

bool beside_resource(const MapAttempt *attempt, Hex hex)
{
    EACH_NEIGHBOUR (next, attempt->grid, hex)
        if (attempt->map.tiles[next].resource != NONE)
            return true;
    return false;
}

int32_t neighbours_of(const MapAttempt *attempt, Hex hex, GroundKind grounds)
{
    int32_t count = 0;
    EACH_NEIGHBOUR (next, attempt->grid, hex)
        count += (attempt->ground[next] & grounds) != 0;
    return count;
}

int32_t plane_distance_squared(Point a, Point b)
{
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

static CivId nearest_homeland(const MapAttempt *attempt, Point at)
{
    CivId nearest = 0;
    for (CivId civ = 1; civ < attempt->civs; civ++)
        if (plane_distance_squared(at, attempt->homelands[civ]) <
            plane_distance_squared(at, attempt->homelands[nearest]))
            nearest = civ;
    return nearest;
}

/* Lloyd's algorithm, on a sample of the hexes. */
void spread_homelands(MapAttempt *attempt, const bool *among, int32_t rounds)
{
    enum { SAMPLES_EACH = 120 };
    int32_t stride = most(1, attempt->grid->count / (SAMPLES_EACH * attempt->civs));
    for (int32_t round = 0; round < rounds; round++) {
        Point sums[MAX_CIVS] = {0};
        int32_t counts[MAX_CIVS] = {0};
        for (Hex first = 0; first + stride <= attempt->grid->count; first += stride) {
            Hex hex = first + random_below(&attempt->random, stride);
            if (among && !among[hex])
                continue;
            Point at = plane_point(attempt->grid, hex);
            CivId civ = nearest_homeland(attempt, at);
            sums[civ] = (Point){sums[civ].x + at.x, sums[civ].y + at.y};
            counts[civ]++;
        }
        for (CivId civ = 0; civ < attempt->civs; civ++)
            if (counts[civ] > 0)
                attempt->homelands[civ] =
                    (Point){sums[civ].x / counts[civ], sums[civ].y / counts[civ]};
    }
}

static void flood_clear(MapAttempt *attempt)
{
    EACH_ID (hex, attempt->flood.reached)
        attempt->flood.steps[hex] = NONE;
    attempt->flood.reached.count = 0;
}

static void flood_add(MapAttempt *attempt, Hex source)
{
    FloodFill *flood = &attempt->flood;
    flood->steps[source] = 0;
    flood->sources[source] = source;
    flood->reached.items[flood->reached.count++] = source;
}

void flood_spread(MapAttempt *attempt, GroundKind grounds, int32_t limit)
{
    FloodFill *flood = &attempt->flood;
    const uint8_t *ground = attempt->ground;
    int32_t *steps = flood->steps;
    Hex *queue = flood->reached.items, *end = queue + flood->reached.count;
    for (; queue < end && steps[*queue] < limit; queue++) {
        Hex hex = *queue;
        const Hex *around = attempt->grid->neighbours[hex];
        for (Direction side = 0; side < DIRECTIONS; side++) {
            Hex next = around[side];
            if (next == NONE || steps[next] != NONE || !(ground[next] & grounds))
                continue;
            steps[next] = steps[hex] + 1;
            flood->sources[next] = flood->sources[hex];
            *end++ = next;
        }
    }
    flood->reached.count = (int32_t)(end - flood->reached.items);
}

void flood_from(MapAttempt *attempt, Hex source, GroundKind grounds, int32_t limit)
{
    flood_clear(attempt);
    flood_add(attempt, source);
    flood_spread(attempt, grounds, limit);
}

void flood_from_ground(MapAttempt *attempt, GroundKind ground, int32_t limit)
{
    flood_clear(attempt);
    for (Hex hex = 0; hex < attempt->grid->count; hex++)
        if (attempt->ground[hex] == ground)
            flood_add(attempt, hex);
    flood_spread(attempt, GROUND_ANY, limit);
}

void flood_from_starts(MapAttempt *attempt, GroundKind grounds, int32_t limit)
{
    flood_clear(attempt);
    for (CivId civ = 0; civ < attempt->civs; civ++)
        flood_add(attempt, attempt->map.starts[civ]);
    flood_spread(attempt, grounds, limit);
}
