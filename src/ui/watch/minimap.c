/* The whole map in a few rows, with the camera's view picked out. */
#include "ui/sight.h"
#include "ui/watch/viewer.h"

enum { FEWEST_ROWS = 4 };

Hex minimap_hex(const Viewer *viewer, Point cell)
{
    const Grid *grid = viewer->frame.world->grid;
    Rect area = viewer->minimap;
    if (!rect_holds(area, cell))
        return NONE;
    return hex_at(grid, (Point){((cell.x - area.x) * 2 + 1) * grid->width / (2 * area.width),
                                ((cell.y - area.y) * 2 + 1) * grid->height / (2 * area.height)});
}

static void put_thing(const Viewer *viewer, Hex hex, char glyph, Look look)
{
    const Grid *grid = viewer->frame.world->grid;
    Rect area = viewer->minimap;
    Point at = hex_point(grid, hex);
    canvas_put(&viewer->ui->canvas, area.x + (at.x * 2 + 1) * area.width / (2 * grid->width),
               area.y + (at.y * 2 + 1) * area.height / (2 * grid->height), (uint8_t)glyph, look);
}

static void put_land(const Viewer *viewer, Point cell)
{
    const World *world = viewer->frame.world;
    Canvas *canvas = &viewer->ui->canvas;
    Hex hex = minimap_hex(viewer, cell);
    if (camera_shows(&viewer->camera, world->grid, hex))
        canvas_wash(canvas, (Rect){cell.x, cell.y, 1, 1}, LOOK_BAR);
    const Tile *tile = shown_tile(world, viewer->fog, hex);
    if (!tile || world->rules->terrains.items[tile->terrain].water)
        return;
    if (tile->owner != NONE)
        canvas_put(canvas, cell.x, cell.y, ':', civ_look(world, tile->owner));
    else
        canvas_put(canvas, cell.x, cell.y, '.', LOOK_FAINT);
}

/* Where the commentary is speaking of, if that is out of view. */
static void put_remark(const Viewer *viewer)
{
    const Commentary *commentary = tape_commentary(viewer->tape);
    int32_t count = remarks_until(commentary, viewer_moment(viewer));
    const Remark *remark = count > 0 ? &commentary->remarks.items[count - 1] : NULL;
    if (remark && remark->moment.turn == tape_turn(viewer->tape) && remark->hex != NONE &&
        remark_reaches(remark, viewer->fog) && !aim_shows(viewer, remark->hex))
        put_thing(viewer, remark->hex, '!', LOOK_ALARM);
}

void draw_minimap(Viewer *viewer, Rect area)
{
    const World *world = viewer->frame.world;
    const Grid *grid = world->grid;
    if (area.height <= FEWEST_ROWS)
        return;
    Pen pen = pen_in(&viewer->ui->canvas, cut_top(&area, 1));
    pen_heading(&pen, "World");
    /* A cell is about twice as tall as it is wide. */
    int32_t width = least(area.width, divide_up(area.height * 9 * grid->width, 4 * grid->height));
    int32_t height = least(area.height, divide_up(width * 4 * grid->height, 9 * grid->width));
    viewer->minimap = area = rect_centred(area, width, height);
    for (int32_t y = area.y; y < area.y + area.height; y++)
        for (int32_t x = area.x; x < area.x + area.width; x++)
            put_land(viewer, (Point){x, y});
    EACH (const Camp, camp, world->wilds.camps)
        if (viewer_sees(world, viewer->fog, camp->hex))
            put_thing(viewer, camp->hex, 'x', LOOK_CAMP);
    EACH (const Piece, piece, world->pieces)
        if (piece->tag.serial && piece->wave && viewer_sees(world, viewer->fog, piece->hex))
            put_thing(viewer, piece->hex, '*', civ_look(world, piece->civ));
    EACH (const City, city, world->cities)
        if (shown_city(world, viewer->fog, city->hex))
            put_thing(viewer, city->hex,
                      civ_of(world, city->founder)->capital == id_of_city(world, city) ? 'O' : 'o',
                      badge_look(world, shown_tile(world, viewer->fog, city->hex)->owner));
    put_remark(viewer);
}
