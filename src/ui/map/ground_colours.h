/* The colours of terrain, realms and whole hexes in a painted theme. */
#ifndef HEXREACH_UI_MAP_GROUND_COLOURS_H
#define HEXREACH_UI_MAP_GROUND_COLOURS_H

#include "ui/terminal/canvas.h"

Colour terrain_ground(const Canvas *canvas, const TerrainRule *terrain);
/* One colour for a whole hex, where there is no room or palette for more. */
Colour hex_ground(const Canvas *canvas, const World *world, CivId viewer, Hex hex);
Colour realm_colour(const Style *styles, const World *world, CivId civ);
/* About as light as the land, so that a tint of it changes the hue and little else. */
Rgb realm_shade(const Style *styles, const World *world, CivId civ);

/* Grey, and sunk toward the colour of the unknown. */
static inline Rgb drained(Rgb colour, Rgb unknown, float share)
{
    float grey = rgb_lightness(colour);
    return rgb_mix(rgb_mix(colour, (Rgb){grey, grey, grey}, 0.5F * share), unknown, 0.27F * share);
}

#endif
