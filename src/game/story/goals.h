/* Runs a scenario's goals, and with them its triggers. */
#ifndef HEXREACH_GAME_STORY_GOALS_H
#define HEXREACH_GAME_STORY_GOALS_H

#include "game/game.h"

/* Told of every event of the rules, after the listener. The world may be in mid-change, so this
 * only counts. */
void story_on_event(Game *game, const Event *event);
/* After every command and upkeep: judges the goals and fires the triggers, until neither has more
 * to do. May end the game. */
void story_settle(Game *game, bool round_over);
/* Before any other victory is judged: with `round_over` as each turn ends, and without it in the
 * middle of a command, when no trigger fires. */
void story_check_goals(Game *game, bool round_over);
/* For triggers. OBJECTIVE_OPEN opens the goal. One that is already decided stays so. */
void goal_set_status(Game *game, int32_t goal, CivId civ, ObjectiveStatus status);

#endif
