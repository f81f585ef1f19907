/* The AI's hand on the equip rates. Cities lose no more than all their work however fast recruits
 * come, so it saves gear in a calm and then equips it all at once, or sooner to meet a threat. In a
 * calm a human seat eases off, and a warlord keeps the rates that it was set unless its skill
 * `eases`. */
#include "ai/economy/autobuild_steps.h"
#include "game/military/attack_conditions.h"
#include "game/victory.h"

#include <string.h>

/* By the waves that are announced, or the enemies in its land if those are more. */
static bool is_threatened(const NeedsForecast *forecast, int32_t odds)
{
    const World *world = forecast->world;
    int32_t announced = 0, intruders = 0;
    EACH_WAVE_AGAINST (wave, sender, world, forecast->id)
        add_saturating(&announced, wave->soldiers);
    EACH (const Civ, other, world->civs)
        if (may_attack(world, id_of_civ(world, other), forecast->id))
            EACH_PIECE_OF (piece, world, other)
                if (tile_at(world, piece->hex)->owner == forecast->id)
                    intruders += piece->soldiers;
    return percent_of(most(announced, intruders), odds) > forecast->army;
}

/* What the cities would make has no time left to pay, or counts for less than holding out. */
static bool is_last_stretch(const NeedsForecast *forecast)
{
    return forecast->turns_left <= paced(forecast->world, forecast->weights->last_arming) ||
           forecast->civ->claim_since > 0 || awaits_final_assault(forecast->world, forecast->civ);
}

/* Any stage of it. */
static bool race_city_builds_wonder(const NeedsForecast *forecast)
{
    EACH_CITY_OF (city, forecast->world, forecast->civ)
        if (is_race_city(forecast, city) && wonder_in_progress(forecast->world, city) != NONE)
            return true;
    return false;
}

/* Iron soldiers are worth their pay even if leather ones must be let go for it. */
static bool is_worth_equipping(const NeedsForecast *forecast, Gear gear)
{
    return builds_for(forecast, gear) && (gear == GEAR_IRON || !is_going_broke(forecast));
}

/* Once it has begun to spend its stock, it goes on until little is left. */
static bool has_gear_to_spend(const NeedsForecast *forecast)
{
    Centi stock = 0;
    bool spending = false;
    for (Gear gear = 0; gear < GEAR_COUNT; gear++) {
        stock += is_worth_equipping(forecast, gear) ? forecast->civ->gear[gear] : 0;
        spending |= forecast->civ->orders.rates.rates[gear] < forecast->rates.rates[gear];
    }
    const AutobuildRules *weights = forecast->weights;
    return stock / 100 >= (spending
                               ? weights->gear_pile
                               : least(weights->saved_gear, forecast->rules->economy.gear_limit));
}

/* A rate at so many percent of its pace, in whole seconds. */
static Duration scaled_rate(const Rules *rules, Duration set, int32_t percent)
{
    enum { SECOND = 1000 };
    if (percent == 100)
        return set;
    Duration rate = least(saturate((int64_t)set * 100 / percent), MAX_DURATION);
    return most(divide_up(rate, SECOND) * SECOND, least(set, rules->equip.fastest_rate));
}

static EquipRates chosen_rates(const NeedsForecast *forecast)
{
    /* Recruits would stop the work on a wonder, so for that it settles for even odds. */
    bool builds = race_city_builds_wonder(forecast), ending = !builds && is_last_stretch(forecast);
    bool threatened = is_threatened(forecast, builds ? 100 : forecast->weights->arm_odds);
    bool arms = ending || (!builds && has_gear_to_spend(forecast));
    int32_t calm = (forecast->civ->control == CONTROL_HUMAN || forecast->skill->eases) && !ending
                       ? forecast->weights->slowest
                       : 100;
    EquipRates rates = forecast->rates;
    for (Gear gear = 0; gear < GEAR_COUNT; gear++) {
        bool quick =
            threatened ? builds_for(forecast, gear) : arms && is_worth_equipping(forecast, gear);
        rates.rates[gear] = scaled_rate(forecast->rules, rates.rates[gear],
                                        quick ? max_equip_rate_percent(forecast) : calm);
    }
    return rates;
}

void set_equip_orders(AutobuildTurn *autobuild)
{
    if (quickest_percent(autobuild->world, autobuild->civ, autobuild->turn->skill) <= 100)
        return;
    const NeedsForecast *forecast = current_forecast(autobuild);
    AutobuildMind *mind = autobuild->mind;
    EquipOrders orders = autobuild->civ->orders;
    orders.rates = chosen_rates(forecast);
    const size_t size = sizeof orders.rates.rates;
    if (memcmp(orders.rates.rates, autobuild->civ->orders.rates.rates, size) == 0 ||
        !turn_order(autobuild->turn, (Command){COMMAND_EQUIP, .orders = &orders}))
        return;
    memcpy(mind->set_rates, forecast->rates.rates, size);
    memcpy(mind->quick_rates, orders.rates.rates, size);
}
