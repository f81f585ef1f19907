#include "ui/map/map_layers.h"

#include <string.h>

ScreenHex screen_hex_of(const MapPainter *painter, Hex hex)
{
    const World *world = painter->world;
    CivId viewer = painter->scene->viewer;
    return (ScreenHex){hex, camera_cell(painter->camera, world->grid, hex),
                       shown_tile(world, viewer, hex), viewer_sees(world, viewer, hex)};
}

int32_t heat_of(const MapPainter *painter, Hex hex)
{
    const int32_t *heat = painter->scene->heat;
    if (!heat || heat[hex] <= 0)
        return 0;
    return 1 + (int32_t)((int64_t)heat[hex] * 8 / painter->hottest);
}

Look heat_look(const MapPainter *painter, Hex hex)
{
    return (Look)(painter->scene->heat_scale + (heat_of(painter, hex) - 1) / 2);
}

void put_scenery(const MapPainter *painter, Point at, char glyph, int32_t lighter)
{
    const Cell *cell = canvas_cell(painter->canvas, at.x, at.y);
    if (!cell || !rect_holds(painter->camera->area, at))
        return;
    Rgb ground = colour_rgb(cell->ground);
    float light = rgb_lightness(ground), step = (float)lighter / 100;
    if (light > 150 && lighter > 0)
        step *= -0.6F;
    Colour ink = colour_of(rgb_scale(ground, 1 + step * (step > 0 ? 110 / (light + 10) : 1)));
    put_glyph(painter, at, glyph, LOOK_GRID);
    canvas_paint(painter->canvas, at.x, at.y, cell->ground,
                 cell->ground < DIRECT_COLOUR ? colour_in_palette(ink) : ink);
}

void set_cells_background(const MapPainter *painter, Rect cells, Look look)
{
    canvas_set_background(painter->canvas, rect_overlap(cells, painter->camera->area), look);
}

void put_symbol(const MapPainter *painter, Point at, MapSymbol stamp)
{
    int32_t length = (int32_t)strlen(stamp.text), left = at.x - (length - 1) / 2;
    if (stamp.wash != LOOK_PLAIN)
        set_cells_background(painter, (Rect){left, at.y, length, 1}, stamp.wash);
    for (int32_t i = 0; i < length; i++)
        put_glyph(painter, (Point){left + i, at.y}, stamp.text[i], stamp.look);
}

void set_hex_background(const MapPainter *painter, Point at, Look look)
{
    for (int32_t i = 0; i < painter->shape->row_count && !painter->painted; i++) {
        Rect row = painter->shape->rows[i];
        set_cells_background(painter, (Rect){at.x + row.x, at.y + row.y, row.width, row.height},
                             look);
    }
}

void put_edge(const MapPainter *painter, Point at, const OutlineCell *edge, char glyph, Look look)
{
    put_glyph(painter, offset(at, edge->at.x, edge->at.y), glyph, look);
}

void put_label(const MapPainter *painter, Point at, const char *label, Look ink)
{
    bool overview = painter->camera->zoom == ZOOM_OVERVIEW;
    if (overview)
        put_symbol(painter, at, map_symbol_of(ink, "%-2.2s", label + strspn(label, " ")));
    else
        put_symbol(painter, at, map_symbol_of(ink, strlen(label) == 1 ? " %s " : "%-3s", label));
}

MapSymbol as_remembered(const MapPainter *painter, const ScreenHex *place, MapSymbol stamp)
{
    const Tile *tile = place->tile;
    if (place->seen || painter->painted || stamp.look == LOOK_CAMP || stamp.look == LOOK_RUIN)
        return stamp;
    stamp.wash = LOOK_PLAIN;
    stamp.look = terrain_of(painter, place)->water ? LOOK_REMEMBERED_WATER : LOOK_REMEMBERED;
    if (tile->site == SITE_CITY)
        stamp.look = civ_look(painter->world, tile->owner);
    return stamp;
}
