#include "ui/map/known_area.h"

Rect known_hexes(const World *world, CivId viewer, Hex also)
{
    Point low = hex_point(world->grid, also), high = low;
    for (Hex hex = 0; hex < world->tiles.count; hex++)
        if (viewer == NONE || civ_explored(world, viewer, hex)) {
            Point at = hex_point(world->grid, hex);
            low = (Point){least(low.x, at.x), least(low.y, at.y)};
            high = (Point){most(high.x, at.x), most(high.y, at.y)};
        }
    return (Rect){low.x, low.y, high.x - low.x + 1, high.y - low.y + 1};
}
