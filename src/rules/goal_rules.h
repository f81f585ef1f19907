/* A scenario's own goals. In C a [goal] is an objective, since barbarians have goals. */
#ifndef HEXREACH_RULES_GOAL_RULES_H
#define HEXREACH_RULES_GOAL_RULES_H

#include "rules/condition_rules.h"

enum { EVERY_CIV = -6, MAX_GOALS = 256 };
extern const ValueType CIV_OR_ALL_VALUE;
#define CIV_OR_ALL .type = &CIV_OR_ALL_VALUE, .refers_to = KIND_CIV

/* What meeting a goal does. */
typedef enum { RESULT_VICTORY, RESULT_INSTANT_VICTORY, RESULT_DEFEAT, RESULT_NOTHING } GoalResult;

typedef struct {
    RuleHeader about;
    int32_t civ; /* a [civ] or EVERY_CIV; NONE for the first human seat */
    GoalCondition condition;
    GoalResult result;
    int32_t turn, within; /* the deadline, and the turns allowed once it opens; each may be NONE */
    int32_t after;        /* another goal, or NONE */
    bool hidden;
} ObjectiveRule;

extern const SectionKind OBJECTIVE_KIND;

/* A `keep` with no turn of its own: it can lose the game, but never wins it alone. */
static inline bool objective_can_only_fail(const ObjectiveRule *objective)
{
    return objective->condition.task == MISSION_KEEP && objective->turn == NONE &&
           objective->within == NONE && objective->condition.turns == NONE;
}

#endif
