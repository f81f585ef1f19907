/* Characters to and from UTF-8, whatever the locale. */
#ifndef HEXREACH_BASE_UTF8_H
#define HEXREACH_BASE_UTF8_H

#include <stdint.h>

typedef struct {
    char text[5];
} Utf8;

Utf8 utf8_of(uint32_t character);
/* The character at `*text`, which must not be at its end, and moves past it. '?' if malformed. */
uint32_t utf8_next(const char **text);

#endif
