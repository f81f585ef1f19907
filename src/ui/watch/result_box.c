/* The box that tells how a watched game ended. */
#include "spectator/turning_points.h"
#include "ui/watch/viewer.h"
#include "ui/widgets/widgets.h"

#include <inttypes.h>

enum { RESULT_COLUMNS = 76, RANK_COLUMNS = 44, RESULT_RANKS = 6, TURN_COLUMNS = 4 };

Line ending_line(const WatchScreen *viewer)
{
    EACH (const Event, event, *timeline_events(viewer->timeline))
        if (event->kind == EVENT_GAME_OVER && viewer->world->outcome.over &&
            event->civ == viewer->world->outcome.winner)
            return event_line(viewer->frame.world, event, NONE);
    return line_of("%s", viewer->world->outcome.over
                             ? "The game is over."
                             : "The recording ends here, with the game undecided.");
}

/* With `whole` false each is cut to a line. They tell what no side could know, so only at the end.
 */
static void write_turning_points(const WatchScreen *viewer, Pen *pen, bool whole)
{
    const World *world = viewer->frame.world;
    TurningPoint points[TURNING_POINTS];
    int32_t count = world->outcome.over
                        ? find_turning_points(timeline_commentary(viewer->timeline), world, points)
                        : 0;
    if (count > 0)
        pen_line(pen, LOOK_FAINT, "Turning points");
    for (const TurningPoint *point = points; point < points + count; point++) {
        pen_print(pen, LOOK_FAINT, "%*d ", TURN_COLUMNS - 1, point->remark->moment.turn);
        pen->indent = TURN_COLUMNS;
        if (whole)
            pen_flow_names(pen, viewer, LOOK_PLAIN, point->remark->line.text);
        else
            pen_print(pen, LOOK_PLAIN, "%s", point->remark->line.text);
        if (whole)
            pen_flow(pen, LOOK_FAINT, swing_line(world, point).text);
        pen->indent = 0;
        pen_newline(pen);
    }
}

static void write_result(const WatchScreen *viewer, Pen *pen, bool roomy)
{
    pen_flow_names(pen, viewer, LOOK_STRONG, ending_line(viewer).text);
    pen_newline(pen);
    pen->y += roomy;
    Pen ranks = *pen;
    ranks.area.width = least(ranks.area.width, RANK_COLUMNS);
    write_standings(&ranks, viewer, RESULT_RANKS);
    pen->y = ranks.y + roomy;
    write_turning_points(viewer, pen, roomy || pen->y + 3 * TURNING_POINTS <= pen->area.height);
    if (viewer->frame.state)
        pen_line(pen, LOOK_FAINT, "Hash %016" PRIx64, timeline_final_hash(viewer->timeline));
    if (viewer->unattended)
        return;
    pen->y += roomy;
    int32_t seconds = divide_up(most(0, saturate(viewer->due - viewer->now)), 1000);
    Line next = line_of("{back} shows the map.");
    if (viewer->restarts)
        next = viewer->paused ? line_of("{another} starts another game. %s", next.text)
                              : line_of("Another game in %d s. {pause} stays here.", seconds);
    pen_flow_keys(pen, viewer->ui, LOOK_FAINT, next.text);
    pen_newline(pen);
}

void draw_result(const WatchScreen *viewer, Rect area)
{
    int32_t columns = least(RESULT_COLUMNS, area.width);
    Pen pen;
    bool roomy = true;
    for (;; roomy = false) {
        pen = pen_in(NULL, (Rect){0, 0, columns - 4, area.height - 2});
        write_result(viewer, &pen, roomy);
        if (!roomy || pen.y + 2 <= area.height)
            break;
    }
    Canvas *canvas = &viewer->ui->canvas;
    Rect inside = canvas_box(canvas, rect_centred(area, columns, pen.y + 2), "The end");
    inside.height = area.height - 2;
    pen = pen_in(canvas, inside);
    write_result(viewer, &pen, roomy);
}
