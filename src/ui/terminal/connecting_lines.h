/* Lines that turn corners, for frames, the tech tree and the charts. */
#ifndef HEXREACH_UI_TERMINAL_CONNECTING_LINES_H
#define HEXREACH_UI_TERMINAL_CONNECTING_LINES_H

#include "ui/terminal/canvas.h"

typedef struct {
    Canvas *canvas;
    Rect area; /* nothing is drawn outside it */
    Look look;
    bool joins; /* with the lines that it meets; it then hops those that it only crosses */
} Polyline;

/* Through points of the canvas, each level with or straight above or below the one before. */
void polyline_draw(const Polyline *polyline, const Point *points, int32_t count);

#endif
