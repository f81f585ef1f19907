#include "world/world.h"

static const Member AMBITION_MEMBERS[] = {
    {ONE(Ambition, rule), RULE_OF(KIND_AMBITION)},        {ONE(Ambition, aim), MADE_OF(AIM_SCHEMA)},
    {ONE(Ambition, mark), INDEX_OR_NONE(DOMAIN_HEX)},     {ONE(Ambition, deadline), NOT_NEGATIVE},
    {ONE(Ambition, progress), MADE_OF(OBJECTIVE_SCHEMA)},
};
static const Schema AMBITION_SCHEMA = SCHEMA(Ambition, AMBITION_MEMBERS);

static const Member DILEMMA_MEMBERS[] = {
    {ONE(DealtDilemma, rule), RULE_OF(KIND_EVENT)},
    {ONE(DealtDilemma, turn), NOT_NEGATIVE},
};
static const Schema DILEMMA_SCHEMA = SCHEMA(DealtDilemma, DILEMMA_MEMBERS);

static const Member CARDS_MEMBERS[] = {
    {GROWABLE(Cards, offer), MADE_OF(AMBITION_SCHEMA)},
    {GROWABLE(Cards, ambitions), MADE_OF(AMBITION_SCHEMA)},
    {ONE(Cards, ambition_era), BETWEEN(0, MAX_ERAS)},
    {GROWABLE(Cards, dilemmas), MADE_OF(DILEMMA_SCHEMA)},
};
const Schema CARDS_SCHEMA = SCHEMA(Cards, CARDS_MEMBERS);

const Ambition *offered_ambition(const Cards *cards, AmbitionId rule)
{
    EACH (const Ambition, ambition, cards->offer)
        if (ambition->rule == rule)
            return ambition;
    return NULL;
}

int32_t ambitions_met(const Cards *cards)
{
    int32_t met = 0;
    EACH (const Ambition, ambition, cards->ambitions)
        met += ambition->progress.status == OBJECTIVE_MET;
    return met;
}

int32_t cards_waiting(const World *world, CivId civ)
{
    const Civ *realm = civ_of(world, civ);
    return realm->choices.count + (realm->relic_offer.count > 0) + (realm->cards.offer.count > 0);
}

const char *choice_title(const Rules *rules, const Choice *choice)
{
    if (choice->dilemma != NONE)
        return rules->dilemmas.items[choice->dilemma].about.name;
    const TriggerRule *trigger = trigger_rule(rules, choice->firing.trigger);
    return *trigger->title ? trigger->title : trigger->about.name;
}

const char *choice_text(const Rules *rules, const Choice *choice)
{
    return choice->dilemma != NONE ? rules->dilemmas.items[choice->dilemma].about.description
                                   : trigger_rule(rules, choice->firing.trigger)->text;
}
