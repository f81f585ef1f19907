#include "ai/economy/trigger_values.h"

#include "ai/economy/effect_values.h"

/* Rough prices in gold of what has no market. */
enum {
    SOLDIER_GOLD = 12,
    DRAFT_GOLD = 120,
    CITY_GOLD = 300,
    GOAL_GOLD = 1000,
    MAX_APPRAISED_DEPTH = 3
};

/* For the gains that go to groups, it is the price for each group. */
static const int32_t GAIN_PRICES[GAIN_COUNT] = {[GAIN_GOLD] = 100,
                                                [GAIN_SCIENCE] = 100,
                                                [GAIN_IRON_GEAR] = 800,
                                                [GAIN_LEATHER_GEAR] = 500,
                                                [GAIN_DRAFTS] = 100 * DRAFT_GOLD,
                                                [GAIN_CITIZENS] = 5000,
                                                [GAIN_FOOD] = 120,
                                                [GAIN_PRODUCTION] = 150,
                                                [GAIN_HEALTH] = 20,
                                                [GAIN_EXPERIENCE] = 100,
                                                [GAIN_MOVES] = 200,
                                                [GAIN_SOLDIERS] = 100 * SOLDIER_GOLD,
                                                [GAIN_DEPOSIT] = 200,
                                                [GAIN_RECRUITS] = 100 * SOLDIER_GOLD,
                                                [GAIN_HARM] = 50};

/* In hundredths of a gold. */
static int64_t price_of_gains(const NeedsForecast *forecast, const TriggerRule *trigger,
                              int32_t times)
{
    const TriggerActions *actions = &trigger->actions;
    bool to_all = actions->raise == NONE && actions->within == NONE &&
                  trigger->condition.subject.event == NONE;
    int32_t groups = actions->on.count > 0 ? actions->on.count
                     : to_all              ? civ_groups(forecast->world, forecast->civ)
                                           : 1;
    int64_t price = 0;
    for (Gain gain = 0; gain < GAIN_COUNT; gain++)
        price += (int64_t)saturate((int64_t)actions->gains[gain] * times) * GAIN_PRICES[gain] *
                 (gain >= GAIN_HEALTH && gain <= GAIN_SOLDIERS ? groups : 1);
    return price;
}

static int32_t soldiers_of(const Rules *rules, UnitId id, int32_t written)
{
    const UnitRule *unit = &rules->units.items[id];
    return written != NONE          ? written
           : unit_is_civilian(unit) ? rules->equip.batch
                                    : unit_base_size(rules, unit);
}

/* Soldiers of friends count for, and those of enemies against. */
static int64_t soldiers_among(const NeedsForecast *forecast, const IdList *groups)
{
    int64_t soldiers = 0;
    EACH_ID (id, *groups) {
        const GroupRule *group = &forecast->rules->groups.items[id];
        bool is_ours = are_allies(forecast->world, forecast->id,
                                  scenario_side_civ(forecast->world, group->civ));
        soldiers += (int64_t)soldiers_of(forecast->rules, group->unit, group->soldiers) *
                    (is_ours ? 1 : -1);
    }
    return soldiers;
}

/* In gold. */
static int64_t price_of_things(const NeedsForecast *forecast, const TriggerActions *actions)
{
    int64_t soldiers = soldiers_among(forecast, &actions->spawn) -
                       soldiers_among(forecast, &actions->dismiss) -
                       soldiers_among(forecast, &actions->hand_over);
    if (actions->raise != NONE && actions->gains[GAIN_SOLDIERS] == 0)
        soldiers += soldiers_of(forecast->rules, actions->raise, NONE);
    int64_t price = soldiers * SOLDIER_GOLD + (int64_t)actions->cede.count * CITY_GOLD +
                    (int64_t)(actions->meet.count - actions->fail.count) * GOAL_GOLD +
                    (int64_t)(actions->relics.count - actions->lose_relics.count) * DRAFT_GOLD;
    EACH_ID (tech, actions->techs)
        price += civ_knows(forecast->civ, tech)
                     ? 0
                     : tech_cost(forecast->world, tech, forecast->civ->techs.count);
    EACH_ID (tech, actions->forget)
        price -= civ_knows(forecast->civ, tech)
                     ? tech_cost(forecast->world, tech, forecast->civ->techs.count)
                     : 0;
    EACH_ID (building, actions->buildings)
        price += build_cost(forecast->world, build_building(building));
    return price;
}

static Worth worth_at_depth(const NeedsForecast *forecast, const TriggerRule *trigger,
                            int32_t times, int32_t depth)
{
    const TriggerActions *actions = &trigger->actions;
    int32_t turns = most(1, payback_turns(forecast, 0));
    int64_t price = saturate(price_of_gains(forecast, trigger, times)) +
                    100 * (price_of_things(forecast, actions) + trigger->appeal);
    int64_t worth = (int64_t)saturate(price) * forecast->prices[GOLD] / 100 / turns +
                    (int64_t)appraise_effects(forecast, NULL, &actions->effects).total *
                        (actions->lasts == NONE ? turns : least(actions->lasts, turns)) / turns;
    CivId civ = scenario_side_civ(forecast->world, trigger->civ);
    worth = are_enemies(forecast->world, forecast->id, civ) ? -worth : worth;
    for (int32_t i = 0; depth < MAX_APPRAISED_DEPTH && i < least(actions->fire.count, MAX_CIVS);
         i++)
        worth += worth_at_depth(forecast, &forecast->rules->triggers.items[actions->fire.items[i]],
                                1, depth + 1);
    return saturate(worth);
}

Worth trigger_worth(const NeedsForecast *forecast, const TriggerRule *trigger, int32_t times)
{
    return worth_at_depth(forecast, trigger, times, 0);
}

int32_t best_option(const NeedsForecast *forecast, const Choice *choice)
{
    const World *world = forecast->world;
    int32_t best = NONE;
    Worth best_worth = INT32_MIN;
    EACH_ID (option, choice->options) {
        Firing firing = firing_passed_on(world, &choice->firing, option);
        Worth worth =
            vary_worth_by_seed(forecast, KIND_TRIGGER, option,
                               trigger_worth(forecast, &world->rules->triggers.items[option],
                                             firing_multiplier(world, &firing)));
        if (worth > best_worth && option_is_open(world, choice, option)) {
            best = option;
            best_worth = worth;
        }
    }
    return best;
}
