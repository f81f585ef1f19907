/* Brings the terminal's screen up to date with a canvas, in few bytes.
 *
 * Curses would write the changes in reading order, with both colours at each change of either, and
 * on a hex map the colour changes with almost every cell. This writes them one style at a time,
 * since a jump of the cursor is much shorter than a change of colour. */
#ifndef HEXREACH_UI_REPAINT_H
#define HEXREACH_UI_REPAINT_H

#include "ui/canvas.h"
#include "ui/nib.h"

/* A cell as it looks. A blank has no ink, unless its ink would show. */
typedef struct {
    uint32_t glyph, accent;
    Style style;
    bool due; /* it is still to be written */
} Dab;

/* The cells that are to be written in one style, in reading order. */
typedef struct {
    Style style;
    IdList cells;
} Coat;

typedef struct {
    Nib nib;
    Depth depth;
    const Theme *theme; /* of what is shown */
    Canvas shown;
    ARRAY(Dab) dabs;
    ARRAY(Coat) coats;
} Picture;

/* Says that the screen has been cleared, and is of this size. */
void picture_blank(Picture *picture, Point size);
/* The canvas must be of that size. */
void picture_repaint(Picture *picture, const Canvas *canvas, const Theme *theme);
void picture_free(Picture *picture);

#endif
