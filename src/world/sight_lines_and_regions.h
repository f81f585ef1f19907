/* What follows from the terrain alone. Terrain never changes, so copies of a world share this. */
#ifndef HEXREACH_WORLD_SIGHT_LINES_AND_REGIONS_H
#define HEXREACH_WORLD_SIGHT_LINES_AND_REGIONS_H

#include "world/tile.h"

#include <stdatomic.h>

/* The hexes within MAX_SIGHT, numbered from the centre outward, ring by ring. */
enum { SIGHT_HEXES = 1 + 3 * MAX_SIGHT * (MAX_SIGHT + 1) };

/* A bit for each of those hexes. */
typedef uint64_t SightMask;

/* The hexes of a mask, and for each the one or two just before it on the line from the centre. */
typedef struct {
    Axial offsets[SIGHT_HEXES];
    SightMask behind[SIGHT_HEXES];
} Sightlines;

/* Movement is counted in twelfths of a move, so that roads divide it evenly. */
enum { MOVE = 12, MAX_MOVES = 40 * MOVE };

/* A bit for each TerrainId. */
typedef uint32_t TerrainSet;
_Static_assert(MAX_TERRAINS <= 32, "a TerrainSet has 32 bits");

/* What each terrain costs to enter, before any effect; NONE where that cannot be done. */
typedef struct {
    int16_t walking[MAX_TERRAINS], sailing[MAX_TERRAINS];
    TerrainSet waters, passable;
    TerrainSet rough; /* passable, for more than a move */
} MoveCosts;

typedef struct {
    Grid grid;
    MoveCosts move_costs;
    SightMask *sight_masks; /* by hex: what is in line of sight from it */
    Sightlines lines;
    int32_t steps[2][SIGHT_HEXES]; /* by parity of row: from a hex to each of its view */
    int32_t *regions; /* by hex: the hex's stretch of land or of water; NONE if impassable */
    IdList region_sizes;
    atomic_int holders;
} Geography;

Geography *geography_new(const Rules *rules, int32_t width, int32_t height, const Tile *tiles);
Geography *geography_retain(Geography *geography);
void geography_release(Geography *geography);

static inline SightMask geography_sight(const Geography *geography, Hex from, int32_t radius)
{
    radius = clamp(radius, 0, MAX_SIGHT);
    return geography->sight_masks[from] & (((SightMask)1 << (1 + 3 * radius * (radius + 1))) - 1);
}

/* From a hex to each of those within MAX_SIGHT of it, if that is on the map. */
static inline const int32_t *sight_steps(const Geography *geography, Hex centre)
{
    return geography->steps[geography->grid.axial[centre].r & 1];
}

/* A walk over a SightMask. Use it through EACH_IN_SIGHT. */
typedef struct {
    const int32_t *steps;
    Hex from;
    SightMask rest;
} SightWalk;

/* Sets `hex` to each hex of a SightMask taken from `centre`, nearest first. */
#define EACH_IN_SIGHT(hex, geography, centre, view)                                                \
    for (SightWalk hex##_walk = {sight_steps(geography, centre), centre, view}; hex##_walk.rest;   \
         hex##_walk.rest = 0)                                                                      \
        for (Hex hex;                                                                              \
             hex##_walk.rest &&                                                                    \
             (hex = hex##_walk.from + hex##_walk.steps[__builtin_ctzll(hex##_walk.rest)], true);   \
             hex##_walk.rest &= hex##_walk.rest - 1)

#endif
