/* Where the enemies that a civilization sees could strike next turn. */
#ifndef HEXREACH_VIEW_THREAT_H
#define HEXREACH_VIEW_THREAT_H

#include "view/influence.h"
#include "world/pathfinding.h"

/* For each hex, how many of them could, were no piece in their way. May start zeroed. */
typedef struct {
    Influence strike;  /* attack the hex: groups and cities */
    Influence capture; /* step on the hex, which is the only way to take a lone civilian */
} DangerMap;

void danger_map_compute(DangerMap *danger, const World *world, Paths *paths, CivId civ);
void danger_map_free(DangerMap *danger);
/* How many of them could take a civilian there: none, in a city or with a friendly group. */
int32_t captors_at(const DangerMap *danger, const World *world, CivId civ, Hex hex);

#endif
