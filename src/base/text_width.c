#include "base/text_width.h"

#include "base/integer_math.h"
#include "base/utf8.h"

#include <stdbool.h>
#include <string.h>
#include <wchar.h>

/* Marks that steer the direction, joining or presentation of text would bend the columns. */
static bool is_format_mark(uint32_t code)
{
    return (code >= 0x200B && code <= 0x206F) || (code >= 0xFE00 && code <= 0xFE0F) ||
           code == 0xFEFF || code == 0x061C || code >= 0xE0000;
}

Glyph next_glyph(const char **text)
{
    uint32_t code = utf8_next(text);
    if (code >= ' ' && code < 0x7F)
        return (Glyph){code, 1};
    if (code == '\t')
        return (Glyph){' ', 1};
    int32_t width = code < 0xA0 ? NONE : wcwidth((wchar_t)code);
    if (width < 0)
        return (Glyph){'?', 1};
    return (Glyph){width == 0 && is_format_mark(code) ? 0 : code, width};
}

int32_t span_columns(const char *text, const char *end)
{
    int32_t columns = 0;
    while (text < end)
        columns += next_glyph(&text).width;
    return columns;
}

int32_t text_columns(const char *text)
{
    return span_columns(text, text + strlen(text));
}
