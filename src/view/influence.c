#include "view/influence.h"

#include "game/combat/fight.h"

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

/* A row rises by the first `flat` steps of `fade`, stays level for radius + 1 hexes, and falls. */
static inline void add_whole_row(int32_t *row, const int32_t *fade, int32_t flat, int32_t radius)
{
    int32_t *end = row + radius + flat;
    for (int32_t in = 0; in < flat; in++) {
        *row++ += fade[in];
        *end-- += fade[in];
    }
    for (int32_t level = fade[flat]; row <= end; row++)
        *row += level;
}

void influence_spread(Influence *map, const Grid *grid, Hex centre, int32_t amount, int32_t radius)
{
    radius = clamp(radius, 0, MAX_INFLUENCE_RADIUS);
    amount = clamp(amount, -MAX_INFLUENCE, MAX_INFLUENCE);
    int32_t fade[MAX_INFLUENCE_RADIUS + 1] = {0}; /* by steps in from the rim */
    for (int32_t in = 0; in <= radius; in++)
        fade[in] = amount * (in + 1) / (radius + 1);
    Axial at = grid->axial[centre];
    int32_t width = grid->width, bottom = least(grid->height - 1, at.r + radius);
    for (int32_t y = most(0, at.r - radius); y <= bottom; y++) {
        int32_t down = y - at.r, flat = radius - abs(down), last = radius + flat;
        int32_t left = at.q + (y >> 1) - radius - least(down, 0);
        int32_t *row = &map->at[y * width];
        if (left >= 0 && left + last < width)
            add_whole_row(row + left, fade, flat, radius);
        else
            for (int32_t i = most(0, -left); i <= least(last, width - 1 - left); i++)
                row[left + i] += fade[least(flat, least(i, last - i))];
    }
}

void influence_of_enemies(Influence *map, const World *world, CivId civ)
{
    influence_clear(map, world->grid);
    EACH (const Piece, piece, world->pieces)
        if (piece_is_group(piece) && is_a_danger(world, civ, piece->civ) &&
            civ_sees(world, civ, piece->hex))
            influence_spread(map, world->grid, piece->hex, group_power(world, piece),
                             world->rules->barbarians.strength_radius);
}
