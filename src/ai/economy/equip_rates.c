/* The AI's hand on the equip rates. A warlord never goes below those that it was set, and quickens
 * them to use the gear that it makes. A human seat eases off in a calm, so that its cities grow.
 * Both spend their stock to meet a threat. */
#include "ai/economy/autobuild_steps.h"
#include "game/military/attack_conditions.h"

#include <string.h>

/* The soldiers that the realm is short of, and the turns that it has to raise them. */
typedef struct {
    int32_t soldiers, turns;
} Shortfall;

/* Against the waves that are announced, or the enemies in its land if those are more. */
static Shortfall shortfall_against_threats(const NeedsForecast *forecast)
{
    const World *world = forecast->world;
    int32_t announced = 0, intruders = 0, turns = forecast->weights->thrift_turns;
    EACH_WAVE_AGAINST (wave, sender, world, forecast->id) {
        add_saturating(&announced, wave->soldiers);
        turns = least(turns, wave->arrival - world->turn);
    }
    EACH (const Civ, other, world->civs)
        if (may_attack(world, id_of_civ(world, other), forecast->id))
            EACH_ID (id, other->facts.pieces)
                if (tile_at(world, piece_of(world, id)->hex)->owner == forecast->id)
                    intruders += piece_of(world, id)->soldiers;
    int32_t wanted = percent_of(most(announced, intruders), forecast->weights->arm_odds);
    return (Shortfall){wanted - forecast->army, intruders > announced ? 1 : most(1, turns)};
}

/* What the realm's workshops make, and enough more to use its stock above `kept` in so many turns.
 */
static Centi gear_per_turn(const NeedsForecast *forecast, Gear gear, Centi kept, int32_t turns)
{
    const GearNeed *need = &forecast->gear[gear];
    if (!builds_for(forecast, gear))
        return 0;
    return most(0, need->chain.output + (forecast->civ->gear[gear] - kept) / turns);
}

/* The rate that gives a pace, in whole seconds, between the slowest and the quickest allowed. */
static Duration rate_for_pace(const NeedsForecast *forecast, Gear gear, Centi pace, int32_t slowest)
{
    enum { SECOND = 1000 };
    int64_t set = forecast->rates.rates[gear];
    int64_t rate =
        set * soldiers_per_turn_at(forecast->world, forecast->civ, (Duration)set) / most(1, pace);
    rate = most(saturate(rate), saturate(set * 100 / max_equip_rate_percent(forecast)));
    rate = most(divide_up(saturate(rate), SECOND) * SECOND, forecast->rules->equip.fastest_rate);
    return least((Duration)rate, least(saturate(set * 100 / slowest), MAX_DURATION));
}

/* Rates that equip up to `wanted` soldiers a turn from these supplies, iron first. */
static EquipRates rates_for(const NeedsForecast *forecast, Centi iron, Centi leather, Centi wanted,
                            int32_t slowest)
{
    EquipRates rates = forecast->rates;
    Centi total = least(wanted, iron + leather);
    bool separate = rates.army == ARMY_IRON_AND_LEATHER;
    Duration *iron_rate = &rates.rates[GEAR_IRON];
    *iron_rate = rate_for_pace(forecast, GEAR_IRON, separate ? least(total, iron) : total, slowest);
    if (separate)
        total -= soldiers_per_turn_at(forecast->world, forecast->civ, *iron_rate);
    rates.rates[GEAR_LEATHER] = rate_for_pace(forecast, GEAR_LEATHER, total, slowest);
    return rates;
}

/* What the cities would make has no time left to pay, or counts for less than holding out. */
static bool is_last_stretch(const NeedsForecast *forecast)
{
    return forecast->turns_left <= paced(forecast->world, forecast->weights->last_arming) ||
           forecast->civ->claim_since > 0 || awaits_final_assault(forecast->world, forecast->civ);
}

static EquipRates chosen_rates(const NeedsForecast *forecast)
{
    const AutobuildRules *weights = forecast->weights;
    Shortfall lack = shortfall_against_threats(forecast);
    bool eases = forecast->civ->control == CONTROL_HUMAN && weights->slowest < 100 &&
                 !is_last_stretch(forecast);
    bool solvent = !is_going_broke(forecast);
    int32_t turns = clamp(forecast->turns_left, 1, weights->thrift_turns);
    Centi kept = weights->gear_pile * 100 / 2;
    /* Iron soldiers are worth their pay even if leather ones must be let go for it. */
    Centi wanted = solvent ? NUMBER_LIMIT : gear_per_turn(forecast, GEAR_IRON, kept, turns);
    if (eases) {
        int32_t guards = weights->city_guards * forecast->civ->facts.cities.count;
        wanted = solvent ? saturate((int64_t)(guards - forecast->army) * 100 / turns) : 0;
    }
    if (!is_last_stretch(forecast))
        wanted = least(wanted, calm_pace_limit(forecast->world, forecast->civ));
    if (lack.soldiers > 0) {
        wanted = most(wanted, saturate((int64_t)lack.soldiers * 100 / lack.turns));
        turns = lack.turns;
        kept = 0;
    }
    return rates_for(forecast, gear_per_turn(forecast, GEAR_IRON, kept, turns),
                     gear_per_turn(forecast, GEAR_LEATHER, kept, turns), wanted,
                     eases ? weights->slowest : 100);
}

static bool is_newly_marched_on(const AutobuildTurn *autobuild)
{
    EACH_WAVE_AGAINST (wave, sender, autobuild->world, autobuild->turn->id)
        if (wave->launched + 1 >= autobuild->world->turn)
            return true;
    return false;
}

void set_equip_orders(AutobuildTurn *autobuild)
{
    if (quickest_percent(autobuild->world, autobuild->civ, autobuild->turn->skill) <= 100 ||
        !(review_is_due(autobuild) || is_newly_marched_on(autobuild)))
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
