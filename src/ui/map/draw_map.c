/* The order of the map's layers, and the key to what they show. */
#include "ui/map/landscape.h"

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

static int32_t highest_heat(const MapScene *scene)
{
    int32_t hottest = 1;
    for (Hex hex = 0; scene->heat && hex < scene->world->tiles.count; hex++)
        if (scene->heat[hex] > hottest && shown_tile(scene->world, scene->viewer, hex))
            hottest = scene->heat[hex];
    return hottest;
}

typedef void PaintHex(const MapPainter *painter, const ScreenHex *place);

static void paint_layer(const MapPainter *painter, const ScreenHexList *places, PaintHex *paint)
{
    EACH (const ScreenHex, place, *places)
        paint(painter, place);
}

static void paint_marks(const MapPainter *painter, bool washes)
{
    if (painter->scene->marks)
        EACH (const HexHighlight, mark, *painter->scene->marks)
            if ((mark->wash == LOOK_DANGER) == washes)
                paint_mark(painter, mark);
}

static void paint_ghosts_and_frames(const MapPainter *painter)
{
    const MapScene *scene = painter->scene;
    if (scene->ghosts)
        EACH (const PlaybackPiece, ghost, *scene->ghosts)
            paint_playback_piece(painter, ghost);
    if (piece_exists(scene->world, scene->selected))
        paint_frame(painter, piece_of(scene->world, scene->selected)->hex, "()", LOOK_SELECTED);
    if (scene->cursor != NONE)
        paint_frame(painter, scene->cursor, "><", LOOK_CURSOR);
}

static void draw_in_characters(const MapPainter *painter, const ScreenHexList *places)
{
    paint_layer(painter, places, paint_ground);
    paint_layer(painter, places, paint_border);
    paint_layer(painter, places, paint_land);
    paint_marks(painter, false);
    paint_layer(painter, places, paint_city);
    paint_layer(painter, places, paint_pieces);
    paint_ghosts_and_frames(painter);
}

static void draw_in_paint(const MapPainter *painter, const ScreenHexList *places)
{
    paint_landscape(painter);
    paint_layer(painter, places, paint_scenery);
    if (painter->scene->scenic)
        return;
    paint_layer(painter, places, paint_border);
    paint_layer(painter, places, paint_land);
    paint_layer(painter, places, paint_pass);
    paint_marks(painter, false);
    paint_towers(painter);
    paint_layer(painter, places, paint_town);
    paint_layer(painter, places, paint_pieces);
    paint_layer(painter, places, paint_foot);
    paint_ghosts_and_frames(painter);
    paint_realm_names(painter);
    paint_layer(painter, places, paint_front);
    paint_marks(painter, true);
}

MapSignSet map_draw(Canvas *canvas, const Camera *camera, const MapScene *scene)
{
    MapSignSet shown = 0;
    const MapPainter painter = {canvas,
                                camera,
                                &HEX_SHAPES[camera->zoom],
                                scene,
                                scene->world,
                                highest_heat(scene),
                                canvas_is_painted(canvas),
                                &shown};
    ScreenHexList places = hexes_to_paint(&painter);
    canvas_fill(canvas, camera->area, LOOK_PLAIN);
    (painter.painted ? draw_in_paint : draw_in_characters)(&painter, &places);
    ARRAY_FREE(places);
    return shown;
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

void map_write_key(Pen pen, const Camera *camera, const MapScene *scene, MapSignSet shown)
{
    for (int32_t i = 0; i < MAP_SIGN_COUNT; i++) {
        const MapSignEntry *sign = &MAP_SIGNS[i];
        Line symbol = line_of("%s", sign->symbol.text), name = line_of(" %s ", sign->name);
        if (!(shown & 1U << i) ||
            1 + text_columns(symbol.text) + text_columns(name.text) > pen.area.width - pen.x)
            continue;
        pen_print(&pen, LOOK_PLAIN, " ");
        pen_symbol(&pen, sign->symbol);
        pen_print(&pen, LOOK_FAINT, "%s", name.text);
    }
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
