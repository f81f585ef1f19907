/* Whether a wonder could still win the game, where to raise it, and the race to do so. */
#ifndef HEXREACH_AI_ECONOMY_WONDER_PLANNING_H
#define HEXREACH_AI_ECONOMY_WONDER_PLANNING_H

#include "ai/economy/needs_forecast.h"
#include "game/victory.h"

/* The last stage of the first wonder in the rules; NONE if none could win this game. */
BuildingId winning_wonder(const World *world);
/* The city that would finish all its stages first; NULL if the realm has none. */
const City *best_city_for_wonder(const NeedsForecast *forecast, BuildingId wonder);
/* Whether the realm can hope to learn the wonder's tech, and the city to finish it and hold it,
 * before the end. */
bool wonder_is_in_time(const NeedsForecast *forecast, const City *city, BuildingId wonder);

/* The race that the realm should be running now, if any. */
WonderRace plan_wonder_race(const NeedsForecast *forecast);
/* Whether there is a race, whose last stage is to be begun within so many turns of a standard
 * game. */
bool race_is_within(const NeedsForecast *forecast, int32_t turns);

#endif
