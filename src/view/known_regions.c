#include "view/known_regions.h"

/* A region of land is numbered by the first of its hexes. */
enum { ALL_WATER = NUMBER_LIMIT };

static bool is_land(const World *world, Hex hex)
{
    return hex != NONE && terrain_is_land(terrain_at(world, hex));
}

/* Land has 0 until it is numbered. */
static int32_t region_of_terrain(const TerrainRule *terrain)
{
    if (terrain_is_land(terrain))
        return 0;
    return terrain->impassable ? NONE : ALL_WATER;
}

static bool region_is_land(int32_t region)
{
    return (uint32_t)region < ALL_WATER;
}

static bool has_land_region(const int32_t *regions, Hex hex)
{
    return hex != NONE && region_is_land(regions[hex]);
}

static Hex first_hex(int32_t *regions, Hex hex)
{
    while (regions[hex] != hex)
        hex = regions[hex] = regions[regions[hex]];
    return hex;
}

static void join(int32_t *regions, Hex hex, Hex other)
{
    Hex ours = first_hex(regions, hex), theirs = first_hex(regions, other);
    regions[most(ours, theirs)] = least(ours, theirs);
}

/* Union-find, in which each hex is joined to the neighbours that come before it. Of three in a row
 * the middle one does for all, as it has been joined to the others. */
void regions_find(World *world)
{
    int32_t *regions = world->regions, by_terrain[MAX_TERRAINS];
    const Grid *grid = world->grid;
    const Tile *tiles = world->tiles.items;
    const int32_t count = grid->count;
    for (TerrainId id = 0; id < world->rules->terrains.count; id++)
        by_terrain[id] = region_of_terrain(&world->rules->terrains.items[id]);
    for (Hex hex = 0; hex < count; hex++) {
        regions[hex] = by_terrain[tiles[hex].terrain];
        if (!region_is_land(regions[hex]))
            continue;
        const Hex *around = grid->neighbours[hex];
        if (has_land_region(regions, around[NORTH_WEST])) {
            regions[hex] = regions[around[NORTH_WEST]];
            continue;
        }
        regions[hex] = has_land_region(regions, around[WEST]) ? regions[around[WEST]] : hex;
        if (has_land_region(regions, around[NORTH_EAST]))
            join(regions, hex, around[NORTH_EAST]);
    }
    for (Hex hex = 0; hex < count; hex++)
        if (region_is_land(regions[hex]))
            regions[hex] = regions[regions[hex]];
}

bool regions_explore(World *world, Hex hex)
{
    if (is_land(world, hex))
        return false;
    world->regions[hex] = region_of_terrain(terrain_at(world, hex));
    const Hex *around = world->grid->neighbours[hex];
    int32_t shores = 0;
    for (Direction side = 0; side < DIRECTIONS; side++)
        shores += is_land(world, around[side]) && !is_land(world, around[(side + 1) % DIRECTIONS]);
    return shores > 1;
}
