/* The whole map, as far as it is known, at the closest zoom that holds it. */
#include "text/event_text.h"
#include "ui/encyclopedia/encyclopedia.h"
#include "ui/encyclopedia/topics.h"
#include "ui/map/draw_map.h"
#include "ui/map/hex_description.h"
#include "ui/map/known_area.h"
#include "ui/screens/screens.h"
#include "view/known.h"

enum { PANEL_COLUMNS = 28, PANEL_FROM_COLUMNS = 128 };

static const Manual MANUAL = {
    "World map", IN_ATLAS,
    "All that has been explored. Move the cursor or click, and press {accept} to look there. "
    "{next} and {previous} go from city to city, and {zoom} changes the scale."};

typedef struct {
    Ui *ui;
    const Vantage *vantage;
    Camera camera;
    Hex cursor;
} Atlas;

static void frame(Atlas *atlas)
{
    const Grid *grid = atlas->vantage->world->grid;
    Rect known = known_hexes(atlas->vantage->world, atlas->vantage->viewer, atlas->cursor),
         room = atlas->camera.area;
    Point pitch = SHAPES[ZOOM_NORMAL].pitch;
    bool fits = known.width * pitch.x < room.width && known.height * pitch.y < room.height;
    Hex middle = hex_at(grid, (Point){known.x + known.width / 2, known.y + known.height / 2});
    camera_zoom(&atlas->camera, grid, fits ? ZOOM_NORMAL : ZOOM_OVERVIEW, middle);

    if (!camera_shows(&atlas->camera, grid, atlas->cursor))
        camera_centre(&atlas->camera, grid, atlas->cursor);
}

static Line cursor_line(const Atlas *atlas)
{
    const World *world = atlas->vantage->world;
    CivId viewer = atlas->vantage->viewer;
    const Tile *tile = shown_tile(world, viewer, atlas->cursor);
    if (!tile)
        return line_of("Unexplored");
    const City *city = shown_city(world, viewer, atlas->cursor);
    const char *thing = topic_name(world->rules, tile_topic(tile));
    if (tile->site == SITE_CAMP || tile->site == SITE_RUIN)
        thing = tile->site == SITE_CAMP ? "Barbarian camp" : "Ruin";
    Line what = city ? line_of("%s, size %d", city->name, tile->city_size)
                     : line_of("%s %s", thing, place_line(world, atlas->cursor, viewer).text);
    return tile->owner == NONE ? what
                               : line_of("%s (%s)", what.text, civ_of(world, tile->owner)->name);
}

/* Whether a label there would hide only terrain. */
static bool is_clear(const Atlas *atlas, Rect label, const Rect *taken, int32_t count)
{
    const World *world = atlas->vantage->world;
    CivId viewer = atlas->vantage->viewer;
    for (Point cell = {label.x - 1, label.y}; cell.x <= label.x + label.width; cell.x++) {
        Hex hex = camera_hex(&atlas->camera, world->grid, cell);
        const Tile *tile = hex == NONE ? NULL : shown_tile(world, viewer, hex);
        if (!rect_holds(atlas->camera.area, cell) || hex == atlas->cursor ||
            (tile && (tile->site != SITE_NONE || shown_piece(world, viewer, hex))))
            return false;
        for (int32_t i = 0; i < count; i++)
            if (rect_holds(taken[i], cell))
                return false;
    }
    return true;
}

/* The overview has no room of its own for names, so each goes wherever one fits. */
static void name_cities(const Atlas *atlas)
{
    const World *world = atlas->vantage->world;
    ARRAY(Rect) taken = {0};
    EACH_CITY (city, world) {
        if (!shown_city(world, atlas->vantage->viewer, city->hex) ||
            !camera_shows(&atlas->camera, world->grid, city->hex))
            continue;
        Point at = camera_cell(&atlas->camera, world->grid, city->hex);
        int32_t width = text_columns(city->name), centred = at.x + 1 - width / 2;
        const Point places[] = {{centred, at.y + 1}, {at.x + 3, at.y},    {at.x - 1 - width, at.y},
                                {centred, at.y - 1}, {centred, at.y + 2}, {centred, at.y - 2}};
        for (int32_t i = 0; i < COUNT_OF(places); i++) {
            Rect label = {places[i].x, places[i].y, width, 1};
            if (!is_clear(atlas, label, taken.items, taken.count))
                continue;
            canvas_fill(&atlas->ui->canvas, (Rect){label.x - 1, label.y, width + 2, 1}, LOOK_PLAIN);
            Pen pen = pen_in(&atlas->ui->canvas, label);
            pen_print(&pen, LOOK_STRONG, "%s", city->name);
            ARRAY_PUSH(taken, label);
            break;
        }
    }
    ARRAY_FREE(taken);
}

static void draw(Atlas *atlas)
{
    const World *world = atlas->vantage->world;
    Canvas *canvas = &atlas->ui->canvas;
    Rect body = ui_page(atlas->ui, "World map   %s", cursor_line(atlas).text), map = body;
    if (body.width >= PANEL_FROM_COLUMNS) {
        map = cut_column(canvas, &body, body.width - PANEL_COLUMNS - 3);
        Pen pen = pen_in(canvas, body);
        describe_hex(&pen, world, atlas->vantage->viewer, atlas->cursor);
    }
    MapScene scene = vantage_scene(atlas->ui, atlas->vantage);
    scene.cursor = atlas->cursor;
    camera_place(&atlas->camera, world->grid, map);
    map_draw(canvas, &atlas->camera, &scene);
    if (atlas->camera.zoom == ZOOM_OVERVIEW)
        name_cities(atlas);
    DRAW_HINTS(atlas->ui, {ACTION_ACCEPT, "look here"}, {ACTION_NEXT, "next city"},
               {ACTION_ZOOM, NULL}, {ACTION_BACK, NULL}, {ACTION_HELP, NULL});
}

/* In the order of the map, so that the order of founding stays secret. */
static void go_to_city(Atlas *atlas, int32_t step)
{
    const World *world = atlas->vantage->world;
    Hex hex = atlas->cursor;
    do
        hex = cycled(hex, step, world->grid->count);
    while (hex != atlas->cursor && !shown_city(world, atlas->vantage->viewer, hex));
    atlas->cursor = hex;
    camera_reveal(&atlas->camera, world->grid, hex);
}

Hex show_world_map(Ui *ui, const Vantage *vantage, Hex cursor)
{
    const Grid *grid = vantage->world->grid;
    Atlas atlas = {.ui = ui, .vantage = vantage, .cursor = most(cursor, 0)};
    draw(&atlas);
    frame(&atlas);
    while (!ui->quitting) {
        draw(&atlas);
        Input input = screen_wait(ui, &MANUAL);
        Hex clicked = input.kind == INPUT_CLICK ? camera_hex(&atlas.camera, grid, input.at) : NONE;
        if (input.action == ACTION_ACCEPT || clicked == atlas.cursor)
            return atlas.cursor;
        if (input.action == ACTION_BACK || input.action == ACTION_WORLD_MAP)
            break;
        if (clicked != NONE)
            atlas.cursor = clicked;
        else if (input.action == ACTION_NEXT || input.action == ACTION_PREVIOUS)
            go_to_city(&atlas, step_of(input.action));
        else
            camera_handle(&atlas.camera, grid, &atlas.cursor, input);
    }
    return NONE;
}
