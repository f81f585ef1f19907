/* Influence maps: amounts that spread from hexes and fade with distance. */
#ifndef HEXREACH_VIEW_INFLUENCE_H
#define HEXREACH_VIEW_INFLUENCE_H

#include "world/world.h"

/* A zeroed Influence is empty, and must be cleared before use. */
typedef struct {
    int32_t *at; /* by hex */
    int32_t hexes;
} Influence;

/* A larger amount spreads as this one, so that a map with a source on every hex stays within
 * NUMBER_LIMIT. */
enum { MAX_INFLUENCE = 500000 };

void influence_clear(Influence *map, const Grid *grid);
void influence_free(Influence *map);
/* Adds all of `amount` at the centre, and none beyond `radius`, which is cut to
 * MAX_INFLUENCE_RADIUS. A negative amount undoes it exactly. */
void influence_spread(Influence *map, const Grid *grid, Hex centre, int32_t amount, int32_t radius);

/* Redraws the map from the enemy groups that a civilization sees, in the units of group_power(). */
void influence_of_enemies(Influence *map, const World *world, CivId civ);

#endif
