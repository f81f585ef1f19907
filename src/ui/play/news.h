/* The lines of news under the map. */
#ifndef HEXREACH_UI_PLAY_NEWS_H
#define HEXREACH_UI_PLAY_NEWS_H

#include "ui/play/state.h"

/* At the foot of the area, oldest first. If all that is fresh does not fit, what matters least is
 * left out. A click on a line is ACTION_ITEM with its hex. Returns how many were left out. */
int32_t draw_news(const Play *play, Rect area);

#endif
