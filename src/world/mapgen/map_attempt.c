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

void set_terrain(MapAttempt *draft, Hex hex, TerrainId terrain)
{
    draft->map.tiles[hex] =
        (Tile){.terrain = (uint8_t)terrain, .resource = NONE, .improvement = NONE, .owner = NONE};
    draft->map.deposits[hex] = 0;
    draft->ground[hex] = (uint8_t)ground_of(&draft->rules->terrains.items[terrain]);
}

void set_resource(MapAttempt *draft, Hex hex, ResourceId resource)
{
    draft->map.tiles[hex].resource = (int8_t)resource;
    draft->map.deposits[hex] = 0;
    if (resource == NONE)
        return;
    Range deposit = draft->rules->resources.items[resource].deposit;
    if (deposit.high > 0)
        draft->map.deposits[hex] = 100 * most(1, random_in(&draft->random, deposit));
}

bool is_start(const MapAttempt *draft, Hex hex)
{
    for (CivId civ = 0; civ < draft->civs; civ++)
        if (draft->map.starts[civ] == hex)
            return true;
    return false;
}

bool beside_resource(const MapAttempt *draft, Hex hex)
{
    EACH_NEIGHBOUR (next, draft->grid, hex)
        if (draft->map.tiles[next].resource != NONE)
            return true;
    return false;
}

int32_t neighbours_of(const MapAttempt *draft, Hex hex, GroundKind grounds)
{
    int32_t count = 0;
    EACH_NEIGHBOUR (next, draft->grid, hex)
        count += (draft->ground[next] & grounds) != 0;
    return count;
}

int32_t plane_distance_squared(Point a, Point b)
{
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

static CivId nearest_homeland(const MapAttempt *draft, Point at)
{
    CivId nearest = 0;
    for (CivId civ = 1; civ < draft->civs; civ++)
        if (plane_distance_squared(at, draft->homelands[civ]) <
            plane_distance_squared(at, draft->homelands[nearest]))
            nearest = civ;
    return nearest;
}

/* Lloyd's algorithm, on a sample of the hexes. */
void spread_homelands(MapAttempt *draft, const bool *among, int32_t rounds)
{
    enum { SAMPLES_EACH = 120 };
    int32_t stride = most(1, draft->grid->count / (SAMPLES_EACH * draft->civs));
    for (int32_t round = 0; round < rounds; round++) {
        Point sums[MAX_CIVS] = {0};
        int32_t counts[MAX_CIVS] = {0};
        for (Hex first = 0; first + stride <= draft->grid->count; first += stride) {
            Hex hex = first + random_below(&draft->random, stride);
            if (among && !among[hex])
                continue;
            Point at = plane_point(draft->grid, hex);
            CivId civ = nearest_homeland(draft, at);
            sums[civ] = (Point){sums[civ].x + at.x, sums[civ].y + at.y};
            counts[civ]++;
        }
        for (CivId civ = 0; civ < draft->civs; civ++)
            if (counts[civ] > 0)
                draft->homelands[civ] =
                    (Point){sums[civ].x / counts[civ], sums[civ].y / counts[civ]};
    }
}

static void flood_clear(MapAttempt *draft)
{
    EACH_ID (hex, draft->flood.reached)
        draft->flood.steps[hex] = NONE;
    draft->flood.reached.count = 0;
}

static void flood_add(MapAttempt *draft, Hex source)
{
    FloodFill *flood = &draft->flood;
    flood->steps[source] = 0;
    flood->sources[source] = source;
    flood->reached.items[flood->reached.count++] = source;
}

void flood_spread(MapAttempt *draft, GroundKind grounds, int32_t limit)
{
    FloodFill *flood = &draft->flood;
    const uint8_t *ground = draft->ground;
    int32_t *steps = flood->steps;
    Hex *queue = flood->reached.items, *end = queue + flood->reached.count;
    for (; queue < end && steps[*queue] < limit; queue++) {
        Hex hex = *queue;
        const Hex *around = draft->grid->neighbours[hex];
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

void flood_from(MapAttempt *draft, Hex source, GroundKind grounds, int32_t limit)
{
    flood_clear(draft);
    flood_add(draft, source);
    flood_spread(draft, grounds, limit);
}

void flood_from_ground(MapAttempt *draft, GroundKind ground, int32_t limit)
{
    flood_clear(draft);
    for (Hex hex = 0; hex < draft->grid->count; hex++)
        if (draft->ground[hex] == ground)
            flood_add(draft, hex);
    flood_spread(draft, GROUND_ANY, limit);
}

void flood_from_starts(MapAttempt *draft, GroundKind grounds, int32_t limit)
{
    flood_clear(draft);
    for (CivId civ = 0; civ < draft->civs; civ++)
        flood_add(draft, draft->map.starts[civ]);
    flood_spread(draft, grounds, limit);
}
