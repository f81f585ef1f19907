/* The moment that ended the game, on the map, before the end screen. */
#ifndef HEXREACH_UI_PLAY_FINAL_MOMENT_H
#define HEXREACH_UI_PLAY_FINAL_MOMENT_H

#include "ui/play/play_state.h"

/* Looks at where it happened, says what did, and waits for a key. `reader` may be NONE. */
void show_final_moment(PlayScreen *play, CivId reader, const char *title);

#endif
