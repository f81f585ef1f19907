#include "ai/economy/job_values.h"

#include "ai/economy/civilian_travel.h"
#include "ai/economy/effect_values.h"

bool supply_is_untapped(const World *world, Hex hex)
{
    Tile tile = *tile_at(world, hex);
    return tile_supply(world->rules, tile) != SUPPLY_NONE &&
           (tile.pillaged || !tile_has_extractor(world->rules, tile));
}

bool supply_is_urgent(const NeedsForecast *forecast, Hex hex)
{
    Gear gear = gear_of_supply(tile_supply(forecast->rules, *tile_at(forecast->world, hex)));
    return gear == GEAR_NONE ? forecast->lacks_horses : extraction_gap(&forecast->gear[gear]) > 0;
}

/* An extractor that is not needed yet is still a reserve against raids. */
static Worth extractor_worth(const NeedsForecast *forecast, Tile tile)
{
    const AutobuildRules *weights = forecast->weights;
    Supply supply = tile_supply(forecast->rules, tile);
    if (supply == SUPPLY_NONE || tile.pillaged || !tile_has_extractor(forecast->rules, tile))
        return 0;
    Gear gear = gear_of_supply(supply);
    if (gear == GEAR_NONE)
        return percent_of(weights->horses, forecast->lacks_horses ? 100 : weights->spare_gear);
    Centi flow = forecast->rules->improvements.items[tile.improvement].extraction;
    Centi lacking = extraction_gap(&forecast->gear[gear]);
    return gear_worth(forecast, gear, flow,
                      most(lacking, percent_of(flow, weights->spare_gear) / 2));
}

/* Of the tile's improvement, over the same tile bare. */
static Worth existing_improvement_worth(const NeedsForecast *forecast, const City *city, Tile tile)
{
    if (!tile_is_improved(tile))
        return 0;
    const ImprovementRule *rule = &forecast->rules->improvements.items[tile.improvement];
    Yields yields = rule->yields;
    for (Yield yield = FOOD; yield <= GOLD; yield++)
        yields.of[yield] +=
            city_effect(forecast->world, city, EFFECT_IMPROVEMENT_FOOD + yield, tile.improvement);
    int64_t worth =
        extractor_worth(forecast, tile) + (int64_t)rule->defence * forecast->weights->fort;
    for (Yield yield = 0; yield < YIELD_COUNT; yield++)
        worth += (int64_t)yields.of[yield] * price_in(forecast, city, yield);
    return saturate(worth);
}

Worth improvement_worth(const NeedsForecast *forecast, const City *city, Tile tile,
                        ImprovementId improvement)
{
    Tile after = tile;
    after.improvement = (int8_t)improvement;
    after.pillaged = false;
    return existing_improvement_worth(forecast, city, after) -
           existing_improvement_worth(forecast, city, tile);
}

/* The same as check_job() says, at a fraction of the cost, for most that it refuses. */
static bool might_suit(const Civ *civ, const ImprovementRule *improvement, Tile tile)
{
    return !improvement->great && civ_knows(civ, improvement->tech) &&
           improvement_suits(improvement, tile);
}

static JobOption best_improvement(const CityJobCache *jobs, Hex hex)
{
    const NeedsForecast *forecast = jobs->forecast;
    const Rules *rules = forecast->rules;
    Tile tile = *tile_at(forecast->world, hex);
    JobOption best = {NO_JOB, 0};

    for (ImprovementId id = 0; id < rules->improvements.count; id++) {
        if (!might_suit(forecast->civ, &rules->improvements.items[id], tile))
            continue;
        JobOption option = {{JOB_IMPROVE, id}, improvement_worth(forecast, jobs->city, tile, id)};
        if (option.worth > best.worth && !check_job(forecast->world, forecast->id, hex, option.job))
            best = option;
    }
    return best;
}

static bool is_unwanted_supply(const NeedsForecast *forecast, Tile tile)
{
    Gear gear = gear_of_supply(tile_supply(forecast->rules, tile));
    return gear != GEAR_NONE && !builds_for(forecast, gear);
}

JobOption best_job(CityJobCache *jobs, Hex hex)
{
    const NeedsForecast *forecast = jobs->forecast;
    Tile tile = *tile_at(forecast->world, hex);
    const Job repair = {JOB_REPAIR, NONE};
    if (tile.site != SITE_NONE || terrain_at(forecast->world, hex)->impassable ||
        is_unwanted_supply(forecast, tile))
        return (JobOption){NO_JOB, 0};
    if (tile.pillaged)
        return (JobOption){
            repair, most(1, improvement_worth(forecast, jobs->city, tile, tile.improvement))};
    bool untapped = tile.resource != NONE && supply_is_untapped(forecast->world, hex);
    if (tile.road == ROAD_BROKEN && !untapped)
        return (JobOption){repair, forecast->weights->road};
    /* Only an extractor is worth pulling something else down for. */
    if (tile.improvement != NONE && !untapped)
        return (JobOption){NO_JOB, 0};
    if (tile.resource != NONE)
        return best_improvement(jobs, hex);
    if (!(jobs->judged >> tile.terrain & 1))
        jobs->bare[tile.terrain] = best_improvement(jobs, hex);
    jobs->judged |= 1U << tile.terrain;
    return jobs->bare[tile.terrain];
}

int32_t jobs_waiting(const NeedsForecast *forecast)
{
    const World *world = forecast->world;
    int32_t jobs = 0;
    EACH_CITY_OF (city, world, forecast->civ) {
        EACH_ID (hex, city->facts.supplies)
            jobs += supply_is_untapped(world, hex) &&
                    !is_unwanted_supply(forecast, *tile_at(world, hex));
        EACH_ID (hex, city->facts.worked) {
            const Tile *tile = tile_at(world, hex);
            jobs += tile->pillaged || (tile->improvement == NONE && !terrain_at(world, hex)->water);
        }
    }
    return jobs;
}
