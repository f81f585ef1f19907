/* What the title menu and its screens share: the rules in use, and starting games. */
#ifndef HEXREACH_UI_MENUS_START_GAME_H
#define HEXREACH_UI_MENUS_START_GAME_H

#include "store/files/folders.h"
#include "store/save/save_file.h"
#include "ui/widgets/tabs_panes_forms.h"

typedef struct {
    Ui *ui;
    RuleSources sources; /* it owns the list of mods, whose paths are in the arena */
    Arena paths;
    const Rules *rules; /* from those sources */
} Lobby;

/* NULL, once the player has been shown why. The caller releases them. */
const Rules *lobby_load(const Lobby *lobby, const RuleSources *sources);
/* Plays a run to its end. False, once the player has been shown why, if it cannot start. */
bool lobby_play(const Lobby *lobby, const RuleSources *sources, const Rules *rules,
                const Setup *setup, RunMode mode);
void lobby_watch(const Lobby *lobby, const RuleSources *sources, const Rules *rules, Setup setup);
/* "daily run", "practice" */
const char *mode_name(RunMode mode);

/* The screens behind the title menu. Each returns to it when its game is over. */
void show_saves(const Lobby *lobby);
void show_new_run(const Lobby *lobby, bool watching);
void show_daily(const Lobby *lobby);
void play_tutorial(const Lobby *lobby);
void show_scenarios(const Lobby *lobby);
void show_mods(Lobby *lobby);
void show_scores(const Lobby *lobby);
void show_options(Ui *ui);

/* Whether they are anything but the shipped data, a scenario aside. */
bool sources_are_modded(const RuleSources *sources);
/* How a scenario is played when it is not practised: the tutorial does not score. */
RunMode scenario_mode(const RuleSources *sources);

#endif
