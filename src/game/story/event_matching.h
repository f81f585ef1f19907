/* Which events count toward a condition. */
#ifndef HEXREACH_GAME_STORY_EVENT_MATCHING_H
#define HEXREACH_GAME_STORY_EVENT_MATCHING_H

#include "game/game.h"

/* If it does, the caller adds one to the condition's `heard`. */
bool event_counts_toward(const Game *game, const Event *event, const GoalCondition *condition,
                         Aim aim);

#endif
