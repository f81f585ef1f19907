/* The ground of a painted map. Each cell takes its colour from the three hexes nearest to it, so
 * coasts, slopes, borders and the edge of sight run smoothly across the grid at any zoom. */
#ifndef HEXREACH_UI_MAP_LANDSCAPE_H
#define HEXREACH_UI_MAP_LANDSCAPE_H

#include "ui/map/map_layers.h"

/* Gives every cell of the camera's area its ground. */
void paint_landscape(const MapPainter *painter);
/* One colour for a whole hex, for a legend or a map that is too small for more. */
Colour hex_ground(const Canvas *canvas, const World *world, CivId viewer, Hex hex);
Colour realm_colour(const Style *styles, const World *world, CivId civ);
Colour terrain_ground(const Canvas *canvas, const TerrainRule *terrain);

#endif
