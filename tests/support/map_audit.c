#include "support/map_audit.h"

#include "world/sight_lines_and_regions.h"

typedef struct {
    const Rules *rules;
    const GeneratedMap *map;
    const Geography *geography;
    int32_t civs;
} Scene;

static const TerrainRule *terrain_of(const Scene *scene, Hex hex)
{
    return &scene->rules->terrains.items[scene->map->tiles[hex].terrain];
}

static bool shores_meet(const Scene *scene)
{
    const Geography *geography = scene->geography;
    CivSet *touching = NEW(CivSet, geography->region_sizes.count);
    bool met = false;
    for (Hex hex = 0; hex < geography->grid.count; hex++) {
        if (!terrain_of(scene, hex)->water || geography->regions[hex] == NONE)
            continue;
        CivSet *civs = &touching[geography->regions[hex]];
        EACH_NEIGHBOUR (next, &geography->grid, hex)
            for (CivId civ = 0; civ < scene->civs; civ++)
                if (geography->regions[next] == geography->regions[scene->map->starts[civ]])
                    *civs |= civ_bit(civ);
        met |= *civs == civ_bit(scene->civs) - 1;
    }
    free(touching);
    return met;
}

/* From a hex to the nearest start but `own`. */
static int32_t to_others(const Scene *scene, Hex hex, Hex own)
{
    int32_t nearest = NUMBER_LIMIT;
    for (CivId civ = 0; civ < scene->civs; civ++)
        if (scene->map->starts[civ] != own)
            nearest =
                least(nearest, hex_distance(&scene->geography->grid, hex, scene->map->starts[civ]));
    return nearest;
}

static void audit_surroundings(const Scene *scene, Hex start, MapAudit *audit)
{
    enum { REACH = 12 };
    const Grid *grid = &scene->geography->grid;
    int32_t supply[] = {NUMBER_LIMIT, NUMBER_LIMIT, NUMBER_LIMIT};
    IdList cities = {0};
    ARRAY_PUSH(cities, start);
    EACH_WITHIN (hex, grid, start, REACH) {
        if (scene->geography->regions[hex] != scene->geography->regions[start])
            continue;
        ResourceId resource = scene->map->tiles[hex].resource;
        Supply kind =
            resource == NONE ? SUPPLY_NONE : scene->rules->resources.items[resource].supplies;
        int32_t away = hex_distance(grid, start, hex);
        if (kind != SUPPLY_NONE)
            supply[kind] = least(supply[kind], away);
        bool site = kind == SUPPLY_NONE && away <= to_others(scene, hex, start);
        EACH_ID (city, cities)
            site &= hex_distance(grid, city, hex) >= scene->rules->cities.spacing;
        if (site)
            ARRAY_PUSH(cities, hex);
    }
    audit->cities = least(audit->cities, cities.count);
    for (Supply kind = 0; kind < COUNT_OF(supply); kind++)
        audit->supply[kind] = most(audit->supply[kind], supply[kind]);
    ARRAY_FREE(cities);
}

static Range widened(Range range, int32_t value)
{
    return (Range){least(range.low, value), most(range.high, value)};
}

static int32_t low_in_percent(Range range)
{
    return (int32_t)((int64_t)range.low * 100 / range.high);
}

static void audit_spacing(const Scene *scene, MapAudit *audit)
{
    enum { NEAR = 7 };
    const Grid *grid = &scene->geography->grid;
    const int32_t *regions = scene->geography->regions;
    Range exposures = {NUMBER_LIMIT, 1}, rooms = exposures;
    for (CivId civ = 0; civ < scene->civs; civ++) {
        Hex start = scene->map->starts[civ];
        int32_t exposure = 0, room = 0;
        for (CivId other = 0; other < scene->civs; other++) {
            int32_t away = hex_distance(grid, start, scene->map->starts[other]);
            exposure += away ? 1000000 / (away * away) : 0;
        }
        EACH_WITHIN (hex, grid, start, NEAR)
            room += regions[hex] == regions[start] &&
                    hex_distance(grid, start, hex) <= to_others(scene, hex, start);
        exposures = widened(exposures, exposure);
        rooms = widened(rooms, room);
        audit->distance = least(audit->distance, to_others(scene, start, start));
        audit->solitude = most(audit->solitude, to_others(scene, start, start));
    }
    audit->exposure = low_in_percent(exposures);
    audit->room = low_in_percent(rooms);
}

static void audit_starts(const Scene *scene, MapAudit *audit)
{
    const GeneratedMap *map = scene->map;
    const int32_t *regions = scene->geography->regions;
    Range scores = {NUMBER_LIMIT, 1};
    for (CivId civ = 0; civ < scene->civs; civ++) {
        Hex start = map->starts[civ];
        audit->valid &= regions[start] != NONE && !terrain_of(scene, start)->water &&
                        map->tiles[start].resource == NONE && map->tiles[start].site == SITE_NONE;
        for (CivId other = 0; other < civ; other++) {
            audit->valid &= map->starts[other] != start;
            audit->alone &= regions[map->starts[other]] != regions[start];
        }
        audit->by_land &= regions[start] == regions[map->starts[0]];
        scores =
            widened(scores, start_score(scene->rules, &scene->geography->grid, map->tiles, start));
        audit_surroundings(scene, start, audit);
    }
    audit->fairness = low_in_percent(scores);
    audit_spacing(scene, audit);
    audit->by_sea = shores_meet(scene);
}

MapAudit audit_map(const Rules *rules, const GameSetup *setup)
{
    GeneratedMap map;
    Line why;
    if (!generate_map(&map, rules, setup, &why))
        return (MapAudit){0};
    MapAudit audit = {.generated = true,
                      .valid = true,
                      .by_land = true,
                      .alone = true,
                      .distance = NUMBER_LIMIT,
                      .cities = NUMBER_LIMIT};
    Geography *geography = geography_new(rules, setup->width, setup->height, map.tiles);
    audit_starts(&(Scene){rules, &map, geography, setup->civs}, &audit);
    for (Hex hex = 0; hex < geography->grid.count; hex++) {
        audit.ruins += map.tiles[hex].site == SITE_RUIN;
        audit.terrains[map.tiles[hex].terrain]++;
    }
    geography_release(geography);
    generated_map_free(&map);
    return audit;
}
