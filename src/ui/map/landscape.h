/* The ground of a painted map. Each cell takes its colour from the three hexes nearest to it, so
 * coasts, slopes, borders and the edge of sight run smoothly across the grid at any zoom. */
#ifndef HEXREACH_UI_MAP_LANDSCAPE_H
#define HEXREACH_UI_MAP_LANDSCAPE_H

#include "ui/map/map_layers.h"

/* Gives every cell of the camera's area its ground. */
void paint_landscape(const MapPainter *painter);

#endif
