/* Selecting pieces, and sending them to the cursor. */
#ifndef HEXREACH_UI_PLAY_SELECT_AND_MOVE_H
#define HEXREACH_UI_PLAY_SELECT_AND_MOVE_H

#include "ui/play/play_state.h"

/* The group there, or else the civilian; NULL unless it is the person's. */
const Piece *own_piece_at(const PlayScreen *play, Hex hex);
/* Selects a piece under the cursor: the other one, if one already is. */
void select_here(PlayScreen *play);

/* What the accept key would do under the cursor, for the hint line. */
const char *accept_verb(const PlayScreen *play);
void accept_here(PlayScreen *play);
/* With the cursor on an enemy that the selected piece cannot attack this turn: selects the best
 * group that can, if there is one. */
void offer_attacker(PlayScreen *play);
/* Sends the selected piece to the cursor, to attack if there is an enemy. */
void go_here(PlayScreen *play);

#endif
