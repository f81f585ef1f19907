#include "world/realm_figures.h"
#include "world/world.h"

static const Member PROGRESS_MEMBERS[] = {
    {ONE(TriggerProgress, heard), NOT_NEGATIVE},
    {ONE(TriggerProgress, streak), NOT_NEGATIVE, SINCE(2)},
    {ONE(TriggerProgress, fired), NOT_NEGATIVE},
    {ONE(TriggerProgress, times), NOT_NEGATIVE, SINCE(2)},
    {ONE(TriggerProgress, stopped), SINCE(2)},
};
const Schema TRIGGER_PROGRESS_SCHEMA = SCHEMA(TriggerProgress, PROGRESS_MEMBERS);

static const Member FIRING_MEMBERS[] = {
    {ONE(Firing, trigger), INDEX_OF(DOMAIN_TRIGGER)},
    {ONE(Firing, civ), INDEX_OF(DOMAIN_CIV)},
    {ONE(Firing, hex), INDEX_OR_NONE(DOMAIN_HEX)},
    {ONE(Firing, piece), BETWEEN(NONE, NUMBER_LIMIT)},
    {ONE(Firing, other), INDEX_OR_NONE(DOMAIN_CIV)},
    {ONE(Firing, killed), NOT_NEGATIVE},
    {ONE(Firing, lost), NOT_NEGATIVE},
    {ONE(Firing, amount), ANY_NUMBER},
    {ONE(Firing, destroyed)},
    {ONE(Firing, routed)},
    {ONE(Firing, due), NOT_NEGATIVE},
};
const Schema FIRING_SCHEMA = SCHEMA(Firing, FIRING_MEMBERS);

static const Member BOON_MEMBERS[] = {
    {ONE(Boon, trigger), RULE_OF(KIND_TRIGGER), IN_REPLAYS},
    {ONE(Boon, times), BETWEEN(1, MAX_EFFECT_TOTAL), IN_REPLAYS},
    {ONE(Boon, until), NOT_NEGATIVE, IN_REPLAYS},
};
const Schema BOON_SCHEMA = SCHEMA(Boon, BOON_MEMBERS);

static const Member CHOICE_MEMBERS[] = {
    {ONE(Choice, firing), MADE_OF(FIRING_SCHEMA)},
    {GROWABLE(Choice, options), RULE_OF(KIND_TRIGGER)},
    {ONE(Choice, dilemma), MAYBE_RULE(KIND_EVENT)},
};
const Schema CHOICE_SCHEMA = SCHEMA(Choice, CHOICE_MEMBERS);

Firing firing_of(TriggerId trigger, CivId civ)
{
    return (Firing){.trigger = trigger, .civ = civ, .hex = NONE, .piece = NONE, .other = NONE};
}

Firing firing_passed_on(const World *world, const Firing *firing, int32_t section)
{
    CivId named = scenario_side_civ(world, world->rules->triggers.items[section].civ);
    Firing next = *firing;
    next.trigger = trigger_id(world->rules, section);
    next.hex = firing_place(world, firing);
    next.civ = named == NONE ? firing->civ : named;
    next.due = 0;
    return next;
}

Hex firing_place(const World *world, const Firing *firing)
{
    const Rules *rules = world->rules;
    if (firing->trigger < rules->messages.count)
        return firing->hex;
    TriggerPlace place = trigger_rule(rules, firing->trigger)->actions.where;
    Point at = place.city >= 0 ? rules->drawn_cities.items[place.city].at : place.at;
    if (at.x != NONE)
        return hex_at(world->grid, at);
    if (place.city == NONE && firing->hex != NONE)
        return firing->hex;
    const Civ *civ = civ_of(world, firing->civ);
    if (civ->capital != NONE)
        return city_of(world, civ->capital)->hex;
    return civ->facts.pieces.count > 0 ? piece_of(world, civ->facts.pieces.items[0])->hex : NONE;
}

int32_t firing_multiplier(const World *world, const Firing *firing)
{
    bool is_message = firing->trigger < world->rules->messages.count;
    const TriggerActions *actions = &trigger_rule(world->rules, firing->trigger)->actions;
    if (is_message || !gauge_is_set(actions->per))
        return 1;
    int32_t times = most(0, gauge_value(world, actions->per, firing)) / most(1, actions->every);
    return actions->at_most == NONE ? times : least(times, actions->at_most);
}

bool firing_is_affordable(const World *world, const Firing *firing)
{
    const int32_t *gains = trigger_rule(world->rules, firing->trigger)->actions.gains;
    const Civ *civ = civ_of(world, firing->civ);
    int64_t times = firing_multiplier(world, firing);
    return most(0, civ->gold) + gains[GAIN_GOLD] * times >= 0 &&
           civ->gear[GEAR_IRON] / 100 + gains[GAIN_IRON_GEAR] * times >= 0 &&
           civ->gear[GEAR_LEATHER] / 100 + gains[GAIN_LEATHER_GEAR] * times >= 0;
}

bool option_is_open(const World *world, const Choice *choice, int32_t option)
{
    bool any_is_affordable = false;
    EACH_ID (each, choice->options) {
        Firing firing = firing_passed_on(world, &choice->firing, each);
        bool affordable = firing.civ != choice->firing.civ || firing_is_affordable(world, &firing);
        if (affordable && each == option)
            return true;
        any_is_affordable |= affordable;
    }
    return !any_is_affordable && id_list_has(&choice->options, option);
}

int32_t trigger_slot(const World *world, TriggerId id, CivId civ)
{
    int32_t row = trigger_is_per_civ(trigger_rule(world->rules, id)) ? civ : 0;
    return row * trigger_count(world->rules) + id;
}

TriggerProgress trigger_progress(const World *world, TriggerId id, CivId civ)
{
    int32_t slot = trigger_slot(world, id, civ);
    return slot < world->story.cues.count ? world->story.cues.items[slot] : (TriggerProgress){0};
}

CivSet trigger_owners(const World *world, TriggerId id)
{
    const TriggerRule *rule = trigger_rule(world->rules, id);
    return trigger_is_per_civ(rule) ? civ_bit(barbarians_of(world)) - 1
                                    : civ_bit(story_owner(world, rule->civ));
}

bool trigger_suits(const World *world, const TriggerRule *rule, CivId civ)
{
    const Civ *realm = civ_of(world, civ);
    return (rule->relic == NONE || id_list_has(&realm->relics, rule->relic)) &&
           (rule->family == NONE || relics_make_set(world->rules, &realm->relics, rule->family)) &&
           (rule->people == NONE || realm->people == rule->people) &&
           (realm->alive || !trigger_is_per_civ(rule));
}

int32_t flag_slot(const World *world, int32_t flag, CivId civ)
{
    return (world->rules->flags.items[flag].per_civ ? civ : 0) * world->rules->flags.count + flag;
}

int32_t flag_value(const World *world, int32_t flag, CivId civ)
{
    int32_t slot = flag_slot(world, flag, civ);
    return slot < world->story.flags.count ? world->story.flags.items[slot]
                                           : world->rules->flags.items[flag].start;
}

static int32_t waves_against(const World *world, CivId civ)
{
    int32_t waves = 0;
    EACH_WAVE_AGAINST (wave, sender, world, civ)
        waves++;
    return waves;
}

static int32_t cities_with(const World *world, const Civ *civ, BuildingId building)
{
    int32_t cities = 0;
    EACH_CITY_OF (city, world, civ)
        cities += id_list_has(&city->buildings, building);
    return cities;
}

int32_t gauge_value(const World *world, Gauge gauge, const Firing *firing)
{
    const Civ *civ = civ_of(world, firing->civ);
    // clang-format off
    switch (gauge.kind) {
    case GAUGE_FLAG:         return flag_value(world, gauge.subject, firing->civ);
    case GAUGE_TURN:         return world->turn;
    case GAUGE_TURNS_LEFT:   return run_turns_left(world);
    case GAUGE_ERA:          return civ->facts.era;
    case GAUGE_GOLD:         return civ->gold;
    case GAUGE_PROFIT:       return civ_profit(world, civ);
    case GAUGE_CITIES:       return civ->facts.cities.count;
    case GAUGE_CITIZENS:     return civ_citizens(world, civ);
    case GAUGE_SOLDIERS:     return civ_soldiers(world, civ);
    case GAUGE_GROUPS:       return civ_groups(world, civ);
    case GAUGE_IRON_GEAR:    return civ->gear[GEAR_IRON] / 100;
    case GAUGE_LEATHER_GEAR: return civ->gear[GEAR_LEATHER] / 100;
    case GAUGE_MINES:        return civ_extractor_count(world, civ, SUPPLY_IRON);
    case GAUGE_WAVES:        return waves_against(world, firing->civ);
    case GAUGE_TOWERS:       return towers_held(world, civ_bit(firing->civ));
    case GAUGE_TRUCES:       return __builtin_popcount(civ->facts.truces);
    case GAUGE_TECHS:        return civ->techs.count;
    case GAUGE_CAMPS_CLEARED: return civ->tally.camps;
    case GAUGE_FALLEN:       return civ->tally.losses;
    case GAUGE_KILLS:        return civ->tally.kills;
    case GAUGE_CITIES_TAKEN: return civ->tally.cities_taken;
    case GAUGE_PILLAGED:     return civ->tally.pillaged;
    case GAUGE_AMBITIONS:    return ambitions_met(&civ->cards);
    case GAUGE_RANSOMS:      return civ->ransoms.count;
    case GAUGE_CAMPS:        return camps_known(world, firing->civ);
    case GAUGE_WARBANDS:     return warbands_against(world, firing->civ);
    case GAUGE_CLAIMS:       return rival_claims(world, firing->civ);
    case GAUGE_BURNT:        return burnt_improvements(world, civ);
    case GAUGE_WOUNDED:      return wounded_groups(world, civ);
    case GAUGE_RANK:         return score_rank(world, civ);
    case GAUGE_TECH:         return civ_knows(civ, gauge.subject);
    case GAUGE_RELIC:        return id_list_has(&civ->relics, gauge.subject);
    case GAUGE_BUILDING:     return cities_with(world, civ, gauge.subject);
    case GAUGE_GOAL:
        return objective_of(world, gauge.subject, firing->civ).status == OBJECTIVE_MET;
    case GAUGE_FIRED:
        return trigger_progress(world, trigger_id(world->rules, gauge.subject), firing->civ).times;
    case GAUGE_AT_HOME:
        return firing->hex != NONE && tile_at(world, firing->hex)->owner == firing->civ;
    case GAUGE_KILLED:       return firing->killed;
    case GAUGE_LOST:         return firing->lost;
    case GAUGE_DESTROYED:    return firing->destroyed;
    case GAUGE_ROUTED:       return firing->routed;
    case GAUGE_AMOUNT:       return firing->amount;
    case GAUGE_COUNT:        break;
    }
    // clang-format on
    return 0;
}

const Clause *failing_test(const World *world, const Firing *firing)
{
    return failing_clause(world, &trigger_rule(world->rules, firing->trigger)->tests, firing);
}

const Clause *failing_clause(const World *world, const ClauseList *tests, const Firing *firing)
{
    EACH (const Clause, test, *tests)
        if (!clause_holds(test, gauge_value(world, test->gauge, firing)))
            return test;
    return NULL;
}

int32_t trigger_earliest_turn(const World *world, TriggerId id, CivId civ)
{
    const TriggerRule *rule = trigger_rule(world->rules, id);
    int32_t fired = trigger_progress(world, id, civ).fired, turn = rule->turn;
    int32_t pause = most(rule->pause, rule->condition.subject.event == NONE && !rule->about.on_cue);
    if (fired > 0 && pause > 0)
        turn = most(turn, fired + pause);
    if (rule->after != NONE)
        turn = most(turn, trigger_progress(world, rule->after, civ).fired + rule->delay);
    return turn;
}

TriggerWait trigger_wait(const World *world, TriggerId id, CivId civ)
{
    const TriggerRule *rule = trigger_rule(world->rules, id);
    if (!trigger_suits(world, rule, civ))
        return AWAITS_HOLDER;
    TriggerProgress progress = trigger_progress(world, id, civ);
    if (progress.stopped || (progress.fired > 0 && !rule->repeat && !rule->about.on_cue))
        return AWAITS_SPENT;
    if (rule->after != NONE && trigger_progress(world, rule->after, civ).fired == 0)
        return AWAITS_TRIGGER;
    if (rule->goal != NONE && objective_of(world, rule->goal, civ).status != OBJECTIVE_MET)
        return AWAITS_GOAL;
    if (rule->failed != NONE && objective_of(world, rule->failed, civ).status != OBJECTIVE_FAILED)
        return AWAITS_FAILURE;
    return world->turn < trigger_earliest_turn(world, id, civ) ? AWAITS_TURN : AWAITS_NOTHING;
}

static bool pays_each_turn(const World *world, const Firing *firing)
{
    const TriggerRule *rule = trigger_rule(world->rules, firing->trigger);
    return trigger_is_power(rule) && rule->repeat && condition_is_empty(&rule->condition) &&
           rule->pause <= 1 && (trigger_owners(world, firing->trigger) & civ_bit(firing->civ)) &&
           trigger_wait(world, firing->trigger, firing->civ) != AWAITS_HOLDER &&
           !failing_test(world, firing);
}

int32_t gold_each_turn(const World *world, CivId civ)
{
    int64_t gold = civ_profit(world, civ_of(world, civ));
    EACH_ID (id, world->rules->trigger_index.each_turn) {
        const Firing firing = firing_of(id, civ);
        int32_t gain = trigger_rule(world->rules, id)->actions.gains[GAIN_GOLD];
        if (gain != 0 && pays_each_turn(world, &firing))
            gold += (int64_t)gain * firing_multiplier(world, &firing);
    }
    return saturate(gold);
}

int32_t default_option(const World *world, const Choice *choice)
{
    int32_t last = NONE;
    EACH_ID (option, choice->options)
        last = option_is_open(world, choice, option) ? option : last;
    return last;
}
