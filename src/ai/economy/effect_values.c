#include "ai/economy/effect_values.h"

#include "game/military/attack_conditions.h"

enum { SOLDIERS_PER_WORTH = 10 };

static Worth scale_worth(int64_t worth, int64_t amount, int32_t divisor)
{
    return saturate(worth * amount / divisor);
}

Worth worth_of_yields(const NeedsForecast *forecast, Yields yields)
{
    int64_t worth = 0;
    for (Yield yield = 0; yield < YIELD_COUNT; yield++)
        worth += (int64_t)yields.of[yield] * forecast->prices[yield];
    return saturate(worth);
}

bool improvement_suits(const ImprovementRule *improvement, Tile tile)
{
    return id_list_has(&improvement->terrains, tile.terrain) ||
           (tile.resource != NONE && id_list_has(&improvement->resources, tile.resource));
}

Worth gear_worth(const NeedsForecast *forecast, Gear gear, Centi amount, Centi lacking)
{
    Centi needed = least(amount, lacking);
    if (forecast->wants_more_gear && builds_for(forecast, gear))
        needed += percent_of(amount - needed, forecast->weights->spare_gear);
    return percent_of(forecast->weights->worths[EFFECT_IRON_WORK + gear], needed);
}

int32_t planned_army_size(const NeedsForecast *forecast)
{
    return most(forecast->army, forecast->weights->smallest_army);
}

Worth strength_worth(const NeedsForecast *forecast, int32_t soldiers, int32_t percent)
{
    return scale_worth(forecast->weights->worths[EFFECT_STRENGTH], (int64_t)soldiers * percent,
                       SOLDIERS_PER_WORTH);
}

Worth vary_worth_by_seed(const NeedsForecast *forecast, KindId kind, int32_t id, Worth worth)
{
    Random liking = {forecast->world->setup.seed ^
                     ((uint64_t)forecast->id << 48 | (uint64_t)kind << 40 | (uint64_t)id << 24)};
    int32_t taste = forecast->weights->taste;
    return with_bonus(worth, random_below(&liking, 2 * taste + 1) - taste);
}

int32_t payback_turns(const NeedsForecast *forecast, int32_t delay)
{
    return clamp(forecast->turns_left - delay, 0,
                 paced(forecast->world, forecast->weights->horizon));
}

bool city_is_threatened(const NeedsForecast *forecast, const City *city)
{
    if (city->struck > 0 && forecast->world->turn - city->struck < forecast->weights->threat_turns)
        return true;
    if (forecast->civ->claim_city == id_of_city(forecast->world, city))
        return true;
    EACH_WAVE_AGAINST (wave, sender, forecast->world, forecast->id)
        if (wave->target == city->hex)
            return true;
    return city_is_capital(forecast->world, city) &&
           awaits_final_assault(forecast->world, forecast->civ);
}

/* An amount that goes with a city's size, as it will be while the thing pays. */
static int64_t scale_to_future_city_size(const NeedsForecast *forecast, const City *city,
                                         int64_t amount)
{
    enum { TURNS_PER_CITIZEN = 20 }; /* twice the time to grow, for the mean over those turns */
    int32_t growth = payback_turns(forecast, 0) / paced(forecast->world, TURNS_PER_CITIZEN);
    return amount * (city->size + growth) / city->size;
}

/* In hundredths. A hex that a worker could yet improve in that way counts for a part. */
static Centi hexes_affected(const NeedsForecast *forecast, const City *city, const Effect *effect)
{
    enum { LATER = 60 };
    const ImprovementRule *improvements = forecast->rules->improvements.items;
    Centi count = 0;
    EACH_ID (hex, city->facts.worked) {
        const Tile *tile = tile_at(forecast->world, hex);
        int32_t has = effect->kind >= EFFECT_TERRAIN_FOOD ? tile->terrain : tile->improvement;
        if (has != NONE)
            count += effect->subject == NONE || effect->subject == has ? 100 : 0;
        else if (effect->subject == NONE ||
                 improvement_suits(&improvements[effect->subject], *tile))
            count += LATER;
    }
    return count;
}

static Worth workshop_worth(const NeedsForecast *forecast, Gear gear, Centi amount)
{
    const GearNeed *need = &forecast->gear[gear];
    Centi unused = most(0, need->lasting - need->workshops);
    return gear_worth(forecast, gear, least(amount, unused), workshop_gap(need));
}

/* More from each extractor helps where resources, not workshops, are the limit. */
static Worth extraction_worth(const NeedsForecast *forecast, const City *city, int32_t percent)
{
    Worth worth = 0;
    EACH_ID (hex, city->facts.supplies) {
        Tile tile = *tile_at(forecast->world, hex);
        Gear gear = gear_of_supply(tile_supply(forecast->rules, tile));
        if (gear == GEAR_NONE || !tile_has_extractor(forecast->rules, tile))
            continue;
        Centi flow = forecast->rules->improvements.items[tile.improvement].extraction;
        Worth more = gear_worth(forecast, gear, percent_of(flow, percent),
                                resource_gap(&forecast->gear[gear]));
        add_saturating(&worth, lacks_supply(forecast, tile_supply(forecast->rules, tile))
                                   ? scale_worth(more, forecast->weights->starved, 1)
                                   : more);
    }
    return worth;
}

/* A further barracks spares recruits a walk, and so is worth more the further off the others are.
 */
static Worth barracks_worth(const NeedsForecast *forecast, const City *city)
{
    const World *world = forecast->world;
    if (forecast->barracks == 0)
        return forecast->weights->first_barracks;
    int32_t far = forecast->weights->settle_range, nearest = far;
    EACH_CITY_OF (other, world, forecast->civ)
        if (city_effect(world, other, EFFECT_EQUIP, NONE) > 0)
            nearest = least(nearest, distance(world, city->hex, other->hex));
    return scale_worth(forecast->weights->worths[EFFECT_EQUIP], nearest, far);
}

static Worth yield_effect_worth(const NeedsForecast *forecast, const City *city,
                                const Effect *effect)
{
    if (effect->kind <= EFFECT_SCIENCE)
        return scale_worth(price_in(forecast, city, (Yield)(effect->kind - EFFECT_FOOD)),
                           effect->amount, 1);
    if (effect->kind <= EFFECT_LEARNING) {
        Yield yield = (Yield)(effect->kind - EFFECT_GROWTH);
        /* Growing eats the food that it brings. */
        int64_t base = most(0, city->facts.yields.of[yield]) * (int64_t)effect->amount;
        return scale_worth(price_in(forecast, city, yield),
                           yield == FOOD ? base : scale_to_future_city_size(forecast, city, base),
                           100);
    }
    Yield yield = (Yield)((effect->kind - EFFECT_IMPROVEMENT_FOOD) % (GOLD + 1));
    int64_t gain = (int64_t)hexes_affected(forecast, city, effect) * effect->amount;
    return scale_worth(price_in(forecast, city, yield),
                       scale_to_future_city_size(forecast, city, gain), 100);
}

static Worth city_effect_worth(const NeedsForecast *forecast, const City *city,
                               const Effect *effect)
{
    Worth plain = scale_worth(forecast->weights->worths[effect->kind], effect->amount, 1);
    switch (effect->kind) {
    case EFFECT_BORDERS:
    case EFFECT_GREAT_POINTS:
    case EFFECT_WONDER:
        return plain;
    case EFFECT_CITY_STRENGTH:
    case EFFECT_CITY_HEALTH:
    case EFFECT_CITY_RANGE:
    case EFFECT_CITY_SHOTS:
        if (city_is_threatened(forecast, city))
            return percent_of(plain, forecast->weights->threat);
        return city_is_capital(forecast->world, city) ? scale_worth(plain, 2, 1) : plain;
    case EFFECT_CITY_LIMIT: {
        /* The food to spare is wasted, for the part of the time that the city is at the limit. */
        int64_t later = scale_to_future_city_size(forecast, city, city->size);
        return later < effect->amount ? 0
                                      : scale_worth(-price_in(forecast, city, FOOD),
                                                    most(0, city->facts.yields.of[FOOD]), 1);
    }
    case EFFECT_IRON_WORK:
    case EFFECT_LEATHER_WORK:
        return workshop_worth(forecast, (Gear)(effect->kind - EFFECT_IRON_WORK), effect->amount);
    case EFFECT_EXTRACTION:
        return extraction_worth(forecast, city, effect->amount);
    case EFFECT_EQUIP:
        return barracks_worth(forecast, city);
    case EFFECT_START_EXPERIENCE:
        return city_effect(forecast->world, city, EFFECT_EQUIP, NONE) > 0 ? plain : 0;
    default:
        return yield_effect_worth(forecast, city, effect);
    }
}

static Worth realm_effect_worth(const NeedsForecast *forecast, const Effect *effect)
{
    Worth plain = scale_worth(forecast->weights->worths[effect->kind], effect->amount, 1);
    switch (effect->kind) {
    case EFFECT_UPKEEP: {
        Upkeep upkeep = civ_upkeep(forecast->world, forecast->civ);
        int64_t gold = most(upkeep.groups + upkeep.buildings, 2 * forecast->weights->safe_profit);
        return scale_worth(saturate(gold * forecast->prices[GOLD]), -effect->amount, 100);
    }
    case EFFECT_EMBARK:
        if (can_embark(forecast->civ))
            return 0;
        return forecast->homestead.overseas || enemies_are_overseas(forecast) ? plain : plain / 50;
    case EFFECT_IRON_THRIFT:
    case EFFECT_ENDLESS_IRON:
        return forecast->gear[GEAR_IRON].wanted > 0 ? plain : 0;
    case EFFECT_FREE_HORSES:
        return civ_has_horses(forecast->world, forecast->civ) ? 0 : plain;
    case EFFECT_NEW_CITY_SIZE:
        return cities_wanted(forecast) > forecast->civ->facts.cities.count ? plain : 0;
    default:
        return plain;
    }
}

static Worth army_effect_worth(const NeedsForecast *forecast, const Effect *effect)
{
    const EffectInfo *info = &EFFECT_INFO[effect->kind];
    int32_t soldiers = planned_army_size(forecast);
    if (info->subject == KIND_GROUP_TYPE && effect->subject != NONE &&
        effect->kind != EFFECT_AGAINST)
        soldiers = most(forecast->soldiers[effect->subject],
                        soldiers / (forecast->named[effect->subject] > 0 ? 3 : 6));
    return scale_worth(forecast->weights->worths[effect->kind], (int64_t)effect->amount * soldiers,
                       SOLDIERS_PER_WORTH * (info->amount == AMOUNT_CENTI ? 100 : 1));
}

/* What holds in every city will also hold in those that it has yet to found. */
static Worth worth_in_all_cities(const NeedsForecast *forecast, const Effect *effect)
{
    const IdList *cities = &forecast->civ->facts.cities;
    if (effect->kind == EFFECT_IRON_WORK || effect->kind == EFFECT_LEATHER_WORK)
        return workshop_worth(forecast, (Gear)(effect->kind - EFFECT_IRON_WORK),
                              effect->amount * cities->count);
    Worth worth = 0;
    EACH_ID (city, *cities)
        add_saturating(&worth, city_effect_worth(forecast, city_of(forecast->world, city), effect));
    int32_t later = most(cities->count, cities_wanted(forecast));
    return scale_worth(worth, cities->count + later, 2 * most(1, cities->count));
}

static Worth effect_worth(const NeedsForecast *forecast, const City *city, const Effect *effect)
{
    switch (EFFECT_INFO[effect->kind].scope) {
    case SCOPE_CITY:
        return city ? city_effect_worth(forecast, city, effect)
                    : worth_in_all_cities(forecast, effect);
    case SCOPE_CIV:
        return realm_effect_worth(forecast, effect);
    default:
        return army_effect_worth(forecast, effect);
    }
}

EffectsWorth appraise_effects(const NeedsForecast *forecast, const City *city,
                              const Effects *effects)
{
    EffectsWorth appraisal = {0, NULL};
    Worth chief = 0;
    EACH (const Effect, effect, *effects) {
        Worth worth = effect_worth(forecast, city, effect);
        add_saturating(&appraisal.total, worth);
        if (worth > chief) {
            chief = worth;
            appraisal.chief = effect;
        }
    }
    return appraisal;
}

EffectsWorth appraise_building(const NeedsForecast *forecast, const City *city,
                               const BuildingRule *building)
{
    EffectsWorth appraisal = appraise_effects(forecast, city, &building->effects);
    add_saturating(&appraisal.total, -scale_worth(forecast->prices[GOLD], building->upkeep, 1));
    return appraisal;
}
