/* Draws the play screen: the top bar, the map, the panel, the log and the hint line. */
#ifndef HEXREACH_UI_PLAY_DRAW_SCREEN_H
#define HEXREACH_UI_PLAY_DRAW_SCREEN_H

#include "ui/play/play_state.h"

/* Gives the camera its part of the screen, before anything has been drawn. */
void screen_place_camera(PlayScreen *play);
void screen_draw(PlayScreen *play);
/* The same with another picture on the map, and no panel or hints, which are for the caller to
 * draw. Returns the panel's place. */
Rect screen_draw_scene(PlayScreen *play, const MapScene *scene);
/* Why the question cannot be answered with the hex under the cursor, or NULL. */
Refusal question_refusal(const PlayScreen *play);

#endif
