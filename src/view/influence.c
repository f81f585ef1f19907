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

/* For an area that is all on the map. Each ring is six like stretches, turned about the centre. */
static void add_rings(int32_t *map, const Grid *grid, Axial at, const int32_t *fade, int32_t radius)
{
    int32_t *all_rows[2 * MAX_INFLUENCE_RADIUS + 1], **rows = all_rows + MAX_INFLUENCE_RADIUS;
    for (int32_t y = at.r - radius; y <= at.r + radius; y++)
        rows[y - at.r] = &map[y * grid->width + at.q + (y >> 1)];
    rows[0][0] += fade[radius];
    for (ptrdiff_t ring = 1; ring <= radius; ring++) {
        int32_t amount = fade[radius - ring];
        for (ptrdiff_t done = 0, rest = ring; rest > 0; done++, rest--) {
            rows[done][rest] += amount;
            rows[ring][-done] += amount;
            rows[rest][-ring] += amount;
            rows[-done][-rest] += amount;
            rows[-ring][done] += amount;
            rows[-rest][ring] += amount;
        }
    }
}

/* A row rises by the first `flat` steps of `fade`, stays level for radius + 1 hexes, and falls. */
static void add_rows(int32_t *map, const Grid *grid, Axial at, const int32_t *fade, int32_t radius)
{
    int32_t width = grid->width, bottom = least(grid->height - 1, at.r + radius);
    for (int32_t y = most(0, at.r - radius); y <= bottom; y++) {
        int32_t down = y - at.r, flat = radius - abs(down), last = radius + flat;
        int32_t left = at.q + (y >> 1) - radius - least(down, 0),
                end = least(last, width - 1 - left);
        for (int32_t i = most(0, -left); i <= end; i++)
            map[y * width + left + i] += fade[least(flat, least(i, last - i))];
    }
}

void influence_spread(Influence *map, const Grid *grid, Hex centre, int32_t amount, int32_t radius)
{
    radius = clamp(radius, 0, MAX_INFLUENCE_RADIUS);
    amount = clamp(amount, -MAX_INFLUENCE, MAX_INFLUENCE);
    int32_t fade[MAX_INFLUENCE_RADIUS + 1] = {0}; /* by steps in from the rim */
    for (int32_t in = 0; in <= radius; in++)
        fade[in] = amount * (in + 1) / (radius + 1);
    Point at = hex_point(grid, centre);
    if (least(least(at.x, grid->width - 1 - at.x), least(at.y, grid->height - 1 - at.y)) >= radius)
        add_rings(map->at, grid, grid->axial[centre], fade, radius);
    else
        add_rows(map->at, grid, grid->axial[centre], fade, radius);
}

void influence_of_enemies(Influence *map, const World *world, CivId civ)
{
    influence_clear(map, world->grid);
    EACH (const Civ, other, world->civs) {
        if (!is_a_danger(world, civ, id_of_civ(world, other)))
            continue;
        EACH_PIECE_OF (piece, world, other)
            if (piece_is_group(piece) && civ_sees(world, civ, piece->hex))
                influence_spread(map, world->grid, piece->hex, group_power(world, piece),
                                 world->rules->barbarians.strength_radius);
    }
}
