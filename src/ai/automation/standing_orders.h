/* A person's standing orders: what their pieces do without being told each turn. */
#ifndef HEXREACH_AI_AUTOMATION_STANDING_ORDERS_H
#define HEXREACH_AI_AUTOMATION_STANDING_ORDERS_H

#include "ai/automation/marches.h"

/* A person's standing orders: marches, go-to, exploring, automatic work, escorts, posts and waves.
 * A go-to that meets danger or is done, and an explorer with nothing left to find, leave their
 * piece with STANCE_NONE and its moves. */
void play_standing_orders(Turn *turn, RivalMind *mind, MarchList *marches);
/* The standing order of one piece, just given. */
void play_standing_order(Turn *turn, RivalMind *mind, PieceId id);
/* Each escort catches up with its ward, or stands down if that is gone. */
void play_escorts(Turn *turn);

#endif
