#include "ai/economy/needs_forecast.h"

#include "game/military/attack_conditions.h"

#include <string.h>

Centi resource_gap(const GearNeed *need)
{
    return most(0, need->wanted - need->lasting);
}

Centi extraction_gap(const GearNeed *need)
{
    return most(0, need->wanted - (need->ending ? 0 : need->chain.extraction));
}

Centi workshop_gap(const GearNeed *need)
{
    return most(0, least(need->wanted, need->lasting) - need->workshops);
}

bool army_uses(const NeedsForecast *forecast, Gear gear)
{
    return mode_uses(forecast->rates.army, gear);
}

bool builds_for(const NeedsForecast *forecast, Gear gear)
{
    bool scorned = gear == GEAR_LEATHER && forecast->warlord && forecast->warlord->iron_first &&
                   forecast->rates.army == ARMY_IRON_THEN_LEATHER &&
                   forecast->gear[GEAR_IRON].lasting > 0 && !forecast->gear[GEAR_IRON].ending;
    return army_uses(forecast, gear) && !scorned;
}

bool lacks_supply(const NeedsForecast *forecast, Supply supply)
{
    if (supply == SUPPLY_HORSES)
        return forecast->lacks_horses && !forecast->horses_at_home;
    return supply != SUPPLY_NONE && resource_gap(&forecast->gear[gear_of_supply(supply)]) > 0;
}

bool needs_outside_supply(const NeedsForecast *forecast)
{
    for (Supply supply = 0; supply <= SUPPLY_HORSES; supply++)
        if (lacks_supply(forecast, supply))
            return true;
    return false;
}

bool makes_gold_or_science(const City *city)
{
    return city->queue.count == 0 || city->queue.items[0].kind >= BUILD_GOLD;
}

const City *most_productive_city(const NeedsForecast *forecast)
{
    const City *busiest = NULL;
    EACH_CITY_OF (city, forecast->world, forecast->civ)
        if (!busiest || city->facts.yields.of[PRODUCTION] > busiest->facts.yields.of[PRODUCTION])
            busiest = city;
    return busiest;
}

int32_t max_equip_rate_percent(const NeedsForecast *forecast)
{
    return quickest_percent(forecast->world, forecast->civ, forecast->skill);
}

/* Whether the realm's equip rates are still those that it last gave itself. */
static bool has_raised_equip_rates(const NeedsForecast *forecast)
{
    const Duration *ordered = forecast->civ->orders.rates.rates;
    return memcmp(ordered, forecast->mind->quick_rates, sizeof forecast->mind->quick_rates) == 0;
}

bool is_going_broke(const NeedsForecast *forecast)
{
    int32_t turns = least(forecast->weights->thrift_turns, forecast->turns_left + 1);
    return forecast->civ->gold + (int64_t)least(forecast->profit, 0) * turns < 0;
}

/* The type of a generated map is known to all. */
static bool map_parts_realms(const World *world)
{
    return !rules_have_map(world->rules) &&
           world->rules->map_types.items[world->setup.map].overseas;
}

static bool could_walk_into_the_unknown(const World *world, CivId civ, Hex home)
{
    for (Hex hex = 0; hex < world->grid->count; hex++)
        if (!civ_explored(world, civ, hex) && same_region(world, home, hex))
            return true;
    return false;
}

bool enemies_are_overseas(const NeedsForecast *forecast)
{
    const World *world = forecast->world;
    if (forecast->civ->capital == NONE)
        return false;
    Hex home = city_of(world, forecast->civ->capital)->hex;
    EACH (const Civ, other, world->civs) {
        if (!other->alive || other->capital == NONE ||
            !are_enemies(world, forecast->id, id_of_civ(world, other)))
            continue;
        Hex capital = city_of(world, other->capital)->hex;
        if (capital != NONE ? !same_region(world, home, capital)
                            : map_parts_realms(world) ||
                                  !could_walk_into_the_unknown(world, forecast->id, home))
            return true;
    }
    return false;
}

bool is_race_city(const NeedsForecast *forecast, const City *city)
{
    return forecast->race.start > 0 && city->civ == forecast->id &&
           forecast->race.city == id_of_city(forecast->world, city);
}

Worth price_in(const NeedsForecast *forecast, const City *city, Yield yield)
{
    bool dear = yield == PRODUCTION && is_race_city(forecast, city);
    return percent_of(forecast->prices[yield], dear ? forecast->weights->race_production : 100);
}

int32_t cities_wanted(const NeedsForecast *forecast)
{
    const World *world = forecast->world;
    const AutobuildRules *weights = forecast->weights;
    Centi room = world->grid->count * 100 / most(1, barbarians_of(world)) / weights->hexes_per_city;
    room += world->turn * 100 / most(1, paced(world, weights->turns_per_city));
    room = percent_of(room, forecast->skill->settling);
    room = percent_of(room, forecast->warlord ? forecast->warlord->cities : 100);
    const CityRules *cities = &world->rules->cities;
    if (cities->sprawl_effects.count > 0)
        room -= percent_of(most(0, room - saturate(100 * (int64_t)cities->free_cities)),
                           weights->sprawl_fear);
    return most(1, room / 100);
}

static void count_pieces(NeedsForecast *forecast, const UnitRule *unit, int32_t pieces,
                         int32_t soldiers)
{
    forecast->roles[unit->role] += pieces;
    if (unit->role != ROLE_SOLDIER)
        return;
    forecast->groups[unit->type] += pieces;
    forecast->soldiers[unit->type] += soldiers;
    forecast->army += soldiers;
}

void forecast_count_queue(NeedsForecast *forecast, const City *city, int32_t times)
{
    EACH (const Build, build, city->queue) {
        if (build->kind == BUILD_UNIT)
            count_pieces(forecast, &forecast->rules->units.items[build->unit], times, 0);
        if (build->kind != BUILD_BUILDING)
            continue;
        const Effects *effects = &forecast->rules->buildings.items[build->building].effects;
        for (Gear gear = 0; gear < GEAR_COUNT; gear++)
            add_saturating(&forecast->gear[gear].workshops,
                           times * effects_total(effects, EFFECT_IRON_WORK + gear, NONE));
        forecast->barracks += effects->kinds & effect_bit(EFFECT_EQUIP) ? times : 0;
    }
}

static void count_holdings(NeedsForecast *forecast)
{
    const World *world = forecast->world;
    const Civ *civ = forecast->civ;
    Upkeep upkeep = civ_upkeep(world, civ);
    forecast->profit = -upkeep.groups - upkeep.buildings;
    forecast->barracks = civ_city_with(world, civ, EFFECT_EQUIP) != NONE;
    EACH_PIECE_OF (piece, world, civ)
        count_pieces(forecast, unit_of(world, piece), 1, piece->soldiers);
    EACH_CITY_OF (city, world, civ) {
        add_saturating(&forecast->profit, city->facts.yields.of[GOLD]);
        forecast_count_queue(forecast, city, 1);
    }
}

/* Attacks draw on the same groups one after another, so only the largest count matters. */
static void count_named_types(NeedsForecast *forecast)
{
    const Rules *rules = forecast->rules;
    EACH (const Attack, attack, forecast->civ->attacks) {
        const AttackRule *rule = attack_rule(forecast->world, attack);
        if (!rule || rule->groups.mixed || attack_is_spent(forecast->world, attack))
            continue;
        for (TypeId type = 0; type < rules->types.count; type++)
            forecast->named[type] = most(forecast->named[type], rule->groups.counts[type]);
    }
    int32_t back[MAX_GROUP_TYPES] = {0}, front[MAX_GROUP_TYPES] = {0};
    EACH (const Post, post, forecast->civ->posts)
        (post->line == LINE_FRONT ? front : back)[post->type]++;
    if (forecast->warlord)
        EACH_ID (type, forecast->warlord->post_types)
            back[type] = most(back[type], front[type] == 0);
    for (TypeId type = 0; type < rules->types.count; type++) {
        forecast->named[type] = most(forecast->named[type], back[type]) + front[type];
        forecast->lacks_horses |=
            forecast->named[type] > 0 && rules->types.items[type].needs_horses;
    }
    forecast->lacks_horses =
        forecast->lacks_horses && !civ_has_horses(forecast->world, forecast->civ);
}

typedef struct {
    Centi flow;  /* a turn, were every hex tapped */
    Centi stock; /* left in the ground */
    bool endless;
} GearResources;

static void count_resources(NeedsForecast *forecast, GearResources resources[GEAR_COUNT])
{
    const World *world = forecast->world;
    EACH_CITY_OF (city, world, forecast->civ)
        EACH_ID (hex, city->facts.supplies) {
            Tile tile = *tile_at(world, hex);
            Gear gear = gear_of_supply(tile_supply(forecast->rules, tile));
            forecast->horses_at_home |= gear == GEAR_NONE;
            if (gear == GEAR_NONE)
                continue;
            Centi deposit = deposit_left(world, forecast->civ, hex, gear);
            const ImprovementRule *extractor = extractor_for(forecast->rules, tile);
            Centi flow = with_bonus(extractor ? extractor->extraction : 0,
                                    city_effect(world, city, EFFECT_EXTRACTION, NONE));
            add_saturating(&resources[gear].flow, flow);
            add_saturating(&resources[gear].stock, deposit);
            resources[gear].endless |= deposit == 0;
        }
}

/* What can be drawn each turn for as long as it looks ahead. */
static Centi sustainable_extraction(const NeedsForecast *forecast, const GearResources *resources)
{
    int32_t turns =
        least(paced(forecast->world, forecast->weights->foresight), forecast->turns_left);
    if (resources->endless || turns <= 0)
        return resources->flow;
    return least(resources->flow, resources->stock / turns);
}

/* Soldiers a turn at the rates that the realm was set. */
static Centi ordered_soldiers_per_turn(const NeedsForecast *forecast)
{
    const EquipRates *rates = &forecast->rates;
    Centi iron = soldiers_per_turn_at(forecast->world, forecast->civ, rates->rates[GEAR_IRON]);
    Centi leather =
        soldiers_per_turn_at(forecast->world, forecast->civ, rates->rates[GEAR_LEATHER]);
    return rates->army == ARMY_IRON_AND_LEATHER ? iron + leather
           : rates->army == ARMY_LEATHER_ONLY   ? leather
                                                : iron;
}

static void forecast_gear_needs(NeedsForecast *forecast)
{
    GearResources resources[GEAR_COUNT] = {{0}};
    count_resources(forecast, resources);
    for (Gear gear = 0; gear < GEAR_COUNT; gear++) {
        GearNeed *need = &forecast->gear[gear];
        need->chain = gear_supply(forecast->world, forecast->civ, gear);
        add_saturating(&need->workshops, need->chain.workshops);
        need->lasting = sustainable_extraction(forecast, &resources[gear]);
        need->ending =
            need->chain.turns_left != NONE &&
            need->chain.turns_left < paced(forecast->world, forecast->weights->foresight) &&
            need->chain.turns_left < forecast->turns_left;
    }
    for (Gear gear = 0; gear < GEAR_COUNT; gear++) {
        GearNeed *need = &forecast->gear[gear];
        Centi demand = gear_demand(forecast->world, forecast->civ, &forecast->rates, gear,
                                   forecast->gear[GEAR_IRON].lasting);
        need->wanted =
            !builds_for(forecast, gear)
                ? 0
                : most(0, percent_of(demand, forecast->weights->gear_margin) - need->chain.trickle);
    }
    Centi output =
        forecast->gear[GEAR_IRON].chain.output + forecast->gear[GEAR_LEATHER].chain.output;
    Centi asked = ordered_soldiers_per_turn(forecast);
    forecast->wants_more_gear =
        max_equip_rate_percent(forecast) > 100 &&
        forecast->profit >= forecast->weights->safe_profit &&
        output < percent_of(percent_of(asked, max_equip_rate_percent(forecast)),
                            forecast->weights->gear_margin);
}

int32_t food_urgency(const NeedsForecast *forecast)
{
    int32_t even = most(1, paced(forecast->world, forecast->weights->horizon) * 2 / 3);
    return clamp(forecast->turns_left * 100 / even, 25, 200);
}

static void set_yield_prices(NeedsForecast *forecast)
{
    const AutobuildRules *weights = forecast->weights;
    Worth *prices = forecast->prices;
    for (Yield yield = 0; yield < YIELD_COUNT; yield++)
        prices[yield] = weights->worths[EFFECT_FOOD + yield];
    prices[FOOD] = percent_of(prices[FOOD], food_urgency(forecast));
    /* Gold is at its dearest when the loss is as large as the safe profit. */
    int32_t span = 2 * weights->safe_profit;
    int32_t want = clamp(weights->safe_profit - forecast->profit, 0, span);
    prices[GOLD] = with_bonus(prices[GOLD], (weights->poor_gold - 100) * want / span);
    if (forecast->warlord)
        prices[SCIENCE] = percent_of(prices[SCIENCE], forecast->warlord->science);
    if (forecast->race.start > forecast->world->turn)
        prices[SCIENCE] = percent_of(prices[SCIENCE], weights->race_science);
    if (forecast->civ->techs.count >= forecast->rules->techs.count)
        prices[SCIENCE] = 0;
}

static EquipRates base_equip_rates(const NeedsForecast *forecast)
{
    EquipRates rates = forecast->civ->orders.rates;
    if (has_raised_equip_rates(forecast))
        memcpy(rates.rates, forecast->mind->set_rates, sizeof rates.rates);
    return rates;
}

static void find_strongest_built(NeedsForecast *forecast)
{
    EACH (const UnitRule, unit, forecast->rules->units) {
        if (unit->role != ROLE_SOLDIER || unit->cost == NONE ||
            !civ_knows_unit(forecast->civ, unit))
            continue;
        const UnitRule **best = &forecast->strongest_built[unit->type];
        if (!*best || unit_outranks(unit, *best))
            *best = unit;
    }
}

void forecast_needs(NeedsForecast *forecast, const World *world, const AutobuildMind *mind,
                    const Civ *civ, const SkillRule *skill)
{
    const Rules *rules = world->rules;
    *forecast = (NeedsForecast){
        .world = world,
        .rules = rules,
        .weights = &rules->autobuild,
        .skill = skill,
        .mind = mind,
        .civ = civ,
        .id = id_of_civ(world, civ),
        .warlord = civ->warlord == NONE ? NULL : &rules->warlords.items[civ->warlord],
        .turns_left = world->setup.endless ? MAX_TURNS : most(0, world->last_turn - world->turn),
        .homestead = mind->homestead,
        .race = mind->race,
    };
    forecast->rates = base_equip_rates(forecast);
    find_strongest_built(forecast);
    count_holdings(forecast);
    count_named_types(forecast);
    forecast_gear_needs(forecast);
    set_yield_prices(forecast);
}

void forecast_for_a_person(NeedsForecast *forecast, const World *world, const AutobuildMind *mind,
                           const Civ *civ)
{
    forecast_needs(forecast, world, mind, civ, best_skill(world->rules));
    /* A race is the plan of an AI that held the seat. */
    forecast->race = (WonderRace){0};
    set_yield_prices(forecast);
}
