/* The gear chain: what the land and the workshops give, and what the equip orders take. */
#include "game/economy/gear_chain.h"

#include "game/upkeep_steps.h"

/* The gear, in percent, that each gear's worth of a deposit gives. */
static int32_t gear_per_deposit_percent(const Civ *civ, Gear gear)
{
    return gear == GEAR_IRON ? most(10, 100 + civ_effect(civ, EFFECT_IRON_THRIFT, NONE)) : 100;
}

const ImprovementRule *extractor_for(const Rules *rules, Tile tile)
{
    if (tile_has_extractor(rules, tile))
        return &rules->improvements.items[tile.improvement];
    EACH (const ImprovementRule, improvement, rules->improvements)
        if (!improvement->great && id_list_has(&improvement->resources, tile.resource))
            return improvement;
    return NULL;
}

Centi deposit_left(const World *world, const Civ *civ, Hex hex, Gear gear)
{
    bool endless = gear == GEAR_IRON && civ_effect(civ, EFFECT_ENDLESS_IRON, NONE) > 0;
    return endless ? 0 : world->plots.items[hex].deposit;
}

Centi extractor_flow(const World *world, const City *city, Hex hex, Gear gear)
{
    const Rules *rules = world->rules;
    Tile tile = *tile_at(world, hex);
    if (extracted_gear(rules, tile) != gear)
        return 0;
    Centi rate = with_bonus(rules->improvements.items[tile.improvement].extraction,
                            city_effect(world, city, EFFECT_EXTRACTION, NONE));
    Centi deposit = deposit_left(world, civ_of(world, city->civ), hex, gear);
    return deposit ? least(rate, most(1, percent_of(deposit, gear_per_deposit_percent(
                                                                 civ_of(world, city->civ), gear))))
                   : rate;
}

GearChain gear_supply(const World *world, const Civ *civ, Gear gear)
{
    const Rules *rules = world->rules;
    GearChain chain = {.turns_left = NONE};
    bool endless = false;
    EACH_CITY_OF (city, world, civ) {
        add_saturating(&chain.workshops,
                       most(0, city_effect(world, city, workshop_effect(gear), NONE)));
        EACH_ID (hex, city->facts.supplies) {
            Tile tile = *tile_at(world, hex);
            if (tile_supply(rules, tile) != supply_of_gear(gear))
                continue;
            bool built = tile_has_extractor(rules, tile);
            ++*(!built ? &chain.untapped : tile.pillaged ? &chain.burnt : &chain.extractors);
            if (!built || tile.pillaged)
                continue;
            add_saturating(&chain.extraction, extractor_flow(world, city, hex, gear));
            add_saturating(&chain.deposit, percent_of(world->plots.items[hex].deposit,
                                                      gear_per_deposit_percent(civ, gear)));
            endless |= deposit_left(world, civ, hex, gear) == 0;
        }
    }
    Centi made = least(chain.extraction, chain.workshops);
    chain.trickle =
        gear == GEAR_LEATHER && civ->capital != NONE ? rules->economy.leather_trickle : 0;
    chain.output = made + chain.trickle;
    if (made > 0 && !endless)
        chain.turns_left = divide_up(chain.deposit, made);
    return chain;
}

Duration equip_interval(const Civ *civ, Duration rate)
{
    return most(MIN_RATE, with_bonus(rate, civ_effect(civ, EFFECT_EQUIP_TIME, NONE)));
}

Centi soldiers_per_turn_at(const World *world, const Civ *civ, Duration rate)
{
    return saturate((int64_t)world->rules->game.turn_length * 100 / equip_interval(civ, rate));
}

Centi gear_demand(const World *world, const Civ *civ, const EquipRates *rates, Gear gear,
                  Centi iron)
{
    Centi iron_pace = soldiers_per_turn_at(world, civ, rates->rates[GEAR_IRON]);
    bool shunned = rates->army != ARMY_IRON_ONLY && mix_shuns_iron(world, civ);
    if (gear == GEAR_IRON)
        return rates->army == ARMY_LEATHER_ONLY || shunned ? 0 : iron_pace;
    Centi pace = soldiers_per_turn_at(world, civ, rates->rates[GEAR_LEATHER]),
          lacking = shunned ? iron_pace : most(0, iron_pace - iron);
    switch (rates->army) {
    case ARMY_IRON_ONLY:
        return 0;
    case ARMY_IRON_AND_LEATHER:
        return pace + lacking;
    case ARMY_IRON_THEN_LEATHER:
        return iron_pace ? saturate((int64_t)pace * lacking / iron_pace) : pace;
    default:
        return pace;
    }
}

Recruits recruits_over(const World *world, const Civ *civ, const EquipRates *rates,
                       const Centi supply[GEAR_COUNT], int32_t turns)
{
    Recruits recruits = {0};
    for (Gear gear = 0; gear < GEAR_COUNT && turns > 0; gear++) {
        Centi demand = gear_demand(world, civ, rates, gear, recruits.of[GEAR_IRON] / turns);
        recruits.of[gear] = least(supply[gear], saturate((int64_t)demand * turns));
        add_saturating(&recruits.total, recruits.of[gear]);
    }
    return recruits;
}

GearSupplies gear_supplies(const World *world, const Civ *civ)
{
    return (GearSupplies){
        {gear_supply(world, civ, GEAR_IRON), gear_supply(world, civ, GEAR_LEATHER)}};
}

Centi expected_recruits(const World *world, const Civ *civ, const GearSupplies *supplies,
                        int32_t turns)
{
    if (civ_city_with(world, civ, EFFECT_EQUIP) == NONE)
        return 0;
    Centi supply[GEAR_COUNT];
    for (Gear gear = 0; gear < GEAR_COUNT; gear++) {
        GearChain chain = supplies->of[gear];
        int32_t working = chain.turns_left == NONE ? turns : least(turns, chain.turns_left);
        supply[gear] = saturate(civ->gear[gear] + (int64_t)chain.trickle * turns +
                                (int64_t)(chain.output - chain.trickle) * working);
    }
    Centi recruits = recruits_over(world, civ, &civ->orders.rates, supply, turns).total;
    int32_t limit = civ->orders.rates.max_soldiers;
    return limit == NONE
               ? recruits
               : least(recruits,
                       saturate(100 * (int64_t)most(0, limit - civ_soldiers(world, civ))));
}

int32_t quickest_percent(const World *world, const Civ *civ, const SkillRule *skill)
{
    const Rules *rules = world->rules;
    if (rules_have_map(rules))
        return 100;
    int32_t quickest = civ->control == CONTROL_HUMAN ? rules->autobuild.quickest
                       : civ->warlord != NONE        ? rules->warlords.items[civ->warlord].quickest
                                                     : 100;
    return 100 + percent_of(quickest - 100, skill->quickening);
}

/* Gear a turn that the civilization can count on, with its stock spread over the turns ahead. */
static Centi supply_ahead(const World *world, const Civ *civ, Gear gear)
{
    enum { TURNS_AHEAD = 10 };
    return gear_supply(world, civ, gear).output + civ->gear[gear] / TURNS_AHEAD;
}

static Centi demand_for(const World *world, const Civ *civ, Gear gear)
{
    return gear_demand(world, civ, &civ->orders.rates, gear,
                       gear == GEAR_IRON ? 0 : supply_ahead(world, civ, GEAR_IRON));
}

static Centi gear_used_per_turn(const World *world, const Civ *civ, Gear gear)
{
    return least(demand_for(world, civ, gear), supply_ahead(world, civ, gear));
}

Centi equip_demand(const World *world, const Civ *civ)
{
    return gear_used_per_turn(world, civ, GEAR_IRON) + demand_for(world, civ, GEAR_LEATHER);
}

Centi equip_pace(const World *world, const Civ *civ)
{
    if (civ->control == CONTROL_IDLE || civ_city_with(world, civ, EFFECT_EQUIP) == NONE)
        return 0;
    return gear_used_per_turn(world, civ, GEAR_IRON) + gear_used_per_turn(world, civ, GEAR_LEATHER);
}

static Bottleneck find_bottleneck(const World *world, const Civ *civ, const GearChain *chain)
{
    if (chain->demand > 0 && civ_city_with(world, civ, EFFECT_EQUIP) == NONE)
        return BOTTLENECK_BARRACKS;
    if (chain->output >= chain->demand)
        return BOTTLENECK_NONE;
    if (chain->extraction > chain->workshops)
        return BOTTLENECK_WORKSHOP;
    if (chain->burnt > 0)
        return BOTTLENECK_PILLAGED;
    return chain->untapped > 0 ? BOTTLENECK_EXTRACTOR : BOTTLENECK_RESOURCE;
}

GearChain gear_chain(const World *world, const Civ *civ, Gear gear)
{
    GearChain chain = gear_supply(world, civ, gear);
    chain.demand = demand_for(world, civ, gear);
    chain.bottleneck = find_bottleneck(world, civ, &chain);
    return chain;
}

static void deplete_deposit(Game *game, CivId civ, Hex hex, Centi amount)
{
    World *world = game->world;
    Centi *deposit = &edit_hex_state(world, hex)->deposit;
    *deposit = most(0, *deposit - amount);
    if (*deposit > 0)
        return;
    Tile tile = *tile_at(world, hex);
    Event event = event_new(world, EVENT_DEPOSIT_EXHAUSTED, civ, hex);
    event.subject = (ResourceId)tile.resource;
    tile.resource = tile.improvement = NONE;
    tile_change(world, hex, tile);
    emit_event(game, &event);
}

void collect_gear(Game *game, CivId id)
{
    World *world = game->world;
    Civ *civ = edit_civ(world, id);
    for (Gear gear = 0; gear < GEAR_COUNT; gear++) {
        if (civ->gear[gear] >= world->rules->economy.gear_limit * 100)
            continue;
        GearChain chain = gear_supply(world, civ, gear);
        add_saturating(&civ->gear[gear], chain.output);
        Centi to_draw = chain.output - chain.trickle;
        EACH_CITY_OF (city, world, civ) {
            /* Backwards, since a deposit that runs out leaves the list. */
            for (int32_t i = city->facts.supplies.count - 1; i >= 0 && to_draw > 0; i--) {
                Hex hex = city->facts.supplies.items[i];
                Centi drawn = tile_at(world, hex)->pillaged
                                  ? 0
                                  : least(to_draw, extractor_flow(world, city, hex, gear));
                to_draw -= drawn;
                if (drawn > 0 && deposit_left(world, civ, hex, gear) > 0)
                    deplete_deposit(game, id, hex,
                                    divide_up(drawn * 100, gear_per_deposit_percent(civ, gear)));
            }
        }
    }
}
