/* The box that tells how a watched game ended. */
#include "ui/watch/viewer.h"
#include "ui/widgets/widgets.h"

#include <inttypes.h>

enum { RESULT_COLUMNS = 48, RESULT_RANKS = 6 };

static Line ending_line(const WatchScreen *viewer)
{
    EACH (const Event, event, *timeline_events(viewer->timeline))
        if (event->kind == EVENT_GAME_OVER && viewer->world->outcome.over &&
            event->civ == viewer->world->outcome.winner)
            return event_line(viewer->frame.world, event, NONE);
    return line_of("%s", viewer->world->outcome.over
                             ? "The game is over."
                             : "The recording ends here, with the game undecided.");
}

static void write_result(const WatchScreen *viewer, Pen *pen)
{
    pen_flow_names(pen, viewer, LOOK_STRONG, ending_line(viewer).text);
    pen_newline(pen);
    pen_newline(pen);
    write_standings(pen, viewer, RESULT_RANKS);
    if (viewer->frame.state)
        pen_line(pen, LOOK_FAINT, "Hash %016" PRIx64, viewer->hash);
    pen_newline(pen);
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
    Pen pen = pen_in(NULL, (Rect){0, 0, RESULT_COLUMNS - 4, area.height});
    write_result(viewer, &pen);
    Canvas *canvas = &viewer->ui->canvas;
    Rect box = rect_centred(area, RESULT_COLUMNS, pen.y + 2);
    pen = pen_in(canvas, canvas_box(canvas, box, "The end"));
    write_result(viewer, &pen);
}
