/* Giving the orders of a plan. For use within src/ai/tactics. */
#ifndef HEXREACH_AI_TACTICS_ORDERS_H
#define HEXREACH_AI_TACTICS_ORDERS_H

#include "ai/tactics/tactics.h"

/* Unless it `looks`, nothing surprises it. */
MovesMade make_moves(Turn *turn, const PlannedOrders *orders, bool looks);
/* For the groups that stand where they were meant to. */
void make_attacks(Turn *turn, const PlannedOrders *orders);
/* The enemy pieces and cities that are known. */
int32_t foes_in_sight(const Turn *turn);

#endif
