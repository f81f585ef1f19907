/* Where each realm's score comes from, as far as the viewer may know. */
#ifndef HEXREACH_UI_SCREENS_SCORE_PARTS_H
#define HEXREACH_UI_SCREENS_SCORE_PARTS_H

#include "ui/map/viewpoint.h"

void draw_score_parts(Pen *pen, const Viewpoint *viewpoint);

#endif
