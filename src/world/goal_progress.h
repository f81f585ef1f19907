/* How far a scenario's goals and messages have got. A goal is given by its place in the rules. */
#ifndef HEXREACH_WORLD_GOAL_PROGRESS_H
#define HEXREACH_WORLD_GOAL_PROGRESS_H

#include "world/piece.h"

typedef enum { OBJECTIVE_OPEN, OBJECTIVE_MET, OBJECTIVE_FAILED } ObjectiveStatus;

typedef struct {
    ObjectiveStatus status;
    int32_t heard;  /* events that count toward the goal */
    int32_t streak; /* turns in a row at whose end it was true */
} Objective;

typedef struct {
    int32_t heard;
    int32_t shown; /* the turn, or 0 */
} MessageProgress;

/* The last two are by rule, and are empty until the story has first been judged. */
typedef struct {
    IdList shown; /* messages, in the order shown */
    ARRAY(Objective) objectives;
    ARRAY(MessageProgress) cues;
} ScenarioProgress;

extern const Schema SCENARIO_PROGRESS_SCHEMA;

Objective objective_of(const World *world, int32_t objective);
CivId objective_owner(const World *world, int32_t objective);
/* Whether the goal that this one comes after is met. */
bool objective_is_open(const World *world, int32_t objective);
int32_t objective_deadline(const World *world, int32_t objective);

/* How a goal's task stands at this moment. */
typedef struct {
    bool holds, impossible;
    int32_t figure; /* what is counted toward the goal, or else what is left; NONE if nothing is */
} TaskProgress;

TaskProgress objective_task_progress(const World *world, int32_t objective);

/* The civilization that a rule calls by a [civ] or BARBARIAN_OWNER; NONE for NONE. */
CivId scenario_side_civ(const World *world, int32_t side);
/* The piece of a [group]; NULL if it is gone. */
const Piece *scenario_piece(const World *world, int32_t rule);
/* The hex of the subject's `at` or its `city`, or NONE. */
Hex subject_hex(const World *world, const GoalSubject *subject);

/* Whether to list the goal for a civilization, or for a spectator if that is NONE. */
bool objective_is_shown(const World *world, int32_t objective, CivId reader);

/* False if the scenario's own goals replace conquest, the Beacon and the last turn. */
bool story_allows_usual_victories(const Rules *rules);

#endif
