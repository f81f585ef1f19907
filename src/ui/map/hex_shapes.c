#include "ui/map/hex_shapes.h"

static const OutlineCell NORMAL_EDGES[] = {
    {{2, 0}, EAST, '|', '-'},  {{1, 1}, SOUTH_EAST, '/', '\\'},   {{-1, 1}, SOUTH_WEST, '\\', '/'},
    {{-2, 0}, WEST, '|', '-'}, {{-1, -1}, NORTH_WEST, '/', '\\'}, {{1, -1}, NORTH_EAST, '\\', '/'},
};
// clang-format off
static const OutlineCell CLOSE_EDGES[] = {
    {{4, -1}, EAST, '|', 0},        {{4, 0}, EAST, '|', '='},          {{4, 1}, EAST, '|', 0},
    {{3, 2}, SOUTH_EAST, '\'', 0},  {{2, 2}, SOUTH_EAST, '-', '\\'},   {{1, 2}, SOUTH_EAST, '.', 0},
    {{-1, 2}, SOUTH_WEST, '.', 0},  {{-2, 2}, SOUTH_WEST, '-', '/'},   {{-3, 2}, SOUTH_WEST, '\'', 0},
    {{-4, 1}, WEST, '|', 0},        {{-4, 0}, WEST, '|', '='},         {{-4, -1}, WEST, '|', 0},
    {{-3, -2}, NORTH_WEST, '.', 0}, {{-2, -2}, NORTH_WEST, '-', '\\'}, {{-1, -2}, NORTH_WEST, '\'', 0},
    {{1, -2}, NORTH_EAST, '\'', 0}, {{2, -2}, NORTH_EAST, '-', '/'},   {{3, -2}, NORTH_EAST, '.', 0},
};
// clang-format on
static const Rect NORMAL_ROWS[] = {{-1, -1, 2, 1}, {-2, 0, 4, 1}, {-1, 1, 2, 1}};
static const Rect CLOSE_ROWS[] = {{-2, -2, 4, 1}, {-4, -1, 8, 3}, {-2, 2, 4, 1}};
static const Rect OVERVIEW_ROWS[] = {{0, 0, 2, 1}};

const HexShape HEX_SHAPES[ZOOM_COUNT] = {
    [ZOOM_NORMAL] =
        {{4, 2}, NORMAL_EDGES, COUNT_OF(NORMAL_EDGES), NORMAL_ROWS, COUNT_OF(NORMAL_ROWS)},
    [ZOOM_CLOSE] = {{8, 4}, CLOSE_EDGES, COUNT_OF(CLOSE_EDGES), CLOSE_ROWS, COUNT_OF(CLOSE_ROWS)},
    [ZOOM_OVERVIEW] = {{2, 1}, NULL, 0, OVERVIEW_ROWS, COUNT_OF(OVERVIEW_ROWS)},
};
