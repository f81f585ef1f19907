/* Rules for the barbarians: camps, influence maps and the weights of their goals. */
#ifndef HEXREACH_RULES_BARBARIANS_H
#define HEXREACH_RULES_BARBARIANS_H

#include "rules/value.h"

typedef enum {
    GOAL_GUARD,
    GOAL_CAPTURE,
    GOAL_PILLAGE,
    GOAL_ATTACK,
    GOAL_FLEE,
    GOAL_HEAL,
    GOAL_SACK,
    GOAL_WANDER,
    GOAL_PRISONER,
    GOAL_COUNT
} GoalKind;

extern const char *const GOAL_NAMES[];

typedef struct {
    About about;
    int32_t min_camps, max_camps;
    int32_t strength_radius;
} BarbarianRules;

extern const Kind BARBARIANS_KIND;

#endif
