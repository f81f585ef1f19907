/* What the parts of map_draw() share. All drawing is clipped to the camera's area. */
#ifndef HEXREACH_UI_MAP_MAP_LAYERS_H
#define HEXREACH_UI_MAP_MAP_LAYERS_H

#include "ui/map/draw_map.h"
#include "ui/map/symbols.h"
#include "view/known.h"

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

static inline Point offset(Point at, int32_t columns, int32_t rows)
{
    return (Point){at.x + columns, at.y + rows};
}

static inline const TerrainRule *terrain_of(const Painter *painter, const Place *place)
{
    return &painter->world->rules->terrains.items[place->tile->terrain];
}

static inline void put_glyph(const Painter *painter, Point at, char glyph, Look look)
{
    if (rect_holds(painter->camera->area, at))
        canvas_put(painter->canvas, at.x, at.y, (uint8_t)glyph, look);
}

/* map_layers.c */
Place place_of(const Painter *painter, Hex hex);
void wash_cells(const Painter *painter, Rect cells, Look look);
void wash_hex(const Painter *painter, Point at, Look look);
void put_edge(const Painter *painter, Point at, const Edge *edge, char glyph, Look look);
/* About a middle cell; one of even length leans right. */
void put_stamp(const Painter *painter, Point at, Stamp stamp);
/* In place of a hex's terrain. */
void put_label(const Painter *painter, Point at, const char *label, Look ink);
/* What is out of sight loses its colour, but for what is still worth knowing at a glance. */
Stamp as_remembered(const Painter *painter, const Place *place, Stamp stamp);

/* The layers of an explored hex, from the bottom. draw_terrain.c: */
void paint_ground(const Painter *painter, const Place *place);
void paint_border(const Painter *painter, const Place *place);
void paint_land(const Painter *painter, const Place *place);
/* draw_cities_and_pieces.c: */
void paint_city(const Painter *painter, const Place *place);
void paint_pieces(const Painter *painter, const Place *place);
void paint_ghost(const Painter *painter, const Ghost *ghost);

#endif
