/* The ways to win, and the watchtowers that some of them are fought over. */
#ifndef HEXREACH_RULES_VICTORY_RULES_H
#define HEXREACH_RULES_VICTORY_RULES_H

#include "rules/effects.h"

enum { MAX_VICTORIES = 16, MAX_TOWERS = 64 };

typedef int32_t VictoryId;

/* What a victory can ask for. To add one, give it a key in victory_rules.c, a measure in
 * game/victory.c and its words in text/victory_text.c. */
typedef enum {
    NEED_CAPITALS,
    NEED_ARMY,
    NEED_SHARE,
    NEED_LEAD,
    NEED_WONDER,
    NEED_TOWERS,
    NEED_CITIES,
    NEED_CITIZENS,
    NEED_TECHS,
    NEED_GOLD,
    NEED_RELICS,
    NEED_GOAL,
    NEED_COUNT
} VictoryNeed;

typedef enum { WON_ANY_TURN, WON_AT_LAST_TURN, WON_BY_GOALS } VictoryTime;

typedef struct {
    RuleHeader about;
    const char *phrase;
    VictoryTime when;
    int32_t needs[NEED_COUNT]; /* each NONE if it is not asked; a [goal] for NEED_GOAL */
    int32_t turns, score;      /* each 0 if not given */
    int32_t rout;              /* percent of the rivals' score */
    int32_t rout_turns;        /* the longest count, with that */
    int32_t earliest;          /* percent of the run */
    bool last_standing, humans_only;
} VictoryRule;

typedef struct {
    RuleHeader about;
    Centi per_realm;
    int32_t distance, spacing, score;
    Effects effects;
} TowerRules;

extern const SectionKind VICTORY_KIND, TOWERS_KIND;

static inline bool victory_needs(const VictoryRule *victory, VictoryNeed need)
{
    return victory->needs[need] != NONE;
}

/* The first that is won at that time, or NONE. */
VictoryId first_victory(const Rules *rules, VictoryTime when);
/* The first that needs a wonder, or NONE. */
VictoryId wonder_victory(const Rules *rules);
/* Gives the victories what [game] sets for them, and marks the stages of each wonder. */
void link_victories(Rules *rules, ErrorReport *report);

#endif
