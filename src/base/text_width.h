/* How many columns of a terminal a text takes, by the locale's LC_CTYPE. */
#ifndef HEXREACH_BASE_TEXT_WIDTH_H
#define HEXREACH_BASE_TEXT_WIDTH_H

#include <stdint.h>

/* A character as it will be drawn. One of no width is an accent, or with a code of 0 nothing. */
typedef struct {
    uint32_t code;
    int32_t width;
} Glyph;

/* The character at `*text`, which must not be at its end, and moves past it. */
Glyph next_glyph(const char **text);
int32_t span_columns(const char *text, const char *end);
int32_t text_columns(const char *text);

#endif
