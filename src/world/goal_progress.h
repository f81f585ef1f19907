/* How far a scenario's goals have got. A goal is given by its place in the rules. */
#ifndef HEXREACH_WORLD_GOAL_PROGRESS_H
#define HEXREACH_WORLD_GOAL_PROGRESS_H

#include "world/trigger_progress.h"

/* The lists that are by slot are only as long as has been needed. */
typedef struct {
    IdList shown;                /* triggers with a text, in the order shown */
    ARRAY(Objective) objectives; /* by objective_slot() */
    IdList spawned;              /* the [group]s that triggers have brought in */
    /* A view has none of the rest. */
    ARRAY(TriggerProgress) cues; /* by trigger_slot() */
    IdList flags;                /* by flag_slot() */
    ARRAY(Firing) pending;
} ScenarioProgress;

extern const Schema SCENARIO_PROGRESS_SCHEMA;

/* The civilization of a rule's `civ`; by default the first human seat. */
CivId story_owner(const World *world, int32_t named);

bool objective_is_for_every_civ(const World *world, int32_t objective);
/* In these, `civ` says whose copy of a goal for every civilization is meant, and may be NONE. */
int32_t objective_slot(const World *world, int32_t objective, CivId civ);
Objective objective_of(const World *world, int32_t objective, CivId civ);
CivId objective_owner(const World *world, int32_t objective, CivId civ);
/* False while it waits for a trigger to open it, and once one has cancelled it. */
bool objective_counts(const World *world, int32_t objective, CivId civ);
/* Whether it counts, and the goal that it comes after is met. */
bool objective_is_open(const World *world, int32_t objective, CivId civ);
Aim objective_aim(const World *world, int32_t objective, CivId civ);
TaskProgress objective_task_progress(const World *world, int32_t objective, CivId civ);
int32_t objective_deadline(const World *world, int32_t objective, CivId civ);

/* Whether to list the goal for a civilization, or for a spectator if that is NONE. */
bool objective_is_shown(const World *world, int32_t objective, CivId reader);

/* Where the player's seat lost: the goal that ended the game, or else the first that it still had
 * to meet. NONE if there is none, or it has not lost. */
int32_t goal_lost_at(const World *world);

/* False if the scenario's own goals replace conquest, the Beacon and the last turn. */
bool story_allows_usual_victories(const Rules *rules);

#endif
