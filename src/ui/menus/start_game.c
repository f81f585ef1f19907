#include "ui/menus/start_game.h"

#include "ui/play/play.h"

#include <string.h>

const Rules *menu_load_rules(Ui *ui, const RuleSources *sources)
{
    ErrorReport report = {0};
    const Rules *rules = rules_load(sources, &report);
    Text problems = {0};
    EACH (const Problem, problem, report.problems)
        text_add(&problems, "%s%s", problems.length ? "\n" : "", problem->line.text);
    if (!rules)
        show_message(ui, "These rules cannot be used", text_string(&problems));
    text_free(&problems);
    report_free(&report);
    return rules;
}

OpenRun begin_run_from(const RuleSources *sources, Match *match, RunMode mode)
{
    bool modded = sources->mods.count > 0 || strcmp(sources->data, data_folder().text) != 0;
    OpenRun run = play_begin(match, mode, modded);
    run_note_sources(run.run, sources);
    return run;
}

bool menu_play_game(const MenuContext *menus, const RuleSources *sources, const Rules *rules,
                    const GameSetup *setup, RunMode mode)
{
    Line why;
    Match *match = match_new(rules, setup, &why);
    if (!match) {
        show_message(menus->ui, "This game cannot start", why.text);
        return false;
    }
    OpenRun run = begin_run_from(sources, match, mode);
    play_run(menus->ui, &run, NONE);
    return true;
}

void menu_watch_game(const MenuContext *menus, const RuleSources *sources, const Rules *rules,
                     GameSetup setup)
{
    Ui *ui = menus->ui;
    setup.humans = 0;
    if (watch_request(ui, &(GameRequest){sources, rules, setup, .turns = NONE}))
        return;
    show_message(ui, "This game cannot start", text_string(&ui->exit_message));
    text_clear(&ui->exit_message);
}

const char *mode_name(RunMode mode)
{
    return mode == RUN_ONE_LIFE ? "one life" : RUN_MODE_NAMES[mode];
}
