/* The characters that give painted ground its texture, in colours near its own. */
#include "ui/map/map_layers.h"

enum { LATTICE_SHADE = -13, TEXTURE_LIGHT = 40 };

/* Only where pieces walk and are seen to, so that it never competes with a mountain. */
static void put_lattice(const MapPainter *painter, const ScreenHex *place)
{
    const World *world = painter->world;
    for (int32_t i = 0; i < painter->shape->edge_count; i++) {
        const OutlineCell *edge = &painter->shape->edges[i];
        Hex next = world->grid->neighbours[place->hex][edge->side];
        if (edge->side < WEST && next != NONE && viewer_sees(world, painter->scene->viewer, next) &&
            terrain_is_land(terrain_at(world, next)))
            put_scenery(painter, offset(place->at, edge->at.x, edge->at.y), edge->glyph,
                        LATTICE_SHADE);
    }
}

/* `snow` is its share in the cell's ground, and the slope's line is whiter still. */
static void put_rock(const MapPainter *painter, Point at, char glyph, float snow, float line)
{
    const Cell *cell = map_cell(painter, at);
    if (!cell)
        return;
    const Style *styles = painter_styles(painter);
    Rgb ground = colour_rgb(cell->ground);
    Rgb lit = snow > 0 ? rgb_mix(ground, colour_rgb(styles[LOOK_SNOW].paper), snow)
                       : rgb_scale(ground, 1 + snow);
    put_paint(painter, at, glyph, LOOK_STRONG, lit,
              rgb_mix(ground, colour_rgb(styles[LOOK_SNOW].ink), line));
}

/* A triangle as large as the hex, lit from the west, whose slopes are the sides of the glyph. */
static void put_peak(const MapPainter *painter, const ScreenHex *place, const char *glyph)
{
    int32_t rows = painter->shape->pitch.y;
    float light = place->seen ? 1 : 0.62F;
    Point top = offset(place->at, rows == 1, -rows / 2);
    for (int32_t row = 0; row < rows; row++) {
        float high = light * (1 - (float)row / (float)rows);
        for (int32_t step = 0; step <= row; step++) {
            bool slope = step == row;
            put_rock(painter, offset(top, -1 - step, row), slope ? glyph[0] : ' ',
                     slope ? 0.2F * high : 0.62F * high, 0.35F * light + 0.65F * high);
            put_rock(painter, offset(top, step, row), slope ? glyph[2] : ' ',
                     slope ? -0.18F : 0.5F * high - 0.2F * light, 0.1F * light + 0.75F * high);
        }
    }
}

static bool is_at_border(const World *world, Hex hex)
{
    EACH_NEIGHBOUR (next, world->grid, hex)
        if (tile_at(world, next)->owner != tile_at(world, hex)->owner)
            return true;
    return false;
}

/* The characters of the glyph, strewn over the hex as thickly as they fill the glyph, but
 * never on a border. */
static void strew(const MapPainter *painter, const ScreenHex *place, const char *glyph,
                  int32_t odds)
{
    Point seed = hex_point(painter->world->grid, place->hex);
    bool at_border = is_at_border(painter->world, place->hex);
    int32_t light = place->seen ? TEXTURE_LIGHT * 3 / 4 : TEXTURE_LIGHT * 2 / 3;
    for (int32_t i = 0; i < painter->shape->row_count; i++) {
        Rect row = painter->shape->rows[i];
        if (i != painter->shape->row_count / 2 && at_border)
            continue;
        for (int32_t cell = 0; cell < row.width * row.height; cell++) {
            Point at = {row.x + cell % row.width, row.y + cell / row.width};
            uint32_t bits = scatter((Point){seed.x * 16 + at.x, seed.y * 16 + at.y});
            if ((int32_t)(bits % 100) < odds && glyph[bits / 100 % 3] != ' ')
                put_scenery(painter, offset(place->at, at.x, at.y), glyph[bits / 100 % 3], light);
        }
    }
}

void paint_scenery(const MapPainter *painter, const ScreenHex *place)
{
    const TerrainRule *terrain = terrain_of(painter, place);
    MapSymbol symbol = terrain_symbol(painter->world->rules, place->tile->terrain);
    Zoom zoom = painter->camera->zoom;
    char mark = symbol.text[symbol.text[1] != ' '];
    if (terrain->water) {
        strew(painter, place, symbol.text, zoom == ZOOM_CLOSE || !place->seen ? 7 : 14);
    } else if (terrain->impassable) {
        put_peak(painter, place, symbol.text);
    } else if (zoom == ZOOM_OVERVIEW) {
        put_scenery(painter, place->at, mark, TEXTURE_LIGHT * 2 / 3);
    } else {
        if (place->seen)
            put_lattice(painter, place);
        strew(painter, place, symbol.text, (terrain->height > 0 ? 48 : 18) / (place->seen ? 1 : 2));
        put_scenery(painter, place->at, mark, place->seen ? TEXTURE_LIGHT : TEXTURE_LIGHT * 2 / 3);
    }
}

static bool is_peak(const MapPainter *painter, Hex hex)
{
    return hex != NONE && shown_tile(painter->world, painter->scene->viewer, hex) &&
           terrain_at(painter->world, hex)->impassable && !terrain_at(painter->world, hex)->water;
}

/* A lone peak is simply walked round. */
static bool is_in_range(const MapPainter *painter, Hex hex)
{
    if (is_peak(painter, hex))
        EACH_NEIGHBOUR (next, painter->world->grid, hex)
            if (is_peak(painter, next))
                return true;
    return false;
}

/* Ranges stand on two sides of it, and a way leads out between them at each end. */
static bool is_pass(const MapPainter *painter, Hex hex)
{
    const World *world = painter->world;
    const Hex *around = world->grid->neighbours[hex];
    int32_t changes = 0, sides = COUNT_OF(world->grid->neighbours[hex]);
    bool walled = false, started = false, first = false;
    for (int32_t side = 0; side < sides; side++) {
        Hex next = around[side];
        bool wall = is_in_range(painter, next);
        if (!wall && (next == NONE || !shown_tile(world, painter->scene->viewer, next) ||
                      !terrain_is_land(terrain_at(world, next))))
            continue;
        changes += started && wall != walled;
        first = started ? first : wall;
        started = true;
        walled = wall;
    }
    return changes + (walled != first) >= 4;
}

void paint_pass(const MapPainter *painter, const ScreenHex *place)
{
    if (!terrain_is_land(terrain_of(painter, place)) || !is_pass(painter, place->hex))
        return;
    bool overview = painter->camera->zoom == ZOOM_OVERVIEW;
    Point at = offset(place->at, overview - 1, 0);
    if (put_if_free(painter, at, MAP_SIGNS[MAP_SIGN_PASS].symbol) ||
        (!overview && put_if_free(painter, offset(at, 0, 1), MAP_SIGNS[MAP_SIGN_PASS].symbol)))
        note_sign(painter, MAP_SIGN_PASS);
}

/* On the sides that face the rest of the front; and on any others, if too few of those show it. */
void paint_front(const MapPainter *painter, const ScreenHex *place)
{
    enum { FEWEST_MARKS = 2 };
    if (!is_on_front(painter, place->hex))
        return;
    const HexShape *shape = painter->shape;
    MapSymbol mark = MAP_SIGNS[MAP_SIGN_FRONT].symbol;
    int32_t marks = 0;
    for (int32_t i = 0; i < shape->edge_count; i++) {
        const OutlineCell *edge = &shape->edges[i];
        Hex next = painter->world->grid->neighbours[place->hex][edge->side];
        Point at = offset(place->at, edge->at.x, edge->at.y);
        const Cell *cell = map_cell(painter, at);
        if (edge->crossing && cell && next != NONE && is_on_front(painter, next))
            marks += cell->look == mark.look || put_if_free(painter, at, mark);
    }
    for (int32_t i = 0; i < shape->edge_count && marks < FEWEST_MARKS; i++) {
        const OutlineCell *edge = &shape->edges[i];
        if (edge->crossing)
            marks += put_if_free(painter, offset(place->at, edge->at.x, edge->at.y), mark);
    }
    if (marks > 0)
        note_sign(painter, MAP_SIGN_FRONT);
}
