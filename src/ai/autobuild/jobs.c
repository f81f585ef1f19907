#include "ai/autobuild/jobs.h"

#include "ai/autobuild/errands.h"
#include "ai/autobuild/worth.h"

bool supply_is_untapped(const World *world, Hex hex)
{
    Tile tile = *tile_at(world, hex);
    return tile_supply(world->rules, tile) != SUPPLY_NONE &&
           (tile.pillaged || !tile_has_extractor(world->rules, tile));
}

bool supply_is_urgent(const Outlook *outlook, Hex hex)
{
    Gear gear = gear_of_supply(tile_supply(outlook->rules, *tile_at(outlook->world, hex)));
    return gear == GEAR_NONE ? outlook->lacks_horses : extraction_gap(&outlook->gear[gear]) > 0;
}

/* An extractor that is not needed yet is still a reserve against raids. */
static Worth extractor_worth(const Outlook *outlook, Tile tile)
{
    const AutobuildRules *weights = outlook->weights;
    Supply supply = tile_supply(outlook->rules, tile);
    if (supply == SUPPLY_NONE || tile.pillaged || !tile_has_extractor(outlook->rules, tile))
        return 0;
    Gear gear = gear_of_supply(supply);
    if (gear == GEAR_NONE)
        return percent_of(weights->horses, outlook->lacks_horses ? 100 : weights->spare_gear);
    Centi flow = outlook->rules->improvements.items[tile.improvement].extraction;
    Centi lacking = extraction_gap(&outlook->gear[gear]);
    return gear_worth(outlook, gear, flow,
                      most(lacking, percent_of(flow, weights->spare_gear) / 2));
}

/* A hex that comes to beat the poorest one worked will draw a citizen to it. */
static Worth change_worth(const Outlook *outlook, const City *city, Hex hex, Tile after)
{
    const World *world = outlook->world;
    Tile before = *tile_at(world, hex);
    Worth gain = price_of(outlook, tile_yields(world, city, after)) -
                 price_of(outlook, tile_yields(world, city, before));
    bool great = outlook->rules->improvements.items[after.improvement].great;
    if (!great && !id_list_has(&city->facts.worked, hex))
        gain = percent_of(gain, outlook->weights->unworked);
    return saturate((int64_t)gain + extractor_worth(outlook, after) -
                    extractor_worth(outlook, before));
}

Worth improvement_worth(const Outlook *outlook, const City *city, Hex hex,
                        ImprovementId improvement)
{
    Tile after = *tile_at(outlook->world, hex);
    after.improvement = (int8_t)improvement;
    after.pillaged = false;
    Worth fort = outlook->rules->improvements.items[improvement].defence * outlook->weights->fort;
    return saturate((int64_t)change_worth(outlook, city, hex, after) + fort);
}

/* The same as check_job() says, at a fraction of the cost, for most that it refuses. */
static bool might_suit(const Civ *civ, const ImprovementRule *improvement, Tile tile)
{
    return !improvement->great && civ_knows(civ, improvement->tech) &&
           (id_list_has(&improvement->terrains, tile.terrain) ||
            (tile.resource != NONE && id_list_has(&improvement->resources, tile.resource)));
}

Offer best_job(const Outlook *outlook, const City *city, Hex hex)
{
    const World *world = outlook->world;
    const Rules *rules = outlook->rules;
    Tile tile = *tile_at(world, hex);
    Offer best = {NO_JOB, 0};
    if (hex == city->hex || terrain_at(world, hex)->water)
        return best;
    if (tile.improvement != NONE) {
        if (tile.pillaged)
            return (Offer){{JOB_REPAIR, NONE},
                           most(1, improvement_worth(outlook, city, hex, tile.improvement))};
        /* Only an extractor is worth pulling something else down for. */
        if (!supply_is_untapped(world, hex))
            return best;
    }
    for (ImprovementId id = 0; id < rules->improvements.count; id++) {
        if (!might_suit(outlook->civ, &rules->improvements.items[id], tile))
            continue;
        Offer offer = {{JOB_IMPROVE, id}, improvement_worth(outlook, city, hex, id)};
        if (offer.worth > best.worth && !check_job(world, outlook->id, hex, offer.job))
            best = offer;
    }
    return best;
}

int32_t jobs_waiting(const Outlook *outlook)
{
    const World *world = outlook->world;
    int32_t jobs = 0;
    EACH_ID (id, outlook->civ->facts.cities) {
        const City *city = city_of(world, id);
        EACH_ID (hex, city->facts.supplies)
            jobs += supply_is_untapped(world, hex);
        EACH_ID (hex, city->facts.worked) {
            const Tile *tile = tile_at(world, hex);
            jobs += tile->pillaged || (tile->improvement == NONE && !terrain_at(world, hex)->water);
        }
    }
    return jobs;
}
