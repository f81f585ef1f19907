/* Geometry of a grid of pointy-top hexes, odd rows shifted right, with no wrap. */
#ifndef HEXREACH_BASE_HEX_H
#define HEXREACH_BASE_HEX_H

#include "base/integer_math.h"

#include <stdbool.h>
#include <stdlib.h>

/* An index into any per-hex array: y * width + x. NONE is off the grid. */
typedef int32_t Hex;

/* Clockwise. */
typedef enum { EAST, SOUTH_EAST, SOUTH_WEST, WEST, NORTH_WEST, NORTH_EAST, DIRECTIONS } Direction;

static inline Direction opposite_of(Direction side)
{
    return side < WEST ? side + WEST : side - WEST;
}

/* Column and row, as people write them. */
typedef struct {
    int32_t x, y;
} Point;

/* Skewed coordinates in which a step is the same on every row; r is the row. */
typedef struct {
    int16_t q, r;
} Axial;

typedef struct {
    int32_t width, height, count;
    Hex (*neighbours)[DIRECTIONS]; /* NONE past an edge */
    Axial *axial;
} Grid;

extern const Axial DIRECTION_STEPS[DIRECTIONS];

Grid grid_new(int32_t width, int32_t height);
void grid_free(Grid *grid);

/* NONE if the point is off the grid. */
static inline Hex hex_at(const Grid *grid, Point point)
{
    bool inside = point.x >= 0 && point.x < grid->width && point.y >= 0 && point.y < grid->height;
    return inside ? point.y * grid->width + point.x : NONE;
}

static inline Point hex_point(const Grid *grid, Hex hex)
{
    int32_t y = grid->axial[hex].r;
    return (Point){hex - y * grid->width, y};
}

static inline int32_t axial_length(int32_t q, int32_t r)
{
    return (abs(q) + abs(r) + abs(q + r)) / 2;
}

static inline int32_t hex_distance(const Grid *grid, Hex a, Hex b)
{
    return axial_length(grid->axial[a].q - grid->axial[b].q, grid->axial[a].r - grid->axial[b].r);
}

/* The hex at an axial offset from another, or NONE. */
Hex hex_offset(const Grid *grid, Hex hex, Axial offset);
/* The direction of an adjacent hex, or DIRECTIONS if the two do not touch. */
Direction hex_direction(const Grid *grid, Hex from, Hex to);
/* One of the eight compass points, such as "north-east", as the map is drawn; "here" for the same
 * hex. */
const char *hex_bearing(const Grid *grid, Hex from, Hex to);

/* `break` and `continue` work as in any loop. */
#define EACH_NEIGHBOUR(next, grid, hex)                                                            \
    for (Hex next##_side = 0, next; next##_side < DIRECTIONS; next##_side++)                       \
        if (next = (grid)->neighbours[hex][next##_side], next != NONE)

/* The hexes from `first` to `last` of one row; empty when first > last. */
typedef struct {
    Hex first, last;
} HexSpan;

/* The part of row `y`, which must be on the grid, that lies within `radius` of `centre`. */
static inline HexSpan hex_span(const Grid *grid, Axial centre, int32_t radius, int32_t y)
{
    int32_t down = y - centre.r;
    int32_t x = centre.q + y / 2;
    int32_t left = most(0, x - radius - least(down, 0));
    int32_t right = least(grid->width - 1, x + radius - most(down, 0));
    return (HexSpan){y * grid->width + left, y * grid->width + right};
}

/* A walk over the hexes within a radius, row by row. Use it through EACH_WITHIN. */
typedef struct {
    const Grid *grid;
    Axial centre;
    int32_t radius, row, last_row;
    HexSpan rest;
} HexIterator;

static inline HexIterator hex_iterator_around(const Grid *grid, Hex centre, int32_t radius)
{
    Axial at = grid->axial[centre];
    return (HexIterator){
        grid,     at, radius, most(0, at.r - radius), least(grid->height - 1, at.r + radius),
        {0, NONE}};
}

static inline Hex hex_iterator_next(HexIterator *area)
{
    while (area->rest.first > area->rest.last) {
        if (area->row > area->last_row)
            return NONE;
        area->rest = hex_span(area->grid, area->centre, area->radius, area->row++);
    }
    return area->rest.first++;
}

/* The centre is included. `break` and `continue` work as in any loop. */
#define EACH_WITHIN(hex, in_grid, centre, radius)                                                  \
    for (HexIterator hex##_area = hex_iterator_around(in_grid, centre, radius); hex##_area.grid;   \
         hex##_area.grid = NULL)                                                                   \
        for (Hex hex; (hex = hex_iterator_next(&hex##_area)) != NONE;)

#endif
