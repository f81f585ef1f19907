#include "ui/export/export.h"

#include "ui/export/formats.h"
#include "ui/screens/standings_screen.h"

#include <inttypes.h>
#include <string.h>

int32_t export_format_of(const char *path)
{
    static const char *const ENDINGS[] = {".html", ".cast", ".txt", NULL};
    const char *ending = strrchr(path, '.');
    return ending ? names_find(ENDINGS, ending) : NONE;
}

Line game_title(const World *world)
{
    enum { MOST_NAMED = 4 };
    int32_t civs = barbarians_of(world);
    if (*world->rules->scenario.about.name)
        return line_of("%s", world->rules->scenario.about.name);
    Line title = line_of("%s", civ_of(world, 0)->name);
    for (CivId civ = 1; civ < least(civs, MOST_NAMED); civ++) {
        bool sums_up = civ == MOST_NAMED - 1 && civs > MOST_NAMED;
        title = line_of("%s%s%s", title.text, sums_up || civ == civs - 1 ? " and " : ", ",
                        sums_up ? count_line(civs - civ, "other realm").text
                                : civ_of(world, civ)->name);
    }
    return title;
}

Line game_facts(const WatchScreen *viewer)
{
    const World *world = viewer->world;
    Range turns = timeline_known_turns(viewer->timeline);
    return line_of("A game of Hexreach: seed %" PRIu64 ", %d by %d hexes, turns %d to %d.",
                   world->setup.seed, world->grid->width, world->grid->height, turns.low,
                   turns.high);
}

void show_last_moment(WatchScreen *viewer)
{
    playback_load(viewer, timeline_known_turns(viewer->timeline).high, true);
    playback_show(viewer, NUMBER_LIMIT);
}

Canvas *blank_canvas(const WatchScreen *viewer, int32_t columns, int32_t rows)
{
    canvas_reset(&viewer->ui->canvas, columns, rows);
    return &viewer->ui->canvas;
}

Canvas *draw_full_standings(const WatchScreen *viewer)
{
    Viewpoint viewpoint = viewer_viewpoint(viewer);
    Pen pen = pen_in(NULL, (Rect){0, 0, MIN_COLUMNS - 2, NUMBER_LIMIT});
    draw_standings_summary(&pen, viewer->ui, &viewpoint);
    Canvas *canvas = blank_canvas(viewer, pen.area.width, pen.y);
    pen = pen_in(canvas, canvas_area(canvas));
    draw_standings_summary(&pen, viewer->ui, &viewpoint);
    return canvas;
}

static Point export_size(void *context)
{
    (void)context;
    return (Point){EXPORT_COLUMNS, EXPORT_ROWS};
}

bool export_replay(Ui *ui, Replay *replay, const ExportRequest *request, Text *out, Line *why)
{
    ui->console = (Console){.size = export_size, .depth = DEPTH_DIRECT};
    Timeline *timeline = timeline_of_replay(replay);
    while (timeline_is_unread(timeline))
        timeline_read_more(timeline);
    WatchScreen viewer = viewer_new(ui);
    viewer.unattended = true;
    playback_start(&viewer, timeline);
    bool done = true;
    if (request->format == EXPORT_PAGE)
        done = export_page(&viewer, request->data, out, why);
    else if (request->format == EXPORT_CAST)
        export_cast(&viewer, request->seconds, out);
    else
        export_story(&viewer, out);
    viewer_free(&viewer);
    return done;
}
