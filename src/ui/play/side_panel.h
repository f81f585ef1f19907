/* The side panel of the play screen. */
#ifndef HEXREACH_UI_PLAY_SIDE_PANEL_H
#define HEXREACH_UI_PLAY_SIDE_PANEL_H

#include "ui/play/play_state.h"

/* A click on a threat is ACTION_ITEM with its hex, and on a decision ACTION_NEXT with its place. */
void draw_panel(const PlayScreen *play, Rect area);

#endif
