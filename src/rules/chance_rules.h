/* The weights by which a spectator is told each side's chance of winning. They sway no game. */
#ifndef HEXREACH_RULES_CHANCE_RULES_H
#define HEXREACH_RULES_CHANCE_RULES_H

#include "rules/section_kinds.h"

/* What the chance goes by. Each is measured in view/win_chance.c. */
typedef enum {
    SIGN_SCORE,
    SIGN_FINISH,
    SIGN_SOLDIERS,
    SIGN_CITIES,
    SIGN_CITIZENS,
    SIGN_TECHS,
    SIGN_TOWERS,
    SIGN_CAPITAL,
    SIGN_CAPITALS,
    SIGN_PROGRESS,
    SIGN_RISING,
    SIGN_CLAIM,
    SIGN_SKILL,
    SIGN_HUMAN,
    SIGN_NOBODY,
    SIGN_OUTSCORED,
    SIGN_COUNT
} ChanceSign;

enum { MAX_CHANCE_WEIGHT = 100000 };

typedef struct {
    RuleHeader about;
    IdList weights[SIGN_COUNT]; /* in hundredths, at even steps from the first turn to the last */
} ChanceRules;

/* Its fields are in the order of the signs. */
extern const SectionKind CHANCE_KIND;

#endif
