/* Feats: things that a run can be remembered for. They change nothing in play. */
#ifndef HEXREACH_RULES_FEAT_RULES_H
#define HEXREACH_RULES_FEAT_RULES_H

#include "rules/gauge_rules.h"

enum { MAX_FEATS = 64 };

typedef struct {
    RuleHeader about;
    bool won, daily;
    int32_t victory;         /* or NONE */
    DifficultyId difficulty; /* the easiest that will do, or NONE */
    int32_t omens;
    bool set; /* of any family of relics */
    ClauseList tests;
} FeatRule;

extern const SectionKind FEAT_KIND;

#endif
