/* Whether a Beacon could still win the game, and where to raise it. */
#ifndef HEXREACH_BASELINE_ECONOMY_BEACON_PLANNING_H
#define HEXREACH_BASELINE_ECONOMY_BEACON_PLANNING_H

#include "economy_needs_forecast.h"
#include "game/score_and_beacon.h"

/* Whether the city, starting after `delay` turns, could finish it and hold it before the end. */
bool old_beacon_is_in_time(const Outlook *outlook, const City *city, BuildingId beacon,
                           int32_t delay);
/* The one that would finish it first; NULL if the realm has no city. */
const City *old_beacon_city(const Outlook *outlook, BuildingId beacon);

#endif
