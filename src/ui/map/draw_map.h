/* Draws a world as hexes, at three zooms, from one civilization's view or the real world. */
#ifndef HEXREACH_UI_MAP_DRAW_MAP_H
#define HEXREACH_UI_MAP_DRAW_MAP_H

#include "game/event.h"
#include "ui/map/camera.h"
#include "ui/map/symbols.h"

/* Something to point out on one hex, explored or not. A Look of LOOK_PLAIN changes nothing. */
typedef struct {
    Hex hex;
    Look outline; /* in the overview, which has no outlines, it colours the hex */
    Look wash;
    char label[4];      /* in place of the terrain, but never of a piece or a city */
    Look ink;           /* of the label */
    int32_t strength;   /* of the wash on painted ground, in percent; 0 for the usual */
    bool leads, dotted; /* it is a step of a route, to `next` */
    Hex next;
} HexHighlight;

/* Later ones are drawn over earlier ones. */
typedef ARRAY(HexHighlight) HighlightList;

/* Adds an arrow on each hex of a way, from index `first` to the last but one. */
void mark_route(HighlightList *marks, const World *world, const IdList *hexes, int32_t first,
                Look ink);

/* A piece shown where it was, or will be. The real one of that serial is not drawn. */
typedef struct {
    EventActor actor;
    Hex hex; /* NONE to hide it */
} PlaybackPiece;

typedef ARRAY(PlaybackPiece) PlaybackPieceList;

/* Start from map_scene(). What the scene points to is only borrowed. */
typedef struct {
    const World *world; /* a view, unless `viewer` is NONE */
    CivId viewer;       /* NONE sees everything */
    Hex cursor;         /* or NONE */
    PieceId selected;
    bool spectating;     /* gives no orders, so pieces that have moved are not dimmed */
    bool lettered;       /* each other realm's letter stands before its pieces and cities */
    bool scenic;         /* only the painted ground, as a backdrop */
    bool yields;         /* food, production and gold in place of the terrain */
    const int32_t *heat; /* by hex, or NULL: a wash and a digit for whatever is above 0 */
    Look heat_scale;     /* LOOK_HEAT or LOOK_WORTH */
    const HighlightList *marks;
    const PlaybackPieceList *ghosts;
} MapScene;

static inline MapScene map_scene(const World *world, CivId viewer)
{
    return (MapScene){.world = world,
                      .viewer = viewer,
                      .cursor = NONE,
                      .selected = NONE,
                      .heat_scale = LOOK_HEAT};
}

/* Returns the signs that it drew. */
MapSignSet map_draw(Canvas *canvas, const Camera *camera, const MapScene *scene);
/* ")( pass  Fe Iron": those signs, and then the resources in view from its middle outward, while
 * the pen's line has room. */
void map_write_key(Pen pen, const Camera *camera, const MapScene *scene, MapSignSet shown);

#endif
