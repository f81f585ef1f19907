/* The reasons behind what is on a hex, taken from the decisions themselves. */
#ifndef HEXREACH_UI_WATCH_WHY_PANEL_H
#define HEXREACH_UI_WATCH_WHY_PANEL_H

#include "spectator/timeline.h"
#include "ui/terminal/text_writer.h"

typedef struct {
    TimelineFrame frame; /* a replay's has no reasons, so only what is there is told */
    CivId viewer;
    Hex hex;
    const Piece *piece; /* on that hex, or NULL */
    const World *seen;  /* the viewer's view of the frame */
} WhyQuery;

void write_why_panel(Pen *pen, const WhyQuery *question);
/* What a piece is about, in a few words; "" if the viewer cannot know. */
Line why_line(TimelineFrame frame, CivId viewer, const Piece *piece);

#endif
