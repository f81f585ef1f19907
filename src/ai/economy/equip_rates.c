/* Equip rates follow the gear: quickened while it piles up and gold allows, and eased again, but
 * never below those that the realm was set. */
#include "ai/economy/autobuild_steps.h"

#include <string.h>

/* What the realm's workshops make, and enough more to use up its pile by and by. */
static Centi gear_available_per_turn(const NeedsForecast *forecast, Gear gear)
{
    const GearNeed *need = &forecast->gear[gear];
    int32_t turns = clamp(forecast->turns_left, 1, forecast->weights->thrift_turns);
    Centi pile = forecast->civ->gear[gear] - forecast->weights->gear_pile * 100 / 2;
    return most(0, (need->ending ? need->chain.trickle : need->chain.output) + pile / turns);
}

/* The rate that gives a pace, in whole seconds, within the bounds of quickening. */
static Duration rate_for_pace(const NeedsForecast *forecast, Gear gear, Centi pace)
{
    enum { SECOND = 1000 };
    Duration set = forecast->rates.rates[gear];
    int64_t rate =
        (int64_t)set * soldiers_per_turn_at(forecast->world, forecast->civ, set) / most(1, pace);
    rate = most(saturate(rate), saturate((int64_t)set * 100 / max_equip_rate_percent(forecast)));
    rate = divide_up(saturate(rate), SECOND) * SECOND;
    return least(set, most((Duration)rate, forecast->rules->equip.fastest_rate));
}

static bool has_gear_surplus(const NeedsForecast *forecast, Gear gear)
{
    return forecast->civ->gear[gear] / 100 >= forecast->weights->gear_pile;
}

static EquipRates quickened_rates(const NeedsForecast *forecast)
{
    EquipRates rates = forecast->rates;
    Centi supply[GEAR_COUNT];
    for (Gear gear = 0; gear < GEAR_COUNT; gear++)
        supply[gear] = builds_for(forecast, gear) ? gear_available_per_turn(forecast, gear) : 0;
    if (rates.army == ARMY_IRON_THEN_LEATHER)
        supply[GEAR_IRON] = supply[GEAR_LEATHER] = supply[GEAR_IRON] + supply[GEAR_LEATHER];
    if (rates.army == ARMY_IRON_AND_LEATHER)
        supply[GEAR_LEATHER] -=
            most(0, soldiers_per_turn_at(forecast->world, forecast->civ, rates.rates[GEAR_IRON]) -
                        supply[GEAR_IRON]);
    for (Gear gear = 0; gear < GEAR_COUNT; gear++)
        rates.rates[gear] = rate_for_pace(forecast, gear, supply[gear]);
    return rates;
}

void set_equip_orders(AutobuildTurn *autobuild)
{
    if (!review_is_due(autobuild) || max_equip_rate_percent(current_forecast(autobuild)) <= 100)
        return;
    const NeedsForecast *forecast = current_forecast(autobuild);
    AutobuildMind *mind = autobuild->mind;
    bool piled = has_gear_surplus(forecast, GEAR_IRON) || has_gear_surplus(forecast, GEAR_LEATHER);
    bool affordable = forecast->profit >= 0 && autobuild->civ->gold >= 0;
    EquipOrders orders = autobuild->civ->orders;
    orders.rates = affordable && (piled || has_raised_equip_rates(forecast))
                       ? quickened_rates(forecast)
                       : forecast->rates;
    const size_t size = sizeof orders.rates.rates;
    if (memcmp(orders.rates.rates, autobuild->civ->orders.rates.rates, size) == 0 ||
        !turn_order(autobuild->turn, (Command){COMMAND_EQUIP, .orders = &orders}))
        return;
    memcpy(mind->set_rates, forecast->rates.rates, size);
    memcpy(mind->quick_rates, orders.rates.rates, size);
}
