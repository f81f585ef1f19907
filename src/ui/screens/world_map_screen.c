/* The whole map, as far as it is known, at the closest zoom that holds it. */
#include "text/place_text.h"
#include "ui/encyclopedia/encyclopedia.h"
#include "ui/encyclopedia/topics.h"
#include "ui/map/draw_map.h"
#include "ui/map/hex_description.h"
#include "ui/screens/screens.h"
#include "view/known.h"

enum { PANEL_COLUMNS = 28, PANEL_FROM_COLUMNS = 128 };

static const ScreenHelp SCREEN_HELP = {
    "World map", IN_WORLD_MAP,
    "All that has been explored. Move the cursor or click, and press {accept} to look there. "
    "{next} and {previous} go from city to city, and {zoom} changes the scale."};

typedef struct {
    Ui *ui;
    const Viewpoint *viewpoint;
    Camera camera;
    Hex cursor;
} WorldMapScreen;

static void fit_camera_to_map(WorldMapScreen *screen)
{
    const Grid *grid = screen->viewpoint->world->grid;
    Rect known = known_hexes(screen->viewpoint->world, screen->viewpoint->viewer, screen->cursor),
         room = screen->camera.area;
    Point pitch = HEX_SHAPES[ZOOM_NORMAL].pitch;
    bool fits = known.width * pitch.x < room.width && known.height * pitch.y < room.height;
    Hex middle = hex_at(grid, (Point){known.x + known.width / 2, known.y + known.height / 2});
    camera_zoom(&screen->camera, grid, fits ? ZOOM_NORMAL : ZOOM_OVERVIEW, middle);

    if (!camera_shows(&screen->camera, grid, screen->cursor))
        camera_centre(&screen->camera, grid, screen->cursor);
}

static Line cursor_line(const WorldMapScreen *screen)
{
    const World *world = screen->viewpoint->world;
    CivId viewer = screen->viewpoint->viewer;
    const Tile *tile = shown_tile(world, viewer, screen->cursor);
    if (!tile)
        return line_of("Unexplored");
    const City *city = city_at(world, screen->cursor);
    const char *thing = topic_name(world->rules, tile_topic(tile));
    if (tile->site == SITE_CAMP || tile->site == SITE_RUIN)
        thing = tile->site == SITE_CAMP ? "Barbarian camp" : "Ruin";
    if (tile->site == SITE_TOWER)
        thing = "Watchtower";
    Line what = city ? line_of("%s, size %d", city->name, tile->city_size)
                     : line_of("%s %s", thing, place_line(world, screen->cursor, viewer).text);
    return tile->owner == NONE ? what
                               : line_of("%s (%s)", what.text, civ_of(world, tile->owner)->name);
}

static bool has_only_terrain(const World *world, Hex hex)
{
    const Tile *tile = tile_at(world, hex);
    return tile->site == SITE_NONE && tile_supply(world->rules, *tile) == SUPPLY_NONE &&
           !top_piece_at(world, hex);
}

/* Whether a label there would hide only terrain. */
static bool is_clear(const WorldMapScreen *screen, Rect label, const Rect *taken, int32_t count)
{
    const World *world = screen->viewpoint->world;
    for (Point cell = {label.x - 1, label.y}; cell.x <= label.x + label.width; cell.x++) {
        Hex hex = camera_hex(&screen->camera, world->grid, cell);
        if (!rect_holds(screen->camera.area, cell) || hex == screen->cursor ||
            (hex != NONE && !has_only_terrain(world, hex)))
            return false;
        for (int32_t i = 0; i < count; i++)
            if (rect_holds(taken[i], cell))
                return false;
    }
    return true;
}

/* The overview has no room of its own for names, so each goes wherever one fits. */
static void name_cities(const WorldMapScreen *screen)
{
    const World *world = screen->viewpoint->world;
    ARRAY(Rect) taken = {0};
    EACH_CITY (city, world) {
        if (!city_at(world, city->hex) || !camera_shows(&screen->camera, world->grid, city->hex))
            continue;
        Point at = camera_cell(&screen->camera, world->grid, city->hex);
        int32_t width = text_columns(city->name), centred = at.x + 1 - width / 2;
        const Point places[] = {{centred, at.y + 1}, {at.x + 3, at.y},    {at.x - 1 - width, at.y},
                                {centred, at.y - 1}, {centred, at.y + 2}, {centred, at.y - 2}};
        for (int32_t i = 0; i < COUNT_OF(places); i++) {
            Rect label = {places[i].x, places[i].y, width, 1};
            if (!is_clear(screen, label, taken.items, taken.count))
                continue;
            canvas_fill(&screen->ui->canvas, (Rect){label.x - 1, label.y, width + 2, 1},
                        LOOK_PLAIN);
            Pen pen = pen_in(&screen->ui->canvas, label);
            pen_print(&pen, LOOK_STRONG, "%s", city->name);
            ARRAY_PUSH(taken, label);
            break;
        }
    }
    ARRAY_FREE(taken);
}

static void draw_world_map(WorldMapScreen *screen)
{
    const World *world = screen->viewpoint->world;
    Canvas *canvas = &screen->ui->canvas;
    Rect body = ui_page(screen->ui, "World map   %s", cursor_line(screen).text), map = body;
    if (body.width >= PANEL_FROM_COLUMNS) {
        map = cut_column(canvas, &body, body.width - PANEL_COLUMNS - 3);
        Pen pen = pen_in(canvas, body);
        describe_hex(&pen, world, screen->viewpoint->viewer, screen->cursor);
    }
    MapScene scene = viewpoint_scene(screen->ui, screen->viewpoint);
    scene.cursor = screen->cursor;
    camera_place(&screen->camera, world->grid, map);
    map_draw(canvas, &screen->camera, &scene);
    if (screen->camera.zoom == ZOOM_OVERVIEW)
        name_cities(screen);
    DRAW_HINTS(screen->ui, {ACTION_ACCEPT, "look here"}, {ACTION_NEXT, "next city"},
               {ACTION_ZOOM, NULL}, {ACTION_BACK, NULL}, {ACTION_HELP, NULL});
}

/* In the order of the map, so that the order of founding stays secret. */
static void go_to_city(WorldMapScreen *screen, int32_t step)
{
    const World *world = screen->viewpoint->world;
    Hex hex = screen->cursor;
    do
        hex = step_with_wrap(hex, step, world->grid->count);
    while (hex != screen->cursor && !city_at(world, hex));
    screen->cursor = hex;
    camera_reveal(&screen->camera, world->grid, hex);
}

Hex show_world_map(Ui *ui, const Viewpoint *viewpoint, Hex cursor)
{
    const Grid *grid = viewpoint->world->grid;
    WorldMapScreen screen = {.ui = ui, .viewpoint = viewpoint, .cursor = most(cursor, 0)};
    draw_world_map(&screen);
    fit_camera_to_map(&screen);
    while (!ui->quitting) {
        draw_world_map(&screen);
        Input input = screen_wait(ui, &SCREEN_HELP);
        Hex clicked = input.kind == INPUT_CLICK ? camera_hex(&screen.camera, grid, input.at) : NONE;
        if (input.action == ACTION_ACCEPT || clicked == screen.cursor)
            return screen.cursor;
        if (input.action == ACTION_BACK || input.action == ACTION_WORLD_MAP)
            break;
        if (clicked != NONE)
            screen.cursor = clicked;
        else if (input.action == ACTION_NEXT || input.action == ACTION_PREVIOUS)
            go_to_city(&screen, step_of(input.action));
        else
            camera_handle(&screen.camera, grid, &screen.cursor, input);
    }
    return NONE;
}
