#include "view/known_regions.h"

/* A region of land is numbered by the first of its hexes. */
enum { ALL_WATER = NUMBER_LIMIT };

static bool is_land(const World *world, Hex hex)
{
    return hex != NONE && terrain_is_land(terrain_at(world, hex));
}

static int32_t region_of_other_terrain(const World *world, Hex hex)
{
    return terrain_at(world, hex)->impassable ? NONE : ALL_WATER;
}

static Hex first_hex(int32_t *regions, Hex hex)
{
    while (regions[hex] != hex)
        hex = regions[hex] = regions[regions[hex]];
    return hex;
}

/* Union-find, in which each hex is joined to the neighbours that come before it. */
void regions_find(World *world)
{
    int32_t *regions = world->regions;
    for (Hex hex = 0; hex < world->tiles.count; hex++) {
        if (!is_land(world, hex)) {
            regions[hex] = region_of_other_terrain(world, hex);
            continue;
        }
        Hex first = regions[hex] = hex;
        for (Direction side = WEST; side < DIRECTIONS; side++) {
            Hex next = world->grid->neighbours[hex][side];
            if (next == NONE || (uint32_t)regions[next] >= ALL_WATER || regions[next] == first)
                continue;
            Hex other = first_hex(regions, next);
            regions[most(first, other)] = least(first, other);
            first = regions[hex] = least(first, other);
        }
    }
    for (Hex hex = 0; hex < world->tiles.count; hex++)
        if ((uint32_t)regions[hex] < ALL_WATER)
            regions[hex] = regions[regions[hex]];
}

bool regions_explore(World *world, Hex hex)
{
    if (is_land(world, hex))
        return false;
    world->regions[hex] = region_of_other_terrain(world, hex);
    const Hex *around = world->grid->neighbours[hex];
    int32_t shores = 0;
    for (Direction side = 0; side < DIRECTIONS; side++)
        shores += is_land(world, around[side]) && !is_land(world, around[(side + 1) % DIRECTIONS]);
    return shores > 1;
}
