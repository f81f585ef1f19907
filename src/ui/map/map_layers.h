/* What the parts of map_draw() share. All drawing is clipped to the camera's area. */
#ifndef HEXREACH_UI_MAP_MAP_LAYERS_H
#define HEXREACH_UI_MAP_MAP_LAYERS_H

#include "ui/map/draw_map.h"
#include "ui/map/symbols.h"
#include "view/known.h"

typedef struct {
    Canvas *canvas;
    const Camera *camera;
    const HexShape *shape;
    const MapScene *scene;
    const World *world;
    int32_t hottest;
    bool painted;
    MapSignSet *shown; /* so far */
} MapPainter;

/* One hex in view. */
typedef struct {
    Hex hex;
    Point at;
    const Tile *tile; /* NULL if the hex is unexplored */
    bool seen;
} ScreenHex;

static inline Point offset(Point at, int32_t columns, int32_t rows)
{
    return (Point){at.x + columns, at.y + rows};
}

static inline const TerrainRule *terrain_of(const MapPainter *painter, const ScreenHex *place)
{
    return &painter->world->rules->terrains.items[place->tile->terrain];
}

static inline void put_glyph(const MapPainter *painter, Point at, char glyph, Look look)
{
    if (rect_holds(painter->camera->area, at))
        canvas_put(painter->canvas, at.x, at.y, (uint8_t)glyph, look);
}

/* NULL outside the camera's area. */
static inline const Cell *map_cell(const MapPainter *painter, Point at)
{
    return rect_holds(painter->camera->area, at) ? canvas_cell(painter->canvas, at.x, at.y) : NULL;
}

static inline const Style *painter_styles(const MapPainter *painter)
{
    return painter->canvas->theme->styles[painter->canvas->depth];
}

static inline void note_sign(const MapPainter *painter, MapSign sign)
{
    *painter->shown |= 1U << sign;
}

static inline MapSymbol on_plate(MapSymbol stamp)
{
    stamp.wash = LOOK_PLATE;
    return stamp;
}

/* Bits that look random, and are always the same for a point. */
static inline uint32_t scatter(Point at)
{
    uint32_t bits = (uint32_t)at.x * 0x9E3779B1U ^ (uint32_t)at.y * 0x85EBCA77U;
    return (bits ^ bits >> 15) * 0x2C1B3C6DU >> 16;
}

/* map_layers.c */
/* From 1 to 9, or 0 where there is none. */
int32_t heat_of(const MapPainter *painter, Hex hex);
Look heat_look(const MapPainter *painter, Hex hex);
/* On painted ground, in a colour that is so many percent lighter, or darker if that is negative. */
void put_scenery(const MapPainter *painter, Point at, char glyph, int32_t lighter);
/* The same in given colours, with the look's boldness. */
void put_paint(const MapPainter *painter, Point at, char glyph, Look look, Rgb ground, Rgb ink);
/* Whether a cell has only painted ground, scenery or a road. */
bool is_free(const MapPainter *painter, Point at);
/* Whether a cell has a background of its own, as a part of a piece or a name does. */
bool is_solid(const MapPainter *painter, Point at);
/* From `at` rightward. */
void put_text(const MapPainter *painter, Point at, MapSymbol stamp);
/* The same, whole or not at all; false if it did not fit. */
bool put_if_free(const MapPainter *painter, Point at, MapSymbol stamp);
/* Whether groups of two realms at war stand on or beside the hex. */
bool is_on_front(const MapPainter *painter, Hex hex);
ScreenHex screen_hex_of(const MapPainter *painter, Hex hex);
void set_cells_background(const MapPainter *painter, Rect cells, Look look);
void set_hex_background(const MapPainter *painter, Point at, Look look);
void put_edge(const MapPainter *painter, Point at, const OutlineCell *edge, char glyph, Look look);
/* About a middle cell; one of even length leans right. */
void put_symbol(const MapPainter *painter, Point at, MapSymbol stamp);
/* In place of a hex's terrain. */
void put_label(const MapPainter *painter, Point at, const char *label, Look ink);
/* For the name of a hex whose middle is in view: below it, and moved in from the edge rather than
 * cut by it. On the last row it goes above, beside any garrison. */
Pen pen_for_name(const MapPainter *painter, const ScreenHex *place, int32_t columns);
/* What is out of sight loses its colour, but for what is still worth knowing at a glance. */
MapSymbol as_remembered(const MapPainter *painter, const ScreenHex *place, MapSymbol stamp);

/* The layers of an explored hex, from the bottom. draw_terrain.c: */
void paint_ground(const MapPainter *painter, const ScreenHex *place);
void paint_border(const MapPainter *painter, const ScreenHex *place);
void paint_land(const MapPainter *painter, const ScreenHex *place);
/* draw_scenery.c, in place of paint_ground() on a painted map: */
void paint_scenery(const MapPainter *painter, const ScreenHex *place);
void paint_pass(const MapPainter *painter, const ScreenHex *place);
void paint_front(const MapPainter *painter, const ScreenHex *place);
/* draw_marks.c: */
void paint_mark(const MapPainter *painter, const HexHighlight *mark);
/* `sides` replace its left and right walls, so that it needs no colour to be found. */
void paint_frame(const MapPainter *painter, Hex hex, const char *sides, Look look);
/* draw_places.c, in place of paint_city() on a painted map: */
void paint_town(const MapPainter *painter, const ScreenHex *place);
void paint_towers(const MapPainter *painter);
void paint_realm_names(const MapPainter *painter);
/* The enemy soldiers at a city, if the viewer is one to be warned of them. */
int32_t besiegers_shown(const MapPainter *painter, const City *city);
/* draw_counters.c: */
void put_counter(const MapPainter *painter, const ScreenHex *place, const EventActor *actor,
                 bool spent, bool escorted);
void paint_foot(const MapPainter *painter, const ScreenHex *place);
/* draw_cities_and_pieces.c: */
bool has_ghost(const MapScene *scene, const Piece *piece);
void paint_city(const MapPainter *painter, const ScreenHex *place);
void paint_pieces(const MapPainter *painter, const ScreenHex *place);
void paint_playback_piece(const MapPainter *painter, const PlaybackPiece *ghost);

#endif
