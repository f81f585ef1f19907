#include "ai/economy/wonder_planning.h"

#include "ai/economy/research_path.h"

/* With the city's citizens turned to production. NUMBER_LIMIT if it would never finish. */
static int32_t turns_to_build_wonder(const World *world, const City *city, BuildingId beacon)
{
    City toiling = *city;
    toiling.focus = FOCUS_PRODUCTION;
    toiling.facts.worked = toiling.facts.supplies = (IdList){0};
    city_refresh(world, &toiling);
    int32_t turns = build_turns(world, &toiling, build_building(beacon));
    ARRAY_FREE(toiling.facts.worked);
    ARRAY_FREE(toiling.facts.supplies);
    return turns == NONE ? NUMBER_LIMIT : turns;
}

bool wonder_is_in_time(const NeedsForecast *forecast, const City *city, BuildingId beacon,
                       int32_t delay)
{
    int32_t spare = forecast->turns_left - forecast->rules->game.beacon_turns - delay;
    return !forecast->world->setup.endless && spare > 0 &&
           turns_to_build_wonder(forecast->world, city, beacon) <= spare;
}

const City *best_city_for_wonder(const NeedsForecast *forecast, BuildingId beacon)
{
    const City *best = NULL;
    int32_t soonest = INT32_MAX;
    EACH_ID (id, forecast->civ->facts.cities) {
        const City *city = city_of(forecast->world, id);
        int32_t turns = turns_to_build_wonder(forecast->world, city, beacon);
        if (turns < soonest) {
            soonest = turns;
            best = city;
        }
    }
    return best;
}

/* At the science that it makes now. NUMBER_LIMIT if that is too far off to plan. */
static int32_t turns_to_learn(const NeedsForecast *forecast, TechId tech)
{
    const Civ *civ = forecast->civ;
    ResearchPath path;
    if (civ_knows(civ, tech))
        return 0;
    if (!plan_research_path(forecast->world, civ, tech, LONGEST_RESEARCH_PATH, &path))
        return NUMBER_LIMIT;
    return divide_up(most(0, saturate(path.cost - civ->science)),
                     most(1, civ_income(forecast->world, civ, SCIENCE)));
}

BuildingId beacon_building(const Rules *rules)
{
    for (BuildingId id = 0; id < rules->buildings.count; id++)
        if (is_wonder(&rules->buildings.items[id]))
            return id;
    return NONE;
}

/* What has been built up in one city is not thrown away for a small gain. */
static const City *choose_race_city(const NeedsForecast *forecast, BuildingId beacon)
{
    enum { LOYALTY = 125 };
    const World *world = forecast->world;
    const City *best = best_city_for_wonder(forecast, beacon);
    EACH_ID (id, forecast->civ->facts.cities)
        if (is_race_city(forecast, city_of(world, id)) &&
            turns_to_build_wonder(world, city_of(world, id), beacon) <=
                percent_of(turns_to_build_wonder(world, best, beacon), LOYALTY))
            return city_of(world, id);
    return best;
}

WonderRace plan_wonder_race(const NeedsForecast *forecast)
{
    const World *world = forecast->world;
    const AutobuildRules *weights = forecast->weights;
    BuildingId beacon = beacon_building(forecast->rules);
    if (!forecast->skill->races || world->setup.endless || beacon == NONE ||
        forecast->civ->facts.cities.count == 0)
        return (WonderRace){0};
    if (forecast->civ->claim_city != NONE)
        return (WonderRace){world->turn, forecast->civ->claim_city};
    int32_t learning = turns_to_learn(forecast, forecast->rules->buildings.items[beacon].tech);
    if (learning > paced(world, weights->race_turns))
        return (WonderRace){0};
    const City *city = choose_race_city(forecast, beacon);
    /* Until the tech is known, science and production still have time to grow. */
    int64_t turns = (int64_t)learning + turns_to_build_wonder(world, city, beacon);
    int64_t spare = forecast->turns_left - forecast->rules->game.beacon_turns;
    if (turns * 100 > spare * (learning > 0 ? weights->beacon_hope : 100))
        return (WonderRace){0};
    return (WonderRace){world->turn + learning, id_of_city(world, city)};
}

bool race_is_within(const NeedsForecast *forecast, int32_t turns)
{
    return forecast->race.start > 0 &&
           forecast->race.start - forecast->world->turn <= paced(forecast->world, turns);
}

bool stores_for_beacon(const NeedsForecast *forecast, const City *city)
{
    return is_race_city(forecast, city) &&
           race_is_within(forecast, forecast->weights->sprint_turns) &&
           !civ_knows(forecast->civ,
                      forecast->rules->buildings.items[beacon_building(forecast->rules)].tech);
}

Build dearest_unfinished_build(const World *world, const City *city)
{
    Build best = build_yield(BUILD_SCIENCE);
    int32_t dearest = city->production + city->facts.yields.of[PRODUCTION];
    for (BuildingId id = 0; id < world->rules->buildings.count; id++) {
        Build build = build_building(id);
        if (build_cost(world, build) > dearest && !world->rules->buildings.items[id].unique &&
            !check_build(world, city, build)) {
            dearest = build_cost(world, build);
            best = build;
        }
    }
    return best;
}
