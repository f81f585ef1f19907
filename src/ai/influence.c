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

/* Each row is the two slopes of `fade`, cut off flat where the row's own distance is the greater.
 */
void influence_spread(Influence *map, const Grid *grid, Hex centre, int32_t amount, int32_t radius)
{
    radius = clamp(radius, 0, MAX_INFLUENCE_RADIUS);
    amount = clamp(amount, -MAX_INFLUENCE, MAX_INFLUENCE);
    int32_t fade[MAX_INFLUENCE_RADIUS + 1]; /* by steps in from the rim */
    for (int32_t in = 0; in <= radius; in++)
        fade[in] = amount * (in + 1) / (radius + 1);
    Axial at = grid->axial[centre];
    for (int32_t y = most(0, at.r - radius); y <= least(grid->height - 1, at.r + radius); y++) {
        int32_t down = y - at.r, flat = radius - abs(down), last = radius + flat;
        int32_t left = at.q + y / 2 - radius - least(down, 0);
        int32_t *row = &map->at[y * grid->width];
        for (int32_t i = most(0, -left), end = least(last, grid->width - 1 - left); i <= end; i++)
            row[left + i] += fade[least(flat, least(i, last - i))];
    }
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
