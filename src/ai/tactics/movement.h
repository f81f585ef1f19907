/* How a group gets to where its assignment wants it. */
#ifndef HEXREACH_AI_TACTICS_MOVEMENT_H
#define HEXREACH_AI_TACTICS_MOVEMENT_H

#include "ai/tactics/assignment.h"
#include "ai/turn_context.h"

/* An assignment's place, as seen from where the group stands. */
typedef struct {
    const Grid *grid;
    const DistanceField *field; /* or NULL */
    int32_t line;
    Hex goal; /* the assignment's, or a hex on the way there; may be NONE */
    int32_t within;
    int32_t cohesion;
    int32_t worst; /* the cost of a hex that is off the field */
} Heading;

/* It may replace the results of the last search for paths. */
Heading heading_of(Turn *turn, const Assignment *assignment);
/* How far astray a hex is, in twelfths of a move. */
int32_t heading_cost(const Heading *heading, Hex hex);

/* What burning the improvement on a hex is worth, in percent of the group; 0 if it should not. */
int32_t loot_worth(const World *world, const Assignment *assignment, Hex hex);

/* For a group with no enemy near: goes as far toward its place as it can, and burns what it should
 * on the way. */
void go_as_assigned(Turn *turn, const Assignment *assignment);
/* Digs in where it stands, if it still can. */
void hold_ground(Turn *turn, PieceId id);

/* How many hexes a search may try, for a goal so far away. */
static inline int32_t search_limit_for(int32_t away)
{
    return 200 + 20 * away;
}

#endif
