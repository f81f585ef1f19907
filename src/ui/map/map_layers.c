#include "ui/map/map_layers.h"

#include <string.h>

ScreenHex screen_hex_of(const MapPainter *painter, Hex hex)
{
    const World *world = painter->world;
    CivId viewer = painter->scene->viewer;
    return (ScreenHex){hex, camera_cell(painter->camera, world->grid, hex),
                       shown_tile(world, viewer, hex), viewer_sees(world, viewer, hex)};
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
    for (int32_t i = 0; i < painter->shape->row_count; i++) {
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
    if (place->seen || stamp.look == LOOK_CAMP || stamp.look == LOOK_RUIN)
        return stamp;
    stamp.wash = LOOK_PLAIN;
    stamp.look = terrain_of(painter, place)->water ? LOOK_REMEMBERED_WATER : LOOK_REMEMBERED;
    if (tile->site == SITE_CITY)
        stamp.look = civ_look(painter->world, tile->owner);
    return stamp;
}
