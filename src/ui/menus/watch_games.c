/* Starts games to watch, one after another, and passes one that is taken over to the play screen.
 */
#include "ui/menus/start_game.h"
#include "ui/play/play.h"
#include "ui/watch/viewer.h"
#include "ui/widgets/widgets.h"

/* A series of games, and how the next is to be set up. */
typedef struct {
    const GameRequest *request;
    Match *match;    /* as the game began */
    GameSetup setup; /* by that match's rules */
} WatchedGames;

static void replace_match(WatchedGames *series, Match *match, const GameSetup *setup)
{
    match_free(series->match);
    series->match = match;
    series->setup = *setup;
    match_seat_bots(match, series->request->bots, &(Line){""});
    if (series->request->idle)
        match_set_human_controllers(match, CONTROLLER_IDLE);
}

/* The same choices under other rules. A size that was chosen by name may have been edited too. */
static bool translate_setup(const WatchedGames *series, const Rules *rules, GameSetup *setup,
                            Line *why)
{
    const World old = {.setup = series->setup, .rules = match_world(series->match)->rules};
    const SizeRule *size = &old.rules->sizes.items[old.setup.size];
    NamedSetup recipe = named_setup_of(&old);
    if (!named_setup_resolve(&recipe, rules, setup, why))
        return false;
    if (size->width == setup->width && size->height == setup->height) {
        setup_choose_size(setup, rules, setup->size);
        if (size->civs != old.setup.civs)
            setup->civs = old.setup.civs;
    }
    return true;
}

static bool reload_rules(WatchScreen *viewer, WatchedGames *series)
{
    const Rules *rules = menu_load_rules(viewer->ui, series->request->sources);
    GameSetup setup;
    Line why;
    bool translated = rules && translate_setup(series, rules, &setup, &why);
    Match *match = translated ? match_new(rules, &setup, &why) : NULL;
    if (match)
        replace_match(series, match, &setup);
    else if (rules)
        show_message(viewer->ui, "These rules cannot be used", why.text);
    viewer->notice =
        line_of(match ? "Reloaded the rules, and restarted this seed."
                      : "The game goes on by the old rules. Fix the files, and reload again.");
    rules_release(rules);
    return match != NULL;
}

static bool start_another(WatchScreen *viewer, WatchedGames *series)
{
    Line why;
    series->setup.seed++;
    Match *match = match_new(match_world(series->match)->rules, &series->setup, &why);
    if (match) {
        replace_match(series, match, &series->setup);
        viewer->paused = false;
    } else {
        viewer->notice = line_of("The next seed does not start: %s", why.text);
        viewer->due = viewer->now + INTERVAL_MS;
    }
    return match != NULL;
}

static void play_taken_over_game(Ui *ui, const GameRequest *request, Match *match)
{
    OpenRun game = begin_run_from(request->sources, match, RUN_PRACTICE);
    run_mark_assisted(game.run);
    play_run(ui, &game, NONE);
}

bool watch_request(Ui *ui, const GameRequest *request)
{
    Line why;
    Match *first = request->load ? save_read(request->load, NULL, &why)
                                 : match_new(request->rules, &request->setup, &why);
    if (!first || !match_seat_bots(first, request->bots, &why)) {
        match_free(first);
        text_add(&ui->exit_message, "%s\n", why.text);
        return false;
    }
    if (request->setup.endless)
        match_make_endless(first);
    WatchedGames series = {.request = request};
    replace_match(&series, first, request->load ? &match_world(first)->setup : &request->setup);
    WatchScreen viewer = viewer_new(ui);
    viewer.restarts = true;
    viewer.stop_turn = request->turns;
    viewer_start_live(&viewer, series.match, request->record);
    WatchExit exit;
    while ((exit = viewer_run(&viewer)) == EXIT_RELOAD || exit == EXIT_ANOTHER)
        if (exit == EXIT_RELOAD ? reload_rules(&viewer, &series) : start_another(&viewer, &series))
            viewer_start_live(&viewer, series.match, NULL);
    if (exit == EXIT_TAKE_OVER)
        viewer_catch_up(&viewer, series.match, viewer.taken);
    viewer_free(&viewer);
    if (exit == EXIT_TAKE_OVER)
        play_taken_over_game(ui, request, series.match);
    else
        match_free(series.match);
    return !viewer.lost_replay;
}
