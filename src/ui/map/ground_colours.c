#include "ui/map/ground_colours.h"

#include "view/known.h"

Colour realm_colour(const Style *styles, const World *world, CivId civ)
{
    return styles[badge_look(world, civ)].paper;
}

Rgb realm_shade(const Style *styles, const World *world, CivId civ)
{
    Rgb colour = colour_rgb(realm_colour(styles, world, civ));
    Rgb unknown = colour_rgb(styles[LOOK_UNKNOWN].paper);
    float grey = rgb_lightness(colour);
    return rgb_mix(rgb_mix(colour, (Rgb){grey, grey, grey}, -0.35F), unknown, 0.52F);
}

Colour terrain_ground(const Canvas *canvas, const TerrainRule *terrain)
{
    if (terrain->colour < TINT_COUNT)
        return canvas->theme->styles[canvas->depth][LOOK_LAND + terrain->colour].ink;
    Colour own = (Colour)terrain->colour;
    return canvas->depth == DEPTH_DIRECT ? own : colour_in_palette(own);
}

Colour hex_ground(const Canvas *canvas, const World *world, CivId viewer, Hex hex)
{
    const Style *styles = canvas->theme->styles[canvas->depth];
    const Tile *tile = shown_tile(world, viewer, hex);
    Rgb unknown = colour_rgb(styles[LOOK_UNKNOWN].paper);
    if (!tile)
        return styles[LOOK_UNKNOWN].paper;
    const TerrainRule *terrain = terrain_at(world, hex);
    Colour ground = terrain_ground(canvas, terrain);
    bool seen = viewer_sees(world, viewer, hex);
    if (canvas->depth == DEPTH_DIRECT)
        return colour_of(drained(colour_rgb(ground), unknown, !seen));
    if (seen || terrain->water)
        return seen ? ground : styles[LOOK_REMEMBERED_WATER].ink;
    float grey = rgb_lightness(drained(colour_rgb(ground), unknown, 1));
    return colour_in_palette(colour_of((Rgb){grey, grey, grey}));
}
