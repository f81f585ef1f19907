/* Layers of numbers over a grid, one for each hex: smooth noise in integers, and ranks. */
#ifndef HEXREACH_WORLD_MAPGEN_NOISE_H
#define HEXREACH_WORLD_MAPGEN_NOISE_H

#include "base/hex.h"
#include "base/random.h"

enum {
    HEX_WIDTH = 16, /* on the plane, where hexes are regular */
    ROW_HEIGHT = 14,
    NOISE_SWING = 1000, /* noise mostly stays within this of zero */
    RANKS = 1000
};

static inline Point plane_point(const Grid *grid, Hex hex)
{
    Axial at = grid->axial[hex];
    return (Point){at.q * HEX_WIDTH + at.r * (HEX_WIDTH / 2), at.r * ROW_HEIGHT};
}

/* A new layer with features about `size` hexes across. Each further octave adds finer detail. */
int32_t *noise_new(const Grid *grid, Random *random, int32_t size, int32_t octaves);
/* Replaces each value with its rank, from 0 for the lowest up to RANKS - 1. Only the hexes that
 * are `among` count, and the others are left alone; NULL counts all. */
void layer_rank(int32_t *layer, const Grid *grid, const bool *among);

#endif
