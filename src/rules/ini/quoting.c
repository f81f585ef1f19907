#include "rules/ini/quoting.h"

#include <string.h>

#define NO_BREAK_SPACE "\xC2\xA0"

/* The bytes of the white space that `text` starts with; 0 for anything else. */
static size_t space_at(const char *text)
{
    if (*text == ' ' || *text == '\t')
        return 1;
    return strncmp(text, NO_BREAK_SPACE, 2) == 0 ? 2 : 0;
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
    char *end = text;
    for (char *at = text; *at; at = skip_spaces(end))
        end = at + 1;
    *end = '\0';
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
    bool ends_in_space = (length > 0 && space_at(value + length - 1)) ||
                         (length > 1 && space_at(value + length - 2) == 2);
    if (!strpbrk(value, ";#") && *value != '"' && *value != '\'' && !space_at(value) &&
        !ends_in_space) {
        text_add(out, "%s", value);
        return;
    }
    text_add(out, "\"");
    for (; *value; value++)
        text_add(out, *value == '"' ? "%c\"" : "%c", *value);
    text_add(out, "\"");
}
