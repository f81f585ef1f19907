#include "ui/terminal/ini_presets.h"

#include "rules/ini/plain_spelling.h"
#include "rules/ini/similar_ids.h"

#include <string.h>
#include <strings.h>

typedef struct {
    const PresetKind *kind;
    AnyArray list;
    ErrorReport *report;
} PresetReader;

static char *preset_at(const PresetReader *presets, int32_t index)
{
    return (char *)presets->list.items + index * presets->kind->size;
}

static int32_t find_preset(const PresetReader *presets, const char *id)
{
    for (int32_t i = 0; i < presets->list.count; i++)
        if (strcasecmp(preset_at(presets, i), id) == 0)
            return i;
    return NONE;
}

/* The one that an entry's value names; or NONE, which is reported. */
static int32_t named_preset(const PresetReader *presets, const IniEntry *entry)
{
    Line plain = line_of("%s", entry->value);
    int32_t found = find_preset(presets, entry->value);
    if (found == NONE)
        found = find_preset(presets, spell_plainly(plain.text));
    if (found != NONE)
        return found;
    Suggestion suggestion = {.word = entry->value};
    for (int32_t i = 0; i < presets->list.count; i++)
        suggestion_consider(&suggestion, preset_at(presets, i));
    report_error(presets->report, entry->origin, "there is no [%s %s]%s", presets->kind->name,
                 entry->value, suggestion_line(&suggestion).text);
    return NONE;
}

static char *open_preset(PresetReader *presets, const char *id)
{
    int32_t index = find_preset(presets, id);
    if (index == NONE) {
        AnyArray *list = &presets->list;
        index = list->count++;
        list->items = array_reserve(list->items, &list->capacity, list->count, presets->kind->size);
        memcpy(preset_at(presets, index), presets->kind->blank, presets->kind->size);
    }
    return preset_at(presets, index);
}

static bool is_repeated(const IniSection *section, const IniEntry *entry, ErrorReport *report)
{
    for (const IniEntry *earlier = section->entries.items; earlier < entry; earlier++)
        if (strcmp(earlier->key, entry->key) == 0) {
            report_error(report, entry->origin, "'%s' is already set on line %d", entry->key,
                         earlier->origin.line);
            return true;
        }
    return false;
}

static void read_preset(PresetReader *presets, const IniSection *section)
{
    char *preset = open_preset(presets, section->id);
    EACH (const IniEntry, entry, section->entries) {
        int32_t model = strcmp(entry->key, "like") == 0 ? named_preset(presets, entry) : NONE;
        if (model != NONE)
            memmove(preset, preset_at(presets, model), presets->kind->size);
    }
    text_copy(preset, MAX_ID_BYTES + 1, section->id);
    EACH (const IniEntry, entry, section->entries)
        if (!is_repeated(section, entry, presets->report) && strcmp(entry->key, "like") != 0)
            presets->kind->read(preset, section, entry, presets->report);
}

/* Whether it is written as only a new preset is: like another, at length, or named by a key. */
static bool is_meant_as_new(const IniDocument *document, const IniSection *section)
{
    enum { MANY_KEYS = 20 };
    EACH (const IniSection, other, document->sections)
        EACH (const IniEntry, entry, other->entries) {
            bool is_like = strcmp(entry->key, "like") == 0;
            if ((is_like && other == section) || ((is_like || strcmp(other->kind, "use") == 0) &&
                                                  strcasecmp(entry->value, section->id) == 0))
                return true;
        }
    return section->entries.count >= MANY_KEYS;
}

/* Reports an id that is too long, or that would add a preset where it meant to change one. */
static bool has_sound_id(const PresetReader *presets, const IniDocument *document,
                         const IniSection *section)
{
    const char *kind = presets->kind->name;
    if (strlen(section->id) > MAX_ID_BYTES) {
        report_error(presets->report, section->origin, "the id has %zu bytes; the limit is %d",
                     strlen(section->id), MAX_ID_BYTES);
        return false;
    }
    bool is_new = find_preset(presets, section->id) == NONE;
    for (int32_t i = 0; is_new && i < presets->list.count; i++) {
        const char *known = preset_at(presets, i);
        if (is_slip_for(section->id, known) && !is_meant_as_new(document, section)) {
            report_error(presets->report, section->origin,
                         "there is no [%s %s] to change; did you mean [%s %s]? To add a new one, "
                         "start it with 'like = %s'",
                         kind, section->id, kind, known, known);
            return false;
        }
    }
    return true;
}

static int32_t read_use(const PresetReader *presets, const IniSection *section, int32_t chosen)
{
    Suggestion suggestion = {.best = presets->kind->name};
    EACH (const IniEntry, entry, section->entries) {
        if (strcmp(entry->key, presets->kind->name) != 0)
            report_unknown_key(section, entry, &suggestion, presets->report);
        else if (!is_repeated(section, entry, presets->report))
            chosen = named_preset(presets, entry);
    }
    return chosen;
}

int32_t presets_read(const PresetKind *kind, void *array, const IniDocument *document,
                     ErrorReport *report)
{
    PresetReader presets = {.kind = kind, .report = report};
    memcpy(&presets.list, array, sizeof presets.list);
    EACH (const IniSection, section, document->sections) {
        if (strcmp(section->kind, kind->name) == 0 && *section->id) {
            if (has_sound_id(&presets, document, section))
                read_preset(&presets, section);
        } else if (strcmp(section->kind, "use") != 0) {
            report_error(report, section->origin, "a section here is [use] or [%s NAME]",
                         kind->name);
        }
    }
    int32_t chosen = 0;
    EACH (const IniSection, section, document->sections)
        if (strcmp(section->kind, "use") == 0)
            chosen = read_use(&presets, section, chosen);
    if (presets.list.count == 0 && report->errors == 0)
        report_error(report, (FileLocation){0}, "the data has no [%s NAME] section", kind->name);
    memcpy(array, &presets.list, sizeof presets.list);
    return chosen;
}

void report_unknown_key(const IniSection *section, const IniEntry *entry,
                        const Suggestion *suggestion, ErrorReport *report)
{
    report_error(report, entry->origin, "unknown key '%s' in [%s%s%s]%s", entry->key, section->kind,
                 *section->id ? " " : "", section->id, suggestion_line(suggestion).text);
}
