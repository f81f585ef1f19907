#include "rules/ini/plain_spelling.h"

#include "base/integer_math.h"
#include "base/utf8.h"
#include "rules/ini/quoting.h"

#include <string.h>

enum { CURLY_QUOTE_BYTES = 3 };

/* The ASCII that a character stands for; 0 for an invisible one, and NONE for any other. */
static int32_t ascii_of(uint32_t character)
{
    enum { FULL_WIDTH_FIRST = 0xFF01, FULL_WIDTH_LAST = 0xFF5E };
    static const struct {
        uint32_t first, last;
        char ascii;
    } LOOKALIKES[] = {
        {0x00A0, 0x00A0, ' '}, {0x00AB, 0x00AB, '"'}, {0x00AD, 0x00AD, 0},   {0x00BB, 0x00BB, '"'},
        {0x2000, 0x200A, ' '}, {0x200B, 0x200F, 0},   {0x2010, 0x2015, '-'}, {0x2018, 0x201B, '\''},
        {0x201C, 0x201F, '"'}, {0x202F, 0x202F, ' '}, {0x2060, 0x2060, 0},   {0x2212, 0x2212, '-'},
        {0x3000, 0x3000, ' '}, {0x3001, 0x3001, ','}, {0xFEFF, 0xFEFF, 0},
    };
    if (character < 0x80)
        return (int32_t)character;
    if (character >= FULL_WIDTH_FIRST && character <= FULL_WIDTH_LAST)
        return (int32_t)(character - FULL_WIDTH_FIRST) + '!';
    for (int32_t i = 0; i < COUNT_OF(LOOKALIKES); i++)
        if (character >= LOOKALIKES[i].first && character <= LOOKALIKES[i].last)
            return LOOKALIKES[i].ascii;
    return NONE;
}

/* Respells up to the first of `stops`, and drops the spaces before that. */
static void respell(char *text, const char *stops)
{
    char *to = text;
    for (const char *stop = text + strcspn(text, stops); to < stop && (unsigned char)*to < 0x80;)
        to++;
    const char *from = to;
    for (bool stopped = false; *from && !stopped;) {
        const char *start = from;
        int32_t ascii = ascii_of(utf8_next(&from));
        stopped = ascii > 0 && strchr(stops, ascii);
        while (stopped && to > text && strchr(" \t", to[-1]))
            to--;
        if (ascii > 0)
            *to++ = (char)ascii;
        while (ascii == NONE && start < from)
            *to++ = *start++;
    }
    memmove(to, from, strlen(from) + 1);
}

char *spell_plainly(char *value)
{
    respell(value, "");
    return trim(unquote(trim(value)));
}

char *spell_key_plainly(char *line)
{
    respell(line, "=:;#[");
    return skip_spaces(line);
}

char *closing_curly_quote(char *text)
{
    static const char *const PAIRS[][2] = {
        {"\u201C", "\u201D"}, {"\u2018", "\u2019"}, {"\u201E", "\u201C"}, {"\u201D", "\u201D"}};
    for (int32_t i = 0; i < COUNT_OF(PAIRS); i++)
        if (*text == *PAIRS[i][0] && strncmp(text, PAIRS[i][0], CURLY_QUOTE_BYTES) == 0)
            return strstr(text + CURLY_QUOTE_BYTES, PAIRS[i][1]);
    return NULL;
}

char *without_curly_quotes(char *value)
{
    char *close = closing_curly_quote(value);
    if (!close || close[CURLY_QUOTE_BYTES])
        return value;
    *close = '\0';
    return value + CURLY_QUOTE_BYTES;
}
