#include "ui/entry_points.h"

#include "ui/menus/start_game.h"
#include "ui/play/play.h"
#include "ui/terminal/curses_console.h"
#include "ui/watch/watch.h"

static int fail(const char *why)
{
    fprintf(stderr, "hexreach: %s\n", why);
    return EXIT_FAILURE;
}

/* Says what is wrong. Close `ui` either way. */
static bool read_theme_and_keys(Ui *ui, const char *data)
{
    ErrorReport report = {0};
    bool read = ui_open(ui, data, &report);
    report_print(&report, stderr);
    report_free(&report);
    return read;
}

/* Says what is wrong, and leaves nothing open, if it fails. */
static bool open_interface(Ui *ui, const char *data)
{
    bool started = read_theme_and_keys(ui, data);
    Line why;
    if (started && !tty_open(&ui->console, &ui->themes, &why)) {
        fail(line_of("there is no usable terminal: %s. 'hexreach sim' plays games without one.",
                     why.text)
                 .text);
        started = false;
    }
    if (!started)
        ui_close(ui);
    return started;
}

static int close_interface(Ui *ui, bool succeeded)
{
    tty_close(&ui->console);
    fputs(text_string(&ui->exit_message), stderr);
    ui_close(ui);
    return succeeded ? EXIT_SUCCESS : EXIT_FAILURE;
}

int ui_title(const RuleSources *sources)
{
    Ui ui;
    if (!open_interface(&ui, sources->data))
        return EXIT_FAILURE;
    bool shown = show_title(&ui, sources);
    return close_interface(&ui, shown);
}

static bool open_game(const GameRequest *request, OpenRun *game, Line *why)
{
    if (request->load) {
        if (practice_open(request->load, game, why) != RESUME_DONE) {
            save_offer_backup(request->load, why);
            return false;
        }
        if (request->setup.endless)
            match_make_endless(game->match);
        return true;
    }
    Match *match = match_new(request->rules, &request->setup, why);
    if (!match)
        return false;
    const RuleSources *sources = request->sources;
    RunMode mode = sources->scenario ? scenario_mode(sources) : RUN_ONE_LIFE;
    *game = begin_run_from(sources, match, request->practice ? RUN_PRACTICE : mode);
    return true;
}

static bool seat_bots(const GameRequest *request, OpenRun *game, Line *why)
{
    if (!request->bots)
        return true;
    run_mark_assisted(game->run);
    CivSet persons = match_persons(game->match) | human_seats(match_world(game->match));
    return (persons & ~request->bots->civs)
               ? match_seat_bots(game->match, request->bots, why)
               : fail_because(why,
                              "bots have every human seat; 'hexreach watch' shows such a game");
}

static int ui_campaign(const GameRequest *request)
{
    Ui ui;
    if (!open_interface(&ui, request->sources->data))
        return EXIT_FAILURE;
    play_campaign(&ui, request);
    return close_interface(&ui, true);
}

int ui_play(const GameRequest *request)
{
    if (request->sources->campaign && !request->sources->scenario)
        return ui_campaign(request);
    OpenRun game = {0};
    Line why;
    if (!open_game(request, &game, &why))
        return fail(why.text);
    Ui ui;
    bool seated = seat_bots(request, &game, &why);
    if (!seated)
        fail(why.text);
    if (!seated || !open_interface(&ui, request->sources->data)) {
        open_run_free(&game);
        return EXIT_FAILURE;
    }
    play_run(&ui, &game, request->turns);
    return close_interface(&ui, true);
}

int ui_watch(const GameRequest *request)
{
    Ui ui;
    if (!open_interface(&ui, request->sources->data))
        return EXIT_FAILURE;
    bool watched = watch_request(&ui, request);
    return close_interface(&ui, watched);
}

int ui_edit(const EditRequest *request)
{
    Ui ui;
    if (!open_interface(&ui, request->sources->data))
        return EXIT_FAILURE;
    Line why;
    bool opened = open_editor(&ui, *request, &why);
    if (!opened)
        text_add(&ui.exit_message, "hexreach: %s\n", why.text);
    return close_interface(&ui, opened);
}

int ui_replay(const char *data, const char *path)
{
    Line why;
    Replay *replay = replay_read(path, &why);
    if (!replay)
        return fail(why.text);
    Ui ui;
    bool started = open_interface(&ui, data);
    if (started)
        watch_replay(&ui, replay);
    bool damaged = started && replay_damage(replay);
    if (damaged)
        text_add(&ui.exit_message, "%s\n",
                 path_error_line("read all of", path, replay_damage(replay)).text);
    replay_free(replay);
    return started ? close_interface(&ui, !damaged) : EXIT_FAILURE;
}

static int write_export(Ui *ui, Replay *replay, const ExportRequest *request)
{
    Text out = {0};
    Line why;
    bool written = export_replay(ui, replay, request, &out, &why) &&
                   file_write(request->to, &out, DROP_OLD, &why);
    text_free(&out);
    if (!written)
        return fail(why.text);
    if (!replay_damage(replay))
        return EXIT_SUCCESS;
    fail(path_error_line("read all of", request->replay, replay_damage(replay)).text);
    return fail(line_of("only turns up to %d were exported", replay_turns(replay).high).text);
}

int ui_export(const ExportRequest *request)
{
    Line why;
    Replay *replay = replay_read(request->replay, &why);
    if (!replay)
        return fail(why.text);
    Ui ui;
    int status =
        read_theme_and_keys(&ui, request->data) ? write_export(&ui, replay, request) : EXIT_FAILURE;
    ui_close(&ui);
    replay_free(replay);
    return status;
}
