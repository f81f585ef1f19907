/* What the title menu and its screens share: the rules in use, and starting games. */
#ifndef HEXREACH_UI_MENUS_START_GAME_H
#define HEXREACH_UI_MENUS_START_GAME_H

#include "store/files/folders.h"
#include "store/run/current_run.h"
#include "ui/editor/editor.h"
#include "ui/menus/game_request.h"
#include "ui/widgets/tabs_panes_forms.h"

typedef struct {
    Ui *ui;
    RuleSources sources; /* it owns the list of mods, whose paths are in the arena */
    Arena paths;
    const Rules *rules; /* from those sources */
} MenuContext;

/* NULL, once the player has been shown why. The caller releases them. */
const Rules *menu_load_rules(Ui *ui, const RuleSources *sources);
/* Plays a run to its end. False, once the player has been shown why, if it cannot start. */
bool menu_play_game(const MenuContext *menus, const RuleSources *sources, const Rules *rules,
                    const GameSetup *setup, RunMode mode);
void menu_watch_game(const MenuContext *menus, const RuleSources *sources, const Rules *rules,
                     GameSetup setup);
/* "daily run", "practice" */
const char *mode_name(RunMode mode);

/* Starts and continues runs until the player leaves. False if the rules do not load. */
bool show_title(Ui *ui, const RuleSources *sources);
/* Watches the game, and any that follow it, until the spectator leaves. If they take over a
 * civilization it plays that run too. False, with the cause in `ui->exit_message`, if it cannot
 * start. */
bool watch_request(Ui *ui, const GameRequest *request);
/* Its missions, from the progress that was saved, until the player leaves. */
void play_campaign(Ui *ui, const GameRequest *request);
/* edit_scenario(), with the means to play and watch. */
bool open_editor(Ui *ui, EditRequest request, Line *why);

/* The screens behind the title menu. Each returns to it when its game is over. */
void show_saves(const MenuContext *menus);
void show_new_run(const MenuContext *menus, bool watching);
void show_daily(const MenuContext *menus);
void play_tutorial(const MenuContext *menus);
void show_campaigns(const MenuContext *menus);
void show_scenarios(const MenuContext *menus);
void show_editor(const MenuContext *menus);
void show_mods(MenuContext *menus);
void show_scores(const MenuContext *menus);
void show_record(const MenuContext *menus, const ScoreList *scores);
void show_options(Ui *ui);

/* The run is a modded one if the sources are anything but the shipped data, a scenario aside. */
OpenRun begin_run_from(const RuleSources *sources, Match *match, RunMode mode);
/* How a scenario is played when it is not practised: the tutorial does not score. */
RunMode scenario_mode(const RuleSources *sources);

#endif
