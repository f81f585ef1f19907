/* The people at the terminal, and passing the keyboard between them. */
#ifndef HEXREACH_UI_PLAY_HOT_SEAT_H
#define HEXREACH_UI_PLAY_HOT_SEAT_H

#include "ui/play/play_state.h"

/* Whether there is more than one of them. */
bool is_hot_seat(const PlayScreen *play);
/* Turns the screen over to the person whose turn it is. Nothing of the game is on it until a new
 * one says that they are there. */
void seat_active_person(PlayScreen *play);

#endif
