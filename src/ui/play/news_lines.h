/* The lines of news under the map. */
#ifndef HEXREACH_UI_PLAY_NEWS_LINES_H
#define HEXREACH_UI_PLAY_NEWS_LINES_H

#include "ui/play/play_state.h"

/* The rows that the weightiest fresh line takes. */
int32_t headline_rows(const PlayScreen *play, int32_t columns);
/* At the foot of the area, oldest first. If all that is fresh does not fit, what matters least is
 * left out. A click on a line is ACTION_ITEM with its hex. Returns how many were left out. */
int32_t draw_news(const PlayScreen *play, Rect area);

/* News that turns the game: a city won or lost, a realm's end, and a claim to victory. */
bool is_headline(const World *world, const Event *event, CivId reader);
/* Tells the seat's headlines in a caption, and empties them. */
void show_headlines(PlayScreen *play);

#endif
