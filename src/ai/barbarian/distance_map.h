/* How many steps each hex is from the nearest of some places, going around mountains and water. A
 * piece that follows it downhill needs no search, and is never trapped on a headland. */
#ifndef HEXREACH_AI_BARBARIAN_DISTANCE_MAP_H
#define HEXREACH_AI_BARBARIAN_DISTANCE_MAP_H

#include "world/world.h"

enum { NO_SCENT = UINT16_MAX };

typedef struct {
    uint16_t steps;  /* or NO_SCENT */
    uint16_t source; /* a hex; of two as near, the earlier in the list */
} Trace;

/* A zeroed Scent must be updated before use. */
typedef struct {
    ARRAY(Trace) at; /* by hex */
    IdList sources, queue;
} Scent;

/* Spreads from `sources` for at most `reach` steps, which must be the same each time: over their
 * land, and if `by_sea` also over the water next to them. Sources added at the end cost little. */
void scent_update(Scent *scent, const World *world, const IdList *sources, int32_t reach,
                  bool by_sea);
void scent_free(Scent *scent);

static inline int32_t scent_steps(const Scent *scent, Hex hex)
{
    return scent->at.items[hex].steps;
}

/* NONE where there is no scent. */
static inline Hex scent_source(const Scent *scent, Hex hex)
{
    return scent_steps(scent, hex) == NO_SCENT ? NONE : scent->at.items[hex].source;
}

#endif
