/* A civilization's own picture of the world, as heat maps. They are drawn from its view and its
 * memory, so they show what it believes, right or wrong. */
#ifndef HEXREACH_SPECTATOR_RIVAL_HEAT_H
#define HEXREACH_SPECTATOR_RIVAL_HEAT_H

#include "match/match.h"

/* Each kind is the nearest thing to the barbarians' map of that kind. */
void rival_heat_map(Influence *map, const View *view, const RivalMind *mind, HeatMapKind kind);
/* "the danger that it sees" */
const char *rival_heat_legend(HeatMapKind kind);

#endif
