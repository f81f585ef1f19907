/* Figures of a realm's state that an `if` can test, and that nothing else counts. */
#ifndef HEXREACH_WORLD_REALM_FIGURES_H
#define HEXREACH_WORLD_REALM_FIGURES_H

#include "world/world.h"

int32_t camps_known(const World *world, CivId civ);
int32_t warbands_against(const World *world, CivId civ);
/* Enemies that have made a claim to victory, or are raising a wonder for one. */
int32_t rival_claims(const World *world, CivId civ);
int32_t burnt_improvements(const World *world, const Civ *civ);
int32_t wounded_groups(const World *world, const Civ *civ);
/* From 1, among the living. */
int32_t score_rank(const World *world, const Civ *civ);

#endif
