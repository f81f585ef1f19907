#include "world/mapgen/noise.h"

#include "base/memory.h"

enum { CELL = 256, PERSISTENCE = 55, BUCKETS = 2048 };

/* Twelve directions, of length 8. */
static const Point SLOPES[] = {{8, 0},  {7, 4},   {4, 7},   {0, 8},  {-4, 7}, {-7, 4},
                               {-8, 0}, {-7, -4}, {-4, -7}, {0, -8}, {4, -7}, {7, -4}};

static int32_t ease(int32_t t)
{
    return t * t * (3 * CELL - 2 * t) / (CELL * CELL);
}

static int32_t blend(int32_t from, int32_t to, int32_t share)
{
    return from + (to - from) * share / CELL;
}

/* Between two corners of a cell that lie side by side. */
static inline int32_t along_edge(const uint8_t *corners, int32_t x, int32_t y)
{
    Point left = SLOPES[corners[0]], right = SLOPES[corners[1]];
    return blend(left.x * x + left.y * y, right.x * (x - CELL) + right.y * y, ease(x));
}

/* Gradient noise on a square lattice whose cells are `span` wide on the plane. */
static void add_octave(int32_t *layer, const Grid *grid, Random *random, int32_t span,
                       int32_t weight)
{
    int32_t columns = grid->width * HEX_WIDTH / span + 4;
    int32_t rows = grid->height * ROW_HEIGHT / span + 4;
    uint8_t *lattice = NEW(uint8_t, columns * rows);
    for (int32_t i = 0; i < columns * rows; i++)
        lattice[i] = (uint8_t)random_below(random, COUNT_OF(SLOPES));
    int32_t left = random_below(random, CELL);
    int32_t top = random_below(random, CELL);
    int32_t scale = CELL * CELL / span;
    for (Hex hex = 0; hex < grid->count; hex++) {
        Point at = plane_point(grid, hex);
        int32_t x = left + at.x * scale / CELL, y = top + at.y * scale / CELL;
        const uint8_t *corner = &lattice[y / CELL * columns + x / CELL];
        x %= CELL;
        y %= CELL;
        int32_t above = along_edge(corner, x, y), below = along_edge(corner + columns, x, y - CELL);
        layer[hex] += blend(above, below, ease(y)) * weight / 100;
    }
    free(lattice);
}

int32_t *noise_new(const Grid *grid, Random *random, int32_t size, int32_t octaves)
{
    int32_t *layer = NEW(int32_t, grid->count);
    int32_t span = size * HEX_WIDTH, weight = 100;
    for (; octaves > 0 && span >= HEX_WIDTH; octaves--) {
        add_octave(layer, grid, random, span, weight);
        span /= 2;
        weight = weight * PERSISTENCE / 100;
    }
    return layer;
}

/* A counting sort, so that shares come out exact however the values are spread. */
void layer_rank(int32_t *layer, const Grid *grid, const bool *among)
{
    Range values = {layer[0], layer[0]};
    for (Hex hex = 0; hex < grid->count; hex++)
        values = (Range){least(values.low, layer[hex]), most(values.high, layer[hex])};
    int32_t shift = 0;
    while ((values.high - values.low) >> shift >= BUCKETS)
        shift++;
    int32_t below[BUCKETS + 1] = {0};
    for (Hex hex = 0; hex < grid->count; hex++)
        below[((layer[hex] - values.low) >> shift) + 1] += !among || among[hex];
    for (int32_t bucket = 0; bucket < BUCKETS; bucket++)
        below[bucket + 1] += below[bucket];
    for (Hex hex = 0; hex < grid->count; hex++)
        if (!among || among[hex])
            layer[hex] = below[(layer[hex] - values.low) >> shift]++ * RANKS / below[BUCKETS];
}
