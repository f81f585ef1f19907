/* Copies a canvas into curses, which refreshes the terminal. */
#ifndef HEXREACH_UI_TERMINAL_CURSES_DRAWING_H
#define HEXREACH_UI_TERMINAL_CURSES_DRAWING_H

#include "ui/terminal/canvas.h"
#include "ui/terminal/colour_theme.h"

enum { PAIR_COLOURS = 256 + 1 }; /* the palette, and the terminal's own colour */

typedef struct {
    ColourDepth depth;
    Canvas shown;       /* what curses has, so that only changed cells are given to it */
    const Theme *theme; /* of `shown`; NULL to have every cell given again */
    Style styles[LOOK_COUNT][LOOK_COUNT];      /* of that theme, by wash and look */
    int16_t pairs[PAIR_COLOURS][PAIR_COLOURS]; /* by ink + 1 and paper + 1; 0 until first used */
    int32_t pair_count;
} TtyDrawing;

/* The canvas must be of the screen's size. */
void tty_draw(TtyDrawing *drawing, const Canvas *canvas, const Theme *theme);

#endif
