/* Where the cells of a hex lie at each zoom. */
#ifndef HEXREACH_UI_MAP_HEX_SHAPES_H
#define HEXREACH_UI_MAP_HEX_SHAPES_H

#include "ui/terminal/rect.h"

/* A hex is 4 by 2 cells, 8 by 4, or 2 by 1. */
typedef enum { ZOOM_NORMAL, ZOOM_CLOSE, ZOOM_OVERVIEW, ZOOM_COUNT } Zoom;

/* One cell of an outline, from the middle of the hex. */
typedef struct {
    Point at;
    Direction side;
    char glyph;
    char crossing; /* where a road goes over it, or 0 */
} OutlineCell;

typedef struct {
    Point pitch; /* from one hex to the next, across and down */
    const OutlineCell *edges;
    int32_t edge_count;
    const Rect *rows; /* that cover it, with its outline on the left */
    int32_t row_count;
} HexShape;

extern const HexShape HEX_SHAPES[ZOOM_COUNT];

#endif
