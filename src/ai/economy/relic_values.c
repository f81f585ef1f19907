#include "ai/economy/relic_values.h"

#include "ai/economy/effect_values.h"
#include "ai/economy/trigger_values.h"

/* What a power's firings, times its `per`, come to in a turn. */
static Centi expected_firings(const NeedsForecast *forecast, TriggerId id)
{
    enum { USUAL_EVENT = 10 };
    const TriggerRule *power = trigger_rule(forecast->rules, id);
    if (power->often != NONE)
        return power->often;
    if (power->condition.subject.event != NONE)
        return USUAL_EVENT;
    Firing firing = firing_of(id, forecast->id);
    return failing_test(forecast->world, &firing)
               ? 0
               : saturate(100 * (int64_t)firing_multiplier(forecast->world, &firing) /
                          most(1, power->pause));
}

static Worth worth_with_powers(const NeedsForecast *forecast, KindId kind, int32_t owner,
                               const Effects *effects)
{
    int64_t worth = appraise_effects(forecast, NULL, effects).total;
    for (TriggerId id = 0; id < trigger_count(forecast->rules); id++) {
        const TriggerRule *power = trigger_rule(forecast->rules, id);
        if (!trigger_is_power_of(power, kind, owner) || power->about.on_cue)
            continue;
        int64_t firings = (int64_t)expected_firings(forecast, id) *
                          (power->repeat ? most(1, payback_turns(forecast, 0)) : 1);
        worth += (int64_t)trigger_worth(forecast, power, 1) * saturate(firings) / 100;
    }
    return saturate(worth);
}

/* The relic that finishes a set is worth all of it; the one before that, a quarter. */
static Worth share_of_set(const NeedsForecast *forecast, FamilyId id)
{
    const FamilyRule *family = &forecast->rules->families.items[id];
    int32_t lacking = family->set - relics_of_family(forecast->rules, &forecast->civ->relics, id);
    return lacking <= 0 ? 0
                        : percent_of(worth_with_powers(forecast, KIND_FAMILY, id, &family->effects),
                                     forecast->weights->set_appeal) /
                              (lacking * lacking);
}

static Worth relic_worth(const NeedsForecast *forecast, RelicId id)
{
    const RelicRule *relic = &forecast->rules->relics.items[id];
    int32_t appeal = 0;
    EACH_ID (held, forecast->civ->relics)
        if (shared_theme(relic, &forecast->rules->relics.items[held]))
            add_saturating(&appeal, forecast->weights->theme_appeal);
    Worth worth = with_bonus(worth_with_powers(forecast, KIND_RELIC, id, &relic->effects), appeal);
    if (relic->family != NONE)
        add_saturating(&worth, share_of_set(forecast, relic->family));
    return vary_worth_by_seed(forecast, KIND_RELIC, id, worth);
}

RelicId best_relic(const NeedsForecast *forecast)
{
    RelicId best = NONE;
    Worth best_worth = 0;
    EACH_ID (relic, forecast->civ->relic_offer) {
        Worth worth = relic_worth(forecast, relic);
        if (best == NONE || worth > best_worth) {
            best_worth = worth;
            best = relic;
        }
    }
    return best;
}

static int32_t type_bonus(const Civ *civ, TypeId type)
{
    enum { A_FURTHER_HEX = 15 };
    return civ_effect(civ, EFFECT_STRENGTH, type) +
           (civ_effect(civ, EFFECT_ATTACK, type) + civ_effect(civ, EFFECT_DEFENCE, type)) / 2 +
           A_FURTHER_HEX * civ_effect(civ, EFFECT_RANGE, type);
}

int32_t recruit_share(const NeedsForecast *forecast, TypeId type)
{
    int32_t step = forecast->weights->favoured_share, worst = INT32_MAX;
    for (TypeId other = 0; other < forecast->rules->types.count; other++)
        worst = least(worst, type_bonus(forecast->civ, other));
    return step == NONE ? 1
                        : least(1 + (type_bonus(forecast->civ, type) - worst) / step, MAX_SHARE);
}

int32_t gold_for_powers(const World *world, CivId civ)
{
    int32_t gold = 0;
    EACH (const TriggerRule, power, world->rules->triggers) {
        const TriggerActions *actions = &power->actions;
        if (actions->per.kind == GAUGE_GOLD && actions->at_most != NONE &&
            trigger_is_power(power) && trigger_suits(world, power, civ))
            gold = most(gold, saturate((int64_t)actions->at_most * most(1, actions->every)));
    }
    return gold;
}
