/* Copies a canvas into curses, which refreshes the terminal. */
#ifndef HEXREACH_UI_TERMINAL_CURSES_DRAWING_H
#define HEXREACH_UI_TERMINAL_CURSES_DRAWING_H

#include "ui/terminal/canvas.h"

enum { PAIR_SLOTS = 1 << 16 }; /* twice the most pairs that curses is given */

typedef struct {
    Colour ink, paper;
    int16_t number; /* 0 in an empty slot */
} ColourPair;

typedef struct {
    ColourDepth depth;
    Canvas shown;                 /* what curses has, so that only changed cells are given to it */
    const Theme *theme;           /* of `shown`; NULL to have every cell given again */
    ColourPair pairs[PAIR_SLOTS]; /* a hash table of those that curses has */
    int32_t pair_count;
} TtyDrawing;

/* The canvas must be of the screen's size. */
void tty_draw(TtyDrawing *drawing, const Canvas *canvas, const Theme *theme);

#endif
