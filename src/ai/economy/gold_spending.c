/* Spending spare gold on upgrades, rushed builds and mercenaries, and letting soldiers go rather
 * than fall into debt. */
#include "ai/economy/autobuild_steps.h"
#include "ai/economy/build_choice.h"
#include "ai/economy/relic_values.h"
#include "game/combat/fight.h"
#include "game/economy/gear_chain.h"
#include "game/military/attack_conditions.h"

typedef struct {
    Command command;
    int64_t score; /* worth in all, for each gold */
} Purchase;

/* What is left after the reserve or what its relics want kept, and after the losses of the coming
 * turns. */
static int32_t spare_gold(AutobuildTurn *autobuild)
{
    const AutobuildRules *weights = autobuild->weights;
    int64_t loss = most(0, -current_forecast(autobuild)->profit);
    const NeedsForecast *forecast = current_forecast(autobuild);
    int32_t hoard = forecast->turns_left > weights->last_arming
                        ? gold_for_powers(autobuild->world, forecast->id)
                        : 0;
    return saturate((int64_t)autobuild->civ->gold - most(weights->reserve, hoard) -
                    loss * weights->thrift_turns);
}

/* Iron is for new soldiers first. */
static bool can_spare_iron(const AutobuildTurn *autobuild, int32_t gear)
{
    return autobuild->civ->gear[GEAR_IRON] / 100 - gear >= autobuild->weights->gear_pile / 2;
}

/* NONE if there is nothing stronger. */
static UnitId upgrade_for(const AutobuildTurn *autobuild, const Piece *group)
{
    const UnitRule *now = unit_of(autobuild->world, group),
                   *units = autobuild->world->rules->units.items;
    if (now->gear == GEAR_NONE)
        return upgrade_target(autobuild->world, group);
    UnitId best = NONE;
    int32_t strength = now->strength;
    for (Gear gear = 0; gear < GEAR_COUNT; gear++) {
        UnitId unit = autobuild->civ->facts.best[now->type][gear];
        if (unit == NONE || units[unit].strength <= strength ||
            (gear == GEAR_IRON && now->gear != gear && !can_spare_iron(autobuild, group->soldiers)))
            continue;
        best = unit;
        strength = units[unit].strength;
    }
    return best;
}

/* An upgrade takes the group's turn, so none is called out of a fight. */
static void consider_upgrade(AutobuildTurn *autobuild, const Piece *group, int32_t spare,
                             Purchase *best)
{
    const World *world = autobuild->world;
    if (tile_at(world, group->hex)->owner != group->civ)
        return;
    UnitId unit = upgrade_for(autobuild, group);
    if (unit == NONE || piece_is_fighting(world, group))
        return;
    const NeedsForecast *forecast = current_forecast(autobuild);
    const UnitRule *now = unit_of(world, group), *then = &world->rules->units.items[unit];
    UpgradeCost cost = upgrade_cost(world, group, unit);
    if (cost.gold > spare)
        return;
    Worth worth =
        strength_worth(forecast, group->soldiers, then->strength * 100 / now->strength - 100) -
        (unit_upkeep(world, group->civ, unit, group->soldiers) - piece_upkeep(world, group)) *
            forecast->prices[GOLD];
    Purchase purchase = {
        {COMMAND_UPGRADE, group->civ, .piece = id_of_piece(world, group), .subject = unit},
        (int64_t)worth * most(payback_turns(forecast, 0), autobuild->weights->thrift_turns) * 3 /
            4 / most(1, cost.gold)};
    if (purchase.score > best->score && !command_check(world, &purchase.command))
        *best = purchase;
}

/* Rushing gains the turns that the build would have taken, for this build and those after it. */
static void consider_rush(AutobuildTurn *autobuild, const City *city, int32_t spare, Purchase *best)
{
    const World *world = autobuild->world;
    int32_t cost = rush_cost(world, city);
    if (cost <= 0 || cost > autobuild->civ->gold)
        return;
    NeedsForecast *forecast = current_forecast(autobuild);

    int32_t turns = build_turns(world, city, city->queue.items[0]);
    if (turns == 1 ||
        (cost > spare && !(city_is_threatened(forecast, city) && forecast->profit >= 0)))
        return;
    forecast_count_queue(forecast, city, -1);
    BuildOption option = rate_build(forecast, city, city->queue.items[0]);
    forecast_count_queue(forecast, city, 1);
    turns = turns == NONE ? autobuild->weights->horizon : turns;
    int64_t gain =
        (int64_t)option.worth * least(turns - 1, forecast->turns_left) +
        (int64_t)forecast->prices[PRODUCTION] * city->facts.yields.of[PRODUCTION] * turns;
    Purchase purchase = {{COMMAND_RUSH, city->civ, .city = id_of_city(world, city)}, gain / cost};
    if (option.worth > 0 && purchase.score > best->score &&
        !command_check(world, &purchase.command))
        *best = purchase;
}

/* The city with the most enemies around it or coming for it, for what defends it; or else the
 * capital. `outmatched` says whether they are too many. */
static const City *most_threatened_city(const AutobuildTurn *autobuild, bool *outmatched)
{
    const World *world = autobuild->world;
    const Turn *turn = autobuild->turn;
    const City *worst = city_of(world, autobuild->civ->capital);
    int32_t most_lacking = 0;
    EACH_CITY_OF (city, world, autobuild->civ) {
        int32_t radius = world->rules->tactics.threat_radius, near = 0, announced = 0;
        EACH (const Civ, other, world->civs)
            if (other->facts.pieces.count > 0 &&
                is_a_danger(world, turn->id, id_of_civ(world, other)))
                near += soldiers_near(world, id_of_civ(world, other), city->hex, radius);
        EACH_WAVE_AGAINST (wave, sender, world, turn->id)
            if (wave->target == city->hex && wave->state < WAVE_FIGHTING)
                add_saturating(&announced, wave->soldiers);
        int32_t lacking = most(near, announced) - soldiers_near(world, turn->id, city->hex, radius);
        if (lacking > most_lacking) {
            worst = city;
            most_lacking = lacking;
        }
    }
    *outmatched = most_lacking > autobuild->weights->smallest_army / 4;
    return worst;
}

/* Mercenaries are dear: they are hired for a city that is outmatched, or with gold that has no
 * other use and is enough to pay them too. */
static bool hire_mercenaries(AutobuildTurn *autobuild, bool with_idle_gold)
{
    const World *world = autobuild->world;
    const Civ *civ = autobuild->civ;
    UnitId unit = NONE;
    for (TypeId type = 0; type < world->rules->types.count; type++) {
        UnitId other = mercenary_unit(world, civ, type);
        if (other != NONE && mercenary_price(world, civ, other) <= civ->gold &&
            (unit == NONE ||
             unit_outranks(&world->rules->units.items[other], &world->rules->units.items[unit])))
            unit = other;
    }
    if (unit == NONE || civ->capital == NONE)
        return false;
    bool outmatched;
    const City *city = most_threatened_city(autobuild, &outmatched);
    CivId id = autobuild->turn->id;
    int64_t loss = most(0, unit_upkeep(world, id, unit, unit_full_size(world, id, unit)) -
                               civ_profit(world, civ));
    int32_t limit = civ->orders.rates.max_soldiers;
    bool affords = civ->gold - mercenary_price(world, civ, unit) >=
                   autobuild->weights->reserve + loss * autobuild->weights->thrift_turns;
    if (!(outmatched || (with_idle_gold && affords)) ||
        (limit != NONE && civ_soldiers(world, civ) >= limit) ||
        !turn_order(autobuild->turn,
                    (Command){COMMAND_HIRE, .city = id_of_city(world, city), .subject = unit}))
        return false;
    autobuild->forecast_current = false;
    return true;
}

static bool buy_something(AutobuildTurn *autobuild)
{
    const World *world = autobuild->world;
    int32_t spare = spare_gold(autobuild);
    /* Gold is kept for a better bargain, unless there is plenty. */
    Worth price = current_forecast(autobuild)->prices[GOLD];
    Purchase best = {.score = spare > autobuild->weights->hoard / 2
                                  ? 0
                                  : most(0, percent_of(price, autobuild->weights->bargain))};
    int64_t threshold = best.score;
    EACH_CITY_OF (city, world, autobuild->civ)
        consider_rush(autobuild, city, spare, &best);
    EACH_PIECE_OF (piece, world, autobuild->civ)
        if (spare > 0 && unit_of(world, piece)->role == ROLE_SOLDIER)
            consider_upgrade(autobuild, piece, spare, &best);
    if (best.score == threshold)
        return hire_mercenaries(autobuild, true);
    if (!turn_order(autobuild->turn, best.command))
        return false;
    autobuild->forecast_current = false;
    if (best.command.kind == COMMAND_RUSH)
        review_city(autobuild, best.command.city);
    return true;
}

/* The group that gives least for its pay. Those in use go last. */
static PieceId least_useful_group(const AutobuildTurn *autobuild)
{
    const World *world = autobuild->world;
    PieceId worst = NONE;
    int64_t lowest = INT64_MAX;
    EACH_ID (id, autobuild->civ->facts.pieces) {
        const Piece *group = piece_of(world, id);
        int32_t upkeep = piece_upkeep(world, group);
        if (upkeep == 0)
            continue;
        int64_t use =
            (int64_t)group_power(world, group) * (group_is_idle(world, group) ? 1 : 4) / upkeep;
        if (use < lowest) {
            lowest = use;
            worst = id;
        }
    }
    return worst;
}

/* Debt weakens every group, which costs more than the loss of the worst few. */
static void avoid_debt(AutobuildTurn *autobuild)
{
    enum { MOST_DISBANDED = 3 };
    const World *world = autobuild->world;
    for (int32_t i = 0; i < MOST_DISBANDED; i++) {
        int32_t profit = civ_profit(world, autobuild->civ);
        bool recovers = autobuild->civ->gold +
                            (int64_t)profit * (profit > 0 ? autobuild->weights->patience : 1) >=
                        0;
        if (recovers || civ_upkeep(world, autobuild->civ).groups == 0 ||
            !turn_order(autobuild->turn,
                        (Command){COMMAND_DISBAND, .piece = least_useful_group(autobuild)}))
            return;
        autobuild->forecast_current = false;
    }
}

/* It does not wait for its review, but shops whenever it has had something else to decide, or has a
 * hoard. */
void manage_gold(AutobuildTurn *autobuild)
{
    enum { MOST_PURCHASES = 8 };
    if (autobuild->civ->gold < autobuild->weights->reserve ||
        autobuild->civ->gold + civ_profit(autobuild->world, autobuild->civ) < 0)
        avoid_debt(autobuild);
    else if (!hire_mercenaries(autobuild, false) &&
             (review_is_due(autobuild) || autobuild->forecast_current ||
              autobuild->civ->gold > autobuild->weights->hoard))
        for (int32_t i = 0; i < MOST_PURCHASES && buy_something(autobuild); i++)
            continue;
}
