#include "store/replay/old_rules.h"

#include "store/files/folders.h"
#include "store/save/save_file.h"

#include <string.h>

static const Entry *entry_named(const Section *section, const char *key)
{
    if (section)
        EACH (const Entry, entry, section->entries)
            if (strcmp(entry->key, key) == 0)
                return entry;
    return NULL;
}

static const Section *first_of_kind(const Document *document, const Kind *kind)
{
    EACH (const Section, section, document->sections)
        if (strcmp(section->kind, kind->name) == 0)
            return section;
    return NULL;
}

static void add_entry(Text *out, const Entry *entry)
{
    text_add(out, "%s = ", entry->key);
    text_add_value(out, entry->value);
    text_add(out, "\n");
}

/* `faults` are those of the text that the section is from. */
static void add_section(Text *out, KindId id, const Section *section, const Section *model,
                        Report *faults)
{
    text_add(out, "%s\n", section_title(id, section->spelling).text);
    for (int32_t i = 0; i < KINDS[id]->field_count; i++) {
        const Field *field = &KINDS[id]->fields[i];
        int32_t length = out->length;
        EACH (const Entry, entry, section->entries)
            if (strcmp(entry->key, field->key) == 0 && !report_at(faults, entry->origin))
                add_entry(out, entry);
        const Entry *stand_in = entry_named(model, field->key);
        if (field->fallback == REQUIRED && stand_in && out->length == length)
            add_entry(out, stand_in);
    }
}

static Text modernised(const Text *ini, const Document *shipped, Report *faults)
{
    Document old = {0};
    Report ignored = {0};
    Text out = {0};
    document_read_text(&old, "rules", text_string(ini), (size_t)ini->length, &ignored);
    for (KindId id = 0; id < KIND_COUNT; id++) {
        const Section *model = first_of_kind(shipped, KINDS[id]);
        if (model && !KINDS[id]->optional && !first_of_kind(&old, KINDS[id]))
            add_section(&out, id, model, NULL, &(Report){0});
        EACH (const Section, section, old.sections)
            if (strcmp(section->kind, KINDS[id]->name) == 0)
                add_section(&out, id, section, model, faults);
    }
    report_free(&ignored);
    document_free(&old);
    return out;
}

static const Rules *load(const Text *ini, Report *faults)
{
    report_free(faults);
    return rules_from_text(text_string(ini), (size_t)ini->length, faults);
}

const Rules *old_rules_read(const char *ini, Line *why)
{
    enum { ROUNDS = 3 /* since one fault can hide another */ };
    Text text = {0};
    Report faults = {0}, ignored = {0};
    Document shipped = {0};
    text_add(&text, "%s", ini);
    const Rules *rules = load(&text, &faults);
    if (!rules)
        document_read_path(&shipped, data_folder().text, &ignored);
    for (int32_t round = 0; !rules && round < ROUNDS; round++) {
        Text modern = modernised(&text, &shipped, &faults);
        text_free(&text);
        text = modern;
        rules = load(&text, &faults);
    }
    if (!rules)
        *why = rules_fault(&faults);
    text_free(&text);
    report_free(&faults);
    report_free(&ignored);
    document_free(&shipped);
    return rules;
}
