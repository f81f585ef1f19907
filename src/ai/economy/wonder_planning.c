#include "ai/economy/wonder_planning.h"

#include "ai/economy/research_path.h"

BuildingId winning_wonder(const World *world)
{
    const Rules *rules = world->rules;
    for (BuildingId id = 0; id < rules->buildings.count; id++)
        if (is_wonder(&rules->buildings.items[id]))
            return world->setup.endless || wonder_victory(rules) == NONE ? NONE : id;
    return NONE;
}

/* With the city's citizens turned to production. */
static int32_t best_production(const World *world, const City *city)
{
    City toiling = *city;
    toiling.focus = FOCUS_PRODUCTION;
    toiling.facts.worked = toiling.facts.supplies = (IdList){0};
    city_refresh(world, &toiling);
    ARRAY_FREE(toiling.facts.worked);
    ARRAY_FREE(toiling.facts.supplies);
    return toiling.facts.yields.of[PRODUCTION];
}

/* Every stage that the city lacks. NUMBER_LIMIT if it would never finish. */
static int32_t turns_to_build_wonder(const World *world, const City *city, BuildingId wonder)
{
    const BuildingRule *buildings = world->rules->buildings.items;
    BuildingId next = next_stage(world, city, wonder);
    if (next == NONE)
        return 0;
    if (buildings[next].unique && civ_has_building(world, civ_of(world, city->civ), next))
        return NUMBER_LIMIT;
    int32_t lacking = -build_progress(world, city, build_building(next));
    for (BuildingId stage = wonder; stage != buildings[next].needs; stage = buildings[stage].needs)
        add_saturating(&lacking, build_cost(world, build_building(stage)));
    int32_t rate = best_production(world, city);
    return rate == 0 ? NUMBER_LIMIT : most(1, divide_up(most(0, lacking), rate));
}

const City *best_city_for_wonder(const NeedsForecast *forecast, BuildingId wonder)
{
    const City *best = NULL;
    int32_t soonest = INT32_MAX;
    EACH_CITY_OF (city, forecast->world, forecast->civ) {
        int32_t turns = turns_to_build_wonder(forecast->world, city, wonder);
        if (turns < soonest) {
            soonest = turns;
            best = city;
        }
    }
    return best;
}

/* At the science that it makes now. NUMBER_LIMIT if that is too far off to plan. */
static int32_t turns_to_learn(const NeedsForecast *forecast, BuildingId wonder)
{
    const Civ *civ = forecast->civ;
    TechId tech = forecast->rules->buildings.items[wonder].tech;
    ResearchPath path;
    if (civ_knows(civ, tech))
        return 0;
    if (!plan_research_path(forecast->world, civ, tech, LONGEST_RESEARCH_PATH, &path))
        return NUMBER_LIMIT;
    return divide_up(most(0, saturate(path.cost - civ->science)),
                     most(1, civ_income(forecast->world, civ, SCIENCE)));
}

/* Until the tech is known, science and production still have time to grow. */
bool wonder_is_in_time(const NeedsForecast *forecast, const City *city, BuildingId wonder)
{
    int64_t spare = forecast->turns_left - wonder_turns(forecast->rules);
    if (forecast->world->setup.endless || spare <= 0)
        return false;
    int64_t learning = turns_to_learn(forecast, wonder);
    return (learning + turns_to_build_wonder(forecast->world, city, wonder)) * 100 <=
           spare * (learning > 0 ? forecast->weights->beacon_hope : 100);
}

WonderRace plan_wonder_race(const NeedsForecast *forecast)
{
    const World *world = forecast->world;
    BuildingId wonder = winning_wonder(world);
    if (!forecast->skill->races || wonder == NONE || forecast->civ->facts.cities.count == 0)
        return (WonderRace){0};
    int32_t learning = turns_to_learn(forecast, wonder);
    if (learning > paced(world, forecast->weights->race_turns))
        return (WonderRace){0};
    const City *city = best_city_for_wonder(forecast, wonder);
    if (!forecast->civ->claim_since && !wonder_is_in_time(forecast, city, wonder))
        return (WonderRace){0};
    return (WonderRace){world->turn + learning, id_of_city(world, city)};
}

bool race_is_within(const NeedsForecast *forecast, int32_t turns)
{
    return forecast->race.start > 0 &&
           forecast->race.start - forecast->world->turn <= paced(forecast->world, turns);
}
