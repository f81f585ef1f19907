#include "ai/economy/beacon_planning.h"

/* With the city's citizens turned to production. NUMBER_LIMIT if it would never finish. */
static int32_t turns_to_build_beacon(const World *world, const City *city, BuildingId beacon)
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

bool beacon_is_in_time(const NeedsForecast *forecast, const City *city, BuildingId beacon,
                       int32_t delay)
{
    int32_t spare = forecast->turns_left - forecast->rules->game.beacon_turns - delay;
    return !forecast->world->setup.endless && spare > 0 &&
           turns_to_build_beacon(forecast->world, city, beacon) <= spare;
}

const City *best_city_for_beacon(const NeedsForecast *forecast, BuildingId beacon)
{
    const City *best = NULL;
    int32_t soonest = INT32_MAX;
    EACH_ID (id, forecast->civ->facts.cities) {
        const City *city = city_of(forecast->world, id);
        int32_t turns = turns_to_build_beacon(forecast->world, city, beacon);
        if (turns < soonest) {
            soonest = turns;
            best = city;
        }
    }
    return best;
}
