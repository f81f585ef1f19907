/* The part of the why panel that is for a scenario's designer. */
#ifndef HEXREACH_UI_WATCH_WHY_STORY_H
#define HEXREACH_UI_WATCH_WHY_STORY_H

#include "ui/watch/why_panel.h"

/* What each trigger waits for, and the flags. Of those that every civilization has, it tells of
 * the copy of `civ`, which may be NONE. */
void write_story(Pen *pen, const World *world, CivId civ);

#endif
