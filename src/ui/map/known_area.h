/* The part of the map that a viewer has explored. */
#ifndef HEXREACH_UI_MAP_KNOWN_AREA_H
#define HEXREACH_UI_MAP_KNOWN_AREA_H

#include "ui/terminal/rect.h"
#include "world/world.h"

/* The columns and rows that hold `also` and every hex that the viewer has explored. */
Rect known_hexes(const World *world, CivId viewer, Hex also);

#endif
