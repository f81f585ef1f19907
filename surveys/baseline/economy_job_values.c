#include "economy_job_values.h"

#include "economy_civilian_travel.h"
#include "economy_effect_values.h"

bool old_supply_is_untapped(const World *world, Hex hex)
{
    Tile tile = *tile_at(world, hex);
    return tile_supply(world->rules, tile) != SUPPLY_NONE &&
           (tile.pillaged || !tile_has_extractor(world->rules, tile));
}

bool old_supply_is_urgent(const Outlook *outlook, Hex hex)
{
    Gear gear = gear_of_supply(tile_supply(outlook->rules, *tile_at(outlook->world, hex)));
    return gear == GEAR_NONE ? outlook->lacks_horses : old_extraction_gap(&outlook->gear[gear]) > 0;
}

/* An extractor that is not needed yet is still a reserve against raids. */
static Worth extractor_worth(const Outlook *outlook, Tile tile)
{
    const OldAutobuildRules *weights = outlook->weights;
    Supply supply = tile_supply(outlook->rules, tile);
    if (supply == SUPPLY_NONE || tile.pillaged || !tile_has_extractor(outlook->rules, tile))
        return 0;
    Gear gear = gear_of_supply(supply);
    if (gear == GEAR_NONE)
        return percent_of(weights->horses, outlook->lacks_horses ? 100 : weights->spare_gear);
    Centi flow = outlook->rules->improvements.items[tile.improvement].extraction;
    Centi lacking = old_extraction_gap(&outlook->gear[gear]);
    return old_gear_worth(outlook, gear, flow,
                          most(lacking, percent_of(flow, weights->spare_gear) / 2));
}

/* Of the tile's improvement, over the same tile bare. */
static Worth standing_worth(const Outlook *outlook, const City *city, Tile tile)
{
    if (!tile_is_improved(tile))
        return 0;
    const ImprovementRule *rule = &outlook->rules->improvements.items[tile.improvement];
    Yields yields = rule->yields;
    for (Yield yield = FOOD; yield <= GOLD; yield++)
        yields.of[yield] +=
            city_effect(outlook->world, city, EFFECT_IMPROVEMENT_FOOD + yield, tile.improvement);
    return saturate((int64_t)old_price_of(outlook, yields) + extractor_worth(outlook, tile) +
                    (int64_t)rule->defence * outlook->weights->fort);
}

Worth old_improvement_worth(const Outlook *outlook, const City *city, Tile tile,
                            ImprovementId improvement)
{
    Tile after = tile;
    after.improvement = (int8_t)improvement;
    after.pillaged = false;
    return standing_worth(outlook, city, after) - standing_worth(outlook, city, tile);
}

/* The same as check_job() says, at a fraction of the cost, for most that it refuses. */
static bool might_suit(const Civ *civ, const ImprovementRule *improvement, Tile tile)
{
    return !improvement->great && civ_knows(civ, improvement->tech) &&
           old_improvement_suits(improvement, tile);
}

static Offer best_improvement(const Estate *estate, Hex hex)
{
    const Outlook *outlook = estate->outlook;
    const Rules *rules = outlook->rules;
    Tile tile = *tile_at(outlook->world, hex);
    Offer best = {NO_JOB, 0};
    for (ImprovementId id = 0; id < rules->improvements.count; id++) {
        if (!might_suit(outlook->civ, &rules->improvements.items[id], tile))
            continue;
        Offer offer = {{JOB_IMPROVE, id}, old_improvement_worth(outlook, estate->city, tile, id)};
        if (offer.worth > best.worth && !check_job(outlook->world, outlook->id, hex, offer.job))
            best = offer;
    }
    return best;
}

Offer old_best_job(Estate *estate, Hex hex)
{
    const Outlook *outlook = estate->outlook;
    Tile tile = *tile_at(outlook->world, hex);
    const Job repair = {JOB_REPAIR, NONE};
    if (tile.site != SITE_NONE || terrain_at(outlook->world, hex)->impassable)
        return (Offer){NO_JOB, 0};
    if (tile.pillaged)
        return (Offer){
            repair, most(1, old_improvement_worth(outlook, estate->city, tile, tile.improvement))};
    bool untapped = tile.resource != NONE && old_supply_is_untapped(outlook->world, hex);
    if (tile.road == ROAD_BROKEN && !untapped)
        return (Offer){repair, outlook->weights->road};
    /* Only an extractor is worth pulling something else down for. */
    if (tile.improvement != NONE && !untapped)
        return (Offer){NO_JOB, 0};
    if (tile.resource != NONE)
        return best_improvement(estate, hex);
    if (!(estate->judged >> tile.terrain & 1))
        estate->bare[tile.terrain] = best_improvement(estate, hex);
    estate->judged |= 1U << tile.terrain;
    return estate->bare[tile.terrain];
}

int32_t old_jobs_waiting(const Outlook *outlook)
{
    const World *world = outlook->world;
    int32_t jobs = 0;
    EACH_ID (id, outlook->civ->facts.cities) {
        const City *city = city_of(world, id);
        EACH_ID (hex, city->facts.supplies)
            jobs += old_supply_is_untapped(world, hex);
        EACH_ID (hex, city->facts.worked) {
            const Tile *tile = tile_at(world, hex);
            jobs += tile->pillaged || (tile->improvement == NONE && !terrain_at(world, hex)->water);
        }
    }
    return jobs;
}
