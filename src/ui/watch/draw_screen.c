/* Lays out the spectator's screen, and draws its top and bottom lines. */
#include "ui/watch/viewer.h"
#include "ui/widgets/widgets.h"

#include <inttypes.h>

typedef struct {
    Rect bar, map, panel, timeline_bar, commentary;
} WatchLayout;

static WatchLayout layout_of(const WatchScreen *viewer, Rect rest)
{
    WatchLayout layout = {.bar = cut_top(&rest, 1)};
    cut_bottom(&rest, 1);
    layout.commentary = rect_inset(cut_bottom(&rest, clamp(rest.height / 8, 3, 6)), 1, 0);
    layout.timeline_bar = cut_bottom(&rest, 1);
    if (viewer->panel != PANEL_HIDDEN)
        layout.panel = cut_right(&rest, clamp(rest.width / 4 + 6, 29, 45));
    layout.map = rest;
    return layout;
}

void viewer_lay_out(WatchScreen *viewer)
{
    camera_place(&viewer->camera, viewer->world->grid, layout_of(viewer, ui_clear(viewer->ui)).map);
}

static Line camera_line(const WatchScreen *viewer)
{
    const World *world = viewer->world;
    const Piece *piece = focused_piece(viewer);
    switch (viewer->mode) {
    case CAMERA_DIRECTOR:
        return line_of("Director");
    case CAMERA_CIV:
        return line_of("Following %s", civ_of(world, viewer->followed)->name);
    case CAMERA_PIECE:
        if (piece && piece->tag.serial == viewer->piece)
            return line_of("Following %s", piece_name(world, piece));
        return line_of("Piece lost");
    default:
        return line_of("Free camera");
    }
}

static void draw_top_bar(const WatchScreen *viewer, Rect bar)
{
    const World *world = viewer->world;
    canvas_fill(&viewer->ui->canvas, bar, LOOK_BAR);
    Pen pen = pen_in(&viewer->ui->canvas, rect_inset(bar, 1, 0));
    pen_print(&pen, LOOK_STRONG, "Turn %d", timeline_loaded_turn(viewer->timeline));
    if (!world->setup.endless)
        pen_print(&pen, LOOK_PLAIN, "/%d", world->last_turn);
    if (viewer->seek != SEEK_NONE)
        pen_print(&pen, LOOK_WARNING, "   Jumping");
    else if (viewer->paused)
        pen_print(&pen, LOOK_WARNING, "   Paused");
    pen_print(&pen, viewer->paused ? LOOK_FAINT : LOOK_GOOD, "   %s",
              viewer->highlights.length ? "Highlights" : SPEEDS[viewer->speed].name);
    pen_print(&pen, LOOK_PLAIN, "   %s   ", camera_line(viewer).text);
    if (viewer->fog != NONE)
        pen_print(&pen, civ_look(world, viewer->fog), "%s's view",
                  civ_of(world, viewer->fog)->name);
    Line game =
        line_of("%s %" PRIu64, viewer->frame.state ? "Seed" : "Replay, seed", world->setup.seed);
    if (pen.x + text_columns(game.text) < pen.area.width)
        pen_right(&pen, LOOK_FAINT, "%s", game.text);
}

static void draw_keys(const WatchScreen *viewer)
{
    Ui *ui = viewer->ui;
    bool live = viewer->frame.state != NULL, directed = viewer->mode == CAMERA_DIRECTOR;
    KeyHint director = {directed ? ACTION_NONE : ACTION_DIRECTOR, NULL};
    KeyHint play = {viewer->stands_in && !camera_is_manual(viewer) ? ACTION_BACK : ACTION_NONE,
                    "play"};
    KeyHint why = {ACTION_ACCEPT, live ? "why" : "details"};
    KeyHint take_over = {live ? ACTION_TAKE_OVER : ACTION_NONE, NULL};
    KeyHint reload = {viewer->restarts ? ACTION_RELOAD : ACTION_NONE, NULL};
    KeyHint keep = {viewer->keeper ? ACTION_KEEP : ACTION_NONE, NULL};
    if (playback_is_at_end(viewer))
        DRAW_HINTS(ui, {viewer->restarts ? ACTION_ANOTHER : ACTION_NONE, NULL}, keep,
                   {ACTION_CHARTS, NULL}, {ACTION_LOG, "story"}, {ACTION_EVENT_BACK, NULL},
                   {ACTION_BACK, viewer->result_shown ? "map" : "leave"}, {ACTION_QUIT, "quit"},
                   {ACTION_JUMP, NULL}, reload, {ACTION_HELP, NULL});
    else if (viewer->paused)
        DRAW_HINTS(ui, {ACTION_PAUSE, "go on"}, play, director, {ACTION_STEP, NULL},
                   {ACTION_STEP_TURN, NULL}, {ACTION_TURN_BACK, NULL}, {ACTION_NEXT, "look"}, why,
                   {ACTION_EVENT_ON, NULL}, take_over, {ACTION_OVERLAY, NULL}, {ACTION_FOG, NULL},
                   {ACTION_FOLLOW, NULL}, {ACTION_JUMP, NULL}, reload, {ACTION_HELP, NULL});
    else
        DRAW_HINTS(ui, {ACTION_PAUSE, NULL}, play, director, {ACTION_FASTER, NULL},
                   {ACTION_SLOWER, NULL}, {ACTION_HIGHLIGHTS, NULL}, {ACTION_OVERLAY, NULL},
                   {ACTION_PANEL, NULL}, {ACTION_FOG, NULL}, {ACTION_FOLLOW, NULL},
                   {ACTION_ZOOM, NULL}, {ACTION_CHARTS, NULL}, {ACTION_LOG, "story"}, take_over,
                   keep, {ACTION_QUIT, "quit"}, {ACTION_HELP, NULL});
}

static void draw_behind(void *viewer)
{
    viewer_draw(viewer);
}

void viewer_draw(WatchScreen *viewer)
{
    Ui *ui = viewer->ui;
    WatchLayout layout = layout_of(viewer, ui_clear(ui));
    ui->backdrop = (Backdrop){draw_behind, viewer};
    camera_place(&viewer->camera, viewer->world->grid, layout.map);
    draw_top_bar(viewer, layout.bar);
    draw_watch_map(viewer);
    ui->canvas.stage = layout.map;
    if (viewer->panel != PANEL_HIDDEN) {
        canvas_divider(&ui->canvas, cut_left(&layout.panel, 1));
        draw_side_panel(viewer, rect_inset(layout.panel, 1, 0));
    }
    draw_timeline(viewer, layout.timeline_bar);
    draw_commentary(viewer, layout.commentary);
    if (viewer->result_shown)
        draw_result(viewer, layout.map.width >= MIN_COLUMNS
                                ? layout.map
                                : (Rect){0, layout.map.y, ui->canvas.width, layout.map.height});
    draw_keys(viewer);
}
