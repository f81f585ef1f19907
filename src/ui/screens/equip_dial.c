#include "ui/screens/equip_dial.h"

#include "game/economy/gear_chain.h"
#include "game/military/attack_conditions.h"
#include "ui/widgets/tabs_panes_forms.h"

enum { CALM_TURNS = 10 }; /* how far a forecast looks with no wave announced */

/* The rates on offer, in hundredths of a soldier a turn. */
static const Centi PACES[DIAL_STEPS] = {25, 50, 100, 150, 200, 250, 300, 400, 500, 600, 1000, 2000};

Duration stepped_rate(const Rules *rules, Duration rate, int32_t step)
{
    for (int32_t i = 0; i < COUNT_OF(PACES); i++) {
        Centi pace = PACES[step > 0 ? i : COUNT_OF(PACES) - 1 - i];
        Duration next = saturate((int64_t)rules->game.turn_length * 100 / pace);
        if (step > 0 ? next < rate : next > rate)
            return next;
    }
    return rate;
}

EquipOrders equip_dial_step(const Rules *rules, EquipOrders orders, int32_t step)
{
    for (Gear gear = 0; gear < GEAR_COUNT; gear++) {
        Duration *rate = &orders.rates.rates[gear], next = stepped_rate(rules, *rate, step);
        if (mode_uses(orders.rates.army, gear) && (step < 0 || next >= rules->equip.fastest_rate))
            *rate = next;
    }
    return orders;
}

static int32_t usable_gear(const World *world, const Civ *civ, Gear gear)
{
    bool usable = mode_uses(civ->orders.rates.army, gear) &&
                  !(gear == GEAR_IRON && mix_shuns_iron(world, civ));
    return usable ? civ->gear[gear] / 100 : 0;
}

int32_t usable_stock(const World *world, const Civ *civ)
{
    return usable_gear(world, civ, GEAR_IRON) + usable_gear(world, civ, GEAR_LEATHER);
}

bool stock_is_full(const World *world, const Civ *civ)
{
    return most(usable_gear(world, civ, GEAR_IRON), usable_gear(world, civ, GEAR_LEATHER)) >=
           world->rules->economy.gear_limit;
}

static bool is_announced_wave(const Threat *threat)
{
    return threat->kind >= THREAT_WAVE && threat->kind <= THREAT_WARBAND;
}

/* The mean of its soldiers, or else its best; in hundredths. */
static int64_t soldier_power(const World *world, const Civ *civ)
{
    int64_t power = 0, soldiers = 0;
    EACH_PIECE_OF (piece, world, civ) {
        if (unit_of(world, piece)->role == ROLE_SOLDIER) {
            power += (int64_t)100 * unit_of(world, piece)->strength * piece->soldiers;
            soldiers += piece->soldiers;
        }
    }
    return most(1, saturate(soldiers ? power / soldiers : (int64_t)100 * civ->facts.best_strength));
}

/* Waves that arrive close together are one battle. Returns the turns until the first. */
static int32_t count_next_waves(ArmingForecast *forecast, const ThreatList *threats, int64_t ours)
{
    int32_t first = INT32_MAX;
    EACH (const Threat, threat, *threats)
        if (is_announced_wave(threat))
            first = least(first, threat->arrived ? 0 : threat->away);
    EACH (const Threat, threat, *threats) {
        if (!is_announced_wave(threat) || (!threat->arrived && threat->away - NEAR_THREAT > first))
            continue;
        int32_t heads = threat_soldiers(threat);
        int64_t theirs =
            threat->power ? (int64_t)100 * threat->power / most(1, threat->soldiers) : ours;
        add_saturating(&forecast->foes, heads);
        add_saturating(&forecast->match, saturate((heads * theirs + ours / 2) / ours));
    }
    return first == INT32_MAX ? CALM_TURNS : most(1, first);
}

/* Turn by turn, since recruits who come while the cities already give up everything cost nothing.
 */
static void forecast_levy(ArmingForecast *forecast, const World *world, const Civ *civ,
                          const GearSupplies *supplies, int32_t turns)
{
    enum { NOTABLE_LEVY = 20 };
    int32_t levy = civ->levy, added = 0;
    Centi before = 0, first = expected_recruits(world, civ, supplies, 1);
    for (int32_t turn = 1; turn <= turns; turn++) {
        Centi recruits = expected_recruits(world, civ, supplies, turn);
        int32_t owed = levy - levy_due(levy);
        levy = levy_after(world, civ, owed, recruits - before);
        added += levy - owed;
        forecast->burst += recruits - before >= first;
        before = recruits;
    }
    forecast->slowing = least(100, added / turns);
    forecast->owed =
        levy_due(civ->levy) >= forecast->slowing + NOTABLE_LEVY ? levy_due(civ->levy) : 0;
    if (!forecast->held_back || percent_of(first, recruit_levy(world, civ)) < 100)
        forecast->burst = 0;
}

ArmingForecast forecast_arming(const World *world, const Civ *civ, const ThreatList *threats)
{
    ArmingForecast forecast = {0};
    int32_t turns = count_next_waves(&forecast, threats, soldier_power(world, civ));
    if (!world->setup.endless)
        turns = clamp(world->last_turn - world->turn, 1, turns);
    const GearSupplies supplies = gear_supplies(world, civ);
    Centi recruits = expected_recruits(world, civ, &supplies, turns);
    forecast.pace = (recruits / turns + 2) / 5 * 5;
    Centi ordered = civ->orders.rates.army == ARMY_IRON_ONLY
                        ? gear_chain(world, civ, GEAR_IRON).demand
                        : equip_demand(world, civ);
    forecast.held_back = forecast.pace < percent_of(ordered, 90);
    forecast_levy(&forecast, world, civ, &supplies, turns);
    forecast.turn = world->turn + turns;
    forecast.soldiers = civ_soldiers(world, civ) + recruits / 100;
    EACH (const Wave, wave, civ->waves)
        forecast.away += wave_groups(world, civ, wave->serial, NULL);
    forecast.soldiers -= forecast.away;
    return forecast;
}

int32_t turns_to_debt(const World *world, CivId civ)
{
    int32_t gold = civ_of(world, civ)->gold, loss = -gold_each_turn(world, civ);
    return gold >= 0 && loss > 0 && gold / loss < CALM_TURNS ? 1 + gold / loss : NONE;
}

Line arming_line(const ArmingForecast *forecast)
{
    Line pace =
        forecast->burst
            ? line_of("Your stock lasts %d turn%s: %s a turn in all", forecast->burst,
                      plural(forecast->burst), centi_line(forecast->pace).text)
            : line_of("%s %s a turn", forecast->held_back ? "You can equip only" : "Equipping",
                      centi_line(forecast->pace).text);
    Line cost =
        line_of(forecast->held_back ? ", which slows cities by %d%%" : " slows cities by %d%%",
                forecast->slowing);
    Line foes = forecast->foes
                    ? line_of(" against a wave of %d%s", forecast->foes,
                              foes_differ(forecast)
                                  ? line_of(", who fight like %d of yours", forecast->match).text
                                  : "")
                    : line_of("; no wave is announced");
    Line owed =
        forecast->owed ? line_of(" (%d%% now, for past recruits)", forecast->owed) : (Line){""};
    return line_of("%s%s%s. By turn %d: %d soldier%s%s%s.", pace.text,
                   forecast->slowing ? cost.text : "", owed.text, forecast->turn,
                   forecast->soldiers, plural(forecast->soldiers), forecast->away ? " at home" : "",
                   foes.text);
}

Look arming_look(const ArmingForecast *forecast)
{
    return forecast->soldiers < forecast->match ? LOOK_BAD
           : arming_falls_short(forecast)       ? LOOK_WARNING
                                                : LOOK_GOOD;
}
