#include "rules/ini/similar_ids.h"

#include "base/text.h"

#include <string.h>
#include <strings.h>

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

bool section_was_formerly(const IniSection *section, const char *id)
{
    static const char GAPS[] = ", \t";
    EACH (const IniEntry, entry, section->entries) {
        if (strcmp(entry->key, "formerly") != 0)
            continue;
        for (const char *at = entry->value; *(at += strspn(at, GAPS)); at += strcspn(at, GAPS))
            if (strcspn(at, GAPS) == strlen(id) && strncasecmp(at, id, strlen(id)) == 0)
                return true;
    }
    return false;
}

Line merged_id_line(const IniSection *heir, const char *id)
{
    return line_of("the %s '%s' was merged into '%s'; use that, or write a whole [%s %s] with a "
                   "'name' to bring it back",
                   heir->kind, id, heir->id, heir->kind, id);
}
