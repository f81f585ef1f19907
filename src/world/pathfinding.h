/* What moving costs, and searches for where a piece can go. */
#ifndef HEXREACH_WORLD_PATHFINDING_H
#define HEXREACH_WORLD_PATHFINDING_H

#include "world/mover.h"

/* The moves that one step uses of the `moves` left, which must be some; NONE if it is barred. A
 * friend on `to` is no bar. */
int32_t step_cost(const World *world, const Mover *mover, Hex from, Hex to, int32_t moves);
/* The same, toward a side on which there is a hex. */
int32_t step_cost_toward(const World *world, const Mover *mover, Hex from, Direction side,
                         int32_t moves);
/* Whether the piece could stay there: no friend of its own class, and no ally's piece. */
bool can_stop(const World *world, const Mover *mover, Hex hex);

/* Scratch for searches on one map. Each search replaces the results of the one before. */
typedef struct Paths Paths;

Paths *paths_new(int32_t hexes);
void paths_free(Paths *paths);

/* Every hex that the piece can enter within `turns` (1 is this turn), cheapest first, starting with
 * its own. That includes hexes where it cannot stop. */
const IdList *paths_reach(Paths *paths, const World *world, const Mover *mover, int32_t turns);
/* Searches for the way to `goal`, or to any hex `within` so many of it. Returns the hex found, or
 * NONE. With `within` 0 an enemy on the goal itself is no bar. It gives up on a way that takes more
 * than `turns`, unless that is NONE. */
Hex paths_find(Paths *paths, const World *world, const Mover *mover, Hex goal, int32_t within,
               int32_t turns);

/* Whether the last search turned aside from the mover's `danger`. If not, one with more caution to
 * spare would go just the same. */
bool paths_met_danger(const Paths *paths);

/* These answer from the last search, for a hex that it reached. */
bool paths_reached(const Paths *paths, Hex hex);
/* In which turn the piece gets there: 1 for this one, and 0 for its own hex. */
int32_t paths_turns(const Paths *paths, Hex hex);
/* The moves that the way takes, counting those that are lost at the end of a turn. */
int32_t paths_effort(const Paths *paths, Hex hex);
/* The moves that the piece has left, in that turn, on getting there. */
int32_t paths_moves_left(const Paths *paths, Hex hex);
/* Each hex entered on the way, the last being `hex`. Good until the next trace. */
const IdList *paths_trace(Paths *paths, Hex hex);

#endif
