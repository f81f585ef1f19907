/* The whole map in a few rows, with a camera's view picked out. */
#ifndef HEXREACH_UI_MAP_MINIMAP_H
#define HEXREACH_UI_MAP_MINIMAP_H

#include "ui/map/draw_map.h"

/* The rows that the minimap takes at that width, with its heading. */
int32_t minimap_rows(const Grid *grid, int32_t columns);
/* Draws nothing if the area is too low. A click on it is ACTION_ITEM with the hex. A viewer of NONE
 * sees everything, and of the pieces only those in waves; any other sees every enemy in sight. */
void minimap_draw(Canvas *canvas, Rect area, const World *world, CivId viewer,
                  const Camera *camera);

#endif
