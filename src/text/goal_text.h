/* Conditions and a scenario's goals in English. */
#ifndef HEXREACH_TEXT_GOAL_TEXT_H
#define HEXREACH_TEXT_GOAL_TEXT_H

#include "game/event.h"

/* "hold Alder for 3 turns" */
Line condition_line(const World *world, const GoalCondition *condition, Aim aim);
/* "2 of 3", "4 hexes away" or "". */
Line condition_figure_line(const GoalCondition *condition, Objective progress, TaskProgress task);

/* "Hold Alder until turn 30" */
Line objective_line(const World *world, int32_t objective);
/* "2 of 3, 12 turns left", "done" or "failed"; may be "". `reader` may be NONE. */
Line objective_progress_line(const World *world, int32_t objective, CivId reader,
                             TaskProgress task);
/* "New goal: Hold Alder until turn 30." */
Line goal_event_line(const World *world, const Event *event);

#endif
