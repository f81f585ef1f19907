/* What each key and click does on the play screen. */
#ifndef HEXREACH_UI_PLAY_KEY_HANDLING_H
#define HEXREACH_UI_PLAY_KEY_HANDLING_H

#include "ui/play/play_state.h"

/* Leaves all that is worked out up to date. */
void handle_play_input(PlayScreen *play, Input input);

#endif
