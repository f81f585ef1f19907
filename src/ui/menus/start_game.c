#include "ui/menus/start_game.h"

#include "ui/menus/watch_games.h"
#include "ui/play/play.h"
#include "ui/watch/watch.h"

#include <string.h>

const Rules *lobby_load(const Lobby *lobby, const RuleSources *sources)
{
    Report report = {0};
    const Rules *rules = rules_load(sources, &report);
    Text problems = {0};
    EACH (const Problem, problem, report.problems)
        text_add(&problems, "%s%s", problems.length ? "\n" : "", problem->line.text);
    if (!rules)
        show_message(lobby->ui, "These rules cannot be used", text_string(&problems));
    text_free(&problems);
    report_free(&report);
    return rules;
}

bool sources_are_modded(const RuleSources *sources)
{
    return sources->mods.count > 0 || strcmp(sources->data, data_folder().text) != 0;
}

bool lobby_play(const Lobby *lobby, const RuleSources *sources, const Rules *rules,
                const Setup *setup, RunMode mode)
{
    Line why;
    Match *match = match_new(rules, setup, &why);
    if (!match) {
        show_message(lobby->ui, "This game cannot start", why.text);
        return false;
    }
    Resumed game = play_begin(match, mode, sources_are_modded(sources));
    run_note_sources(game.run, sources);
    play_run(lobby->ui, &game, NONE);
    return true;
}

void lobby_watch(const Lobby *lobby, const RuleSources *sources, const Rules *rules, Setup setup)
{
    Ui *ui = lobby->ui;
    setup.humans = 0;
    if (watch_request(ui, &(GameRequest){sources, rules, setup, .turns = NONE}))
        return;
    show_message(ui, "This game cannot start", text_string(&ui->farewell));
    text_clear(&ui->farewell);
}

const char *mode_name(RunMode mode)
{
    return mode == RUN_ONE_LIFE ? "one life" : RUN_MODE_NAMES[mode];
}
