/* What bends the rules of a whole run: the omens, which pile up, and the twist of a daily run. */
#ifndef HEXREACH_RULES_OMEN_RULES_H
#define HEXREACH_RULES_OMEN_RULES_H

#include "rules/effects.h"

enum { MAX_OMENS = 32 };

typedef int32_t TwistId;

typedef struct {
    RuleHeader about;
    Effects effects; /* on human seats */
    Effects rival_effects, barbarian_effects;
    int32_t camps, ambition_time; /* percent */
    int32_t score;                /* percent, added to that of the other omens */
} OmenRule;

typedef struct {
    RuleHeader about;
    Effects effects; /* on every civilization */
    Effects barbarian_effects;
    int32_t camps; /* percent */
    MapTypeId map; /* or NONE */
    int32_t civs;  /* or NONE */
} TwistRule;

extern const SectionKind OMEN_KIND, TWIST_KIND;

#endif
