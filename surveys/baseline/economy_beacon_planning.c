#include "economy_beacon_planning.h"

/* With its citizens turned to production. NUMBER_LIMIT if it would never finish. */
static int32_t turns_to_raise(const World *world, const City *city, BuildingId beacon)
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

bool old_beacon_is_in_time(const Outlook *outlook, const City *city, BuildingId beacon,
                           int32_t delay)
{
    int32_t spare = outlook->turns_left - outlook->rules->game.beacon_turns - delay;
    return !outlook->world->setup.endless && spare > 0 &&
           turns_to_raise(outlook->world, city, beacon) <= spare;
}

const City *old_beacon_city(const Outlook *outlook, BuildingId beacon)
{
    const City *best = NULL;
    int32_t soonest = INT32_MAX;
    EACH_ID (id, outlook->civ->facts.cities) {
        const City *city = city_of(outlook->world, id);
        int32_t turns = turns_to_raise(outlook->world, city, beacon);
        if (turns < soonest) {
            soonest = turns;
            best = city;
        }
    }
    return best;
}
