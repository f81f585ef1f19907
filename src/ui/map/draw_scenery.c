/* The characters that give painted ground its texture, in colours near its own. */
#include "ui/map/map_layers.h"

#include <string.h>

enum { LATTICE_SHADE = -16, TEXTURE_LIGHT = 42, ROCK_SHADE = -45 };

/* Only where pieces walk and are seen to, so that it never competes with a mountain. */
static void put_lattice(const MapPainter *painter, const ScreenHex *place)
{
    const World *world = painter->world;
    for (int32_t i = 0; i < painter->shape->edge_count; i++) {
        const OutlineCell *edge = &painter->shape->edges[i];
        Hex next = world->grid->neighbours[place->hex][edge->side];
        if (edge->side < WEST && next != NONE && viewer_sees(world, painter->scene->viewer, next) &&
            terrain_is_land(terrain_at(world, next)))
            put_scenery(painter, offset(place->at, edge->at.x, edge->at.y), edge->glyph,
                        LATTICE_SHADE);
    }
}

/* The sides of its glyph make the slopes, which a close hex has room to lengthen. */
static void put_peak(const MapPainter *painter, Point at, const char *glyph)
{
    bool close = painter->camera->zoom == ZOOM_CLOSE;
    put_scenery(painter, offset(at, 0, -close), glyph[1], ROCK_SHADE);
    for (int32_t step = 1; step <= 1 + close; step++) {
        put_scenery(painter, offset(at, -step, step - 1), glyph[0], ROCK_SHADE);
        put_scenery(painter, offset(at, step, step - 1), glyph[2], ROCK_SHADE);
    }
}

/* The characters of the glyph, strewn over the hex as thickly as they fill the glyph. */
static void strew(const MapPainter *painter, const ScreenHex *place, const char *glyph,
                  int32_t odds)
{
    Point seed = hex_point(painter->world->grid, place->hex);
    for (int32_t i = 0; i < painter->shape->row_count; i++) {
        Rect row = painter->shape->rows[i];
        for (int32_t cell = 0; cell < row.width * row.height; cell++) {
            Point at = {row.x + cell % row.width, row.y + cell / row.width};
            uint32_t bits = scatter((Point){seed.x * 16 + at.x, seed.y * 16 + at.y});
            bool on_edge = at.x == row.x && painter->shape->edge_count > 0;
            if (!on_edge && (int32_t)(bits % 100) < odds && glyph[bits / 100 % 3] != ' ')
                put_scenery(painter, offset(place->at, at.x, at.y), glyph[bits / 100 % 3],
                            TEXTURE_LIGHT / 2 + (int32_t)(bits / 300 % 3) * TEXTURE_LIGHT / 4);
        }
    }
}

void paint_scenery(const MapPainter *painter, const ScreenHex *place)
{
    const TerrainRule *terrain = terrain_of(painter, place);
    MapSymbol symbol = terrain_symbol(painter->world->rules, place->tile->terrain);
    Zoom zoom = painter->camera->zoom;
    if (terrain->water) {
        strew(painter, place, symbol.text, zoom == ZOOM_CLOSE ? 8 : 14);
    } else if (zoom == ZOOM_OVERVIEW && terrain->impassable) {
        put_scenery(painter, place->at, symbol.text[0], ROCK_SHADE);
        put_scenery(painter, offset(place->at, 1, 0), symbol.text[2], ROCK_SHADE);
    } else if (zoom == ZOOM_OVERVIEW) {
        put_scenery(painter, place->at, symbol.text[symbol.text[1] != ' '], TEXTURE_LIGHT * 2 / 3);
    } else if (terrain->impassable) {
        put_peak(painter, place->at, symbol.text);
    } else {
        if (place->seen)
            put_lattice(painter, place);
        if (zoom == ZOOM_CLOSE)
            strew(painter, place, symbol.text, 45);
        for (int32_t i = 0; i < 3; i++)
            put_scenery(painter, offset(place->at, i - 1, 0), symbol.text[i],
                        TEXTURE_LIGHT - (place->seen ? 0 : TEXTURE_LIGHT / 3));
    }
}
