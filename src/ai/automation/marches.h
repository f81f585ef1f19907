/* A person's groups that go to one place together, in the formation that waves keep. Each has a
 * go-to for that place, and leaves the march when it is given any other order. */
#ifndef HEXREACH_AI_AUTOMATION_MARCHES_H
#define HEXREACH_AI_AUTOMATION_MARCHES_H

#include "ai/strategy/rival.h"

typedef enum { MARCH_UNDER_WAY, MARCH_ARRIVED, MARCH_MET_ENEMY, MARCH_BLOCKED } MarchState;

typedef struct {
    CivId civ;
    Hex goal;
    IdList groups; /* serials; once it has ended, less those that go on alone */
    Route route;
    MarchState state;
    int32_t played; /* the last turn in which it was led, or 0 */
    /* Once its head has come to the goal: the least that its groups' distances from there have come
     * to, counting 1 more for each. Before that, 0. */
    int32_t left;
} March;

/* One that has ended is kept until its civilization's next turn ends, so that it can be told of. */
typedef ARRAY(March) MarchList;

extern const Schema MARCH_SCHEMA;

/* Adds a march of groups that have just been given a go-to for `goal`, and leads it for this turn
 * as lead_marches() does. */
void start_march(Turn *turn, MarchList *marches, const IdList *groups, Hex goal);
/* Moves each march once a turn, and claims the groups that are with it. Those that are far from it
 * are left to their go-tos, until they come upon it. */
void lead_marches(Turn *turn, MarchList *marches);
/* Whether the piece is on this march now. */
bool is_on_march(const March *march, const Piece *piece);

#endif
