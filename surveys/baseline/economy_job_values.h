/* What work on the land is worth doing. */
#ifndef HEXREACH_BASELINE_ECONOMY_JOB_VALUES_H
#define HEXREACH_BASELINE_ECONOMY_JOB_VALUES_H

#include "economy_needs_forecast.h"

typedef struct {
    Job job;
    Worth worth; /* 0 if there is nothing to do */
} Offer;

/* One city's land. Bare hexes of a terrain are all alike, so each terrain is judged once. */
typedef struct {
    const Outlook *outlook;
    const City *city;
    uint32_t judged; /* a bit for each terrain */
    Offer bare[MAX_TERRAINS];
} Estate;

/* The best that a worker could do on a hex of the estate, new roads aside, were it worked. */
Offer old_best_job(Estate *estate, Hex hex);
/* Of putting an improvement in place of whatever is on a tile, were it worked. */
Worth old_improvement_worth(const Outlook *outlook, const City *city, Tile tile,
                            ImprovementId improvement);
/* Iron, hides or horses with no working extractor. */
bool old_supply_is_untapped(const World *world, Hex hex);
/* Whether the equip rates, posts or attacks are waiting for this untapped hex. */
bool old_supply_is_urgent(const Outlook *outlook, Hex hex);
/* Hexes that citizens work or the army needs, and that a worker could better. */
int32_t old_jobs_waiting(const Outlook *outlook);

#endif
