/* What there is to find: resources and ruins, at large and promised to each start. */
#include "world/mapgen/map_attempt.h"

enum {
    DETOUR = 2, /* steps more than its distance, on the walk to a promised resource */
    FAR = 30    /* hexes, beyond which it does not matter where a rival is */
};

void scatter_resources(MapAttempt *attempt)
{
    for (ResourceId id = 0; id < attempt->rules->resources.count; id++) {
        const ResourceRule *resource = &attempt->rules->resources.items[id];
        bool suits[MAX_TERRAINS] = {0};
        EACH_ID (terrain, resource->terrains)
            suits[terrain] = true;
        for (Hex hex = 0; hex < attempt->grid->count; hex++) {
            const Tile *tile = &attempt->map.tiles[hex];
            if (suits[tile->terrain] && tile->resource == NONE &&
                random_below(&attempt->random, 1000) < resource->frequency &&
                !beside_resource(attempt, hex))
                set_resource(attempt, hex, id);
        }
    }
}

/* What all the starts of one map get alike. */
typedef struct {
    ResourceId resource;
    TerrainId terrain; /* for a hex that does not suit it; NONE if it lies only off the land */
    Range range;
    int32_t distance; /* the best in that range */
    Centi deposit;
    bool faces_rival;
} StartResource;

static bool is_start_resource(const MapAttempt *attempt, ResourceId resource)
{
    return resource != NONE && attempt->rules->resources.items[resource].near_start.high > 0;
}

/* Higher is better, and NONE will not do. */
static int32_t resource_hex_score(MapAttempt *attempt, const StartResource *resource, Hex start,
                                  Hex hex)
{
    const ResourceRule *rule = &attempt->rules->resources.items[resource->resource];
    const Tile *tile = &attempt->map.tiles[hex];
    int32_t distance = hex_distance(attempt->grid, start, hex);
    bool suits = id_list_has(&rule->terrains, tile->terrain);
    bool movable = !suits && resource->terrain != NONE && attempt->ground[hex] == GROUND_LAND;
    if (distance < resource->range.low || distance > resource->range.high || !(suits || movable) ||
        is_start(attempt, hex) ||
        (tile->resource != resource->resource && is_start_resource(attempt, tile->resource)))
        return NONE;
    int32_t rival = FAR; /* hexes to the nearest other start */
    for (CivId civ = 0; civ < attempt->civs; civ++)
        if (attempt->map.starts[civ] != start)
            rival = least(rival, hex_distance(attempt->grid, attempt->map.starts[civ], hex));
    int32_t merit = 1000 - 16 * abs(distance - resource->distance) - 100 * (rival <= distance);
    if (resource->faces_rival)
        merit += 8 * (FAR - most(rival, distance));
    merit += 8 * (attempt->flood.steps[hex] == distance) + 4 * suits +
             2 * (tile->resource == resource->resource) + !beside_resource(attempt, hex);
    return merit * 100 + random_below(&attempt->random, 100);
}

static bool place_start_resource(MapAttempt *attempt, StartResource *resource, Hex start)
{
    const ResourceRule *rule = &attempt->rules->resources.items[resource->resource];
    flood_from(attempt, start, resource->terrain == NONE ? GROUND_ANY : GROUND_LAND,
               resource->range.high + DETOUR);
    Hex best = NONE;
    int32_t top = NONE;
    EACH_ID (hex, attempt->flood.reached) {
        int32_t apt = resource_hex_score(attempt, resource, start, hex);
        if (apt > top) {
            top = apt;
            best = hex;
        }
    }
    if (best == NONE)
        return false;
    if (!id_list_has(&rule->terrains, attempt->map.tiles[best].terrain))
        set_terrain(attempt, best, resource->terrain);
    set_resource(attempt, best, resource->resource);
    if (resource->deposit == 0)
        resource->deposit = attempt->map.deposits[best];
    attempt->map.deposits[best] = resource->deposit;
    return true;
}

/* Every start gets its first one at the same distance and of the same size, and none nearer. A
 * second lies beyond any first, and a map is not refused for the lack of it. */
static int32_t place_resource_near_starts(MapAttempt *attempt, ResourceId id)
{
    const ResourceRule *rule = &attempt->rules->resources.items[id];
    StartResource resource = {id, NONE, rule->near_start,
                              most(1, random_in(&attempt->random, rule->near_start)), 0};
    EACH_ID (terrain, rule->terrains)
        if (resource.terrain == NONE && terrain_is_land(&attempt->rules->terrains.items[terrain]))
            resource.terrain = terrain;
    for (CivId civ = 0; civ < attempt->civs; civ++)
        EACH_WITHIN (hex, attempt->grid, attempt->map.starts[civ], resource.distance)
            if (attempt->map.tiles[hex].resource == id)
                set_resource(attempt, hex, NONE);
    int32_t broken = 0;
    for (CivId civ = 0; civ < attempt->civs; civ++)
        broken += !place_start_resource(attempt, &resource, attempt->map.starts[civ]);
    if (rule->second_near_start.high == 0)
        return broken;
    resource.range = (Range){most(rule->second_near_start.low, rule->near_start.high + 1),
                             rule->second_near_start.high};
    resource.distance = random_in(&attempt->random, rule->second_near_start);
    resource.faces_rival = rule->contested;
    for (CivId civ = 0; civ < attempt->civs; civ++)
        place_start_resource(attempt, &resource, attempt->map.starts[civ]);
    return broken;
}

int32_t place_start_resources(MapAttempt *attempt)
{
    int32_t broken = 0;
    for (ResourceId id = 0; id < attempt->rules->resources.count; id++) {
        const ResourceRule *rule = &attempt->rules->resources.items[id];
        if (is_start_resource(attempt, id) && rule->terrains.count > 0 &&
            random_chance(&attempt->random, rule->start_chance))
            broken += place_resource_near_starts(attempt, id);
    }
    return broken;
}

static bool near_ruin(const MapAttempt *attempt, Hex hex)
{
    EACH_WITHIN (near, attempt->grid, hex, attempt->rules->world.ruin_distance.low - 1)
        if (attempt->map.tiles[near].site == SITE_RUIN)
            return true;
    return false;
}

/* Puts up to `count` ruins on some of these hexes, and empties the list. */
static void place_ruins(MapAttempt *attempt, IdList *hexes, int32_t count)
{
    random_shuffle(&attempt->random, hexes->items, hexes->count);
    for (int32_t i = 0; i < hexes->count && count > 0; i++) {
        Hex hex = hexes->items[i];
        if (attempt->map.tiles[hex].resource == NONE && !near_ruin(attempt, hex)) {
            attempt->map.tiles[hex].site = SITE_RUIN;
            count--;
        }
    }
    hexes->count = 0;
}

void scatter_ruins(MapAttempt *attempt)
{
    const WorldRules *world = &attempt->rules->world;
    const FloodFill *flood = &attempt->flood;
    IdList hexes = {0};
    flood_from_starts(attempt, GROUND_ANY, world->ruin_distance.high);
    for (CivId civ = 0; civ < attempt->civs; civ++) {
        EACH_ID (hex, flood->reached)
            if (flood->sources[hex] == attempt->map.starts[civ] &&
                flood->steps[hex] >= world->ruin_distance.low &&
                attempt->ground[hex] == GROUND_LAND)
                ARRAY_PUSH(hexes, hex);
        place_ruins(attempt, &hexes, world->start_ruins);
    }
    for (Hex hex = 0; hex < attempt->grid->count; hex++)
        if (flood->steps[hex] == NONE && attempt->ground[hex] == GROUND_LAND)
            ARRAY_PUSH(hexes, hex);
    place_ruins(attempt, &hexes, (hexes.count * world->far_ruins + 500) / 1000);
    ARRAY_FREE(hexes);
}
