/* Sending many groups to one place, and telling of the journeys that are given up. */
#ifndef HEXREACH_UI_PLAY_MASS_MOVE_H
#define HEXREACH_UI_PLAY_MASS_MOVE_H

#include "ui/play/play_state.h"

/* Asks where and who, and gives each group a go-to for a hex of its own near there. */
void plan_march(Play *play);
/* Why a piece has given up its go-to; NULL if it has come as near as it could be asked to. */
const char *why_stopped(Play *play, const Piece *piece, Hex goal);
/* Runs the standing orders, and leaves word on the desk of any go-to that ended short. */
void run_standing_orders(Play *play);

#endif
