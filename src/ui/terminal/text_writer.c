#include "ui/terminal/text_writer.h"

#include <string.h>

static void put_glyph(Pen *pen, Glyph glyph, Look look)
{
    int32_t x = pen->area.x + pen->x, y = pen->area.y + pen->y;
    bool shown = pen->canvas && pen->y >= 0 && pen->y < pen->area.height && pen->x >= 0 &&
                 pen->x + glyph.width <= pen->area.width;
    if (shown && glyph.width == 1)
        canvas_put(pen->canvas, x, y, glyph.code, look);
    else if (shown && glyph.width > 1)
        canvas_put_wide(pen->canvas, x, y, glyph.code, look);
    else if (shown && pen->x > 0)
        canvas_accent(pen->canvas, x - 1, y, glyph.code);
    pen->x += glyph.width;
}

static void put_many(Pen *pen, uint32_t code, Look look, int32_t count)
{
    for (int32_t i = 0; i < count; i++)
        put_glyph(pen, (Glyph){code, 1}, look);
}

/* Takes up no more than `room` columns. */
static void put_text(Pen *pen, Look look, const char *text, int32_t room)
{
    const char *end = text + strlen(text);
    while (end > text && end[-1] == ' ')
        end--;
    int32_t dots = room > 3 && span_columns(text, end) > room ? 2 : 0;
    int32_t limit = pen->x + room;
    while (*text) {
        Glyph glyph = next_glyph(&text);
        if (pen->x + glyph.width > limit - dots) {
            put_many(pen, dots ? '.' : ' ', look, limit - pen->x);
            return;
        }
        put_glyph(pen, glyph, look);
    }
}

static int32_t room_left(const Pen *pen)
{
    return pen->area.width - pen->x;
}

void pen_print(Pen *pen, Look look, const char *format, ...)
{
    FORMAT_LINE(line, format);
    put_text(pen, look, line.text, room_left(pen));
}

void pen_line(Pen *pen, Look look, const char *format, ...)
{
    FORMAT_LINE(line, format);
    put_text(pen, look, line.text, room_left(pen));
    pen_newline(pen);
}

void pen_right(Pen *pen, Look look, const char *format, ...)
{
    FORMAT_LINE(line, format);
    Pen right = *pen;
    right.x = most(0, pen->area.width - text_columns(line.text));
    put_text(&right, look, line.text, room_left(&right));
}

void pen_centre(Pen *pen, Look look, const char *format, ...)
{
    FORMAT_LINE(line, format);
    pen->x = most(0, (pen->area.width - text_columns(line.text)) / 2);
    put_text(pen, look, line.text, room_left(pen));
    pen_newline(pen);
}

void pen_column(Pen *pen, int32_t columns, Look look, const char *format, ...)
{
    FORMAT_LINE(line, format);
    int32_t end = pen->x + abs(columns);
    if (columns < 0)
        pen->x = most(pen->x, end - text_columns(line.text));
    put_text(pen, look, line.text, least(end - pen->x, room_left(pen)));
    pen->x = end;
}

static void wrap_line(Pen *pen)
{
    pen->y++;
    pen->x = least(pen->indent, pen->area.width / 2);
}

/* A word longer than a whole line is broken wherever the line ends. */
static void flow_word(Pen *pen, Look look, const char *word, const char *end)
{
    int32_t columns = span_columns(word, end);
    if (columns > room_left(pen) && columns <= pen->area.width - pen->indent)
        wrap_line(pen);
    while (word < end) {
        Glyph glyph = next_glyph(&word);
        if (glyph.width > room_left(pen))
            wrap_line(pen);
        put_glyph(pen, glyph, look);
    }
}

void pen_flow(Pen *pen, Look look, const char *text)
{
    while (*text) {
        size_t length = strcspn(text, " \n");
        if (length > 0)
            flow_word(pen, look, text, text + length);
        else if (*text == '\n')
            wrap_line(pen);
        else if (room_left(pen) > 0)
            put_many(pen, ' ', look, 1);
        text += length > 0 ? length : 1;
    }
}

void pen_wrap(Pen *pen, Look look, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text;
    if (vasprintf(&text, format, arguments) >= 0) {
        Pen trial = *pen;
        trial.canvas = NULL;
        if (pen->whole)
            pen_flow(&trial, look, text);
        if (trial.y > pen->y && trial.y >= pen->area.height)
            pen->y = trial.y;
        else
            pen_flow(pen, look, text);
        free(text);
    }
    va_end(arguments);
    pen_newline(pen);
}

void pen_phrase(Pen *pen, Look look, const char *text)
{
    bool fits = text_columns(text) < room_left(pen);
    if (!fits)
        pen_newline(pen);
    pen_print(pen, look, "%s%s", fits ? " " : "   ", text);
}

void pen_newline(Pen *pen)
{
    pen->x = 0;
    pen->y++;
}

void pen_heading(Pen *pen, const char *format, ...)
{
    FORMAT_LINE(line, format);
    pen_print(pen, LOOK_TITLE, "%s ", line.text);
    put_many(pen, LINE_ACROSS, LOOK_RULE, room_left(pen));
    pen_newline(pen);
}

void pen_bar(Pen *pen, Look look, int32_t columns, int32_t value, int32_t full)
{
    int32_t filled = 0;
    if (value > 0 && full > 0)
        filled = most(1, (int32_t)((int64_t)least(value, full) * columns / full));
    put_many(pen, '#', look, least(filled, columns));
    put_many(pen, '-', LOOK_RULE, columns - filled);
}

int32_t pen_rows_left(const Pen *pen)
{
    return pen->area.height - pen->y;
}

Rect pen_row(const Pen *pen)
{
    bool shown = pen->y >= 0 && pen->y < pen->area.height;
    return (Rect){pen->area.x, pen->area.y + pen->y, pen->area.width, shown};
}

void pen_link(const Pen *pen, Action action, int32_t item)
{
    if (pen->canvas)
        canvas_hotspot(pen->canvas, pen_row(pen), action, item);
}
