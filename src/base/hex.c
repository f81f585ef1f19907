#include "base/hex.h"

#include "base/memory.h"

const Axial DIRECTION_STEPS[DIRECTIONS] = {{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, -1}};

Grid grid_new(int32_t width, int32_t height)
{
    Grid grid = {.width = width, .height = height, .count = width * height};
    grid.neighbours = memory_new((size_t)grid.count, sizeof *grid.neighbours);
    grid.axial = NEW(Axial, grid.count);
    for (int32_t y = 0, hex = 0; y < height; y++)
        for (int32_t x = 0; x < width; x++, hex++) {
            grid.axial[hex] = (Axial){(int16_t)(x - y / 2), (int16_t)y};
            for (Direction side = 0; side < DIRECTIONS; side++)
                grid.neighbours[hex][side] = hex_offset(&grid, hex, DIRECTION_STEPS[side]);
        }
    return grid;
}

void grid_free(Grid *grid)
{
    free(grid->neighbours);
    free(grid->axial);
    *grid = (Grid){0};
}

Hex hex_offset(const Grid *grid, Hex hex, Axial offset)
{
    int32_t y = grid->axial[hex].r + offset.r;
    return hex_at(grid, (Point){grid->axial[hex].q + offset.q + y / 2, y});
}

Direction hex_direction(const Grid *grid, Hex from, Hex to)
{
    Direction side = 0;
    while (side < DIRECTIONS && grid->neighbours[from][side] != to)
        side++;
    return side;
}

const char *hex_bearing(const Grid *grid, Hex from, Hex to)
{
    static const char *const WINDS[3][3] = {{"north-west", "north", "north-east"},
                                            {"west", "here", "east"},
                                            {"south-west", "south", "south-east"}};
    int32_t rows = grid->axial[to].r - grid->axial[from].r;
    /* Both in eighths of a hex's width, of which a row is seven high. */
    int32_t east = 8 * (grid->axial[to].q - grid->axial[from].q) + 4 * rows;
    int32_t south = 7 * rows;
    /* An axis counts unless the bearing is within about 22 degrees of the other one. */
    int32_t across = 5 * abs(east) > 2 * abs(south) ? compare_numbers(east, 0) : 0;
    int32_t down = 5 * abs(south) > 2 * abs(east) ? compare_numbers(south, 0) : 0;
    return WINDS[down + 1][across + 1];
}
