#include "base/text.h"

#include "base/integer_math.h"
#include "base/utf8.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <zlib.h>

enum { LONGEST_SUGGESTION = 64 };

void text_copy(char *field, size_t size, const char *text)
{
    size_t length = strnlen(text, size - 1);
    while (length > 0 && ((unsigned char)text[length] & 0xC0) == 0x80)
        length--;
    memmove(field, text, length);
    field[length] = '\0';
}

Line line_of_va_list(const char *format, va_list arguments)
{
    Line line;
    char longer[sizeof line.text + 1];
    vsnprintf(longer, sizeof longer, format, arguments);
    text_copy(line.text, sizeof line.text, longer);
    return line;
}

Line line_of(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    Line line = line_of_va_list(format, arguments);
    va_end(arguments);
    return line;
}

bool fail_because(Line *why, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    *why = line_of_va_list(format, arguments);
    va_end(arguments);
    return false;
}

void text_add(Text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    text->bytes = array_reserve(text->bytes, &text->capacity, text->length + length + 1, 1);
    va_start(arguments, format);
    vsnprintf(text->bytes + text->length, (size_t)length + 1, format, arguments);
    va_end(arguments);
    text->length += length;
}

const char *text_string(const Text *text)
{
    return text->bytes ? text->bytes : "";
}

void text_clear(Text *text)
{
    text->length = 0;
    if (text->bytes)
        text->bytes[0] = '\0';
}

void text_free(Text *text)
{
    free(text->bytes);
    *text = (Text){0};
}

uint64_t text_hash_and_free(Text *text)
{
    const Bytef *bytes = (const Bytef *)text_string(text);
    uint64_t hash =
        (uint64_t)crc32(0, bytes, (uInt)text->length) << 32 | adler32(1, bytes, (uInt)text->length);
    text_free(text);
    return hash;
}

const char *plural(int64_t count)
{
    return count == 1 ? "" : "s";
}

void text_add_bytes(Text *text, const void *bytes, size_t length)
{
    int32_t end = text->length + (int32_t)length;
    text->bytes = array_reserve(text->bytes, &text->capacity, end + 1, 1);
    if (length > 0)
        memcpy(text->bytes + text->length, bytes, length);
    text->bytes[text->length = end] = '\0';
}

uint32_t text_first_control(const char *text)
{
    while (*text) {
        uint32_t code = utf8_next(&text);
        if ((code < ' ' && code != '\t') || (code >= 0x7F && code < 0xA0))
            return code;
    }
    return 0;
}

Line capitalized(const char *text)
{
    Line line = line_of("%s", text);
    if (isascii((unsigned char)line.text[0]))
        line.text[0] = (char)toupper((unsigned char)line.text[0]);
    return line;
}

Line count_line(int32_t count, const char *noun)
{
    return line_of("%d %s%s", count, noun, plural(count));
}

Line nth_name(const TextList *names, const char *fallback, int32_t index, size_t size)
{
    int32_t count = most(1, names->count);
    Line number = index < count ? (Line){""} : line_of(" %d", 1 + index / count), stem;
    text_copy(stem.text, size - strlen(number.text),
              names->count ? names->items[index % count] : fallback);
    return line_of("%s%s", stem.text, number.text);
}

static bool same_letter(char a, char b)
{
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

int32_t names_find(const char *const *names, const char *name)
{
    for (int32_t i = 0; names[i]; i++)
        if (same_letter(*names[i], *name) && strcasecmp(names[i], name) == 0)
            return i;
    return NONE;
}

int32_t names_count(const char *const *names)
{
    int32_t count = 0;
    while (names[count])
        count++;
    return count;
}

/* Insertions, deletions, replacements and swaps of neighbours each count as one slip. Any
 * distance over `limit` may be given as a smaller one that is still over it. */
static int32_t edit_distance(const char *a, int32_t a_length, const char *b, int32_t b_length,
                             int32_t limit)
{
    int32_t slips[LONGEST_SUGGESTION + 1][LONGEST_SUGGESTION + 1];
    for (int32_t i = 0; i <= a_length; i++) {
        int32_t fewest = i;
        for (int32_t j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                slips[i][j] = i + j;
                continue;
            }
            slips[i][j] = least(least(slips[i - 1][j], slips[i][j - 1]) + 1,
                                slips[i - 1][j - 1] + !same_letter(a[i - 1], b[j - 1]));
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) &&
                same_letter(a[i - 2], b[j - 1]))
                slips[i][j] = least(slips[i][j], slips[i - 2][j - 2] + 1);
            fewest = least(fewest, slips[i][j]);
        }
        if (fewest > limit)
            return fewest;
    }
    return slips[a_length][b_length];
}

void suggestion_consider(Suggestion *suggestion, const char *candidate)
{
    enum { MAX_EFFORT = 200000 };
    if (suggestion->effort > MAX_EFFORT)
        return;
    int32_t typed = (int32_t)strnlen(suggestion->word, LONGEST_SUGGESTION);
    int32_t length = (int32_t)strnlen(candidate, LONGEST_SUGGESTION);
    int32_t allowed = suggestion->best ? suggestion->distance - 1 : 1 + typed / 4;
    suggestion->effort++;
    if (abs(typed - length) > allowed)
        return;
    suggestion->effort += typed * length;
    int32_t distance = edit_distance(suggestion->word, typed, candidate, length, allowed);
    if (distance <= allowed) {
        suggestion->best = candidate;
        suggestion->distance = distance;
    }
}

Line suggestion_line(const Suggestion *suggestion)
{
    return suggestion->best ? line_of("; did you mean '%s'?", suggestion->best) : (Line){""};
}
