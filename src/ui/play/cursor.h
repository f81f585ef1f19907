/* Moving the cursor, and questions that are answered with a hex or a number. */
#ifndef HEXREACH_UI_PLAY_CURSOR_H
#define HEXREACH_UI_PLAY_CURSOR_H

#include "ui/play/play_state.h"

/* Obeys whatever only moves the cursor or changes the view. True if the input was one of those. */
bool handle_cursor_input(PlayScreen *play, Input input);
/* The hex that the player points at, or NONE. */
Hex ask_hex(PlayScreen *play, const HexPrompt *question);
/* A number above 0, or NONE. */
int32_t ask_number(PlayScreen *play, const char *title, const char *text, int32_t usual);

#endif
