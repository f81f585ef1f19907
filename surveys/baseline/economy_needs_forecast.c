#include "economy_needs_forecast.h"

#include "game/military/attack_conditions.h"

#include <string.h>

Centi old_resource_gap(const GearNeed *need)
{
    return most(0, need->wanted - need->lasting);
}

Centi old_extraction_gap(const GearNeed *need)
{
    return most(0, need->wanted - (need->ending ? 0 : need->chain.extraction));
}

Centi old_workshop_gap(const GearNeed *need)
{
    return most(0, least(need->wanted, need->lasting) - need->workshops);
}

bool old_army_uses(const Outlook *outlook, Gear gear)
{
    return outlook->rates.army != (gear == GEAR_IRON ? ARMY_LEATHER_ONLY : ARMY_IRON_ONLY);
}

bool old_lacks_supply(const Outlook *outlook, Supply supply)
{
    if (supply == SUPPLY_HORSES)
        return outlook->lacks_horses && !outlook->horses_at_home;
    return supply != SUPPLY_NONE && old_resource_gap(&outlook->gear[gear_of_supply(supply)]) > 0;
}

bool old_is_starved_of(const Outlook *outlook, Supply supply)
{
    bool replaced = supply == SUPPLY_IRON && outlook->rates.army != ARMY_IRON_ONLY;
    return !replaced && old_lacks_supply(outlook, supply);
}

bool old_is_starved(const Outlook *outlook)
{
    for (Supply supply = 0; supply <= SUPPLY_HORSES; supply++)
        if (old_is_starved_of(outlook, supply))
            return true;
    return false;
}

bool old_is_converting(const City *city)
{
    return city->queue.count == 0 || city->queue.items[0].kind >= BUILD_GOLD;
}

const City *old_busiest_city(const Outlook *outlook)
{
    const City *busiest = NULL;
    EACH_ID (id, outlook->civ->facts.cities) {
        const City *city = city_of(outlook->world, id);
        if (!busiest || city->facts.yields.of[PRODUCTION] > busiest->facts.yields.of[PRODUCTION])
            busiest = city;
    }
    return busiest;
}

int32_t old_quickest_pace(const Outlook *outlook)
{
    if (rules_have_map(outlook->rules))
        return 100;
    if (outlook->civ->control == CONTROL_HUMAN)
        return outlook->weights->quickest;
    return outlook->warlord ? outlook->warlord->quickest : 100;
}

bool old_has_quickened(const Outlook *outlook)
{
    const Duration *ordered = outlook->civ->orders.rates.rates;
    return memcmp(ordered, outlook->mind->quick_rates, sizeof outlook->mind->quick_rates) == 0;
}

bool old_is_going_broke(const Outlook *outlook)
{
    int32_t turns = least(outlook->weights->thrift_turns, outlook->turns_left + 1);
    return outlook->civ->gold + (int64_t)least(outlook->profit, 0) * turns < 0;
}

/* A script sees through fog to choose its target, so its realm knows which way that lies. */
bool old_enemies_are_overseas(const Outlook *outlook)
{
    const World *world = outlook->world;
    if (outlook->civ->capital == NONE)
        return false;
    Hex home = city_of(world, outlook->civ->capital)->hex;
    EACH (const Civ, other, world->civs)
        if (other->alive && other->capital != NONE &&
            are_enemies(world, outlook->id, id_of_civ(world, other)) &&
            !same_region(world, home, city_of(world, other->capital)->hex))
            return true;
    return false;
}

int32_t old_cities_wanted(const Outlook *outlook)
{
    const World *world = outlook->world;
    const OldAutobuildRules *weights = outlook->weights;
    Centi room = world->grid->count * 100 / most(1, barbarians_of(world)) / weights->hexes_per_city;
    room += world->turn * 100 / paced(world, weights->turns_per_city);
    return most(1, percent_of(room, outlook->warlord ? outlook->warlord->cities : 100) / 100);
}

static void count_pieces(Outlook *outlook, const UnitRule *unit, int32_t pieces, int32_t soldiers)
{
    outlook->roles[unit->role] += pieces;
    if (unit->role != ROLE_SOLDIER)
        return;
    outlook->groups[unit->type] += pieces;
    outlook->soldiers[unit->type] += soldiers;
    outlook->army += soldiers;
}

void old_outlook_count_queue(Outlook *outlook, const City *city, int32_t times)
{
    EACH (const Build, build, city->queue) {
        if (build->kind == BUILD_UNIT)
            count_pieces(outlook, &outlook->rules->units.items[build->unit], times, 0);
        if (build->kind != BUILD_BUILDING)
            continue;
        const Effects *effects = &outlook->rules->buildings.items[build->building].effects;
        for (Gear gear = 0; gear < GEAR_COUNT; gear++)
            add_saturating(&outlook->gear[gear].workshops,
                           times * effects_total(effects, EFFECT_IRON_WORK + gear, NONE));
        outlook->barracks += effects->kinds & effect_bit(EFFECT_EQUIP) ? times : 0;
    }
}

static void count_holdings(Outlook *outlook)
{
    const World *world = outlook->world;
    const Civ *civ = outlook->civ;
    Upkeep upkeep = civ_upkeep(world, civ);
    outlook->profit = -upkeep.groups - upkeep.buildings;
    outlook->barracks = civ_city_with(world, civ, EFFECT_EQUIP) != NONE;
    EACH_ID (id, civ->facts.pieces)
        count_pieces(outlook, unit_of(world, piece_of(world, id)), 1,
                     piece_of(world, id)->soldiers);
    EACH_ID (id, civ->facts.cities) {
        const City *city = city_of(world, id);
        add_saturating(&outlook->profit, city->facts.yields.of[GOLD]);
        old_outlook_count_queue(outlook, city, 1);
    }
}

/* Attacks draw on the same groups one after another, so only the largest count matters. */
static void count_named_types(Outlook *outlook)
{
    const Rules *rules = outlook->rules;
    EACH (const Attack, attack, outlook->civ->attacks) {
        const AttackRule *rule = attack_rule(outlook->world, attack);
        if (!rule || rule->groups.mixed || attack_is_spent(outlook->world, attack))
            continue;
        for (TypeId type = 0; type < rules->types.count; type++)
            outlook->named[type] = most(outlook->named[type], rule->groups.counts[type]);
    }
    int32_t back[MAX_GROUP_TYPES] = {0}, front[MAX_GROUP_TYPES] = {0};
    EACH (const Post, post, outlook->civ->posts)
        (post->line == LINE_FRONT ? front : back)[post->type]++;
    if (outlook->warlord)
        EACH_ID (type, outlook->warlord->post_types)
            back[type] = most(back[type], front[type] == 0);
    for (TypeId type = 0; type < rules->types.count; type++) {
        outlook->named[type] = most(outlook->named[type], back[type]) + front[type];
        outlook->lacks_horses |= outlook->named[type] > 0 && rules->types.items[type].needs_horses;
    }
    outlook->lacks_horses = outlook->lacks_horses && !civ_has_horses(outlook->world, outlook->civ);
}

/* What an extractor that it can build, now or later, would draw from a hex. */
static Centi extraction_from(const Outlook *outlook, Tile tile)
{
    if (tile_has_extractor(outlook->rules, tile))
        return outlook->rules->improvements.items[tile.improvement].extraction;
    EACH (const ImprovementRule, improvement, outlook->rules->improvements)
        if (!improvement->great && id_list_has(&improvement->resources, tile.resource))
            return improvement->extraction;
    return 0;
}

typedef struct {
    Centi flow;  /* a turn, were every hex tapped */
    Centi stock; /* left in the ground */
    bool endless;
} Resources;

static void count_resources(Outlook *outlook, Resources resources[GEAR_COUNT])
{
    const World *world = outlook->world;
    EACH_ID (id, outlook->civ->facts.cities) {
        const City *city = city_of(world, id);
        EACH_ID (hex, city->facts.supplies) {
            Tile tile = *tile_at(world, hex);
            Gear gear = gear_of_supply(tile_supply(outlook->rules, tile));
            outlook->horses_at_home |= gear == GEAR_NONE;
            if (gear == GEAR_NONE)
                continue;
            Centi deposit = world->plots.items[hex].deposit;
            Centi flow = with_bonus(extraction_from(outlook, tile),
                                    city_effect(world, city, EFFECT_EXTRACTION, NONE));
            add_saturating(&resources[gear].flow, flow);
            add_saturating(&resources[gear].stock, deposit);
            resources[gear].endless |= deposit == 0;
        }
    }
}

/* What can be drawn each turn for as long as it looks ahead. */
static Centi lasting_flow(const Outlook *outlook, const Resources *resources)
{
    int32_t turns = least(paced(outlook->world, outlook->weights->foresight), outlook->turns_left);
    if (resources->endless || turns <= 0)
        return resources->flow;
    return least(resources->flow, resources->stock / turns);
}

/* Soldiers a turn at the rates that it was set. */
static Centi pace_set(const Outlook *outlook)
{
    const EquipRates *rates = &outlook->rates;
    Centi iron = soldiers_per_turn_at(outlook->world, outlook->civ, rates->rates[GEAR_IRON]);
    Centi leather = soldiers_per_turn_at(outlook->world, outlook->civ, rates->rates[GEAR_LEATHER]);
    return rates->army == ARMY_IRON_AND_LEATHER ? iron + leather
           : rates->army == ARMY_LEATHER_ONLY   ? leather
                                                : iron;
}

static void weigh_gear(Outlook *outlook)
{
    Resources resources[GEAR_COUNT] = {{0}};
    count_resources(outlook, resources);
    for (Gear gear = 0; gear < GEAR_COUNT; gear++) {
        GearNeed *need = &outlook->gear[gear];
        need->chain = gear_supply(outlook->world, outlook->civ, gear);
        add_saturating(&need->workshops, need->chain.workshops);
        need->lasting = lasting_flow(outlook, &resources[gear]);
        need->ending =
            need->chain.turns_left != NONE &&
            need->chain.turns_left < paced(outlook->world, outlook->weights->foresight) &&
            need->chain.turns_left < outlook->turns_left;
    }
    for (Gear gear = 0; gear < GEAR_COUNT; gear++) {
        GearNeed *need = &outlook->gear[gear];
        Centi demand = gear_demand(outlook->world, outlook->civ, &outlook->rates, gear,
                                   outlook->gear[GEAR_IRON].lasting);
        need->wanted =
            most(0, percent_of(demand, outlook->weights->gear_margin) - need->chain.trickle);
    }
    Centi output = outlook->gear[GEAR_IRON].chain.output + outlook->gear[GEAR_LEATHER].chain.output;
    Centi asked = pace_set(outlook);
    outlook->wants_more_gear = old_quickest_pace(outlook) > 100 &&
                               outlook->profit >= outlook->weights->safe_profit &&
                               output < percent_of(percent_of(asked, old_quickest_pace(outlook)),
                                                   outlook->weights->gear_margin);
}

int32_t old_food_urgency(const Outlook *outlook)
{
    int32_t even = most(1, paced(outlook->world, outlook->weights->horizon) * 2 / 3);
    return clamp(outlook->turns_left * 100 / even, 25, 200);
}

static void set_prices(Outlook *outlook)
{
    const OldAutobuildRules *weights = outlook->weights;
    Worth *prices = outlook->prices;
    for (Yield yield = 0; yield < YIELD_COUNT; yield++)
        prices[yield] = weights->worths[EFFECT_FOOD + yield];
    prices[FOOD] = percent_of(prices[FOOD], old_food_urgency(outlook));
    /* Gold is at its dearest when the loss is as large as the safe profit. */
    int32_t span = 2 * weights->safe_profit;
    int32_t want = clamp(weights->safe_profit - outlook->profit, 0, span);
    prices[GOLD] = with_bonus(prices[GOLD], (weights->poor_gold - 100) * want / span);
    if (outlook->warlord)
        prices[SCIENCE] = percent_of(prices[SCIENCE], outlook->warlord->science);
    if (outlook->civ->techs.count >= outlook->rules->techs.count)
        prices[SCIENCE] = 0;
}

static EquipRates set_rates(const Outlook *outlook)
{
    EquipRates rates = outlook->civ->orders.rates;
    if (old_has_quickened(outlook))
        memcpy(rates.rates, outlook->mind->set_rates, sizeof rates.rates);
    return rates;
}

void old_outlook_take(Outlook *outlook, const World *world, const RealmMind *mind, const Civ *civ)
{
    const Rules *rules = world->rules;
    *outlook = (Outlook){
        .world = world,
        .rules = rules,
        .weights = &OLD_AUTOBUILD.rules,
        .mind = mind,
        .civ = civ,
        .id = id_of_civ(world, civ),
        .warlord = civ->warlord == NONE ? NULL : &rules->warlords.items[civ->warlord],
        .turns_left = world->setup.endless ? MAX_TURNS : most(0, world->last_turn - world->turn),
        .homestead = mind->homestead,
    };
    outlook->rates = set_rates(outlook);
    count_holdings(outlook);
    count_named_types(outlook);
    weigh_gear(outlook);
    set_prices(outlook);
}
