#include "ui/sight.h"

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

IdList known_camps(const World *world, CivId viewer)
{
    IdList camps = {0};
    EACH (const Camp, camp, world->wilds.camps)
        if (shown_tile(world, viewer, camp->hex) == tile_at(world, camp->hex))
            ARRAY_PUSH(camps, camp->hex);
    EACH (const Memory, memory, world->memories)
        if (memory->tile.site == SITE_CAMP &&
            shown_tile(world, viewer, memory->hex) == &memory->tile)
            ARRAY_PUSH(camps, memory->hex);
    return camps;
}
