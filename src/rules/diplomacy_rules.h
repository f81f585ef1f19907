/* What gold can buy from others: truces and mercenaries, and how the AI judges both. */
#ifndef HEXREACH_RULES_DIPLOMACY_RULES_H
#define HEXREACH_RULES_DIPLOMACY_RULES_H

#include "rules/section_kinds.h"

typedef struct {
    RuleHeader about;
    int32_t term, notice, rest, offer_pause; /* turns */
    int32_t city_distance;

    Centi mercenary_cost;
    int32_t mercenary_rise, mercenary_turns;

    /* The AI's judgement. */
    Centi strength_gold;
    int32_t army_hope, wave_hope, back_fear, tribute_rise, lead, prey; /* percent */
    int32_t patience, last_muster;                                     /* turns */
} DiplomacyRules;

extern const SectionKind DIPLOMACY_KIND;

/* A written scenario has neither unless it says so. */
bool rules_allow_truces(const Rules *rules);
bool rules_allow_mercenaries(const Rules *rules);

#endif
