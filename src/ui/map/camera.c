#include "ui/map/camera.h"

/* Within the whole drawn map. */
static Point drawn_cell(Zoom zoom, Point hex)
{
    Point pitch = HEX_SHAPES[zoom].pitch;
    int32_t margin = zoom == ZOOM_OVERVIEW ? 0 : pitch.x / 2;
    return (Point){hex.x * pitch.x + (hex.y & 1) * pitch.x / 2 + margin,
                   hex.y * pitch.y + pitch.y / 2};
}

/* The cell of the whole drawn map that is at the top left of the area. */
static Point corner_of(const Camera *camera)
{
    return (Point){camera->middle.x - camera->area.width / 2,
                   camera->middle.y - camera->area.height / 2};
}

/* A map that fits is centred. Any other can show only a little of what lies past its edge. */
static int32_t clamp_camera_axis(int32_t middle, int32_t whole, int32_t room, int32_t slack)
{
    if (whole <= room)
        return whole / 2;
    return clamp(middle, room / 2 - slack, whole - (room - room / 2) + slack);
}

Point drawn_map_size(Zoom zoom, const Grid *grid)
{
    Point pitch = HEX_SHAPES[zoom].pitch;
    return (Point){grid->width * pitch.x + pitch.x / 2 + (zoom != ZOOM_OVERVIEW),
                   grid->height * pitch.y + pitch.y / 2};
}

void camera_place(Camera *camera, const Grid *grid, Rect area)
{
    Point pitch = HEX_SHAPES[camera->zoom].pitch, whole = drawn_map_size(camera->zoom, grid);
    camera->area = area;
    camera->middle.x = clamp_camera_axis(camera->middle.x, whole.x, area.width, pitch.x * 2);
    camera->middle.y = clamp_camera_axis(camera->middle.y, whole.y, area.height, pitch.y * 2);
}

void camera_centre(Camera *camera, const Grid *grid, Hex hex)
{
    camera->middle = drawn_cell(camera->zoom, hex_point(grid, hex));
    camera_place(camera, grid, camera->area);
}

void camera_reveal(Camera *camera, const Grid *grid, Hex hex)
{
    Point pitch = HEX_SHAPES[camera->zoom].pitch;
    if (!rect_holds(rect_inset(camera->area, pitch.x + 1, pitch.y + 1),
                    camera_cell(camera, grid, hex)))
        camera_centre(camera, grid, hex);
}

/* A lone hex, such as a watchtower that all have heard of, does not count. */
static bool is_in_known_land(const World *world, CivId viewer, Hex hex)
{
    if (civ_explored(world, viewer, hex))
        EACH_NEIGHBOUR (next, world->grid, hex)
            if (civ_explored(world, viewer, next))
                return true;
    return false;
}

Rect known_hexes(const World *world, CivId viewer, Hex also)
{
    Point low = hex_point(world->grid, also), high = low;
    for (Hex hex = 0; hex < world->tiles.count; hex++)
        if (viewer == NONE || is_in_known_land(world, viewer, hex)) {
            Point at = hex_point(world->grid, hex);
            low = (Point){least(low.x, at.x), least(low.y, at.y)};
            high = (Point){most(high.x, at.x), most(high.y, at.y)};
        }
    return (Rect){low.x, low.y, high.x - low.x + 1, high.y - low.y + 1};
}

void camera_fit_hexes(Camera *camera, const Grid *grid, Rect hexes)
{
    Point pitch = HEX_SHAPES[camera->zoom].pitch, start = {hexes.x * pitch.x, hexes.y * pitch.y};
    camera->middle.x =
        start.x + clamp_camera_axis(camera->middle.x - start.x, (hexes.width + 1) * pitch.x,
                                    camera->area.width, pitch.x);
    camera->middle.y =
        start.y + clamp_camera_axis(camera->middle.y - start.y, hexes.height * pitch.y + 1,
                                    camera->area.height, pitch.y);
    camera_place(camera, grid, camera->area);
}

void camera_zoom(Camera *camera, const Grid *grid, Zoom zoom, Hex about)
{
    camera->zoom = zoom;
    camera_centre(camera, grid, about);
}

Point camera_cell(const Camera *camera, const Grid *grid, Hex hex)
{
    Point cell = drawn_cell(camera->zoom, hex_point(grid, hex)), corner = corner_of(camera);
    return (Point){camera->area.x + cell.x - corner.x, camera->area.y + cell.y - corner.y};
}

bool camera_shows(const Camera *camera, const Grid *grid, Hex hex)
{
    return rect_holds(camera->area, camera_cell(camera, grid, hex));
}

Rect camera_hexes(const Camera *camera, const Grid *grid)
{
    Point pitch = HEX_SHAPES[camera->zoom].pitch, corner = corner_of(camera);
    int32_t left = most(0, corner.x / pitch.x - 2), top = most(0, corner.y / pitch.y - 1);
    int32_t right = least(grid->width, (corner.x + camera->area.width) / pitch.x + 2);
    int32_t bottom = least(grid->height, (corner.y + camera->area.height) / pitch.y + 1);
    return (Rect){left, top, right - left, bottom - top};
}

Hex camera_hex(const Camera *camera, const Grid *grid, Point cell)
{
    if (!rect_holds(camera->area, cell))
        return NONE;
    const HexShape *shape = &HEX_SHAPES[camera->zoom];
    Point corner = corner_of(camera);
    Point at = {cell.x - camera->area.x + corner.x, cell.y - camera->area.y + corner.y};
    for (int32_t near = 0; near < 9; near++) {
        Point hex = {at.x / shape->pitch.x + near % 3 - 1, at.y / shape->pitch.y + near / 3 - 1};
        Point middle = drawn_cell(camera->zoom, hex);
        for (int32_t row = 0; row < shape->row_count; row++)
            if (rect_holds(shape->rows[row], (Point){at.x - middle.x, at.y - middle.y}))
                return hex_at(grid, hex);
    }
    return NONE;
}

/* Up and down keep to a column of the grid, so that they zigzag about a straight line. */
static Hex cursor_after(const Grid *grid, Hex cursor, Action action)
{
    Point at = hex_point(grid, cursor);
    switch (action) {
    case ACTION_UP:
        return hex_at(grid, (Point){at.x, at.y - 1});
    case ACTION_DOWN:
        return hex_at(grid, (Point){at.x, at.y + 1});
    case ACTION_LEFT:
        return grid->neighbours[cursor][WEST];
    case ACTION_RIGHT:
        return grid->neighbours[cursor][EAST];
    default:
        return grid->neighbours[cursor][action - ACTION_EAST];
    }
}

static void pan(Camera *camera, const Grid *grid, int32_t columns, int32_t rows)
{
    camera->middle.x += columns;
    camera->middle.y += rows;
    camera_place(camera, grid, camera->area);
}

/* The cursor goes along with the view. */
static void pan_with_cursor(Camera *camera, const Grid *grid, Hex *cursor, Point hexes)
{
    Point at = hex_point(grid, *cursor), pitch = HEX_SHAPES[camera->zoom].pitch;
    *cursor = hex_at(grid, (Point){clamp(at.x + hexes.x, 0, grid->width - 1),
                                   clamp(at.y + hexes.y, 0, grid->height - 1)});
    pan(camera, grid, hexes.x * pitch.x, hexes.y * pitch.y);
}

bool camera_handle(Camera *camera, const Grid *grid, Hex *cursor, Input input)
{
    enum { LEAP_HEXES = 4, WHEEL_ROWS = 4 };
    Action action = input.action;
    if (*cursor == NONE)
        return false;
    if (input.kind == INPUT_WHEEL) {
        pan(camera, grid, 0, action == ACTION_UP ? -WHEEL_ROWS : WHEEL_ROWS);
    } else if ((action >= ACTION_UP && action <= ACTION_RIGHT) ||
               (action >= ACTION_EAST && action <= ACTION_NORTH_EAST)) {
        Hex next = cursor_after(grid, *cursor, action);
        *cursor = next == NONE ? *cursor : next;
        camera_reveal(camera, grid, *cursor);
    } else if (action == ACTION_PAN_UP || action == ACTION_PAN_DOWN) {
        pan_with_cursor(camera, grid, cursor,
                        (Point){0, action == ACTION_PAN_UP ? -LEAP_HEXES : LEAP_HEXES});
    } else if (action == ACTION_PAN_LEFT || action == ACTION_PAN_RIGHT) {
        pan_with_cursor(camera, grid, cursor,
                        (Point){action == ACTION_PAN_LEFT ? -LEAP_HEXES : LEAP_HEXES, 0});
    } else if (action == ACTION_CENTRE) {
        camera_centre(camera, grid, *cursor);
    } else if (action == ACTION_ZOOM) {
        camera_zoom(camera, grid, (Zoom)((camera->zoom + 1) % ZOOM_COUNT), *cursor);
    } else {
        return false;
    }
    return true;
}
