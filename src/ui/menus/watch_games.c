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

static void replace_match(WatchedGames *games, Match *match, const GameSetup *setup)
{
    match_free(games->match);
    games->match = match;
    games->setup = *setup;
    match_seat_bots(match, games->request->bots, &(Line){""});
    if (games->request->idle)
        match_set_human_controllers(match, CONTROLLER_IDLE);
}

/* The same choices under other rules. A size that was chosen by name may have been edited too. */
static bool translate_setup(const WatchedGames *games, const Rules *rules, GameSetup *setup,
                            Line *why)
{
    const World old = {.setup = games->setup, .rules = match_world(games->match)->rules};
    const SizeRule *size = &old.rules->sizes.items[old.setup.size];
    NamedSetup named = named_setup_of(&old);
    if (!named_setup_resolve(&named, rules, setup, why))
        return false;
    if (size->width == setup->width && size->height == setup->height) {
        setup_choose_size(setup, rules, setup->size);
        if (size->civs != old.setup.civs)
            setup->civs = old.setup.civs;
    }
    return true;
}

static bool reload_rules(WatchScreen *viewer, WatchedGames *games)
{
    const Rules *rules = menu_load_rules(viewer->ui, games->request->sources);
    GameSetup setup;
    Line why;
    bool translated = rules && translate_setup(games, rules, &setup, &why);
    Match *match = translated ? match_new(rules, &setup, &why) : NULL;
    if (match)
        replace_match(games, match, &setup);
    else if (rules)
        show_message(viewer->ui, "These rules cannot be used", why.text);
    viewer->notice =
        line_of(match ? "Reloaded the rules, and restarted this seed."
                      : "The game goes on by the old rules. Fix the files, and reload again.");
    rules_release(rules);
    return match != NULL;
}

static bool start_another(WatchScreen *viewer, WatchedGames *games)
{
    Line why;
    games->setup.seed++;
    Match *match = match_new(match_world(games->match)->rules, &games->setup, &why);
    if (match) {
        replace_match(games, match, &games->setup);
        viewer->paused = false;
    } else {
        viewer->notice = line_of("The next seed does not start: %s", why.text);
        viewer->due = viewer->now + INTERVAL_MS;
    }
    return match != NULL;
}

static void play_taken_over_game(Ui *ui, const GameRequest *request, Match *match)
{
    OpenRun run = begin_run_from(request->sources, match, RUN_PRACTICE);
    run_mark_assisted(run.run);
    play_run(ui, &run, NONE);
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
    WatchedGames games = {.request = request};
    replace_match(&games, first, request->load ? &match_world(first)->setup : &request->setup);
    WatchScreen viewer = viewer_new(ui);
    viewer.restarts = true;
    viewer.stop_turn = request->turns;
    viewer_start_live(&viewer, games.match, request->record);
    WatchExit exit;
    while ((exit = viewer_run(&viewer)) == EXIT_RELOAD || exit == EXIT_ANOTHER)
        if (exit == EXIT_RELOAD ? reload_rules(&viewer, &games) : start_another(&viewer, &games))
            viewer_start_live(&viewer, games.match, NULL);
    if (exit == EXIT_TAKE_OVER)
        viewer_catch_up(&viewer, games.match, viewer.taken);
    viewer_free(&viewer);
    if (exit == EXIT_TAKE_OVER)
        play_taken_over_game(ui, request, games.match);
    else
        match_free(games.match);
    return !viewer.lost_replay;
}
