/* How many steps each hex is from the nearest of some places, going around mountains and water. A
 * piece that follows it downhill needs no search, and is never trapped on a headland. */
#ifndef HEXREACH_AI_BARBARIAN_DISTANCE_MAP_H
#define HEXREACH_AI_BARBARIAN_DISTANCE_MAP_H

#include "world/world.h"

enum { NO_DISTANCE = UINT16_MAX };

typedef struct {
    uint16_t steps;  /* or NO_DISTANCE */
    uint16_t source; /* a hex; of two as near, the earlier in the list */
} NearestSource;

/* A zeroed DistanceMap must be updated before use. */
typedef struct {
    ARRAY(NearestSource) at; /* by hex */
    IdList sources, queue;
} DistanceMap;

/* Spreads from `sources` for at most `reach` steps, which must be the same each time: over their
 * land, and if `by_sea` also over the water next to them. Sources added at the end cost little. */
void distance_map_update(DistanceMap *distances, const World *world, const IdList *sources,
                         int32_t reach, bool by_sea);
void distance_map_free(DistanceMap *distances);

static inline int32_t distance_map_steps(const DistanceMap *distances, Hex hex)
{
    return distances->at.items[hex].steps;
}

/* NONE where no source is within reach. */
static inline Hex distance_map_source(const DistanceMap *distances, Hex hex)
{
    return distance_map_steps(distances, hex) == NO_DISTANCE ? NONE
                                                             : distances->at.items[hex].source;
}

#endif
