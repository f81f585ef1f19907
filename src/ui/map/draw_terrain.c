/* The ground of the map: outlines, borders, terrain, roads and yields. */
#include "ui/map/map_layers.h"

void paint_ground(const MapPainter *painter, const ScreenHex *place)
{
    if (heat_of(painter, place->hex) > 0)
        set_hex_background(painter, place->at, heat_look(painter, place->hex));
    else if (place->seen)
        set_hex_background(painter, place->at,
                           (Look)(LOOK_GROUND + named_tint(terrain_of(painter, place)->colour)));
    for (int32_t i = 0; i < painter->shape->edge_count; i++) {
        const OutlineCell *edge = &painter->shape->edges[i];
        Hex next = painter->world->grid->neighbours[place->hex][edge->side];
        bool lit = place->seen ||
                   (next != NONE && viewer_sees(painter->world, painter->scene->viewer, next));
        put_edge(painter, place->at, edge, edge->glyph, lit ? LOOK_GRID : LOOK_FOG_GRID);
    }
}

static const Tile *tile_beyond(const MapPainter *painter, const ScreenHex *place, Direction side)
{
    Hex next = painter->world->grid->neighbours[place->hex][side];
    return next == NONE ? NULL : shown_tile(painter->world, painter->scene->viewer, next);
}

/* On painted ground it is a line that other things may cover, brighter than the band under it. */
static void put_border(const MapPainter *painter, Point at, char glyph, CivId owner)
{
    Look look = civ_look(painter->world, owner);
    const Cell *cell = map_cell(painter, at);
    if (cell && painter->painted)
        put_paint(painter, at, glyph, look, colour_rgb(cell->ground),
                  colour_rgb(painter_styles(painter)[look].ink));
    else
        put_glyph(painter, at, glyph, look);
}

void paint_border(const MapPainter *painter, const ScreenHex *place)
{
    CivId owner = place->tile->owner;
    for (int32_t i = 0; i < painter->shape->edge_count && owner != NONE; i++) {
        const OutlineCell *edge = &painter->shape->edges[i];
        const Tile *next = tile_beyond(painter, place, edge->side);
        if (!next || next->owner != owner)
            put_border(painter, offset(place->at, edge->at.x, edge->at.y), edge->glyph, owner);
    }
}

static void paint_road(const MapPainter *painter, const ScreenHex *place)
{
    const HexShape *shape = painter->shape;
    if (place->tile->road == ROAD_NONE || shape->edge_count == 0)
        return;
    bool whole = place->tile->road == ROAD_WHOLE, joined = place->tile->site == SITE_CITY;
    Look look = place->seen || painter->painted ? LOOK_ROAD : LOOK_REMEMBERED;
    for (int32_t i = 0; i < shape->edge_count && whole; i++) {
        const OutlineCell *edge = &shape->edges[i];
        const Tile *next = tile_beyond(painter, place, edge->side);
        if (edge->crossing && next && next->road == ROAD_WHOLE) {
            put_edge(painter, place->at, edge, edge->crossing, look);
            joined = true;
        }
    }
    if (!joined)
        put_glyph(painter, offset(place->at, 0, shape->rows[shape->row_count - 1].y),
                  whole ? '+' : 'x', whole ? look : LOOK_BURNT);
}

/* Three cells: food, production and gold. */
static void put_yields(const MapPainter *painter, const ScreenHex *place)
{
    Yields yields = shown_yields(painter->world, painter->scene->viewer, place->hex);
    for (Yield yield = FOOD; yield <= GOLD; yield++) {
        int32_t amount = clamp(yields.of[yield], 0, 9);
        put_glyph(painter, offset(place->at, (int32_t)yield - 1, 0),
                  amount ? (char)('0' + amount) : '-', amount ? yield_look(yield) : LOOK_GRID);
    }
}

/* "2f1p", below the middle. */
static void put_lettered_yields(const MapPainter *painter, const ScreenHex *place)
{
    Yields yields = shown_yields(painter->world, painter->scene->viewer, place->hex);
    int32_t kinds = (yields.of[FOOD] > 0) + (yields.of[PRODUCTION] > 0) + (yields.of[GOLD] > 0);
    Point at = offset(place->at, -kinds, 1);
    for (Yield yield = FOOD; yield <= GOLD; yield++) {
        if (yields.of[yield] <= 0)
            continue;
        Look look = place->seen ? yield_look(yield) : LOOK_REMEMBERED;
        put_glyph(painter, at, (char)('0' + least(yields.of[yield], 9)), look);
        put_glyph(painter, offset(at, 1, 0), YIELD_NAMES[yield][0], look);
        at.x += 2 + (kinds < 3);
    }
}

static void paint_land_normal(const MapPainter *painter, const ScreenHex *place, MapSymbol feature)
{
    if (painter->scene->yields && place->tile->site == SITE_NONE) {
        put_yields(painter, place);
        return;
    }
    if (!*feature.text && !painter->painted)
        feature = terrain_symbol(painter->world->rules, place->tile->terrain);
    put_symbol(painter, place->at, as_remembered(painter, place, feature));
}

static void paint_land_close(const MapPainter *painter, const ScreenHex *place, MapSymbol feature)
{
    MapSymbol terrain =
        as_remembered(painter, place, terrain_symbol(painter->world->rules, place->tile->terrain));
    if (place->tile->site == SITE_CITY)
        return;
    if (painter->painted) {
        put_symbol(painter, offset(place->at, 0, -1), feature);
        if (painter->scene->yields && !terrain_of(painter, place)->impassable)
            put_lettered_yields(painter, place);
        return;
    }
    put_symbol(painter, offset(place->at, -2, -1), terrain);
    put_symbol(painter, offset(place->at, 2, -1),
               *feature.text ? as_remembered(painter, place, feature) : terrain);
    put_symbol(painter, place->at, terrain);
    if (!terrain_of(painter, place)->impassable)
        put_lettered_yields(painter, place);
}

/* With no outlines, a mark beside the terrain shows whose land it is. */
static void paint_land_overview(const MapPainter *painter, const ScreenHex *place,
                                MapSymbol feature)
{
    const Rules *rules = painter->world->rules;
    const Tile *tile = place->tile;
    if (tile->site != SITE_NONE || (tile_supply(rules, *tile) != SUPPLY_NONE && *feature.text)) {
        put_symbol(painter, place->at,
                   as_remembered(painter, place,
                                 map_symbol_of(feature.look, "%.2s",
                                               tile->site == SITE_CAMP ? "XX" : feature.text + 1)));
        return;
    }
    if (painter->painted)
        return;
    MapSymbol terrain = terrain_symbol(rules, tile->terrain);
    terrain.text[0] = terrain.text[terrain.text[1] != ' '];
    terrain.text[1] = '\0';
    put_symbol(painter, place->at, as_remembered(painter, place, terrain));
    if (tile->owner != NONE)
        put_glyph(painter, offset(place->at, 1, 0), '\'', civ_look(painter->world, tile->owner));
}

void paint_land(const MapPainter *painter, const ScreenHex *place)
{
    static void (*const PAINT[ZOOM_COUNT])(const MapPainter *, const ScreenHex *,
                                           MapSymbol) = {[ZOOM_NORMAL] = paint_land_normal,
                                                         [ZOOM_CLOSE] = paint_land_close,
                                                         [ZOOM_OVERVIEW] = paint_land_overview};
    const Tile *tile = place->tile;
    MapSymbol feature = feature_symbol(painter->world->rules, tile);
    if (painter->painted && tile->resource != NONE && tile->improvement == NONE &&
        tile->site == SITE_NONE)
        feature.text[0] = ' ';
    if (painter->painted && tile->site == SITE_CAMP)
        feature.look = LOOK_BARBARIAN;
    PAINT[painter->camera->zoom](painter, place, feature);
    paint_road(painter, place);
    int32_t heat = heat_of(painter, place->hex);
    if (heat > 0 && tile->site == SITE_NONE)
        put_label(painter, place->at, (const char[]){(char)('0' + heat), '\0'}, LOOK_STRONG);
}
