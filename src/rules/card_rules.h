/* The cards that a run deals each realm besides its relics: events and ambitions. In C an [event]
 * is a dilemma, since an Event is what happened. */
#ifndef HEXREACH_RULES_CARD_RULES_H
#define HEXREACH_RULES_CARD_RULES_H

#include "rules/condition_rules.h"
#include "rules/gauge_rules.h"

enum { MAX_CARDS = 512, MAX_AMBITION_CHOICES = 9 };

typedef int32_t DilemmaId, AmbitionId;

typedef struct {
    RuleHeader about;
    ClauseList tests;
    int32_t weight;
    IdList choice; /* of [trigger]s */
} DilemmaRule;

/* What an ambition is aimed at. To add one, give it a name and a line of help in card_rules.c, and
 * a row of FINDERS in game/story/ambition_targets.c. */
typedef enum {
    AIM_AT_NOTHING,
    AIM_AT_CAMP,
    AIM_AT_STRONGHOLD,
    AIM_AT_CHIEFTAIN,
    AIM_AT_PRISONER,
    AIM_AT_RUIN,
    AIM_AT_TOWER,
    AIM_AT_FREE_IRON,
    AIM_AT_MINE, /* this and the rest are a rival's */
    AIM_AT_PASTURE,
    AIM_AT_TOWN,
    AIM_AT_CAPITAL,
    AIM_AT_WAVE,
    AIM_AT_COUNT
} AmbitionTarget;

typedef struct {
    RuleHeader about;
    const char *aim; /* with AIM_RIVAL and AIM_CITY to fill in */
    ClauseList tests;
    int32_t weight;
    AmbitionTarget target;
    Range range;
    int32_t clearance;
    GoalCondition condition;
    int32_t within;
    int32_t prize; /* a [trigger], or NONE */
} AmbitionRule;

#define AIM_RIVAL "{rival}"
#define AIM_CITY "{city}"

extern const SectionKind DILEMMA_KIND, AMBITION_KIND;

/* Whether a game of these rules can deal the card: on a drawn map, only if [scenario] names it. */
bool card_is_in_deck(const Rules *rules, KindId kind, int32_t id);
/* While loading, before link_triggers(): marks the triggers that cards fire. */
void link_cards(Rules *rules);

#endif
