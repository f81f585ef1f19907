/* Who is winning, and what a finished game scores. */
#ifndef HEXREACH_GAME_SCORE_H
#define HEXREACH_GAME_SCORE_H

#include "world/world.h"

/* The barbarians are not among them. */
CivSet living_civs(const World *world);
/* The living civilization of `among` with the best score, or NONE. */
CivId leader_among(const World *world, CivSet among);
/* Whether the civilization is on the winning team of a finished game, and not out of it. */
bool civ_has_won(const World *world, CivId civ);
/* The lesser ending: it stood to the last turn, which another won by leading. */
bool civ_has_survived(const World *world, CivId civ);
/* False for a generated world in which all realms are on one team. A scenario sets its own task. */
bool has_opposing_teams(const World *world);
/* Whether it has a rival led by the AI, and none given another skill than the difficulty's. */
bool faces_its_difficulty(const World *world, CivId id);
/* The percent by which the difficulty and omens scale a human seat's final score. It is over 100
 * only if the seat faces its difficulty. */
int32_t score_scale(const World *world, CivId id);
/* The score that is shown and recorded everywhere: civ_score() while the game goes on, and once it
 * is over that with the bonuses for winning, times score_scale(). */
int32_t final_score(const World *world, CivId id);

#endif
