#include "support/headless_play.h"

#include "store/files/tips_shown.h"

#include <string.h>

Line enter_new_home(void)
{
    Line home = home_new();
    setenv("XDG_STATE_HOME", line_of("%s/state", home.text).text, true);
    setenv("XDG_CONFIG_HOME", line_of("%s/config", home.text).text, true);
    return home;
}

/* These guard `running` in every stage. */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t handed_over = PTHREAD_COND_INITIALIZER;

static void hand_to(Stage *stage, StageThread thread)
{
    pthread_mutex_lock(&lock);
    stage->running = thread;
    pthread_cond_broadcast(&handed_over);
    pthread_mutex_unlock(&lock);
}

static void wait_for(const Stage *stage, StageThread thread)
{
    pthread_mutex_lock(&lock);
    while (stage->running != thread)
        pthread_cond_wait(&handed_over, &lock);
    pthread_mutex_unlock(&lock);
}

static Point stage_size(void *context)
{
    return ((Stage *)context)->size;
}

static void stage_show(void *context, const Canvas *canvas, const Theme *theme)
{
    Stage *stage = context;
    (void)theme;
    canvas_copy(&stage->screen, canvas);
    if (stage->keeps_pictures)
        canvas_text(canvas, &stage->shown);
}

static Input stage_read(void *context, int32_t milliseconds)
{
    Stage *stage = context;
    if (milliseconds != FOREVER && stage->timed_waits-- > 0)
        return (Input){.kind = INPUT_NONE};
    hand_to(stage, THREAD_TEST);
    wait_for(stage, THREAD_GAME);
    return stage->input;
}

static void *run_stage(void *context)
{
    Stage *stage = context;
    play_run(&stage->ui, &stage->resumed, NONE);
    stage->ended = true;
    hand_to(stage, THREAD_TEST);
    return NULL;
}

static Stage *start_stage(Match *match, RunMode mode, bool tips_on)
{
    Stage *stage = NEW(Stage, 1);
    stage->home = enter_new_home();
    if (!tips_on) {
        Tips tips = tips_read();
        tip_mark_shown(&tips, "all");
        tips_free(&tips);
    }
    Report report = {0};
    assert_true(ui_open(&stage->ui, SOURCE_DIR "/data", &report));
    stage->ui.console = (Console){stage_size, stage_show, stage_read, stage, DEPTH_256};
    stage->size = (Point){MIN_COLUMNS, MIN_ROWS};
    stage->timed_waits = NUMBER_LIMIT;
    stage->game =
        (Fixture){.match = match, .world = match_world(match), .rules = match_world(match)->rules};
    stage->resumed = play_begin(match, mode, false);
    stage->running = THREAD_GAME;
    assert_int_equal(pthread_create(&stage->thread, NULL, run_stage, stage), 0);
    wait_for(stage, THREAD_TEST);
    return stage;
}

Stage *stage_of(Match *match, RunMode mode)
{
    return start_stage(match, mode, true);
}

Stage *stage_new(const char *ini)
{
    const Rules *rules = rules_with(ini);
    Setup setup = setup_default(rules, 1);
    Match *match = match_of(rules, &setup);
    rules_release(rules);
    return start_stage(match, RUN_PRACTICE, false);
}

void stage_free(Stage *stage)
{
    if (!stage->ended)
        stage_send(stage, (Input){.kind = INPUT_QUIT});
    assert_true(stage->ended);
    pthread_join(stage->thread, NULL);
    ui_close(&stage->ui);
    canvas_free(&stage->screen);
    text_free(&stage->shown);
    text_free(&stage->text);
    home_remove(stage->home.text);
    free(stage);
}

void stage_send(Stage *stage, Input input)
{
    assert_false(stage->ended);
    text_clear(&stage->shown);
    stage->input = input;
    hand_to(stage, THREAD_GAME);
    wait_for(stage, THREAD_TEST);
}

Input next_keystroke(const char **keys)
{
    int length = **keys == '<' ? (int)strcspn(*keys, ">") + 1 : 1;
    Key key = length == 1 ? **keys : key_named(line_of("%.*s", length - 2, *keys + 1).text);
    assert_int_not_equal(key, 0);
    *keys += length;
    return (Input){.kind = INPUT_KEY, .key = key};
}

void stage_press(Stage *stage, const char *keys)
{
    while (*keys)
        stage_send(stage, next_keystroke(&keys));
}

void stage_resize(Stage *stage, int32_t columns, int32_t rows)
{
    stage->size = (Point){columns, rows};
    stage_send(stage, (Input){.kind = INPUT_REDRAW});
}

void stage_click(Stage *stage, InputKind button, const char *text)
{
    const Canvas *screen = &stage->screen;
    int32_t length = (int32_t)strlen(text);
    for (int32_t start = 0; start + length <= screen->cells.count; start++) {
        int32_t same = 0;
        while (same < length && screen->cells.items[start + same].glyph == (uint32_t)text[same])
            same++;
        if (same == length) {
            stage_send(stage, (Input){.kind = button,
                                      .at = {start % screen->width, start / screen->width}});
            return;
        }
    }
    fail_now("no '%s' to click on:\n%s", text, stage_text(stage));
}

void stage_point(Stage *stage, int32_t x, int32_t y)
{
    const Grid *grid = stage->game.world->grid;
    for (int32_t i = 0; i < grid->width + x; i++)
        stage_press(stage, i < grid->width ? "<Left>" : "<Right>");
    for (int32_t i = 0; i < grid->height + y; i++)
        stage_press(stage, i < grid->height ? "<Up>" : "<Down>");
}

const char *stage_text(Stage *stage)
{
    text_clear(&stage->text);
    canvas_text(&stage->screen, &stage->text);
    return text_string(&stage->text);
}

void assert_shows(Stage *stage, const char *part)
{
    if (strstr(stage_text(stage), part))
        return;
    fputs(stage_text(stage), stderr);
    fail_now("'%s' is not on the screen", part);
}

void assert_hides(Stage *stage, const char *part)
{
    if (!strstr(stage_text(stage), part))
        return;
    fputs(stage_text(stage), stderr);
    fail_now("'%s' is on the screen", part);
}
