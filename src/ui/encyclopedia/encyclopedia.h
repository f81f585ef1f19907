/* The encyclopedia, as other screens open it. `pace` is that of the game, or 100. */
#ifndef HEXREACH_UI_ENCYCLOPEDIA_ENCYCLOPEDIA_H
#define HEXREACH_UI_ENCYCLOPEDIA_ENCYCLOPEDIA_H

#include "ui/encyclopedia/linked_text.h"
#include "ui/map/viewpoint.h"
#include "ui/widgets/tabs_panes_forms.h"

void browse_encyclopedia(Ui *ui, const Rules *rules, int32_t pace, ArticleId topic);
/* Answers ACTION_EXPLAIN: opens the link that was clicked, or else `topic`. */
void explain_topic(Ui *ui, const Rules *rules, int32_t pace, Input input, ArticleId topic);

/* The tile's resource, or else its improvement, or else its terrain. */
ArticleId tile_topic(const Tile *tile);

/* Opens at whatever the viewer knows to be on `hex`, or at the start if that is NONE. */
void show_encyclopedia(Ui *ui, const Viewpoint *viewpoint, Hex hex);

#endif
