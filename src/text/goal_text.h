/* A scenario's goals in English. */
#ifndef HEXREACH_TEXT_GOAL_TEXT_H
#define HEXREACH_TEXT_GOAL_TEXT_H

#include "world/world.h"

/* "Hold Alder until turn 30" */
Line objective_line(const World *world, int32_t objective);
/* "2 of 3, 12 turns left", "done" or "failed"; may be "". */
Line objective_progress_line(const World *world, int32_t objective, TaskProgress task);

#endif
