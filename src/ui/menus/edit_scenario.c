/* Opens the editor, and plays or watches the games that it asks for. */
#include "store/scores/setup_by_name.h"
#include "ui/menus/start_game.h"
#include "ui/play/play.h"

/* A trial leaves nothing under Continue. */
static void play_trial(Ui *ui, const RuleSources *sources, Match *match)
{
    OpenRun run = begin_run_from(sources, match, RUN_PRACTICE);
    Line id = run_id(run.run);
    play_run(ui, &run, NONE);
    run_discard(id.text, &(Line){""});
}

static void try_out(Ui *ui, const RuleSources *sources, const Rules *rules, bool watching)
{
    GameSetup setup = setup_default(rules, fresh_seed());
    Line why = {"No [civ] has 'control = human', so it can only be watched."};
    Match *match = watching ? NULL : match_new(rules, &setup, &why);
    if (watching) {
        menu_watch_game(&(MenuContext){ui}, sources, rules, setup);
    } else if (match && human_seats(match_world(match))) {
        play_trial(ui, sources, match);
    } else {
        show_message(ui, "This game cannot start", why.text);
        match_free(match);
    }
    /* Quitting the game only comes back. After a hang-up or a signal, the next wait quits again. */
    ui->quitting = false;
    text_clear(&ui->exit_message);
}

bool open_editor(Ui *ui, EditRequest request, Line *why)
{
    request.try_out = try_out;
    return edit_scenario(ui, &request, why);
}

void show_editor(const MenuContext *menus)
{
    RuleSources sources = menus->sources;
    sources.scenario = NULL;
    const Rules *rules = menu_load_rules(menus->ui, &sources);
    Line why;
    if (rules && !open_editor(menus->ui, (EditRequest){&sources, rules}, &why))
        show_message(menus->ui, "It cannot be edited", why.text);
    rules_release(rules);
}
