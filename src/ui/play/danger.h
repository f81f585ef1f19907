/* Where the enemies that a civilization sees could strike next turn. */
#ifndef HEXREACH_UI_PLAY_DANGER_H
#define HEXREACH_UI_PLAY_DANGER_H

#include "ai/influence.h"
#include "world/paths.h"

/* Redraws `danger` with how many of the enemy groups and cities in sight could strike each hex next
 * turn, were no piece in their way. */
void danger_survey(Influence *danger, const World *world, Paths *paths, CivId civ);
/* How many of them could take a civilian there: none, in a city or with a friendly group. */
int32_t peril_at(const Influence *danger, const World *world, CivId civ, Hex hex);

#endif
