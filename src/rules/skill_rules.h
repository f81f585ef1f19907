/* How well the AI plays a civilization: one AI, with more or less thought. */
#ifndef HEXREACH_RULES_SKILL_RULES_H
#define HEXREACH_RULES_SKILL_RULES_H

#include "rules/section_kinds.h"

enum { MAX_SKILLS = 100 };

typedef struct {
    RuleHeader about;
    SkillId like;   /* may be NONE; what it gives is already in the members below */
    int32_t effort; /* plans tried for each group in a battle */
    int32_t memory; /* turns */
    int32_t foresight, aggression, massing, prudence, alarm; /* percent */
    int32_t expeditions;                                     /* percent */
    bool follows_up, posts_archers;

    int32_t attention, settling, labour, quickening; /* percent */
    int32_t scouts;
    bool races, eases;
} SkillRule;

extern const SectionKind SKILL_KIND;

/* The first of those with the most effort. */
const SkillRule *best_skill(const Rules *rules);

#endif
