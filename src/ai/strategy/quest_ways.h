/* The way to a quest's hex from every other, which keeps out of cities' shot and off ground that
 * wounds where going round costs little. */
#ifndef HEXREACH_AI_STRATEGY_QUEST_WAYS_H
#define HEXREACH_AI_STRATEGY_QUEST_WAYS_H

#include "world/pathfinding.h"

enum { NO_WAY = 1 << 24 };

/* Each is by hex. */
typedef struct {
    int32_t *moves; /* still to go along the way, or NO_WAY */
    Hex *next;      /* NONE at the end */
} Ways;

/* For a piece like this one, in its owner's view. Hexes that are further off than the
 * nearest `wanted` of `starts` are given no way. */
Ways ways_toward(const World *world, const Piece *piece, Hex target, const IdList *starts,
                 int32_t wanted);
/* The first hex on the way from `hex` that has at most `line` moves to go. */
Hex way_until(const Ways *ways, Hex hex, int32_t line);
void ways_free(Ways *ways);

#endif
