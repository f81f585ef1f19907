/* Rectangles of cells, and cutting a screen into them. */
#ifndef HEXREACH_UI_TERMINAL_RECT_H
#define HEXREACH_UI_TERMINAL_RECT_H

#include "base/hex.h"

typedef struct {
    int32_t x, y, width, height;
} Rect;

static inline bool rect_holds(Rect area, Point at)
{
    return at.x >= area.x && at.x < area.x + area.width && at.y >= area.y &&
           at.y < area.y + area.height;
}

/* Its width or height is 0 or less if they do not meet. */
Rect rect_overlap(Rect a, Rect b);
Rect rect_inset(Rect area, int32_t columns, int32_t rows);
/* As near that size as fits, in the middle of `area`. */
Rect rect_centred(Rect area, int32_t width, int32_t height);
/* Each takes a strip off one side of `area`, and returns the strip. */
Rect cut_top(Rect *area, int32_t rows);
Rect cut_bottom(Rect *area, int32_t rows);
Rect cut_left(Rect *area, int32_t columns);
Rect cut_right(Rect *area, int32_t columns);

#endif
