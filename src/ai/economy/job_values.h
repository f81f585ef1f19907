/* What work on the land is worth doing. */
#ifndef HEXREACH_AI_ECONOMY_JOB_VALUES_H
#define HEXREACH_AI_ECONOMY_JOB_VALUES_H

#include "ai/economy/needs_forecast.h"

typedef struct {
    Job job;
    Worth worth; /* 0 if there is nothing to do */
} JobOption;

/* One city's land. Bare hexes of a terrain are all alike, so each terrain is judged once. */
typedef struct {
    const NeedsForecast *forecast;
    const City *city;
    uint32_t judged; /* a bit for each terrain */
    JobOption bare[MAX_TERRAINS];
} CityJobCache;

/* The best that a worker could do on a hex of the city, new roads aside, were it worked. */
JobOption best_job(CityJobCache *jobs, Hex hex);
/* Of putting an improvement in place of whatever is on a tile, were it worked. */
Worth improvement_worth(const NeedsForecast *forecast, const City *city, Tile tile,
                        ImprovementId improvement);
/* Iron, hides or horses with no working extractor. */
bool supply_is_untapped(const World *world, Hex hex);
/* Whether the equip rates, posts or attacks are waiting for this untapped hex. */
bool supply_is_urgent(const NeedsForecast *forecast, Hex hex);
/* Hexes that citizens work or the army needs, and that a worker could better. */
int32_t jobs_waiting(const NeedsForecast *forecast);

#endif
