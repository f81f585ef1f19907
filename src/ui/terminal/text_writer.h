/* Writes lines of text down an area of a canvas. */
#ifndef HEXREACH_UI_TERMINAL_TEXT_WRITER_H
#define HEXREACH_UI_TERMINAL_TEXT_WRITER_H

#include "base/text_width.h"
#include "ui/terminal/canvas.h"

typedef struct {
    Canvas *canvas; /* NULL only measures */
    Rect area;      /* nothing is drawn outside it */
    int32_t x, y;   /* within the area; a `y` that starts below 0 scrolls the text up */
    int32_t indent; /* where wrapped lines go on */
    bool whole;     /* pen_wrap() leaves out a sentence that would run past the foot of the area */
} Pen;

static inline Pen pen_in(Canvas *canvas, Rect area)
{
    return (Pen){.canvas = canvas, .area = area};
}

/* Goes on along the line. What does not fit is cut, and ends in "..". */
PRINTF_LIKE(3) void pen_print(Pen *pen, Look look, const char *format, ...);
/* The same, and ends the line. */
PRINTF_LIKE(3) void pen_line(Pen *pen, Look look, const char *format, ...);
/* Against the right edge, without moving the pen. */
PRINTF_LIKE(3) void pen_right(Pen *pen, Look look, const char *format, ...);
/* In the middle of the line, which it ends. */
PRINTF_LIKE(3) void pen_centre(Pen *pen, Look look, const char *format, ...);
/* Cut or padded to exactly so many columns, for tables; right-aligned if they are negative. */
PRINTF_LIKE(4) void pen_column(Pen *pen, int32_t columns, Look look, const char *format, ...);
/* Text of any length, wrapped between words and at '\n'. More can follow on its last line. */
void pen_flow(Pen *pen, Look look, const char *text);
/* The same, and ends the line. */
PRINTF_LIKE(3) void pen_wrap(Pen *pen, Look look, const char *format, ...);
/* After a space if all of it fits there, and otherwise indented on the next line. */
void pen_phrase(Pen *pen, Look look, const char *text);
void pen_newline(Pen *pen);
/* "Threats -------", as a whole line. */
PRINTF_LIKE(2) void pen_heading(Pen *pen, const char *format, ...);
/* "#######---", so many columns long. */
void pen_bar(Pen *pen, Look look, int32_t columns, int32_t value, int32_t full);

/* A click on the line that the pen is on becomes this action and item. */
void pen_link(const Pen *pen, Action action, int32_t item);

/* Including the one that the pen is on. */
int32_t pen_rows_left(const Pen *pen);
/* The whole of the line that the pen is on, as a part of the canvas; empty if that is out of view.
 */
Rect pen_row(const Pen *pen);

#endif
