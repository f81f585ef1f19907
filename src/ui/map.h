/* Draws a world as hexes, at three zooms, through one civilization's fog or none. */
#ifndef HEXREACH_UI_MAP_H
#define HEXREACH_UI_MAP_H

#include "game/event.h"
#include "ui/shell.h"

/* A hex is 4 by 2 cells, 8 by 4, or 2 by 1. */
typedef enum { ZOOM_NORMAL, ZOOM_CLOSE, ZOOM_OVERVIEW, ZOOM_COUNT } Zoom;

/* Which part of the map is in view. Place it before all else, each time that it is drawn. */
typedef struct {
    Zoom zoom;
    Rect area;    /* of the canvas */
    Point middle; /* the cell of the whole drawn map that is in the middle of the area */
} Camera;

/* Keeps the same spot in the middle, as far as the edges of the map allow. */
void camera_place(Camera *camera, const Grid *grid, Rect area);
void camera_centre(Camera *camera, const Grid *grid, Hex hex);
/* Centres on the hex only if it is out of view or at the very edge. */
void camera_reveal(Camera *camera, const Grid *grid, Hex hex);
/* Shows as much as it can of these columns and rows of hexes, and as little else. */
void camera_favour(Camera *camera, const Grid *grid, Rect hexes);
/* The columns and rows that hold `also` and every hex that the viewer has explored. */
Rect known_hexes(const World *world, CivId viewer, Hex also);
void camera_zoom(Camera *camera, const Grid *grid, Zoom zoom, Hex about);
/* The middle cell of a hex on the canvas, which may be outside the area. */
Point camera_cell(const Camera *camera, const Grid *grid, Hex hex);
bool camera_shows(const Camera *camera, const Grid *grid, Hex hex);
/* The hex under a cell of the canvas, or NONE. */
Hex camera_hex(const Camera *camera, const Grid *grid, Point cell);
/* Obeys what moves a cursor or the camera: directions, arrows, panning, the wheel, centre and zoom.
 * True if the input was one of those. */
bool camera_handle(Camera *camera, const Grid *grid, Hex *cursor, Input input);

/* Something to point out on one hex, explored or not. A Look of LOOK_PLAIN changes nothing. */
typedef struct {
    Hex hex;
    Look outline; /* in the overview, which has no outlines, it colours the hex */
    Look wash;
    char label[4]; /* in place of the terrain, but never of a piece or a city */
    Look ink;      /* of the label */
} Mark;

/* Later ones are drawn over earlier ones. */
typedef ARRAY(Mark) MarkList;

/* A piece shown where it was, in playback. The real one of that serial is not drawn. */
typedef struct {
    Actor actor;
    Hex hex; /* NONE to hide it */
} Ghost;

typedef ARRAY(Ghost) GhostList;

/* Start from map_scene(). What it points to is only borrowed. */
typedef struct {
    const World *world;
    CivId viewer; /* NONE sees everything */
    Hex cursor;   /* or NONE */
    PieceId selected;
    bool onlooker;       /* gives no orders, so pieces that have moved are not dimmed */
    bool lettered;       /* each other realm's letter stands before its pieces and cities */
    bool yields;         /* food, production and gold in place of the terrain */
    const int32_t *heat; /* by hex, or NULL: a wash and a digit for whatever is above 0 */
    Look heat_scale;     /* LOOK_HEAT or LOOK_WORTH */
    const MarkList *marks;
    const GhostList *ghosts;
} MapScene;

static inline MapScene map_scene(const World *world, CivId viewer)
{
    return (MapScene){.world = world,
                      .viewer = viewer,
                      .cursor = NONE,
                      .selected = NONE,
                      .heat_scale = LOOK_HEAT};
}

void map_draw(Canvas *canvas, const Camera *camera, const MapScene *scene);

#endif
