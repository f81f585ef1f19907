#include "economy_effect_values.h"

#include "game/military/attack_conditions.h"

enum { SOLDIERS_PER_WORTH = 10 };

static Worth times(int64_t worth, int64_t amount, int32_t divisor)
{
    return saturate(worth * amount / divisor);
}

Worth old_price_of(const Outlook *outlook, Yields yields)
{
    int64_t worth = 0;
    for (Yield yield = 0; yield < YIELD_COUNT; yield++)
        worth += (int64_t)yields.of[yield] * outlook->prices[yield];
    return saturate(worth);
}

bool old_improvement_suits(const ImprovementRule *improvement, Tile tile)
{
    return id_list_has(&improvement->terrains, tile.terrain) ||
           (tile.resource != NONE && id_list_has(&improvement->resources, tile.resource));
}

Worth old_gear_worth(const Outlook *outlook, Gear gear, Centi amount, Centi lacking)
{
    Centi needed = least(amount, lacking);
    if (outlook->wants_more_gear && old_army_uses(outlook, gear))
        needed += percent_of(amount - needed, outlook->weights->spare_gear);
    return percent_of(outlook->weights->worths[EFFECT_IRON_WORK + gear], needed);
}

int32_t old_planned_army(const Outlook *outlook)
{
    return most(outlook->army, outlook->weights->smallest_army);
}

Worth old_strength_worth(const Outlook *outlook, int32_t soldiers, int32_t percent)
{
    return times(outlook->weights->worths[EFFECT_STRENGTH], (int64_t)soldiers * percent,
                 SOLDIERS_PER_WORTH);
}

Worth old_to_taste(const Outlook *outlook, KindId kind, int32_t id, Worth worth)
{
    Random liking = {outlook->world->setup.seed ^
                     ((uint64_t)outlook->id << 48 | (uint64_t)kind << 40 | (uint64_t)id << 24)};
    int32_t taste = outlook->weights->taste;
    return with_bonus(worth, random_below(&liking, 2 * taste + 1) - taste);
}

int32_t old_paying_turns(const Outlook *outlook, int32_t delay)
{
    return clamp(outlook->turns_left - delay, 0, paced(outlook->world, outlook->weights->horizon));
}

bool old_city_is_threatened(const Outlook *outlook, const City *city)
{
    if (city->struck > 0 && outlook->world->turn - city->struck < outlook->weights->threat_turns)
        return true;
    EACH_WAVE_AGAINST (wave, sender, outlook->world, outlook->id)
        if (wave->target == city->hex)
            return true;
    return city_is_capital(outlook->world, city) &&
           awaits_final_assault(outlook->world, outlook->civ);
}

/* An amount that goes with a city's size, as it will be while the thing pays. */
static int64_t when_grown(const Outlook *outlook, const City *city, int64_t amount)
{
    enum { TURNS_PER_CITIZEN = 20 }; /* twice the time to grow, for the mean over those turns */
    int32_t growth = old_paying_turns(outlook, 0) / paced(outlook->world, TURNS_PER_CITIZEN);
    return amount * (city->size + growth) / city->size;
}

/* In hundredths. A hex that a worker could yet improve in that way counts for a part. */
static Centi hexes_affected(const Outlook *outlook, const City *city, const Effect *effect)
{
    enum { LATER = 60 };
    const ImprovementRule *improvements = outlook->rules->improvements.items;
    Centi count = 0;
    EACH_ID (hex, city->facts.worked) {
        const Tile *tile = tile_at(outlook->world, hex);
        int32_t has = effect->kind >= EFFECT_TERRAIN_FOOD ? tile->terrain : tile->improvement;
        if (has != NONE)
            count += effect->subject == NONE || effect->subject == has ? 100 : 0;
        else if (effect->subject == NONE ||
                 old_improvement_suits(&improvements[effect->subject], *tile))
            count += LATER;
    }
    return count;
}

static Worth workshop_worth(const Outlook *outlook, Gear gear, Centi amount)
{
    const GearNeed *need = &outlook->gear[gear];
    Centi unused = most(0, need->lasting - need->workshops);
    return old_gear_worth(outlook, gear, least(amount, unused), old_workshop_gap(need));
}

/* More from each extractor helps where resources, not workshops, are the limit. */
static Worth extraction_worth(const Outlook *outlook, const City *city, int32_t percent)
{
    Worth worth = 0;
    EACH_ID (hex, city->facts.supplies) {
        Tile tile = *tile_at(outlook->world, hex);
        Gear gear = gear_of_supply(tile_supply(outlook->rules, tile));
        if (gear == GEAR_NONE || !tile_has_extractor(outlook->rules, tile))
            continue;
        Centi flow = outlook->rules->improvements.items[tile.improvement].extraction;
        Worth more = old_gear_worth(outlook, gear, percent_of(flow, percent),
                                    old_resource_gap(&outlook->gear[gear]));
        add_saturating(&worth, old_is_starved_of(outlook, tile_supply(outlook->rules, tile))
                                   ? times(more, outlook->weights->starved, 1)
                                   : more);
    }
    return worth;
}

/* A further barracks spares recruits a walk, and so is worth more the further off the others are.
 */
static Worth barracks_worth(const Outlook *outlook, const City *city)
{
    const World *world = outlook->world;
    if (outlook->barracks == 0)
        return outlook->weights->first_barracks;
    int32_t far = outlook->weights->settle_range, nearest = far;
    EACH_ID (id, outlook->civ->facts.cities)
        if (city_effect(world, city_of(world, id), EFFECT_EQUIP, NONE) > 0)
            nearest = least(nearest, distance(world, city->hex, city_of(world, id)->hex));
    return times(outlook->weights->worths[EFFECT_EQUIP], nearest, far);
}

static Worth yield_effect_worth(const Outlook *outlook, const City *city, const Effect *effect)
{
    const Worth *prices = outlook->prices;
    if (effect->kind <= EFFECT_SCIENCE)
        return times(prices[effect->kind - EFFECT_FOOD], effect->amount, 1);
    if (effect->kind <= EFFECT_LEARNING) {
        Yield yield = (Yield)(effect->kind - EFFECT_GROWTH);
        /* Growing eats the food that it brings. */
        int64_t base = most(0, city->facts.yields.of[yield]) * (int64_t)effect->amount;
        return times(prices[yield], yield == FOOD ? base : when_grown(outlook, city, base), 100);
    }
    Yield yield = (Yield)((effect->kind - EFFECT_IMPROVEMENT_FOOD) % (GOLD + 1));
    int64_t gain = (int64_t)hexes_affected(outlook, city, effect) * effect->amount;
    return times(prices[yield], when_grown(outlook, city, gain), 100);
}

static Worth city_effect_worth(const Outlook *outlook, const City *city, const Effect *effect)
{
    Worth plain = times(outlook->weights->worths[effect->kind], effect->amount, 1);
    switch (effect->kind) {
    case EFFECT_BORDERS:
    case EFFECT_GREAT_POINTS:
    case EFFECT_BEACON:
        return plain;
    case EFFECT_CITY_STRENGTH:
    case EFFECT_CITY_HEALTH:
    case EFFECT_CITY_RANGE:
        if (old_city_is_threatened(outlook, city))
            return percent_of(plain, outlook->weights->threat);
        return city_is_capital(outlook->world, city) ? times(plain, 2, 1) : plain;
    case EFFECT_IRON_WORK:
    case EFFECT_LEATHER_WORK:
        return workshop_worth(outlook, (Gear)(effect->kind - EFFECT_IRON_WORK), effect->amount);
    case EFFECT_EXTRACTION:
        return extraction_worth(outlook, city, effect->amount);
    case EFFECT_EQUIP:
        return barracks_worth(outlook, city);
    case EFFECT_START_EXPERIENCE:
        return city_effect(outlook->world, city, EFFECT_EQUIP, NONE) > 0 ? plain : 0;
    default:
        return yield_effect_worth(outlook, city, effect);
    }
}

static Worth realm_effect_worth(const Outlook *outlook, const Effect *effect)
{
    Worth plain = times(outlook->weights->worths[effect->kind], effect->amount, 1);
    switch (effect->kind) {
    case EFFECT_UPKEEP: {
        Upkeep upkeep = civ_upkeep(outlook->world, outlook->civ);
        int64_t gold = most(upkeep.groups + upkeep.buildings, 2 * outlook->weights->safe_profit);
        return times(saturate(gold * outlook->prices[GOLD]), -effect->amount, 100);
    }
    case EFFECT_EMBARK:
        if (can_embark(outlook->civ))
            return 0;
        return outlook->homestead.overseas || old_enemies_are_overseas(outlook) ? plain
                                                                                : plain / 50;
    case EFFECT_IRON_THRIFT:
        return outlook->gear[GEAR_IRON].wanted > 0 ? plain : 0;
    case EFFECT_NEW_CITY_SIZE:
        return old_cities_wanted(outlook) > outlook->civ->facts.cities.count ? plain : 0;
    default:
        return plain;
    }
}

static Worth army_effect_worth(const Outlook *outlook, const Effect *effect)
{
    const EffectInfo *word = &EFFECT_INFO[effect->kind];
    int32_t soldiers = old_planned_army(outlook);
    if (word->subject == KIND_GROUP_TYPE && effect->subject != NONE &&
        effect->kind != EFFECT_AGAINST)
        soldiers = most(outlook->soldiers[effect->subject],
                        soldiers / (outlook->named[effect->subject] > 0 ? 3 : 6));
    return times(outlook->weights->worths[effect->kind], (int64_t)effect->amount * soldiers,
                 SOLDIERS_PER_WORTH * (word->amount == AMOUNT_CENTI ? 100 : 1));
}

/* What holds in every city will also hold in those that it has yet to found. */
static Worth worth_in_all_cities(const Outlook *outlook, const Effect *effect)
{
    const IdList *cities = &outlook->civ->facts.cities;
    if (effect->kind == EFFECT_IRON_WORK || effect->kind == EFFECT_LEATHER_WORK)
        return workshop_worth(outlook, (Gear)(effect->kind - EFFECT_IRON_WORK),
                              effect->amount * cities->count);
    Worth worth = 0;
    EACH_ID (city, *cities)
        add_saturating(&worth, city_effect_worth(outlook, city_of(outlook->world, city), effect));
    int32_t later = most(cities->count, old_cities_wanted(outlook));
    return times(worth, cities->count + later, 2 * most(1, cities->count));
}

static Worth effect_worth(const Outlook *outlook, const City *city, const Effect *effect)
{
    switch (EFFECT_INFO[effect->kind].scope) {
    case SCOPE_CITY:
        return city ? city_effect_worth(outlook, city, effect)
                    : worth_in_all_cities(outlook, effect);
    case SCOPE_CIV:
        return realm_effect_worth(outlook, effect);
    default:
        return army_effect_worth(outlook, effect);
    }
}

Appraisal old_appraise_effects(const Outlook *outlook, const City *city, const Effects *effects)
{
    Appraisal appraisal = {0, NULL};
    Worth chief = 0;
    EACH (const Effect, effect, *effects) {
        Worth worth = effect_worth(outlook, city, effect);
        add_saturating(&appraisal.total, worth);
        if (worth > chief) {
            chief = worth;
            appraisal.chief = effect;
        }
    }
    return appraisal;
}

Appraisal old_appraise_building(const Outlook *outlook, const City *city,
                                const BuildingRule *building)
{
    Appraisal appraisal = old_appraise_effects(outlook, city, &building->effects);
    add_saturating(&appraisal.total, -times(outlook->prices[GOLD], building->upkeep, 1));
    return appraisal;
}
