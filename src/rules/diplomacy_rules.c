#include "rules/rules.h"

static const Field DIPLOMACY_FIELDS[] = {
    FIELD(DiplomacyRules, term, TURNS(0, 1000), "0",
          "How long a truce lasts, at the size's pace. With 0 there are no truces."),
    FIELD(DiplomacyRules, notice, TURNS(1, 1000), "3",
          "How long a truce still holds once it is broken."),
    FIELD(DiplomacyRules, rest, TURNS(0, 1000), "12",
          "After a truce, how long before the same two can make another, at the size's pace."),
    FIELD(DiplomacyRules, offer_pause, TURNS(1, 1000), "5",
          "The least time between one civilization's offers or demands to another."),
    FIELD(DiplomacyRules, city_distance, NUMBER(0, 20), "6",
          "In a truce, neither side founds a city nearer than this to one of the other's."),
    FIELD(DiplomacyRules, mercenary_cost, CENTI(0, 100000), "0",
          "Gold for each hired soldier and point of strength. With 0 there are no mercenaries."),
    FIELD(DiplomacyRules, mercenary_rise, PERCENT(0, 1000), "50",
          "What each group that a civilization has lately hired adds to the price of the next."),
    FIELD(DiplomacyRules, mercenary_turns, TURNS(1, 1000), "10",
          "How long one such rise takes to wear off, at the size's pace."),
};

const SectionKind DIPLOMACY_KIND = {"diplomacy", "Truces, tribute and mercenaries.",
                                    KIND_OF(DiplomacyRules, diplomacy, DIPLOMACY_FIELDS),
                                    .optional = true};

static bool is_a_scenario(const Rules *rules)
{
    return rules->scenario.about.source || rules_have_map(rules);
}

bool rules_allow_truces(const Rules *rules)
{
    return rules->diplomacy.term > 0 && (rules->scenario.truces || !is_a_scenario(rules));
}

bool rules_allow_mercenaries(const Rules *rules)
{
    return rules->diplomacy.mercenary_cost > 0 &&
           (rules->scenario.mercenaries || !is_a_scenario(rules));
}
