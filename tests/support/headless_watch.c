#include "support/headless_watch.h"

#include "support/headless_play.h"
#include "support/pseudo_terminal.h"
#include "support/watched_games.h"

#include <string.h>

static Point size_of(void *context)
{
    return ((HeadlessWatch *)context)->size;
}

static void show_nowhere(void *context, const Canvas *canvas, const Theme *theme)
{
    (void)context;
    (void)canvas;
    (void)theme;
}

static Input read_queue(void *context, int32_t milliseconds)
{
    HeadlessWatch *watch = context;
    if (milliseconds == 0)
        return (Input){.kind = INPUT_NONE};
    if (watch->taken < watch->queue.count)
        return watch->queue.items[watch->taken++];
    if (watch->unanswered.length == 0)
        canvas_text(&watch->ui.canvas, &watch->unanswered);
    return watch->last_resort;
}

HeadlessWatch *headless_watch_new(int32_t columns, int32_t rows)
{
    HeadlessWatch *watch = NEW(HeadlessWatch, 1);
    watch->home = home_new();
    setenv("XDG_STATE_HOME", line_of("%s/state", watch->home.text).text, true);
    setenv("XDG_CONFIG_HOME", line_of("%s/config", watch->home.text).text, true);
    ErrorReport report = {0};
    if (!ui_open(&watch->ui, SOURCE_DIR "/data", &report))
        fail_now("%s", report.problems.items[0].line.text);
    report_free(&report);
    watch->ui.console = (Console){size_of, show_nowhere, read_queue, watch, DEPTH_256};
    watch->size = (Point){columns, rows};
    watch->last_resort = (Input){.kind = INPUT_QUIT};
    return watch;
}

HeadlessWatch *headless_watch_showing(Timeline *timeline, int32_t columns, int32_t rows)
{
    HeadlessWatch *watch = headless_watch_new(columns, rows);
    watch->last_resort = (Input){.kind = INPUT_KEY, .key = PRESS_ESCAPE};
    watch->viewer = viewer_new(&watch->ui);
    playback_start(&watch->viewer, timeline);
    return watch;
}

HeadlessWatch *watch_small_war(int32_t columns, int32_t rows)
{
    Match *match = scenario_match(SMALL_WAR);
    HeadlessWatch *watch = headless_watch_showing(timeline_of_match(match), columns, rows);
    match_free(match);
    headless_watch_press(watch, " ");
    return watch;
}

void headless_watch_free(HeadlessWatch *watch)
{
    if (watch->viewer.timeline)
        viewer_free(&watch->viewer);
    ui_close(&watch->ui);
    ARRAY_FREE(watch->queue);
    text_free(&watch->unanswered);
    text_free(&watch->text);
    home_remove(watch->home.text);
    free(watch);
}

void headless_watch_queue(HeadlessWatch *watch, const char *keys)
{
    while (*keys)
        ARRAY_PUSH(watch->queue, next_keystroke(&keys));
}

bool headless_watch_tick(HeadlessWatch *watch)
{
    int32_t wait = playback_wait_ms(&watch->viewer);
    if (wait == FOREVER)
        return false;
    watch->viewer.now += wait;
    playback_tick(&watch->viewer);
    return true;
}

static void answer_queue(HeadlessWatch *watch)
{
    WatchScreen *viewer = &watch->viewer;
    text_clear(&watch->unanswered);
    while (watch->taken < watch->queue.count) {
        viewer_draw(viewer);
        viewer_handle(viewer, ui_wait(&watch->ui, WATCH_SCOPE, FOREVER));
        while (viewer->seek != SEEK_NONE || (viewer->paused && camera_is_gliding(viewer)))
            headless_watch_tick(watch);
    }
    watch->taken = watch->queue.count = 0;
}

void headless_watch_press(HeadlessWatch *watch, const char *keys)
{
    headless_watch_queue(watch, keys);
    answer_queue(watch);
}

void headless_watch_send(HeadlessWatch *watch, Input input)
{
    ARRAY_PUSH(watch->queue, input);
    answer_queue(watch);
}

void headless_watch_point(HeadlessWatch *watch, int32_t x, int32_t y)
{
    WatchScreen *viewer = &watch->viewer;
    const Grid *grid = viewer->frame.world->grid;
    Hex hex = hex_at(grid, (Point){x, y});
    assert_true(camera_shows(&viewer->camera, grid, hex));
    headless_watch_send(
        watch, (Input){.kind = INPUT_CLICK, .at = camera_cell(&viewer->camera, grid, hex)});
}

const char *headless_watch_screen(HeadlessWatch *watch)
{
    viewer_draw(&watch->viewer);
    text_clear(&watch->text);
    canvas_text(&watch->ui.canvas, &watch->text);
    return text_string(&watch->text);
}

void assert_lacks(const char *text, const char *part)
{
    if (strstr(text, part)) {
        print_error("%s\n", text);
        fail_now("'%s' should not be there", part);
    }
}
