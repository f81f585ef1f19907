/* Judges a GoalCondition for one civilization. */
#ifndef HEXREACH_WORLD_CONDITIONS_H
#define HEXREACH_WORLD_CONDITIONS_H

#include "world/piece.h"

/* The things in this world that a condition is about. condition_aim() finds those that a rule
 * names; a caller may set others that are drawn in play, and keep the Aim as state. */
typedef struct {
    CivId owner;   /* what its allies have and do counts too */
    CivId enemy;   /* or NONE */
    Hex hex;       /* or NONE */
    int32_t piece; /* a serial, or 0 for the subject's own `piece`, if it has one */
    int32_t wave;  /* a serial, or 0. It is destroyed when it has ended or turned for home. */
} Aim;

typedef enum {
    OBJECTIVE_OPEN,
    OBJECTIVE_MET,
    OBJECTIVE_FAILED,
    OBJECTIVE_CANCELLED
} ObjectiveStatus;

extern const char *const OBJECTIVE_STATUS_NAMES[];

/* How far a condition has got, which is state. All zero is a fresh start. */
typedef struct {
    ObjectiveStatus status;
    int32_t heard;  /* events that counted; see game/story/event_matching.h */
    int32_t streak; /* turns in a row at whose end it was true */
    int32_t opened; /* of a goal, the turn in which it opened, or 0 */
} Objective;

extern const Schema AIM_SCHEMA, OBJECTIVE_SCHEMA;

/* How a task stands at this moment. */
typedef struct {
    bool holds, impossible;
    int32_t figure; /* what is counted toward it, or else what is left; NONE if nothing is */
} TaskProgress;

Aim condition_aim(const World *world, const GoalCondition *condition, CivId owner);
TaskProgress condition_progress(const World *world, const GoalCondition *condition, Aim aim,
                                int32_t heard);
/* Brings the streak and status of an open condition up to date. Call it after each command, and
 * once with `round_over` as each turn ends. `deadline` is a turn. */
void condition_judge(const World *world, const GoalCondition *condition, Aim aim, int32_t deadline,
                     bool round_over, Objective *progress);

/* The piece that it is about; NULL if there is none, or that is gone. */
const Piece *aimed_piece(const World *world, const GoalCondition *condition, Aim aim);
/* The civilization that a rule calls by a [civ] or BARBARIAN_OWNER; NONE for anything else. */
CivId scenario_side_civ(const World *world, int32_t side);
/* Those that a side stands for, to `owner`; everyone if it is NONE. */
CivSet side_civs(const World *world, int32_t side, CivId owner);
/* Whether a [group] has yet to be spawned. */
bool group_is_awaited(const World *world, int32_t rule);
/* Whether any of a civilization's has. */
bool civ_is_awaited(const World *world, CivId civ);
/* The piece of a [group]; NULL if it is not on the map. */
const Piece *scenario_piece(const World *world, int32_t rule);

#endif
