/* The people at the terminal, and passing the keyboard between them. */
#ifndef HEXREACH_UI_PLAY_HOT_SEAT_H
#define HEXREACH_UI_PLAY_HOT_SEAT_H

#include "ui/play/play_state.h"

/* Whether there is more than one of them. */
bool is_hot_seat(const PlayScreen *play);
/* Nothing of the game is on screen until the next person says that they are there. */
void await_person(PlayScreen *play, CivId civ);

#endif
