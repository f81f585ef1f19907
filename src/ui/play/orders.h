/* Selecting pieces, and every order that one can be given. */
#ifndef HEXREACH_UI_PLAY_ORDERS_H
#define HEXREACH_UI_PLAY_ORDERS_H

#include "ui/play/state.h"
#include "ui/widgets.h"

/* The group there, or else the civilian; NULL unless it is the person's. */
const Piece *own_piece_at(const Play *play, Hex hex);
/* Selects a piece under the cursor: the other one, if one already is. */
void select_here(Play *play);

/* What the accept key would do under the cursor, for the hint line. */
const char *accept_verb(const Play *play);
void accept_here(Play *play);
/* Sends the selected piece to the cursor, to attack if there is an enemy. */
void go_here(Play *play);

/* Gives the selected piece the order. False if the action is no order. */
bool give_order(Play *play, Action action);
/* Whether the selected piece, if there is one, could be upgraded now. */
bool can_upgrade(const Play *play);
/* The orders that it is most likely to want, of those that it can be given. */
void likely_orders(const Play *play, Hint *hints, int32_t count);

#endif
