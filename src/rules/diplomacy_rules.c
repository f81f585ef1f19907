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
    FIELD(DiplomacyRules, strength_gold, CENTI(0, 100000), "0.5",
          "The gold that the AI puts on each soldier's point of strength that it fears, or hopes "
          "to use."),
    FIELD(DiplomacyRules, army_hope, PERCENT(0, 1000), "30",
          "The share of its army's strength that it hopes to use on any enemy; half that with "
          "another war on."),
    FIELD(DiplomacyRules, wave_hope, PERCENT(0, 1000), "50",
          "The share of a wave's strength that it adds to that, against the wave's victim."),
    FIELD(DiplomacyRules, back_fear, PERCENT(0, 1000), "33",
          "With another war on, the share of an enemy's likely strength that it fears."),
    FIELD(DiplomacyRules, tribute_rise, PERCENT(0, 1000), "50",
          "What each tribute that a civilization has paid before adds to the AI's price for it."),
    FIELD(DiplomacyRules, lead, PERCENT(100, 10000), "115",
          "The others combine against one whose score is over this share of the next best."),
    FIELD(DiplomacyRules, prey, PERCENT(100, 10000), "120",
          "With over this share of the other's score, and no other war, the AI breaks a truce."),
    FIELD(DiplomacyRules, patience, TURNS(1, 1000), "20",
          "The least time between the AI's own offers or demands to one civilization, at the "
          "size's pace."),
    FIELD(
        DiplomacyRules, last_muster, TURNS(0, 1000), "15",
        "The AI makes no truce that ends less than this before the last turn or its final assault, "
        "unless someone is about to win."),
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
