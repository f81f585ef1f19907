#include "rules/ini/quoting.h"

#include <string.h>

static const char NO_BREAK_SPACE[] = "\xC2\xA0";

/* The bytes of the white space that `text` starts with; 0 for anything else. */
static size_t space_at(const char *text)
{
    if (*text == ' ' || *text == '\t')
        return 1;
    return text[0] == NO_BREAK_SPACE[0] && text[1] == NO_BREAK_SPACE[1] ? 2 : 0;
}

/* The same, of that with which its first `length` bytes end. */
static size_t space_at_end(const char *text, size_t length)
{
    if (length > 0 && space_at(text + length - 1) == 1)
        return 1;
    return length > 1 && space_at(text + length - 2) == 2 ? 2 : 0;
}

char *skip_spaces(char *text)
{
    while (space_at(text))
        text += space_at(text);
    return text;
}

char *trim(char *text)
{
    text = skip_spaces(text);
    size_t length = strlen(text);
    while (space_at_end(text, length))
        length -= space_at_end(text, length);
    text[length] = '\0';
    return text;
}

char *next_word(char **text)
{
    char *word = trim(*text);
    char *end = word;
    while (*end && !space_at(end))
        end++;
    *text = skip_spaces(end);
    *end = '\0';
    return word;
}

char *closing_quote(char *text)
{
    if (*text != '"' && *text != '\'')
        return NULL;
    char *at = strchr(text + 1, *text);
    while (at && at[1] == *text)
        at = strchr(at + 2, *text);
    return at;
}

char *unquote(char *value)
{
    char quote = *value;
    const char *close = closing_quote(value);
    if (!close || close[1])
        return value;
    char *to = value;
    for (const char *from = value + 1; from < close; from += *from == quote ? 2 : 1)
        *to++ = *from;
    *to = '\0';
    return value;
}

void text_add_value(Text *out, const char *value)
{
    size_t length = strlen(value);
    if (!strpbrk(value, ";#") && *value != '"' && *value != '\'' && !space_at(value) &&
        !space_at_end(value, length)) {
        text_add_bytes(out, value, length);
        return;
    }
    text_add(out, "\"");
    for (; *value; value++)
        text_add(out, *value == '"' ? "%c\"" : "%c", *value);
    text_add(out, "\"");
}
