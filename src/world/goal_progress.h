/* How far a scenario's goals and messages have got. A goal is given by its place in the rules. */
#ifndef HEXREACH_WORLD_GOAL_PROGRESS_H
#define HEXREACH_WORLD_GOAL_PROGRESS_H

#include "world/conditions.h"

typedef struct {
    int32_t heard;
    int32_t shown; /* the turn, or 0 */
} MessageProgress;

/* `objectives` is by objective_slot() and `cues` by rule. Both are empty until the story has first
 * been judged. */
typedef struct {
    IdList shown; /* messages, in the order shown */
    ARRAY(Objective) objectives;
    ARRAY(MessageProgress) cues;
} ScenarioProgress;

extern const Schema SCENARIO_PROGRESS_SCHEMA;

/* The civilization of a rule's `civ`; by default the first human seat. */
CivId story_owner(const World *world, int32_t named);

/* In these, `civ` says whose copy of a goal for every civilization is meant, and may be NONE. */
int32_t objective_slot(const World *world, int32_t objective, CivId civ);
Objective objective_of(const World *world, int32_t objective, CivId civ);
CivId objective_owner(const World *world, int32_t objective, CivId civ);
/* Whether the goal that this one comes after is met. */
bool objective_is_open(const World *world, int32_t objective, CivId civ);
Aim objective_aim(const World *world, int32_t objective, CivId civ);
TaskProgress objective_task_progress(const World *world, int32_t objective, CivId civ);
int32_t objective_deadline(const World *world, int32_t objective);

/* Whether to list the goal for a civilization, or for a spectator if that is NONE. */
bool objective_is_shown(const World *world, int32_t objective, CivId reader);

/* False if the scenario's own goals replace conquest, the Beacon and the last turn. */
bool story_allows_usual_victories(const Rules *rules);

#endif
