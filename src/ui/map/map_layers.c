#include "ui/map/map_layers.h"

#include <string.h>

Place place_of(const Painter *painter, Hex hex)
{
    const World *world = painter->world;
    CivId viewer = painter->scene->viewer;
    return (Place){hex, camera_cell(painter->camera, world->grid, hex),
                   shown_tile(world, viewer, hex), viewer_sees(world, viewer, hex)};
}

void wash_cells(const Painter *painter, Rect cells, Look look)
{
    canvas_wash(painter->canvas, rect_overlap(cells, painter->camera->area), look);
}

void put_stamp(const Painter *painter, Point at, Stamp stamp)
{
    int32_t length = (int32_t)strlen(stamp.text), left = at.x - (length - 1) / 2;
    if (stamp.wash != LOOK_PLAIN)
        wash_cells(painter, (Rect){left, at.y, length, 1}, stamp.wash);
    for (int32_t i = 0; i < length; i++)
        put_glyph(painter, (Point){left + i, at.y}, stamp.text[i], stamp.look);
}

void wash_hex(const Painter *painter, Point at, Look look)
{
    for (int32_t i = 0; i < painter->shape->row_count; i++) {
        Rect row = painter->shape->rows[i];
        wash_cells(painter, (Rect){at.x + row.x, at.y + row.y, row.width, row.height}, look);
    }
}

void put_edge(const Painter *painter, Point at, const Edge *edge, char glyph, Look look)
{
    put_glyph(painter, offset(at, edge->at.x, edge->at.y), glyph, look);
}

void put_label(const Painter *painter, Point at, const char *label, Look ink)
{
    bool overview = painter->camera->zoom == ZOOM_OVERVIEW;
    if (overview)
        put_stamp(painter, at, stamp_of(ink, "%-2.2s", label + strspn(label, " ")));
    else
        put_stamp(painter, at, stamp_of(ink, strlen(label) == 1 ? " %s " : "%-3s", label));
}

Stamp as_remembered(const Painter *painter, const Place *place, Stamp stamp)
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
