/* Whether a Beacon could still win the game, where to raise it, and the race to do so. */
#ifndef HEXREACH_AI_ECONOMY_WONDER_PLANNING_H
#define HEXREACH_AI_ECONOMY_WONDER_PLANNING_H

#include "ai/economy/needs_forecast.h"
#include "game/score.h"

/* Whether the city, starting after `delay` turns, could finish it and hold it before the end. */
bool wonder_is_in_time(const NeedsForecast *forecast, const City *city, BuildingId beacon,
                       int32_t delay);
/* The one that would finish it first; NULL if the realm has no city. */
const City *best_city_for_wonder(const NeedsForecast *forecast, BuildingId beacon);

/* The first in the rules; NONE if there is none. */
BuildingId beacon_building(const Rules *rules);
/* The race that the realm should be running now, if any. */
WonderRace plan_wonder_race(const NeedsForecast *forecast);
/* Whether there is a race, whose Beacon is to be begun within so many turns of a standard game. */
bool race_is_within(const NeedsForecast *forecast, int32_t turns);
/* Production is kept when a build is changed, so a city can start on a Beacon before its tech is
 * known. The first says whether it should, and the second what holds the most; science if full. */
bool stores_for_beacon(const NeedsForecast *forecast, const City *city);
Build dearest_unfinished_build(const World *world, const City *city);

#endif
