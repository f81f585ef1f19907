/* Runs a scenario's goals and messages. */
#ifndef HEXREACH_GAME_STORY_GOALS_AND_MESSAGES_H
#define HEXREACH_GAME_STORY_GOALS_AND_MESSAGES_H

#include "game/game.h"

/* Told of every event of the rules, after the listener, when the scenario has a goal or a message.
 * The world may be in mid-change, so this only counts, and emits messages. */
void story_on_event(Game *game, const Event *event);
/* Called after every command and upkeep of such a scenario, and with `round_over` as each turn
 * ends, before any other victory is judged. May end the game. */
void story_check_goals(Game *game, bool round_over);

#endif
