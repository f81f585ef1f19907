#include "ui/map/minimap.h"

#include "ui/map/ground_colours.h"
#include "ui/map/symbols.h"
#include "view/known.h"

/* A cell is about twice as tall as it is wide, and a row of hexes is lower than a hex is wide. */
enum { CELL_HEIGHT = 9, CELL_WIDTH = 4, FEWEST_ROWS = 5 };

typedef struct {
    Canvas *canvas;
    Rect area;
    const World *world;
    CivId viewer;
} Minimap;

int32_t minimap_rows(const Grid *grid, int32_t columns)
{
    return 1 + divide_up(columns * CELL_WIDTH * grid->height, CELL_HEIGHT * grid->width);
}

/* The middle of one of so many parts, on another scale. */
static int32_t rescale(int32_t index, int32_t from, int32_t to)
{
    return (index * 2 + 1) * to / (2 * from);
}

/* What the camera shows is the lighter. */
static void paint_cell(const Minimap *map, Point at, Hex hex, bool in_view)
{
    Canvas *canvas = map->canvas;
    const Style *styles = canvas->theme->styles[canvas->depth];
    const Tile *tile = shown_tile(map->world, map->viewer, hex);
    Colour ground = hex_ground(canvas, map->world, map->viewer, hex);
    bool owned = tile && tile->owner != NONE;
    Rgb colour = colour_rgb(ground);
    if (owned)
        colour = rgb_mix(colour, colour_rgb(realm_colour(styles, map->world, tile->owner)), 0.6F);
    if (!in_view)
        colour = rgb_mix(colour, colour_rgb(styles[LOOK_UNKNOWN].paper), 0.4F);
    else if (!tile)
        colour = colour_rgb(styles[LOOK_UNKNOWN].ink);
    if (canvas->depth == DEPTH_DIRECT || owned || !tile)
        ground = canvas_colour(canvas, colour);
    canvas_paint(canvas, at.x, at.y, ground, 0);
}

static void put_land(const Minimap *map, const Camera *camera, Point cell)
{
    const World *world = map->world;
    const Grid *grid = world->grid;
    Hex hex = hex_at(grid, (Point){rescale(cell.x, map->area.width, grid->width),
                                   rescale(cell.y, map->area.height, grid->height)});
    Rect spot = {map->area.x + cell.x, map->area.y + cell.y, 1, 1};
    canvas_hotspot(map->canvas, spot, ACTION_ITEM, hex);
    if (canvas_is_painted(map->canvas)) {
        paint_cell(map, (Point){spot.x, spot.y}, hex, camera_shows(camera, grid, hex));
        return;
    }
    if (camera_shows(camera, grid, hex))
        canvas_set_background(map->canvas, spot, LOOK_WITHIN);
    const Tile *tile = shown_tile(world, map->viewer, hex);
    if (!tile)
        return;
    if (world->rules->terrains.items[tile->terrain].water)
        canvas_put(map->canvas, spot.x, spot.y, '~', LOOK_REMEMBERED_WATER);
    else if (tile->owner != NONE)
        canvas_put(map->canvas, spot.x, spot.y, ':', civ_look(world, tile->owner));
    else
        canvas_put(map->canvas, spot.x, spot.y, '.', LOOK_FAINT);
}

static Point cell_of(const Minimap *map, Hex hex)
{
    const Grid *grid = map->world->grid;
    Point at = hex_point(grid, hex);
    return (Point){map->area.x + rescale(at.x, grid->width, map->area.width),
                   map->area.y + rescale(at.y, grid->height, map->area.height)};
}

static void put_thing(const Minimap *map, Hex hex, char glyph, Look look)
{
    Point at = cell_of(map, hex);
    canvas_put(map->canvas, at.x, at.y, (uint8_t)glyph, look);
}

/* Marked as a friend's or a rival's, as on the map, for where there is no colour. */
static void put_city(const Minimap *map, const City *city)
{
    const World *world = map->world;
    Point at = cell_of(map, city->hex);
    canvas_set_background(map->canvas, (Rect){at.x, at.y, 1, 1},
                          city_symbol(world, map->viewer, tile_at(world, city->hex)).wash);
    put_thing(map, city->hex, city_began_as_capital(world, city) ? 'O' : 'o',
              badge_look(world, city->civ));
}

static void put_corners(const Minimap *map, const Camera *camera)
{
    static const uint32_t CORNERS[] = {CORNER_TOP_LEFT, CORNER_TOP_RIGHT, CORNER_BOTTOM_LEFT,
                                       CORNER_BOTTOM_RIGHT};
    Rect view = camera_hexes(camera, map->world->grid);
    for (int32_t i = 0; i < COUNT_OF(CORNERS); i++) {
        Point hex = {view.x + i % 2 * (view.width - 1), view.y + i / 2 * (view.height - 1)};
        Point at = cell_of(map, hex_at(map->world->grid, hex));
        canvas_put(map->canvas, at.x, at.y, CORNERS[i], LOOK_STRONG);
    }
}

static void put_things(const Minimap *map)
{
    const World *world = map->world;
    EACH (const Camp, camp, world->wilds.camps)
        put_thing(map, camp->hex, 'x', LOOK_CAMP);
    EACH (const Piece, piece, world->pieces)
        if (piece->tag.serial && piece_is_group(piece) &&
            (map->viewer == NONE ? piece->wave != 0 : are_enemies(world, map->viewer, piece->civ)))
            put_thing(map, piece->hex, '*', civ_look(world, piece->civ));
    EACH_CITY (city, world)
        if (city_at(world, city->hex)) /* a claim's city is heard of before it is found */
            put_city(map, city);
}

void minimap_draw(Canvas *canvas, Rect area, const World *world, CivId viewer, const Camera *camera)
{
    const Grid *grid = world->grid;
    if (area.height < FEWEST_ROWS)
        return;
    Pen pen = pen_in(canvas, cut_top(&area, 1));
    pen_heading(&pen, "World");
    int32_t width = least(
        area.width, divide_up(area.height * CELL_HEIGHT * grid->width, CELL_WIDTH * grid->height));
    const Minimap map = {canvas, rect_centred(area, width, minimap_rows(grid, width) - 1), world,
                         viewer};
    for (int32_t y = 0; y < map.area.height; y++)
        for (int32_t x = 0; x < map.area.width; x++)
            put_land(&map, camera, (Point){x, y});
    if (canvas_is_painted(canvas))
        put_corners(&map, camera);
    put_things(&map);
}
