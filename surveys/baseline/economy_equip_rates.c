/* Equip rates follow the gear: quickened while it piles up and gold allows, and eased again, but
 * never below those that the realm was set. */
#include "economy_autobuild_steps.h"

#include <string.h>

/* What its workshops make, and enough more to use up its pile by and by. */
static Centi gear_to_hand(const Outlook *outlook, Gear gear)
{
    const GearNeed *need = &outlook->gear[gear];
    int32_t turns = clamp(outlook->turns_left, 1, outlook->weights->thrift_turns);
    Centi pile = outlook->civ->gear[gear] - outlook->weights->gear_pile * 100 / 2;
    return most(0, (need->ending ? need->chain.trickle : need->chain.output) + pile / turns);
}

/* The rate that gives a pace, in whole seconds, within the bounds of quickening. */
static Duration rate_for(const Outlook *outlook, Gear gear, Centi pace)
{
    enum { SECOND = 1000 };
    Duration set = outlook->rates.rates[gear];
    int64_t rate =
        (int64_t)set * soldiers_per_turn_at(outlook->world, outlook->civ, set) / most(1, pace);
    rate = most(saturate(rate), saturate((int64_t)set * 100 / old_quickest_pace(outlook)));
    rate = divide_up(saturate(rate), SECOND) * SECOND;
    return least(set, most((Duration)rate, outlook->rules->equip.fastest_rate));
}

static bool has_pile(const Outlook *outlook, Gear gear)
{
    return outlook->civ->gear[gear] / 100 >= outlook->weights->gear_pile;
}

static EquipRates quickened_rates(const Outlook *outlook)
{
    EquipRates rates = outlook->rates;
    Centi supply[GEAR_COUNT];
    for (Gear gear = 0; gear < GEAR_COUNT; gear++)
        supply[gear] = gear_to_hand(outlook, gear);
    if (rates.army == ARMY_IRON_THEN_LEATHER)
        supply[GEAR_IRON] = supply[GEAR_LEATHER] = supply[GEAR_IRON] + supply[GEAR_LEATHER];
    if (rates.army == ARMY_IRON_AND_LEATHER)
        supply[GEAR_LEATHER] -=
            most(0, soldiers_per_turn_at(outlook->world, outlook->civ, rates.rates[GEAR_IRON]) -
                        supply[GEAR_IRON]);
    for (Gear gear = 0; gear < GEAR_COUNT; gear++)
        rates.rates[gear] = rate_for(outlook, gear, supply[gear]);
    return rates;
}

void old_set_equip_orders(Steward *steward)
{
    if (!old_review_is_due(steward) || old_quickest_pace(old_steward_outlook(steward)) <= 100)
        return;
    const Outlook *outlook = old_steward_outlook(steward);
    RealmMind *mind = steward->mind;
    bool piled = has_pile(outlook, GEAR_IRON) || has_pile(outlook, GEAR_LEATHER);
    bool affordable = outlook->profit >= 0 && steward->civ->gold >= 0;
    EquipOrders orders = steward->civ->orders;
    orders.rates = affordable && (piled || old_has_quickened(outlook)) ? quickened_rates(outlook)
                                                                       : outlook->rates;
    const size_t size = sizeof orders.rates.rates;
    if (memcmp(orders.rates.rates, steward->civ->orders.rates.rates, size) == 0 ||
        !old_turn_order(steward->turn, (Command){COMMAND_EQUIP, .orders = &orders}))
        return;
    memcpy(mind->set_rates, outlook->rates.rates, size);
    memcpy(mind->quick_rates, orders.rates.rates, size);
}
