/* Every order that a piece can be given. */
#ifndef HEXREACH_UI_PLAY_PIECE_ORDERS_H
#define HEXREACH_UI_PLAY_PIECE_ORDERS_H

#include "ui/play/play_state.h"
#include "ui/widgets/widgets.h"

/* Gives the selected piece the order. False if the action is no order. */
bool give_order(PlayScreen *play, Action action);
/* Whether the selected piece, if there is one, could be upgraded now. */
bool can_upgrade(const PlayScreen *play);
/* The orders that the piece is most likely to want, of those that it can be given. */
void likely_orders(const PlayScreen *play, KeyHint *hints, int32_t count);

#endif
