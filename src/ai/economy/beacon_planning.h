/* Whether a Beacon could still win the game, and where to raise it. */
#ifndef HEXREACH_AI_ECONOMY_BEACON_PLANNING_H
#define HEXREACH_AI_ECONOMY_BEACON_PLANNING_H

#include "ai/economy/needs_forecast.h"
#include "game/score_and_beacon.h"

/* Whether the city, starting after `delay` turns, could finish it and hold it before the end. */
bool beacon_is_in_time(const NeedsForecast *forecast, const City *city, BuildingId beacon,
                       int32_t delay);
/* The one that would finish it first; NULL if the realm has no city. */
const City *best_city_for_beacon(const NeedsForecast *forecast, BuildingId beacon);

#endif
