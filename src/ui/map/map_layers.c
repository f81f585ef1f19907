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

void put_paint(const MapPainter *painter, Point at, char glyph, Look look, Rgb ground, Rgb ink)
{
    if (!map_cell(painter, at))
        return;
    canvas_put(painter->canvas, at.x, at.y, (uint8_t)glyph, look);
    canvas_paint(painter->canvas, at.x, at.y, canvas_colour(painter->canvas, ground),
                 canvas_colour(painter->canvas, ink));
}

void put_scenery(const MapPainter *painter, Point at, char glyph, int32_t lighter)
{
    const Cell *cell = map_cell(painter, at);
    if (!cell)
        return;
    Rgb ground = colour_rgb(cell->ground);
    float light = rgb_lightness(ground), step = (float)lighter / 100;
    if (light > 140)
        step *= lighter > 0 ? -0.6F : 0.5F;
    put_paint(painter, at, glyph, LOOK_GRID, ground,
              rgb_scale(ground, 1 + step * (step > 0 ? 110 / (light + 10) : 1)));
}

bool is_solid(const MapPainter *painter, Point at)
{
    const Cell *cell = map_cell(painter, at);
    const Style *styles = painter_styles(painter);
    return cell && ((cell->look != LOOK_PLAIN && styles[cell->look].paper != NONE) ||
                    cell->wash != LOOK_PLAIN);
}

bool is_free(const MapPainter *painter, Point at)
{
    const Cell *cell = map_cell(painter, at);
    return cell && !is_solid(painter, at) &&
           (cell->glyph == ' ' || cell->ink || cell->look == LOOK_ROAD);
}

bool put_if_free(const MapPainter *painter, Point at, MapSymbol stamp)
{
    for (int32_t i = 0; stamp.text[i]; i++)
        if (!is_free(painter, offset(at, i, 0)))
            return false;
    put_text(painter, at, stamp);
    return true;
}

static CivSet realm_on(const World *world, Hex hex)
{
    const Piece *group = group_at(world, hex);
    if (group && group->civ != barbarians_of(world) && unit_of(world, group)->role != ROLE_SCOUT)
        return civ_bit(group->civ);
    return city_at(world, hex) ? civ_bit(city_at(world, hex)->civ) : 0;
}

bool is_on_front(const MapPainter *painter, Hex hex)
{
    const World *world = painter->world;
    CivSet realms = realm_on(world, hex);
    EACH_NEIGHBOUR (next, world->grid, hex)
        realms |= realm_on(world, next);
    for (; realms; realms &= realms - 1)
        for (CivSet others = realms & (realms - 1); others; others &= others - 1)
            if (may_attack(world, __builtin_ctz(realms), __builtin_ctz(others)))
                return terrain_is_land(terrain_at(world, hex));
    return false;
}

void set_cells_background(const MapPainter *painter, Rect cells, Look look)
{
    canvas_set_background(painter->canvas, rect_overlap(cells, painter->camera->area), look);
}

void put_text(const MapPainter *painter, Point at, MapSymbol stamp)
{
    int32_t length = (int32_t)strlen(stamp.text);
    if (stamp.wash != LOOK_PLAIN || canvas_is_painted(painter->canvas))
        set_cells_background(painter, (Rect){at.x, at.y, length, 1}, stamp.wash);
    for (int32_t i = 0; i < length; i++)
        put_glyph(painter, offset(at, i, 0), stamp.text[i], stamp.look);
}

void put_symbol(const MapPainter *painter, Point at, MapSymbol stamp)
{
    put_text(painter, offset(at, -((int32_t)strlen(stamp.text) - 1) / 2, 0), stamp);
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

Pen pen_for_name(const MapPainter *painter, const ScreenHex *place, int32_t columns)
{
    const int32_t left = 2, right = painter->painted ? 2 : 4; /* what a garrison takes up */
    Rect area = painter->camera->area;
    Point at = offset(place->at, -area.x, -area.y);
    Pen pen = pen_in(painter->canvas, area);
    pen.x = clamp(at.x - columns / 2, 0, most(0, area.width - columns));
    pen.y = at.y + 1;
    if (pen.y < area.height)
        return pen;
    pen.y = at.y - painter->shape->pitch.y / 2;
    if (painter->camera->zoom == ZOOM_NORMAL && top_piece_at(painter->world, place->hex))
        pen.x = at.x >= left + columns ? at.x - left - columns : at.x + right;
    return pen;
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
