#include "fuzz.h"

#include "support/tampered_states.h"

#include <ctype.h>
#include <string.h>

size_t mutate_number(uint8_t *bytes, size_t length, size_t room, size_t within, Random *random)
{
    static const int32_t LIMITS[] = {NONE, 0,    0,     1,      2,       9,           99,
                                     100,  1000, 10000, 100000, 1000000, NUMBER_LIMIT};
    size_t start = (size_t)random_below(random, (int32_t)within + 1);
    while (start < length && !isdigit(bytes[start]))
        start++;
    while (start > 0 && (isdigit(bytes[start - 1]) || bytes[start - 1] == '-'))
        start--;
    size_t end = start;
    int32_t old = 0;
    for (; end < length && (isdigit(bytes[end]) || bytes[end] == '-'); end++)
        old = bytes[end] == '-' ? 0 : saturate((int64_t)old * 10 + bytes[end] - '0');
    Line number =
        line_of("%d", random_chance(random, 50) ? LIMITS[random_below(random, COUNT_OF(LIMITS))]
                                                : old + random_in(random, (Range){-3, 3}));
    size_t size = strlen(number.text), new_length = length - (end - start) + size;
    if (new_length > room)
        return length;
    memmove(bytes + start + size, bytes + end, length - end);
    memcpy(bytes + start, number.text, size);
    return new_length;
}

void finding(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fprintf(stderr, "finding: %s\n", line_of_va_list(format, arguments).text);
    va_end(arguments);
    abort();
}

/* Reading the shipped files for every input would take most of the time. */
static void add_shipped(IniDocument *document)
{
    static IniDocument shipped;
    ErrorReport report = {0};
    if (shipped.files == 0)
        document_read_path(&shipped, SOURCE_DIR "/data", &report);
    report_free(&report);
    EACH (const IniSection, section, shipped.sections) {
        IniSection copy = {section->kind, section->id, section->spelling, section->origin, {0}};
        EACH (const IniEntry, entry, section->entries)
            ARRAY_PUSH(copy.entries, *entry);
        ARRAY_PUSH(document->sections, copy);
    }
    document->files = shipped.files;
}

const Rules *rules_modded(const uint8_t *bytes, size_t length)
{
    IniDocument document = {0};
    ErrorReport report = {0};
    add_shipped(&document);
    document_read_text(&document, "fuzz.ini", (const char *)bytes, length, &report);
    const Rules *rules = rules_from_document(&document, &report);
    report_free(&report);
    return rules;
}

void exercise(Match *match, int32_t turns)
{
    Line why;
    if (!match_survives(match, turns, &why))
        finding("turn %d is unsound: %s", match_world(match)->turn, why.text);
}

void save_and_load(const Match *match)
{
    Line why;
    Text json = {0};
    save_encode(match, NULL, &json);
    Match *loaded = save_decode(&json, NULL, &why);
    if (!loaded)
        finding("its own save is refused: %s", why.text);
    if (match_hash(loaded) != match_hash(match))
        finding("its own save loads as another game");
    match_free(loaded);
    text_free(&json);
}
