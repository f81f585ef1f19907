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

static void hand_to(HeadlessPlay *play, HeadlessThread thread)
{
    pthread_mutex_lock(&lock);
    play->running = thread;
    pthread_cond_broadcast(&handed_over);
    pthread_mutex_unlock(&lock);
}

static void wait_for(const HeadlessPlay *play, HeadlessThread thread)
{
    pthread_mutex_lock(&lock);
    while (play->running != thread)
        pthread_cond_wait(&handed_over, &lock);
    pthread_mutex_unlock(&lock);
}

static Point stage_size(void *context)
{
    return ((HeadlessPlay *)context)->size;
}

static void stage_show(void *context, const Canvas *canvas, const Theme *theme)
{
    HeadlessPlay *play = context;
    (void)theme;
    canvas_copy(&play->screen, canvas);
    if (play->keeps_pictures)
        canvas_text(canvas, &play->shown);
}

static Input stage_read(void *context, int32_t milliseconds)
{
    HeadlessPlay *play = context;
    if (milliseconds != FOREVER && play->timed_waits-- > 0)
        return (Input){.kind = INPUT_NONE};
    hand_to(play, THREAD_TEST);
    wait_for(play, THREAD_GAME);
    return play->input;
}

static void *run_stage(void *context)
{
    HeadlessPlay *play = context;
    play_run(&play->ui, &play->resumed, NONE);
    play->ended = true;
    hand_to(play, THREAD_TEST);
    return NULL;
}

static HeadlessPlay *start_stage(Match *match, RunMode mode, bool tips_on)
{
    HeadlessPlay *play = NEW(HeadlessPlay, 1);
    play->home = enter_new_home();
    if (!tips_on) {
        ShownTips tips = tips_read();
        tip_mark_shown(&tips, "all");
        tips_free(&tips);
    }
    ErrorReport report = {0};
    assert_true(ui_open(&play->ui, SOURCE_DIR "/data", &report));
    play->ui.console = (Console){stage_size, stage_show, stage_read, play, DEPTH_8};
    play->size = (Point){MIN_COLUMNS, MIN_ROWS};
    play->timed_waits = NUMBER_LIMIT;
    play->game =
        (Fixture){.match = match, .world = match_world(match), .rules = match_world(match)->rules};
    play->resumed = play_begin(match, mode, false);
    play->running = THREAD_GAME;
    assert_int_equal(pthread_create(&play->thread, NULL, run_stage, play), 0);
    wait_for(play, THREAD_TEST);
    return play;
}

HeadlessPlay *headless_play_of(Match *match, RunMode mode)
{
    return start_stage(match, mode, true);
}

HeadlessPlay *headless_play_new(const char *ini)
{
    const Rules *rules = rules_with(ini);
    GameSetup setup = setup_default(rules, 1);
    Match *match = match_of(rules, &setup);
    rules_release(rules);
    return start_stage(match, RUN_PRACTICE, false);
}

void headless_play_free(HeadlessPlay *play)
{
    if (!play->ended)
        headless_play_send(play, (Input){.kind = INPUT_QUIT});
    assert_true(play->ended);
    pthread_join(play->thread, NULL);
    ui_close(&play->ui);
    canvas_free(&play->screen);
    text_free(&play->shown);
    text_free(&play->text);
    home_remove(play->home.text);
    free(play);
}

void headless_play_send(HeadlessPlay *play, Input input)
{
    assert_false(play->ended);
    text_clear(&play->shown);
    play->input = input;
    hand_to(play, THREAD_GAME);
    wait_for(play, THREAD_TEST);
}

Input next_keystroke(const char **keys)
{
    int length = **keys == '<' ? (int)strcspn(*keys, ">") + 1 : 1;
    Key key = length == 1 ? **keys : key_named(line_of("%.*s", length - 2, *keys + 1).text);
    assert_int_not_equal(key, 0);
    *keys += length;
    return (Input){.kind = INPUT_KEY, .key = key};
}

void headless_play_press(HeadlessPlay *play, const char *keys)
{
    while (*keys)
        headless_play_send(play, next_keystroke(&keys));
}

void headless_play_resize(HeadlessPlay *play, int32_t columns, int32_t rows)
{
    play->size = (Point){columns, rows};
    headless_play_send(play, (Input){.kind = INPUT_REDRAW});
}

void headless_play_click(HeadlessPlay *play, InputKind button, const char *text)
{
    const Canvas *screen = &play->screen;
    int32_t length = (int32_t)strlen(text);
    for (int32_t start = 0; start + length <= screen->cells.count; start++) {
        int32_t same = 0;
        while (same < length && screen->cells.items[start + same].glyph == (uint32_t)text[same])
            same++;
        if (same == length) {
            headless_play_send(play, (Input){.kind = button,
                                             .at = {start % screen->width, start / screen->width}});
            return;
        }
    }
    fail_now("no '%s' to click on:\n%s", text, headless_play_text(play));
}

void headless_play_point(HeadlessPlay *play, int32_t x, int32_t y)
{
    const Grid *grid = play->game.world->grid;
    for (int32_t i = 0; i < grid->width + x; i++)
        headless_play_press(play, i < grid->width ? "<Left>" : "<Right>");
    for (int32_t i = 0; i < grid->height + y; i++)
        headless_play_press(play, i < grid->height ? "<Up>" : "<Down>");
}

const char *headless_play_text(HeadlessPlay *play)
{
    text_clear(&play->text);
    canvas_text(&play->screen, &play->text);
    return text_string(&play->text);
}

void assert_shows(HeadlessPlay *play, const char *part)
{
    if (strstr(headless_play_text(play), part))
        return;
    fputs(headless_play_text(play), stderr);
    fail_now("'%s' is not on the screen", part);
}

void assert_hides(HeadlessPlay *play, const char *part)
{
    if (!strstr(headless_play_text(play), part))
        return;
    fputs(headless_play_text(play), stderr);
    fail_now("'%s' is on the screen", part);
}
