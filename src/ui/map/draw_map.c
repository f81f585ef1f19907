/* The order of the map's layers, and the marks and frames that are laid over them. */
#include "ui/map/landscape.h"

/* Reach gives way to borders, roads and all else that is on an outline. */
static void outline(const MapPainter *painter, Point at, Look look)
{
    for (int32_t i = 0; i < painter->shape->edge_count; i++) {
        const OutlineCell *edge = &painter->shape->edges[i];
        const Cell *cell = canvas_cell(painter->canvas, at.x + edge->at.x, at.y + edge->at.y);
        if (cell && (look != LOOK_REACH || cell->look == LOOK_GRID || cell->look == LOOK_FOG_GRID))
            put_edge(painter, at, edge, edge->glyph, look);
    }
}

typedef ARRAY(ScreenHex) ScreenHexList;

/* Those that are explored and may have a cell in view. The caller frees the list. */
static ScreenHexList hexes_to_paint(const MapPainter *painter)
{
    const Grid *grid = painter->world->grid;
    Rect hexes = camera_hexes(painter->camera, grid);
    ScreenHexList places = {0};
    for (int32_t y = hexes.y; y < hexes.y + hexes.height; y++)
        for (int32_t x = hexes.x; x < hexes.x + hexes.width; x++)
            if (shown_tile(painter->world, painter->scene->viewer, y * grid->width + x))
                ARRAY_PUSH(places, screen_hex_of(painter, y * grid->width + x));
    return places;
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

static void paint_mark(const MapPainter *painter, const HexHighlight *mark)
{
    ScreenHex place = screen_hex_of(painter, mark->hex);
    if (mark->wash != LOOK_PLAIN)
        set_hex_background(painter, place.at, mark->wash);
    if (*mark->label && !(place.tile && place.tile->site == SITE_CITY))
        put_label(painter, place.at, mark->label, mark->ink);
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
        HexHighlight mark = {.hex = hexes->items[i], .ink = ink};
        Direction way = hex_direction(world->grid, mark.hex, hexes->items[i + 1]);
        text_copy(mark.label, sizeof mark.label, ARROWS[way]);
        if (tile_at(world, mark.hex)->site == SITE_NONE)
            ARRAY_PUSH(*marks, mark);
    }
}

/* `sides` replace its left and right walls, so that it needs no colour to be found. */
static void paint_frame(const MapPainter *painter, Hex hex, const char *sides, Look look)
{
    Point at = screen_hex_of(painter, hex).at;
    if (painter->camera->zoom == ZOOM_OVERVIEW) {
        put_glyph(painter, offset(at, -1, 0), sides[0], look);
        put_glyph(painter, offset(at, 2, 0), sides[1], look);
    }
    for (int32_t i = 0; i < painter->shape->edge_count; i++) {
        const OutlineCell *edge = &painter->shape->edges[i];
        const Cell *cell = canvas_cell(painter->canvas, at.x + edge->at.x, at.y + edge->at.y);
        if (edge->at.y == 0)
            put_edge(painter, at, edge, sides[edge->side == EAST], look);
        else if (cell &&
                 (cell->glyph == ' ' || cell->glyph == (uint8_t)edge->glyph ||
                  cell->glyph == (uint8_t)edge->crossing) &&
                 cell->wash != LOOK_FRIEND && cell->wash != LOOK_RIVAL)
            put_edge(painter, at, edge, edge->glyph, look);
    }
}

static int32_t highest_heat(const MapScene *scene)
{
    int32_t hottest = 1;
    for (Hex hex = 0; scene->heat && hex < scene->world->tiles.count; hex++)
        if (scene->heat[hex] > hottest && shown_tile(scene->world, scene->viewer, hex))
            hottest = scene->heat[hex];
    return hottest;
}

void map_draw(Canvas *canvas, const Camera *camera, const MapScene *scene)
{
    const World *world = scene->world;
    const MapPainter painter = {canvas,
                                camera,
                                &HEX_SHAPES[camera->zoom],
                                scene,
                                world,
                                highest_heat(scene),
                                canvas_is_painted(canvas)};
    ScreenHexList places = hexes_to_paint(&painter);
    canvas_fill(canvas, camera->area, LOOK_PLAIN);
    if (painter.painted)
        paint_landscape(&painter);
    EACH (const ScreenHex, place, places)
        (painter.painted ? paint_scenery : paint_ground)(&painter, place);
    EACH (const ScreenHex, place, places)
        paint_border(&painter, place);
    EACH (const ScreenHex, place, places)
        paint_land(&painter, place);
    if (scene->marks)
        EACH (const HexHighlight, mark, *scene->marks)
            paint_mark(&painter, mark);
    EACH (const ScreenHex, place, places)
        paint_city(&painter, place);
    EACH (const ScreenHex, place, places)
        paint_pieces(&painter, place);
    ARRAY_FREE(places);
    if (scene->ghosts)
        EACH (const PlaybackPiece, ghost, *scene->ghosts)
            paint_playback_piece(&painter, ghost);
    if (piece_exists(world, scene->selected))
        paint_frame(&painter, piece_of(world, scene->selected)->hex, "()", LOOK_SELECTED);
    if (scene->cursor != NONE)
        paint_frame(&painter, scene->cursor, "><", LOOK_CURSOR);
}

/* Each resource by how near the middle of the view it is shown; INT32_MAX if it is not. */
static Ranking rank_resources(const Camera *camera, const MapScene *scene)
{
    const World *world = scene->world;
    Ranking ranking = {0};
    ARRAY_RESIZE(ranking, world->rules->resources.count);
    for (ResourceId id = 0; id < ranking.count; id++)
        ranking.items[id] = (Ranked){id, INT32_MAX};
    Rect hexes = camera_hexes(camera, world->grid), area = camera->area;
    for (int32_t i = 0; i < hexes.width * hexes.height; i++) {
        Hex hex = (hexes.y + i / hexes.width) * world->grid->width + hexes.x + i % hexes.width;
        const Tile *tile = shown_tile(world, scene->viewer, hex);
        if (!tile || tile->resource == NONE || !camera_shows(camera, world->grid, hex))
            continue;
        Point at = camera_cell(camera, world->grid, hex);
        int32_t *rank = &ranking.items[tile->resource].rank;
        *rank = least(*rank, abs(at.x - area.x - area.width / 2) +
                                 2 * abs(at.y - area.y - area.height / 2));
    }
    ranking_sort(&ranking);
    return ranking;
}

void map_name_resources(Pen pen, const Camera *camera, const MapScene *scene)
{
    Ranking ranking = rank_resources(camera, scene);
    EACH (const Ranked, each, ranking) {
        const ResourceRule *resource = &scene->world->rules->resources.items[each->id];
        Line symbol = line_of(" %s", resource->symbol),
             name = line_of(" %s ", resource->about.name);
        if (each->rank == INT32_MAX ||
            text_columns(symbol.text) + text_columns(name.text) > pen.area.width - pen.x)
            break;
        pen_print(&pen, tint_look(resource->colour), "%s", symbol.text);
        pen_print(&pen, LOOK_FAINT, "%s", name.text);
    }
    ARRAY_FREE(ranking);
}
