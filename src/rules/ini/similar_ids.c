#include "rules/ini/similar_ids.h"

#include "base/text.h"

#include <string.h>

enum { LONG_ID_BYTES = 8 };

/* What numbers it in a series: its last digits, or a letter or two after a '_'. May be "". */
static const char *serial_of(const char *id)
{
    const char *end = id + strlen(id), *start = end, *gap = strrchr(id, '_');
    while (start > id && strchr("0123456789", start[-1]))
        start--;
    return start == end && gap && gap[1] && end - gap <= 3 ? gap : start;
}

bool is_slip_for(const char *typed, const char *known)
{
    const char *serial = serial_of(typed);
    if (*serial && strcmp(serial, serial_of(known)) != 0)
        return false;
    Suggestion suggestion = {.word = typed};
    suggestion_consider(&suggestion, known);
    size_t length = strlen(known);
    bool adds_ending = strncmp(typed, known, length) == 0;
    return suggestion.best &&
           suggestion.distance <= (length >= LONG_ID_BYTES && !adds_ending ? 2 : 1);
}
