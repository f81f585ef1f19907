/* Writes characters on the terminal, by its terminfo entry. It knows where the cursor is and which
 * style is on, and sends only what must change. All goes to stdout, for the caller to flush. */
#ifndef HEXREACH_UI_NIB_H
#define HEXREACH_UI_NIB_H

#include "ui/theme.h"

typedef enum { WAY_RIGHT, WAY_LEFT, WAY_DOWN, WAY_UP, WAY_COUNT } Way;

/* NULL for what the terminal cannot do. */
typedef struct {
    const char *go_to;
    const char *steps[WAY_COUNT], *strides[WAY_COUNT]; /* by one cell, and by a count */
    const char *plain, *own_colours, *ink, *paper, *traits[4];
    const char *erase, *erase_line, *lines_on, *lines_off;
} Codes;

enum { LONGEST_LEG = 255 };

/* The shortest way to go so many cells one way. Terminfo is slow to spell it, so it is kept. */
typedef struct {
    char code[15];
    uint8_t bytes; /* 0 until it is spelled; UINT8_MAX if there is no short way */
} Leg;

typedef struct {
    Codes codes;
    Leg legs[WAY_COUNT][LONGEST_LEG + 1];
    int32_t shortest_jump; /* in bytes */
    bool erases_in_colour;
    bool scrolls_at_corner; /* so the last cell of the screen cannot be written */
    Point size;
    Point at; /* `y` is NONE when it is not known */
    Style style;
} Nib;

static const Style NO_STYLE = {NONE, NONE, 0};

static inline bool same_style(Style a, Style b)
{
    return a.ink == b.ink && a.paper == b.paper && a.traits == b.traits;
}

/* For the terminal that curses has open. */
Nib nib_new(void);
/* Leaves the terminal in its own style, as curses expects to find it. */
void nib_lift(Nib *nib);

void nib_dress(Nib *nib, Style style);
void nib_go(Nib *nib, Point to);
/* `accent` may be 0. */
void nib_write(Nib *nib, uint32_t glyph, uint32_t accent);
/* Blanks so many cells in the present style. */
void nib_erase(Nib *nib, int32_t cells);

#endif
