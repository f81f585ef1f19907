#include "support/headless_editor.h"

#include "base/timing.h"
#include "support/headless_play.h"

#include <string.h>
#include <unistd.h>

/* The editor waits more briefly than this only while a review is running. */
enum { SHORTEST_IDLE_MS = 100 };

static Point size_of(void *context)
{
    const EditorSession *session = context;
    return session->size.x ? session->size : (Point){MIN_COLUMNS, MIN_ROWS};
}

static void show_nowhere(void *context, const Canvas *canvas, const Theme *theme)
{
    (void)context, (void)canvas, (void)theme;
}

static bool takes_word(EditorSession *session, const char *word)
{
    bool next = strncmp(session->keys, word, strlen(word)) == 0;
    session->keys += next ? strlen(word) : 0;
    return next;
}

static Input next_input(EditorSession *session, int32_t milliseconds)
{
    bool reviewing = !session->hasty && milliseconds != FOREVER && milliseconds < SHORTEST_IDLE_MS;
    if (!reviewing && takes_word(session, "<Meanwhile>"))
        session->meanwhile();
    if (reviewing || takes_word(session, "<Idle>")) {
        usleep(reviewing ? 500 : 1010000);
        return (Input){INPUT_NONE};
    }
    if (*session->keys)
        return next_keystroke(&session->keys);
    Input input = session->more ? session->more(session) : (Input){INPUT_QUIT};
    if (input.kind == INPUT_QUIT && !session->hung_up) {
        Text screen = {0};
        canvas_text(&session->ui.canvas, &screen);
        text_copy(session->screen, sizeof session->screen, text_string(&screen));
        text_free(&screen);
        session->hung_up = true;
    }
    return input;
}

static Input read_keys(void *context, int32_t milliseconds)
{
    EditorSession *session = context;
    double worked = cpu_ms() - session->woke;
    session->longest_ms = worked > session->longest_ms ? worked : session->longest_ms;
    Input input = next_input(session, milliseconds);
    session->woke = cpu_ms();
    return input;
}

static void count_trial(Ui *ui, const RuleSources *sources, const Rules *rules, bool watching)
{
    (void)watching;
    assert_non_null(rules);
    assert_non_null(sources->unsaved);
    ((EditorSession *)ui->console.context)->trials++;
}

void run_editor(EditorSession *session)
{
    RuleSources sources = {.data = SOURCE_DIR "/data"};
    ErrorReport report = {0};
    const Rules *rules = rules_load(&sources, &report);
    if (!rules || !ui_open(&session->ui, sources.data, &report))
        fail_now("%s", report.problems.items[0].line.text);
    report_free(&report);
    session->keys = session->keys ? session->keys : "";
    session->ui.console = (Console){.size = size_of,
                                    .show = show_nowhere,
                                    .read = read_keys,
                                    .context = session,
                                    .depth = DEPTH_DIRECT};
    EditRequest request = {&sources, rules, session->file, session->start, count_trial};
    session->opened = edit_scenario(&session->ui, &request, &session->why);
    ui_close(&session->ui);
    rules_release(rules);
}

Text edited(const char *text, const char *keys)
{
    scratch_put("m.ini", text);
    Line script = line_of("%sSQ", keys);
    EditorSession session = {"m.ini", .keys = script.text};
    run_editor(&session);
    if (!session.opened || session.hung_up)
        fail_now("after %s the editor did not save and leave: %s\n%s", keys, session.why.text,
                 session.screen);
    return scratch_read("m.ini");
}
