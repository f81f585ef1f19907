/* Sending many groups to one place, and telling of the journeys that are given up. */
#ifndef HEXREACH_UI_PLAY_MASS_MOVE_H
#define HEXREACH_UI_PLAY_MASS_MOVE_H

#include "ui/play/play_state.h"

/* Asks where and who, and starts their march. */
void plan_march(PlayScreen *play);
/* Why a piece has given up its go-to; NULL if it has come as near as it could be asked to. */
const char *why_stopped(PlayScreen *play, const Piece *piece, Hex goal);
/* Runs the standing orders, and leaves word on the seat of any go-to that ended short. */
void run_standing_orders(PlayScreen *play);

#endif
