#include "ui/encyclopedia/run_articles.h"

#include "text/card_text.h"
#include "text/trigger_text.h"

Concept write_dilemma(RichText *rich, const Rules *rules, const DilemmaRule *dilemma)
{
    rich_text_tests(rich, rules, "Comes if", &dilemma->tests);
    EACH_ID (id, dilemma->choice) {
        const TriggerRule *option = &rules->triggers.items[id];
        TriggerOutcomes outcomes = trigger_outcomes(rules, option, NONE);
        rich_text_heading(rich, trigger_name(option));
        EACH (const TriggerOutcome, outcome, outcomes)
            rich_text_paragraph(rich, outcome->is_cost ? LOOK_BAD : LOOK_GOOD, "%s",
                                capitalized(outcome->words.text).text);
        rich_text_tests(rich, rules, "Only if", &option->tests);
        ARRAY_FREE(outcomes);
    }
    return CONCEPT_EVENTS;
}

Concept write_ambition_rule(RichText *rich, const Rules *rules, const AmbitionRule *ambition)
{
    bool is_afar = ambition->target != AIM_AT_NOTHING && ambition->target != AIM_AT_WAVE;
    rich_text_fact(rich, "Aim", "%s", ambition_rule_line(ambition).text);
    if (is_afar)
        rich_text_fact(rich, "Target", "the nearest, %d to %d hexes from your cities",
                       ambition->range.low, ambition->range.high);
    rich_text_fact(rich, "Time", "%s%s", count_line(ambition->within, "turn").text,
                   is_afar                           ? ", and one for each hex"
                   : ambition->target == AIM_AT_WAVE ? " after it is due"
                                                     : "");
    rich_text_fact(rich, "Prize", "%s", ambition_prize_line(rules, ambition).text);
    rich_text_tests(rich, rules, "Comes if", &ambition->tests);
    return CONCEPT_AMBITIONS;
}

static void add_scale(RichText *rich, const char *label, int32_t percent)
{
    if (percent != 100)
        rich_text_fact(rich, label, "%+d%%", percent - 100);
}

static void add_hardship(RichText *rich, const Rules *rules, const OmenRule *omen)
{
    rich_text_effects(rich, rules, "You", &omen->effects);
    rich_text_effects(rich, rules, "Rivals", &omen->rival_effects);
    rich_text_effects(rich, rules, "Barbarians", &omen->barbarian_effects);
    add_scale(rich, "Camps", omen->camps);
    if (omen->ambition_time != 100)
        rich_text_fact(rich, "Ambitions", "%+d%% time", omen->ambition_time - 100);
}

Concept write_omen(RichText *rich, const Rules *rules, const OmenRule *omen)
{
    int32_t before = (int32_t)(omen - rules->omens.items);
    rich_text_fact(rich, "Omen", "%d of %d%s", before + 1, rules->omens.count,
                   before > 0 ? ", with all those before it" : "");
    add_hardship(rich, rules, omen);
    add_scale(rich, "Score", 100 + omen->score);
    return CONCEPT_OMENS;
}

Concept write_twist(RichText *rich, const Rules *rules, const TwistRule *twist)
{
    rich_text_effects(rich, rules, "Every realm", &twist->effects);
    rich_text_effects(rich, rules, "Barbarians", &twist->barbarian_effects);
    add_scale(rich, "Camps", twist->camps);
    if (twist->map != NONE)
        links_add(&(LinkList){rich, rules, "Map", 0}, KIND_MAP_TYPE, twist->map);
    if (twist->civs != NONE)
        rich_text_fact(rich, "Realms", "%d", twist->civs);
    return CONCEPT_OMENS;
}

void rich_text_omens(RichText *rich, const Rules *rules, int32_t count)
{
    for (int32_t id = least(count, rules->omens.count) - 1; id >= 0; id--) {
        const OmenRule *omen = &rules->omens.items[id];
        rich_text_heading(rich, line_of("Omen %d: %s", id + 1, omen->about.name).text);
        add_hardship(rich, rules, omen);
    }
}
