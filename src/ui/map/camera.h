/* Which part of a map is in view, and where its hexes lie on the canvas. */
#ifndef HEXREACH_UI_MAP_CAMERA_H
#define HEXREACH_UI_MAP_CAMERA_H

#include "ui/map/hex_shapes.h"
#include "ui/terminal/ui_context.h"

/* Place the camera before all else, each time that it is drawn. */
typedef struct {
    Zoom zoom;
    Rect area;    /* of the canvas */
    Point middle; /* the cell of the whole drawn map that is in the middle of the area */
} Camera;

/* In cells. */
Point drawn_map_size(Zoom zoom, const Grid *grid);
/* Keeps the same spot in the middle, as far as the edges of the map allow. */
void camera_place(Camera *camera, const Grid *grid, Rect area);
void camera_centre(Camera *camera, const Grid *grid, Hex hex);
/* Centres on the hex only if it is out of view or at the very edge. */
void camera_reveal(Camera *camera, const Grid *grid, Hex hex);
/* The columns and rows that hold `also` and every hex that the viewer has explored. */
Rect known_hexes(const World *world, CivId viewer, Hex also);
/* Shows as much as the camera can of these columns and rows of hexes, and as little else. */
void camera_fit_hexes(Camera *camera, const Grid *grid, Rect hexes);
void camera_zoom(Camera *camera, const Grid *grid, Zoom zoom, Hex about);
/* The middle cell of a hex on the canvas, which may be outside the area. */
Point camera_cell(const Camera *camera, const Grid *grid, Hex hex);
bool camera_shows(const Camera *camera, const Grid *grid, Hex hex);
/* The columns and rows of hexes that may have a cell in view. */
Rect camera_hexes(const Camera *camera, const Grid *grid);
/* The hex under a cell of the canvas, or NONE. */
Hex camera_hex(const Camera *camera, const Grid *grid, Point cell);
/* Obeys what moves a cursor or the camera: directions, arrows, panning, the wheel, centre and zoom.
 * True if the input was one of those. */
bool camera_handle(Camera *camera, const Grid *grid, Hex *cursor, Input input);

#endif
