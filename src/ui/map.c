#include "ui/describe.h"
#include "ui/shape.h"
#include "ui/sight.h"
#include "ui/stamp.h"

#include <ctype.h>
#include <string.h>

enum { MAX_NAME_COLUMNS = 11 };

typedef struct {
    Canvas *canvas;
    const Camera *camera;
    const Shape *shape;
    const MapScene *scene;
    const World *world;
    int32_t hottest;
} Painter;

/* One hex in view. */
typedef struct {
    Hex hex;
    Point at;
    const Tile *tile; /* NULL if it is unexplored */
    bool seen;
} Place;

static Place place_of(const Painter *painter, Hex hex)
{
    const World *world = painter->world;
    CivId viewer = painter->scene->viewer;
    return (Place){hex, camera_cell(painter->camera, world->grid, hex),
                   shown_tile(world, viewer, hex), viewer_sees(world, viewer, hex)};
}

static void put(const Painter *painter, Point at, char glyph, Look look)
{
    if (rect_holds(painter->camera->area, at))
        canvas_put(painter->canvas, at.x, at.y, (uint8_t)glyph, look);
}

static void wash(const Painter *painter, Rect cells, Look look)
{
    canvas_wash(painter->canvas, rect_overlap(cells, painter->camera->area), look);
}

static Point offset(Point at, int32_t columns, int32_t rows)
{
    return (Point){at.x + columns, at.y + rows};
}

/* About a middle cell; one of even length leans right. */
static void put_stamp(const Painter *painter, Point at, Stamp stamp)
{
    int32_t length = (int32_t)strlen(stamp.text), left = at.x - (length - 1) / 2;
    if (stamp.wash != LOOK_PLAIN)
        wash(painter, (Rect){left, at.y, length, 1}, stamp.wash);
    for (int32_t i = 0; i < length; i++)
        put(painter, (Point){left + i, at.y}, stamp.text[i], stamp.look);
}

static void wash_hex(const Painter *painter, Point at, Look look)
{
    for (int32_t i = 0; i < painter->shape->row_count; i++) {
        Rect row = painter->shape->rows[i];
        wash(painter, (Rect){at.x + row.x, at.y + row.y, row.width, row.height}, look);
    }
}

static void put_edge(const Painter *painter, Point at, const Edge *edge, char glyph, Look look)
{
    put(painter, offset(at, edge->at.x, edge->at.y), glyph, look);
}

/* Reach gives way to borders, roads and all else that is on an outline. */
static void outline(const Painter *painter, Point at, Look look)
{
    for (int32_t i = 0; i < painter->shape->edge_count; i++) {
        const Edge *edge = &painter->shape->edges[i];
        const Cell *cell = canvas_cell(painter->canvas, at.x + edge->at.x, at.y + edge->at.y);
        if (cell && (look != LOOK_REACH || cell->look == LOOK_GRID || cell->look == LOOK_FOG_GRID))
            put_edge(painter, at, edge, edge->glyph, look);
    }
}

static const TerrainRule *terrain_of(const Painter *painter, const Place *place)
{
    return &painter->world->rules->terrains.items[place->tile->terrain];
}

/* From 1 to 9, or 0 where there is none. */
static int32_t heat_of(const Painter *painter, Hex hex)
{
    const int32_t *heat = painter->scene->heat;
    if (!heat || heat[hex] <= 0)
        return 0;
    return 1 + (int32_t)((int64_t)heat[hex] * 8 / painter->hottest);
}

static void paint_ground(const Painter *painter, const Place *place)
{
    int32_t heat = heat_of(painter, place->hex);
    if (heat > 0)
        wash_hex(painter, place->at, (Look)(painter->scene->heat_scale + (heat - 1) / 2));
    else if (place->seen)
        wash_hex(painter, place->at, (Look)(LOOK_GROUND + terrain_of(painter, place)->colour));
    for (int32_t i = 0; i < painter->shape->edge_count; i++) {
        const Edge *edge = &painter->shape->edges[i];
        Hex next = painter->world->grid->neighbours[place->hex][edge->side];
        bool lit = place->seen ||
                   (next != NONE && viewer_sees(painter->world, painter->scene->viewer, next));
        put_edge(painter, place->at, edge, edge->glyph, lit ? LOOK_GRID : LOOK_FOG_GRID);
    }
}

static const Tile *tile_beyond(const Painter *painter, const Place *place, Direction side)
{
    Hex next = painter->world->grid->neighbours[place->hex][side];
    return next == NONE ? NULL : shown_tile(painter->world, painter->scene->viewer, next);
}

static void paint_border(const Painter *painter, const Place *place)
{
    CivId owner = place->tile->owner;
    for (int32_t i = 0; i < painter->shape->edge_count && owner != NONE; i++) {
        const Edge *edge = &painter->shape->edges[i];
        const Tile *next = tile_beyond(painter, place, edge->side);
        if (!next || next->owner != owner)
            put_edge(painter, place->at, edge, edge->glyph, civ_look(painter->world, owner));
    }
}

static void paint_road(const Painter *painter, const Place *place)
{
    const Shape *shape = painter->shape;
    if (place->tile->road == ROAD_NONE || shape->edge_count == 0)
        return;
    bool whole = place->tile->road == ROAD_WHOLE, joined = place->tile->site == SITE_CITY;
    Look look = place->seen ? LOOK_ROAD : LOOK_REMEMBERED;
    for (int32_t i = 0; i < shape->edge_count && whole; i++) {
        const Edge *edge = &shape->edges[i];
        const Tile *next = tile_beyond(painter, place, edge->side);
        if (edge->crossing && next && next->road == ROAD_WHOLE) {
            put_edge(painter, place->at, edge, edge->crossing, look);
            joined = true;
        }
    }
    if (!joined)
        put(painter, offset(place->at, 0, shape->rows[shape->row_count - 1].y), whole ? '+' : 'x',
            whole ? look : LOOK_BURNT);
}

/* What is out of sight loses its colour, but for what is still worth knowing at a glance. */
static Stamp as_remembered(const Painter *painter, const Place *place, Stamp stamp)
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

static Yields yields_at(const Painter *painter, const Place *place)
{
    const World *world = painter->world;
    CityId city = world->plots.items[place->hex].city;
    bool own = place->seen && city != NONE &&
               viewer_is_privy(world, painter->scene->viewer, city_of(world, city)->civ);
    return tile_yields(world, own ? city_of(world, city) : NULL, *place->tile);
}

/* Three cells: food, production and gold. */
static void put_yields(const Painter *painter, const Place *place)
{
    Yields yields = yields_at(painter, place);
    for (Yield yield = FOOD; yield <= GOLD; yield++) {
        int32_t amount = clamp(yields.of[yield], 0, 9);
        put(painter, offset(place->at, (int32_t)yield - 1, 0), amount ? (char)('0' + amount) : '-',
            amount ? yield_look(yield) : LOOK_GRID);
    }
}

/* "2f1p", below the middle. */
static void put_lettered_yields(const Painter *painter, const Place *place)
{
    Yields yields = yields_at(painter, place);
    int32_t kinds = (yields.of[FOOD] > 0) + (yields.of[PRODUCTION] > 0) + (yields.of[GOLD] > 0);
    Point at = offset(place->at, -kinds, 1);
    for (Yield yield = FOOD; yield <= GOLD; yield++) {
        if (yields.of[yield] <= 0)
            continue;
        Look look = place->seen ? yield_look(yield) : LOOK_REMEMBERED;
        put(painter, at, (char)('0' + least(yields.of[yield], 9)), look);
        put(painter, offset(at, 1, 0), YIELD_NAMES[yield][0], look);
        at.x += 2 + (kinds < 3);
    }
}

static void paint_land_normal(const Painter *painter, const Place *place, Stamp feature)
{
    if (painter->scene->yields && place->tile->site == SITE_NONE) {
        put_yields(painter, place);
        return;
    }
    if (!*feature.text)
        feature = terrain_stamp(painter->world->rules, place->tile->terrain);
    put_stamp(painter, place->at, as_remembered(painter, place, feature));
}

static void paint_land_close(const Painter *painter, const Place *place, Stamp feature)
{
    Stamp terrain =
        as_remembered(painter, place, terrain_stamp(painter->world->rules, place->tile->terrain));
    if (place->tile->site == SITE_CITY)
        return;
    put_stamp(painter, offset(place->at, -2, -1), terrain);
    put_stamp(painter, offset(place->at, 2, -1),
              *feature.text ? as_remembered(painter, place, feature) : terrain);
    put_stamp(painter, place->at, terrain);
    if (!terrain_of(painter, place)->impassable)
        put_lettered_yields(painter, place);
}

/* With no outlines, a mark beside the terrain shows whose land it is. */
static void paint_land_overview(const Painter *painter, const Place *place, Stamp feature)
{
    const Rules *rules = painter->world->rules;
    const Tile *tile = place->tile;
    if (tile->site != SITE_NONE || (tile_supply(rules, *tile) != SUPPLY_NONE && *feature.text)) {
        put_stamp(painter, place->at,
                  as_remembered(painter, place,
                                stamp_of(feature.look, "%.2s",
                                         tile->site == SITE_CAMP ? "XX" : feature.text + 1)));
        return;
    }
    Stamp terrain = terrain_stamp(rules, tile->terrain);
    terrain.text[0] = terrain.text[terrain.text[1] != ' '];
    terrain.text[1] = '\0';
    put_stamp(painter, place->at, as_remembered(painter, place, terrain));
    if (tile->owner != NONE)
        put(painter, offset(place->at, 1, 0), '\'', civ_look(painter->world, tile->owner));
}

static void put_label(const Painter *painter, Point at, const char *label, Look ink)
{
    bool overview = painter->camera->zoom == ZOOM_OVERVIEW;
    if (overview)
        put_stamp(painter, at, stamp_of(ink, "%-2.2s", label + strspn(label, " ")));
    else
        put_stamp(painter, at, stamp_of(ink, strlen(label) == 1 ? " %s " : "%-3s", label));
}

static void paint_land(const Painter *painter, const Place *place)
{
    static void (*const PAINT[ZOOM_COUNT])(const Painter *, const Place *,
                                           Stamp) = {[ZOOM_NORMAL] = paint_land_normal,
                                                     [ZOOM_CLOSE] = paint_land_close,
                                                     [ZOOM_OVERVIEW] = paint_land_overview};
    const Tile *tile = place->tile;
    PAINT[painter->camera->zoom](painter, place, feature_stamp(painter->world->rules, tile));
    paint_road(painter, place);
    int32_t heat = heat_of(painter, place->hex);
    if (heat > 0 && tile->site == SITE_NONE)
        put_label(painter, place->at, (const char[]){(char)('0' + heat), '\0'}, LOOK_STRONG);
}

/* Only its first letter, where there is no more room. */
static Stamp initial_of(Stamp stamp)
{
    stamp.text[0] = stamp.text[stamp.text[0] == ' '];
    stamp.text[1] = '\0';
    return stamp;
}

static void put_actor_close(const Painter *painter, const Place *place, const Actor *actor,
                            Stamp stamp, bool escorted)
{
    if (actor->soldiers == 0) {
        bool in_city = place->tile && place->tile->site == SITE_CITY;
        put_stamp(painter, escorted ? offset(place->at, 3, in_city ? -1 : 1) : place->at,
                  escorted ? initial_of(stamp) : stamp);
        return;
    }
    Stamp health = stamp_of(health_look(actor->health, FULL_HEALTH), "%3d%s", actor->health,
                            actor->health < FULL_HEALTH ? "%" : "");
    put(painter, place->at, ' ', LOOK_PLAIN);
    put_stamp(painter, offset(place->at, 1 + (actor->health >= FULL_HEALTH), 0), health);
    put_stamp(painter, offset(place->at, -2, 0), stamp);
}

/* What shares its hex with a city or a group stands on the outline above. */
static void put_actor_normal(const Painter *painter, const Place *place, const Actor *actor,
                             Stamp stamp, bool escorted)
{
    Site site = place->tile ? place->tile->site : SITE_NONE;
    Point at = offset(place->at, escorted && site != SITE_NONE ? 2 : 0,
                      escorted || site == SITE_CITY ? -1 : 0);
    if (site == SITE_CITY)
        stamp.look = civ_look(painter->world, actor->civ);
    put_stamp(painter, at, escorted ? initial_of(stamp) : stamp);
    if (actor->soldiers > 0 && actor->health <= FULL_HEALTH / 2)
        put(painter, offset(at, 1, 0), stamp.text[2], LOOK_WOUNDED);
    if (site == SITE_CAMP && !escorted)
        put_stamp(painter, offset(at, 0, -1), feature_stamp(painter->world->rules, place->tile));
}

static bool is_framed(const MapScene *scene, Hex hex)
{
    return hex != NONE &&
           (hex == scene->cursor || (piece_exists(scene->world, scene->selected) &&
                                     piece_of(scene->world, scene->selected)->hex == hex));
}

/* On the left wall of the hex; in the overview, which has no walls, on its first cell. It steps
 * aside for the bracket of a frame. */
static void put_letter(const Painter *painter, const Place *place, CivId civ)
{
    static const Point SPOTS[ZOOM_COUNT][2] = {[ZOOM_NORMAL] = {{-2, 0}, {-2, -1}},
                                               [ZOOM_CLOSE] = {{-4, 0}, {-4, -1}},
                                               [ZOOM_OVERVIEW] = {{0, 0}, {1, 0}}};
    const MapScene *scene = painter->scene;
    Zoom zoom = painter->camera->zoom;
    if (!scene->lettered || civ == NONE || civ == scene->viewer ||
        civ == barbarians_of(painter->world))
        return;
    bool bracketed = is_framed(scene, painter->world->grid->neighbours[place->hex][WEST]) ||
                     (zoom != ZOOM_OVERVIEW && is_framed(scene, place->hex));
    Point spot = SPOTS[zoom][bracketed];
    put(painter, offset(place->at, spot.x, spot.y), realm_letter(painter->world, civ), LOOK_STRONG);
}

static void paint_actor(const Painter *painter, const Place *place, const Actor *actor, bool spent,
                        bool escorted)
{
    Zoom zoom = painter->camera->zoom;
    Stamp stamp =
        piece_stamp(painter->world, painter->scene->viewer, actor, zoom == ZOOM_OVERVIEW ? 2 : 3);
    bool in_city = place->tile && place->tile->site == SITE_CITY;
    if (spent && actor->soldiers > 0)
        stamp.look = LOOK_SPENT;
    if (zoom == ZOOM_OVERVIEW && painter->scene->lettered &&
        actor->civ != barbarians_of(painter->world))
        stamp.text[1] = (char)tolower((uint8_t)stamp.text[0]);
    if (zoom == ZOOM_NORMAL)
        put_actor_normal(painter, place, actor, stamp, escorted);
    else if (zoom == ZOOM_CLOSE)
        put_actor_close(painter, place, actor, stamp, escorted);
    else if (!escorted && !in_city)
        put_stamp(painter, place->at, stamp);
    if (!escorted && !in_city)
        put_letter(painter, place, actor->civ);
}

static bool has_ghost(const MapScene *scene, const Piece *piece)
{
    if (scene->ghosts)
        EACH (const Ghost, ghost, *scene->ghosts)
            if (ghost->actor.tag.serial == piece->tag.serial)
                return true;
    return false;
}

static void paint_pieces(const Painter *painter, const Place *place)
{
    const World *world = painter->world;
    CivId viewer = painter->scene->viewer;
    const Piece *pieces[] = {shown_group(world, viewer, place->hex),
                             shown_civilian(world, viewer, place->hex)};
    bool escorted = false;
    for (int32_t i = 0; i < COUNT_OF(pieces); i++) {
        const Piece *piece = pieces[i];
        if (!piece || has_ghost(painter->scene, piece))
            continue;
        Actor actor = actor_of_piece(piece);
        bool spent = !painter->scene->onlooker && piece->civ == viewer && world->active == viewer &&
                     piece->moves == 0;
        paint_actor(painter, place, &actor, spent, escorted);
        escorted = true;
    }
}

static void put_name(const Painter *painter, const Place *place, const City *city)
{
    Rect area = painter->camera->area;
    Line name = line_of("%s%s", city_began_as_capital(painter->world, city) ? "*" : "", city->name);
    int32_t columns = least(text_columns(name.text), MAX_NAME_COLUMNS);
    Point at = offset(place->at, -columns / 2, 1);
    Pen pen = pen_in(painter->canvas, area);
    pen.x = at.x - area.x;
    pen.y = at.y - area.y;
    if (rect_holds(area, place->at))
        pen.x = clamp(pen.x, 0, area.width - columns);
    pen_column(&pen, columns, place->seen ? LOOK_STRONG : LOOK_FAINT, "%s", name.text);
}

static void paint_city(const Painter *painter, const Place *place)
{
    if (place->tile->site != SITE_CITY)
        return;
    Zoom zoom = painter->camera->zoom;
    Stamp stamp = as_remembered(painter, place,
                                city_stamp(painter->world, painter->scene->viewer, place->tile));
    if (zoom == ZOOM_OVERVIEW)
        snprintf(stamp.text, sizeof stamp.text, place->tile->city_size > 9 ? "%d" : "[%d",
                 place->tile->city_size);
    put_stamp(painter, zoom == ZOOM_CLOSE ? offset(place->at, 0, -1) : place->at, stamp);
    if (zoom != ZOOM_OVERVIEW || place->tile->city_size <= 9)
        put_letter(painter, place, place->tile->owner);
    if (zoom != ZOOM_OVERVIEW)
        put_name(painter, place, city_at(painter->world, place->hex));
}

static void paint_explored(const Painter *painter, void (*paint)(const Painter *, const Place *))
{
    const Grid *grid = painter->world->grid;
    Rect hexes = camera_hexes(painter->camera, grid);
    for (int32_t y = hexes.y; y < hexes.y + hexes.height; y++)
        for (int32_t x = hexes.x; x < hexes.x + hexes.width; x++) {
            Place place = place_of(painter, y * grid->width + x);
            if (place.tile)
                paint(painter, &place);
        }
}

/* Recolours both cells of a hex of the overview. */
static void highlight(const Painter *painter, Point at, Look look)
{
    for (int32_t i = 0; i < 2; i++) {
        const Cell *cell = canvas_cell(painter->canvas, at.x + i, at.y);
        if (cell)
            put(painter, offset(at, i, 0), (char)cell->glyph, look);
    }
    wash(painter, (Rect){at.x, at.y, 2, 1}, LOOK_INVERSE);
}

static void paint_mark(const Painter *painter, const Mark *mark)
{
    Place place = place_of(painter, mark->hex);
    if (mark->wash != LOOK_PLAIN)
        wash_hex(painter, place.at, mark->wash);
    if (*mark->label && !(place.tile && place.tile->site == SITE_CITY))
        put_label(painter, place.at, mark->label, mark->ink);
    if (mark->outline == LOOK_PLAIN)
        return;
    if (painter->camera->zoom == ZOOM_OVERVIEW)
        highlight(painter, place.at, mark->outline);
    else
        outline(painter, place.at, mark->outline);
}

/* `sides` replace its left and right walls, so that it needs no colour to be found. */
static void paint_frame(const Painter *painter, Hex hex, const char *sides, Look look)
{
    Point at = place_of(painter, hex).at;
    if (painter->camera->zoom == ZOOM_OVERVIEW) {
        put(painter, offset(at, -1, 0), sides[0], look);
        put(painter, offset(at, 2, 0), sides[1], look);
    }
    for (int32_t i = 0; i < painter->shape->edge_count; i++) {
        const Edge *edge = &painter->shape->edges[i];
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

static int32_t hottest_of(const MapScene *scene)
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
    const Painter painter = {canvas, camera, &SHAPES[camera->zoom],
                             scene,  world,  hottest_of(scene)};
    canvas_fill(canvas, camera->area, LOOK_PLAIN);
    paint_explored(&painter, paint_ground);
    paint_explored(&painter, paint_border);
    paint_explored(&painter, paint_land);
    if (scene->marks)
        EACH (const Mark, mark, *scene->marks)
            paint_mark(&painter, mark);
    paint_explored(&painter, paint_city);
    paint_explored(&painter, paint_pieces);
    if (scene->ghosts)
        EACH (const Ghost, ghost, *scene->ghosts)
            if (ghost->hex != NONE) {
                Place place = place_of(&painter, ghost->hex);
                paint_actor(&painter, &place, &ghost->actor, false, false);
            }
    if (piece_exists(world, scene->selected) &&
        viewer_sees(world, scene->viewer, piece_of(world, scene->selected)->hex))
        paint_frame(&painter, piece_of(world, scene->selected)->hex, "()", LOOK_SELECTED);
    if (scene->cursor != NONE)
        paint_frame(&painter, scene->cursor, "><", LOOK_CURSOR);
}
