#include "support/headless_watch.h"

#include "support/headless_play.h"
#include "support/pseudo_terminal.h"
#include "support/watched_games.h"

#include <string.h>

static Point size_of(void *context)
{
    return ((Booth *)context)->size;
}

static void show_nowhere(void *context, const Canvas *canvas, const Theme *theme)
{
    (void)context;
    (void)canvas;
    (void)theme;
}

static Input read_queue(void *context, int32_t milliseconds)
{
    Booth *booth = context;
    if (milliseconds == 0)
        return (Input){.kind = INPUT_NONE};
    if (booth->taken < booth->queue.count)
        return booth->queue.items[booth->taken++];
    if (booth->unanswered.length == 0)
        canvas_text(&booth->ui.canvas, &booth->unanswered);
    return booth->last_resort;
}

Booth *booth_new(int32_t columns, int32_t rows)
{
    Booth *booth = NEW(Booth, 1);
    booth->home = home_new();
    setenv("XDG_STATE_HOME", line_of("%s/state", booth->home.text).text, true);
    setenv("XDG_CONFIG_HOME", line_of("%s/config", booth->home.text).text, true);
    Report report = {0};
    if (!ui_open(&booth->ui, SOURCE_DIR "/data", &report))
        fail_now("%s", report.problems.items[0].line.text);
    report_free(&report);
    booth->ui.console = (Console){size_of, show_nowhere, read_queue, booth, DEPTH_256};
    booth->size = (Point){columns, rows};
    booth->last_resort = (Input){.kind = INPUT_QUIT};
    return booth;
}

Booth *booth_showing(Tape *tape, int32_t columns, int32_t rows)
{
    Booth *booth = booth_new(columns, rows);
    booth->last_resort = (Input){.kind = INPUT_KEY, .key = PRESS_ESCAPE};
    booth->viewer = viewer_new(&booth->ui);
    pace_start(&booth->viewer, tape);
    return booth;
}

Booth *small_war(int32_t columns, int32_t rows)
{
    Match *match = scenario_match(SMALL_WAR);
    Booth *booth = booth_showing(tape_of_match(match), columns, rows);
    match_free(match);
    booth_press(booth, " ");
    return booth;
}

void booth_free(Booth *booth)
{
    if (booth->viewer.tape)
        viewer_free(&booth->viewer);
    ui_close(&booth->ui);
    ARRAY_FREE(booth->queue);
    text_free(&booth->unanswered);
    text_free(&booth->text);
    home_remove(booth->home.text);
    free(booth);
}

void booth_queue(Booth *booth, const char *keys)
{
    while (*keys)
        ARRAY_PUSH(booth->queue, next_keystroke(&keys));
}

bool booth_tick(Booth *booth)
{
    int32_t wait = pace_wait(&booth->viewer);
    if (wait == FOREVER)
        return false;
    booth->viewer.now += wait;
    pace_tick(&booth->viewer);
    return true;
}

static void answer_queue(Booth *booth)
{
    Viewer *viewer = &booth->viewer;
    text_clear(&booth->unanswered);
    while (booth->taken < booth->queue.count) {
        viewer_draw(viewer);
        viewer_handle(viewer, ui_wait(&booth->ui, WATCH_SCOPE, FOREVER));
        while (viewer->seek != SEEK_NONE || (viewer->paused && aim_is_gliding(viewer)))
            booth_tick(booth);
    }
    booth->taken = booth->queue.count = 0;
}

void booth_press(Booth *booth, const char *keys)
{
    booth_queue(booth, keys);
    answer_queue(booth);
}

void booth_send(Booth *booth, Input input)
{
    ARRAY_PUSH(booth->queue, input);
    answer_queue(booth);
}

void booth_point(Booth *booth, int32_t x, int32_t y)
{
    Viewer *viewer = &booth->viewer;
    const Grid *grid = viewer->frame.world->grid;
    Hex hex = hex_at(grid, (Point){x, y});
    assert_true(camera_shows(&viewer->camera, grid, hex));
    booth_send(booth, (Input){.kind = INPUT_CLICK, .at = camera_cell(&viewer->camera, grid, hex)});
}

const char *booth_screen(Booth *booth)
{
    viewer_draw(&booth->viewer);
    text_clear(&booth->text);
    canvas_text(&booth->ui.canvas, &booth->text);
    return text_string(&booth->text);
}

void assert_lacks(const char *text, const char *part)
{
    if (strstr(text, part)) {
        print_error("%s\n", text);
        fail_now("'%s' should not be there", part);
    }
}
