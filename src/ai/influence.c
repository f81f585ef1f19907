#include "ai/influence.h"

#include "game/combat.h"

#include <string.h>

void influence_clear(Influence *map, const Grid *grid)
{
    if (map->hexes != grid->count)
        map->at = memory_resize(map->at, (size_t)grid->count, sizeof *map->at);
    map->hexes = grid->count;
    memset(map->at, 0, (size_t)grid->count * sizeof *map->at);
}

void influence_free(Influence *map)
{
    free(map->at);
    *map = (Influence){0};
}

void influence_spread(Influence *map, const Grid *grid, Hex centre, int32_t amount, int32_t radius)
{
    EACH_WITHIN (hex, grid, centre, radius)
        map->at[hex] += amount * (radius + 1 - hex_distance(grid, centre, hex)) / (radius + 1);
}

void influence_of_enemies(Influence *map, const World *world, CivId civ)
{
    influence_clear(map, world->grid);
    EACH (const Piece, piece, world->pieces)
        if (piece_is_group(piece) && are_enemies(world, civ, piece->civ) &&
            civ_sees(world, civ, piece->hex))
            influence_spread(map, world->grid, piece->hex, group_power(world, piece),
                             world->rules->barbarians.strength_radius);
}
