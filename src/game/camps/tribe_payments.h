/* Paying a tribe: to give a prisoner back, or to trouble a rival. */
#ifndef HEXREACH_GAME_CAMPS_TRIBE_PAYMENTS_H
#define HEXREACH_GAME_CAMPS_TRIBE_PAYMENTS_H

#include "game/game.h"

/* For a civilian about to change hands: the tribe on its tag, if any, names a price to its owner.
 */
void offer_ransom(World *world, const Piece *civilian);
/* The prisoner with that serial can no longer be bought back. */
void withdraw_ransom(World *world, int32_t serial);

#endif
