/* Rules for the barbarians' tribes: what each raises, what it wants and what it asks. */
#ifndef HEXREACH_RULES_TRIBE_RULES_H
#define HEXREACH_RULES_TRIBE_RULES_H

#include "rules/barbarian_rules.h"

enum { MAX_TRIBES = 64, MAX_CHIEFTAINS = 100 };

typedef int32_t TribeId;

typedef struct {
    RuleHeader about;
    IdList roster; /* a unit named twice is raised twice as often */
    Effects effects;
    TextList chieftains;
    IdList terrains, covets;
    bool coastal;
    int32_t naval_chance;        /* NONE for that of [barbarians] */
    int32_t weights[GOAL_COUNT]; /* in percent; only for a goal_has_weight() */
    int32_t sack_citizens, ransom, hire;
} TribeRule;

extern const SectionKind TRIBE_KIND;

/* The other goals are duties, or what is left when nothing tempts. */
static inline bool goal_has_weight(GoalKind goal)
{
    return goal == GOAL_CAPTURE || goal == GOAL_PILLAGE || goal == GOAL_ATTACK ||
           goal == GOAL_FLEE || goal == GOAL_SACK || goal == GOAL_WARBAND;
}

/* Whether a scenario lists the tribe, or gives it a camp or a group. */
bool scenario_has_tribe(const Rules *rules, TribeId tribe);

/* The check of a [group]: its `tribe` and `chieftain`. */
void check_tribe_of_group(const Rules *rules, const void *rule, ErrorReport *report);

#endif
