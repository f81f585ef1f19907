#include "store/replay/old_rules.h"

#include "store/places.h"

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

static void add_section(Text *out, KindId id, const Section *section, const Section *model)
{
    text_add(out, "%s\n", section_title(id, section->spelling).text);
    for (int32_t i = 0; i < KINDS[id]->field_count; i++) {
        const Field *field = &KINDS[id]->fields[i];
        EACH (const Entry, entry, section->entries)
            if (strcmp(entry->key, field->key) == 0)
                add_entry(out, entry);
        const Entry *stand_in = entry_named(model, field->key);
        if (field->fallback == REQUIRED && stand_in && !entry_named(section, field->key))
            add_entry(out, stand_in);
    }
}

static void modernise(const Document *old, const Document *shipped, Text *out)
{
    for (KindId id = 0; id < KIND_COUNT; id++) {
        const Section *model = first_of_kind(shipped, KINDS[id]);
        if (model && !KINDS[id]->optional && !first_of_kind(old, KINDS[id]))
            add_section(out, id, model, NULL);
        EACH (const Section, section, old->sections)
            if (strcmp(section->kind, KINDS[id]->name) == 0)
                add_section(out, id, section, model);
    }
}

static const Rules *load(const char *ini, Line *why)
{
    Document document = {0};
    Report report = {0};
    document_read_text(&document, "rules", ini, strlen(ini), &report);
    const Rules *rules = rules_from_document(&document, &report);
    if (!rules)
        *why = line_of("its rules do not load (%s)", report.problems.items[0].line.text);
    report_free(&report);
    return rules;
}

const Rules *old_rules_read(const char *ini, Line *why)
{
    const Rules *rules = load(ini, why);
    if (rules)
        return rules;
    Document old = {0}, shipped = {0};
    Report report = {0};
    Text modern = {0};
    document_read_text(&old, "rules", ini, strlen(ini), &report);
    if (report.errors == 0 && old.sections.count > 0) {
        document_read_path(&shipped, data_folder().text, &report);
        modernise(&old, &shipped, &modern);
        rules = load(text_string(&modern), why);
    }
    text_free(&modern);
    report_free(&report);
    document_free(&old);
    document_free(&shipped);
    return rules;
}
