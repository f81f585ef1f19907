/* What is pointed out on a map: highlighted hexes, routes, and the frames of the cursor and the
 * selected piece. */
#include "ui/map/map_layers.h"

/* Reach gives way to borders, roads and all else that is on an outline. */
static void outline(const MapPainter *painter, Point at, Look look)
{
    for (int32_t i = 0; i < painter->shape->edge_count; i++) {
        const OutlineCell *edge = &painter->shape->edges[i];
        Point spot = offset(at, edge->at.x, edge->at.y);
        const Cell *cell = map_cell(painter, spot);
        bool bare = cell && (cell->look == LOOK_GRID || cell->look == LOOK_FOG_GRID);
        if (look == LOOK_REACH && painter->painted && cell && (bare || cell->glyph == ' '))
            put_scenery(painter, spot, edge->glyph,
                        painter->canvas->depth == DEPTH_DIRECT ? 26 : 60);
        else if (look != LOOK_REACH || bare)
            put_glyph(painter, spot, edge->glyph, look);
    }
}

/* Recolours both cells of a hex of the overview. */
static void highlight(const MapPainter *painter, Point at, Look look)
{
    for (int32_t i = 0; i < 2; i++) {
        const Cell *cell = canvas_cell(painter->canvas, at.x + i, at.y);
        if (cell)
            put_glyph(painter, offset(at, i, 0), (char)cell->glyph, look);
    }
    set_cells_background(painter, (Rect){at.x, at.y, 2, 1}, LOOK_INVERSE);
}

/* An unbroken line to the middle of the next hex, with an arrowhead where it starts. */
static void put_trail(const MapPainter *painter, Point from, const HexHighlight *mark)
{
    Point to = screen_hex_of(painter, mark->next).at, way = {to.x - from.x, to.y - from.y};
    int32_t steps = way.y ? abs(way.y) : abs(way.x);
    char head = way.y ? "^v"[way.y > 0] : "<>"[way.x > 0];
    char shaft = mark->dotted ? 'o' : way.y ? "/\\"[way.x * way.y > 0] : '-';
    for (int32_t i = 0; i < steps; i++)
        put_if_free(painter, offset(from, way.x * i / steps, way.y * i / steps),
                    map_symbol_of(mark->ink, "%c", i ? shaft : head));
    if (map_cell(painter, from))
        note_sign(painter, mark->dotted ? MAP_SIGN_CHAIN : MAP_SIGN_ROUTE);
}

/* A watchtower keeps its place, and the label goes below it if there is room. */
static void put_mark_label(const MapPainter *painter, Point at, Site site, const HexHighlight *mark)
{
    Zoom zoom = painter->camera->zoom;
    if (site != SITE_TOWER || zoom != ZOOM_OVERVIEW)
        put_label(painter, offset(at, 0, site == SITE_TOWER && zoom == ZOOM_NORMAL), mark->label,
                  mark->ink);
}

void paint_mark(const MapPainter *painter, const HexHighlight *mark)
{
    ScreenHex place = screen_hex_of(painter, mark->hex);
    Site site = place.tile ? place.tile->site : SITE_NONE;
    if (mark->wash != LOOK_PLAIN)
        set_hex_background(painter, place.at, mark->wash);
    if (mark->wash == LOOK_DANGER) {
        if (*mark->label &&
            put_if_free(painter, place.at, map_symbol_of(mark->ink, "%s", mark->label)))
            note_sign(painter, MAP_SIGN_STRIKE);
        return;
    }
    if (mark->leads && painter->painted)
        put_trail(painter, place.at, mark);
    else if (*mark->label && (mark->leads ? site == SITE_NONE : site != SITE_CITY))
        put_mark_label(painter, place.at, site, mark);
    if (mark->outline == LOOK_PLAIN)
        return;
    if (painter->camera->zoom == ZOOM_OVERVIEW)
        highlight(painter, place.at, mark->outline);
    else
        outline(painter, place.at, mark->outline);
}

void mark_route(HighlightList *marks, const World *world, const IdList *hexes, int32_t first,
                Look ink)
{
    static const char *const ARROWS[] = {" > ", " \\v", "v/ ", " < ", "^\\ ", " /^", " * "};
    for (int32_t i = most(0, first); i + 1 < hexes->count; i++) {
        HexHighlight mark = {
            .hex = hexes->items[i], .ink = ink, .leads = true, .next = hexes->items[i + 1]};
        text_copy(mark.label, sizeof mark.label,
                  ARROWS[hex_direction(world->grid, mark.hex, mark.next)]);
        ARRAY_PUSH(*marks, mark);
    }
}

static bool is_bare_edge(const Cell *cell, const OutlineCell *edge)
{
    return (cell->glyph == ' ' || cell->glyph == (uint8_t)edge->glyph ||
            cell->glyph == (uint8_t)edge->crossing) &&
           cell->wash != LOOK_FRIEND && cell->wash != LOOK_RIVAL;
}

/* A counter fills its hex's left wall, so the bracket stands outside it. A bracket never covers a
 * neighbour: where one is in the way, the cursor's corners are lit instead. */
static void paint_painted_frame(const MapPainter *painter, Point at, const char *sides, Look look)
{
    int32_t half = painter->shape->pitch.x / 2;
    Point walls[] = {offset(at, -half - is_solid(painter, offset(at, -half, 0)), 0),
                     offset(at, half, 0)};
    bool crowded = is_solid(painter, walls[0]) || is_solid(painter, walls[1]);
    for (int32_t i = 0; i < painter->shape->edge_count; i++) {
        const OutlineCell *edge = &painter->shape->edges[i];
        Point spot = edge->at.y ? offset(at, edge->at.x, edge->at.y) : walls[edge->side == EAST];
        if (!is_solid(painter, spot))
            put_glyph(painter, spot, edge->at.y ? edge->glyph : sides[edge->side == EAST],
                      crowded && look == LOOK_CURSOR ? LOOK_FLASH : look);
    }
}

void paint_frame(const MapPainter *painter, Hex hex, const char *sides, Look look)
{
    Point at = screen_hex_of(painter, hex).at;
    if (painter->camera->zoom == ZOOM_OVERVIEW) {
        put_glyph(painter, offset(at, -1, 0), sides[0], look);
        put_glyph(painter, offset(at, 2, 0), sides[1], look);
    } else if (painter->painted) {
        paint_painted_frame(painter, at, sides, look);
        return;
    }
    for (int32_t i = 0; i < painter->shape->edge_count; i++) {
        const OutlineCell *edge = &painter->shape->edges[i];
        const Cell *cell = canvas_cell(painter->canvas, at.x + edge->at.x, at.y + edge->at.y);
        if (edge->at.y == 0)
            put_edge(painter, at, edge, sides[edge->side == EAST], look);
        else if (cell && is_bare_edge(cell, edge))
            put_edge(painter, at, edge, edge->glyph, look);
    }
}
