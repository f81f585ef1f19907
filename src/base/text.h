/* Building and comparing UTF-8 text. */
#ifndef HEXREACH_BASE_TEXT_H
#define HEXREACH_BASE_TEXT_H

#include "base/array.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define PRINTF_LIKE(at) __attribute__((format(printf, at, (at) + 1)))
#define VPRINTF_LIKE(at) __attribute__((format(printf, at, 0)))

/* A short text passed by value. What does not fit is cut between characters. */
typedef struct {
    char text[512];
} Line;

PRINTF_LIKE(1) Line line_of(const char *format, ...);
VPRINTF_LIKE(1) Line line_of_va_list(const char *format, va_list arguments);
/* Sets `why`, whose old text may be an argument. Always false. */
PRINTF_LIKE(2) bool fail_because(Line *why, const char *format, ...);
/* Declares `line`, and fills it from the arguments that follow `format`. */
#define FORMAT_LINE(line, format)                                                                  \
    va_list arguments;                                                                             \
    va_start(arguments, format);                                                                   \
    Line line = line_of_va_list(format, arguments);                                                \
    va_end(arguments)
/* Copies into a fixed field, cutting between characters. */
void text_copy(char *field, size_t size, const char *text);

/* Text of any length. A zeroed Text is empty; `bytes` is then NULL, and otherwise terminated. */
typedef struct {
    char *bytes;
    int32_t length, capacity;
} Text;

PRINTF_LIKE(2) void text_add(Text *text, const char *format, ...);
/* Adds any bytes at all. */
void text_add_bytes(Text *text, const void *bytes, size_t length);
/* Never NULL. */
const char *text_string(const Text *text);
void text_clear(Text *text);
void text_free(Text *text);
/* The CRC-32 of the bytes, above their Adler-32. */
uint64_t text_hash_and_free(Text *text);

/* The first control character that is not a tab, or 0. */
uint32_t text_first_control(const char *text);

static inline bool text_has_control(const char *text)
{
    return text_first_control(text) != 0;
}

/* With its first letter in upper case, if that is ASCII. */
Line capitalized(const char *text);

/* "" for one and "s" for any other count. */
const char *plural(int64_t count);
/* "1 turn", "3 turns" */
Line count_line(int32_t count, const char *noun);

typedef ARRAY(const char *) TextList;

/* The names of a list, without end: "Ur", "Kish", "Ur 2", "Kish 2" and so on from `index` 0.
 * `fallback` stands in for an empty list. Each is cut to fit `size` bytes, its number included. */
Line nth_name(const TextList *names, const char *fallback, int32_t index, size_t size);

/* The position of `name`, in any letter case, in a NULL-terminated list; or NONE. */
int32_t names_find(const char *const *names, const char *name);
int32_t names_count(const char *const *names);

/* Finds the candidate that a mistyped word most likely meant. Start from {.word = word}. */
typedef struct {
    const char *word;
    const char *best; /* NULL while nothing is close */
    int32_t distance;
    int32_t effort; /* the search gives up on thousands of long candidates */
} Suggestion;

void suggestion_consider(Suggestion *suggestion, const char *candidate);
/* "; did you mean 'x'?", or "" when nothing was close. */
Line suggestion_line(const Suggestion *suggestion);

#endif
