/* Copies a canvas into curses, which refreshes the terminal. */
#ifndef HEXREACH_UI_TERMINAL_CURSES_DRAWING_H
#define HEXREACH_UI_TERMINAL_CURSES_DRAWING_H

#include "ui/terminal/canvas.h"

enum { PAIR_SLOTS = 1 << 16 }; /* twice the most pairs that curses is given */

typedef struct {
    Colour ink, paper;
} ColourPair;

typedef struct {
    ColourDepth depth;
    Canvas shown;       /* what curses has, so that only changed cells are given to it */
    const Theme *theme; /* of `shown`; NULL to have every cell given again */
    ColourPair pairs[INT16_MAX + 1]; /* those that curses has, by number, from 1 */
    int16_t slots[PAIR_SLOTS];       /* a hash table of their numbers; 0 in an empty slot */
    int32_t pair_count;
} TtyDrawing;

/* The canvas must be of the screen's size. */
void tty_draw(TtyDrawing *drawing, const Canvas *canvas, const Theme *theme);

#endif
