/* What there is to find: resources and ruins, at large and promised to each start. */
#include "world/mapgen/map_attempt.h"

enum {
    DETOUR = 2, /* steps more than its distance, on the walk to a promised resource */
    FAR = 30    /* hexes, beyond which it does not matter where a rival is */
};

void scatter_resources(MapAttempt *draft)
{
    for (ResourceId id = 0; id < draft->rules->resources.count; id++) {
        const ResourceRule *resource = &draft->rules->resources.items[id];
        bool suits[MAX_TERRAINS] = {0};
        EACH_ID (terrain, resource->terrains)
            suits[terrain] = true;
        for (Hex hex = 0; hex < draft->grid->count; hex++) {
            const Tile *tile = &draft->map.tiles[hex];
            if (suits[tile->terrain] && tile->resource == NONE &&
                random_below(&draft->random, 1000) < resource->frequency &&
                !beside_resource(draft, hex))
                set_resource(draft, hex, id);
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

static bool is_start_resource(const MapAttempt *draft, ResourceId resource)
{
    return resource != NONE && draft->rules->resources.items[resource].near_start.high > 0;
}

/* Higher is better, and NONE will not do. */
static int32_t resource_hex_score(MapAttempt *draft, const StartResource *promise, Hex start,
                                  Hex hex)
{
    const ResourceRule *rule = &draft->rules->resources.items[promise->resource];
    const Tile *tile = &draft->map.tiles[hex];
    int32_t distance = hex_distance(draft->grid, start, hex);
    bool suits = id_list_has(&rule->terrains, tile->terrain);
    bool movable = !suits && promise->terrain != NONE && draft->ground[hex] == GROUND_LAND;
    if (distance < promise->range.low || distance > promise->range.high || !(suits || movable) ||
        is_start(draft, hex) ||
        (tile->resource != promise->resource && is_start_resource(draft, tile->resource)))
        return NONE;
    int32_t rival = FAR; /* hexes to the nearest other start */
    for (CivId civ = 0; civ < draft->civs; civ++)
        if (draft->map.starts[civ] != start)
            rival = least(rival, hex_distance(draft->grid, draft->map.starts[civ], hex));
    int32_t merit = 1000 - 16 * abs(distance - promise->distance) - 100 * (rival <= distance);
    if (promise->faces_rival)
        merit += 8 * (FAR - most(rival, distance));
    merit += 8 * (draft->flood.steps[hex] == distance) + 4 * suits +
             2 * (tile->resource == promise->resource) + !beside_resource(draft, hex);
    return merit * 100 + random_below(&draft->random, 100);
}

static bool place_start_resource(MapAttempt *draft, StartResource *promise, Hex start)
{
    const ResourceRule *rule = &draft->rules->resources.items[promise->resource];
    flood_from(draft, start, promise->terrain == NONE ? GROUND_ANY : GROUND_LAND,
               promise->range.high + DETOUR);
    Hex best = NONE;
    int32_t top = NONE;
    EACH_ID (hex, draft->flood.reached) {
        int32_t apt = resource_hex_score(draft, promise, start, hex);
        if (apt > top) {
            top = apt;
            best = hex;
        }
    }
    if (best == NONE)
        return false;
    if (!id_list_has(&rule->terrains, draft->map.tiles[best].terrain))
        set_terrain(draft, best, promise->terrain);
    set_resource(draft, best, promise->resource);
    if (promise->deposit == 0)
        promise->deposit = draft->map.deposits[best];
    draft->map.deposits[best] = promise->deposit;
    return true;
}

/* Every start gets its first one at the same distance and of the same size, and none nearer. A
 * second lies beyond any first, and a map is not refused for the lack of it. */
static int32_t place_resource_near_starts(MapAttempt *draft, ResourceId id)
{
    const ResourceRule *rule = &draft->rules->resources.items[id];
    StartResource promise = {id, NONE, rule->near_start,
                             most(1, random_in(&draft->random, rule->near_start)), 0};
    EACH_ID (terrain, rule->terrains)
        if (promise.terrain == NONE && terrain_is_land(&draft->rules->terrains.items[terrain]))
            promise.terrain = terrain;
    for (CivId civ = 0; civ < draft->civs; civ++)
        EACH_WITHIN (hex, draft->grid, draft->map.starts[civ], promise.distance)
            if (draft->map.tiles[hex].resource == id)
                set_resource(draft, hex, NONE);
    int32_t broken = 0;
    for (CivId civ = 0; civ < draft->civs; civ++)
        broken += !place_start_resource(draft, &promise, draft->map.starts[civ]);
    if (rule->second_near_start.high == 0)
        return broken;
    promise.range = (Range){most(rule->second_near_start.low, rule->near_start.high + 1),
                            rule->second_near_start.high};
    promise.distance = random_in(&draft->random, rule->second_near_start);
    promise.faces_rival = rule->contested;
    for (CivId civ = 0; civ < draft->civs; civ++)
        place_start_resource(draft, &promise, draft->map.starts[civ]);
    return broken;
}

int32_t place_start_resources(MapAttempt *draft)
{
    int32_t broken = 0;
    for (ResourceId id = 0; id < draft->rules->resources.count; id++) {
        const ResourceRule *rule = &draft->rules->resources.items[id];
        if (is_start_resource(draft, id) && rule->terrains.count > 0 &&
            random_chance(&draft->random, rule->start_chance))
            broken += place_resource_near_starts(draft, id);
    }
    return broken;
}

static bool near_ruin(const MapAttempt *draft, Hex hex)
{
    EACH_WITHIN (near, draft->grid, hex, draft->rules->world.ruin_distance.low - 1)
        if (draft->map.tiles[near].site == SITE_RUIN)
            return true;
    return false;
}

/* Puts up to `count` ruins on some of these hexes, and empties the list. */
static void place_ruins(MapAttempt *draft, IdList *hexes, int32_t count)
{
    random_shuffle(&draft->random, hexes->items, hexes->count);
    for (int32_t i = 0; i < hexes->count && count > 0; i++) {
        Hex hex = hexes->items[i];
        if (draft->map.tiles[hex].resource == NONE && !near_ruin(draft, hex)) {
            draft->map.tiles[hex].site = SITE_RUIN;
            count--;
        }
    }
    hexes->count = 0;
}

void scatter_ruins(MapAttempt *draft)
{
    const WorldRules *world = &draft->rules->world;
    const FloodFill *flood = &draft->flood;
    IdList hexes = {0};
    flood_from_starts(draft, GROUND_ANY, world->ruin_distance.high);
    for (CivId civ = 0; civ < draft->civs; civ++) {
        EACH_ID (hex, flood->reached)
            if (flood->sources[hex] == draft->map.starts[civ] &&
                flood->steps[hex] >= world->ruin_distance.low && draft->ground[hex] == GROUND_LAND)
                ARRAY_PUSH(hexes, hex);
        place_ruins(draft, &hexes, world->start_ruins);
    }
    for (Hex hex = 0; hex < draft->grid->count; hex++)
        if (flood->steps[hex] == NONE && draft->ground[hex] == GROUND_LAND)
            ARRAY_PUSH(hexes, hex);
    place_ruins(draft, &hexes, (hexes.count * world->far_ruins + 500) / 1000);
    ARRAY_FREE(hexes);
}
