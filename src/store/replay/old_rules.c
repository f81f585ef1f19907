#include "store/replay/old_rules.h"

#include "store/files/folders.h"
#include "store/save/save_file.h"

#include <string.h>

static const IniEntry *entry_named(const IniSection *section, const char *key)
{
    if (section)
        EACH (const IniEntry, entry, section->entries)
            if (strcmp(entry->key, key) == 0)
                return entry;
    return NULL;
}

static const IniSection *first_of_kind(const IniDocument *document, const SectionKind *kind)
{
    EACH (const IniSection, section, document->sections)
        if (strcmp(section->kind, kind->name) == 0)
            return section;
    return NULL;
}

static void add_entry(Text *out, const IniEntry *entry)
{
    text_add(out, "%s = ", entry->key);
    text_add_value(out, entry->value);
    text_add(out, "\n");
}

/* `faults` are those of the text that the section is from. */
static void add_section(Text *out, KindId id, const IniSection *section, const IniSection *model,
                        ErrorReport *faults)
{
    text_add(out, "%s\n", section_title(id, section->spelling).text);
    for (int32_t i = 0; i < KINDS[id]->field_count; i++) {
        const Field *field = &KINDS[id]->fields[i];
        int32_t length = out->length;
        EACH (const IniEntry, entry, section->entries)
            if (strcmp(entry->key, field->key) == 0 && !report_at(faults, entry->origin))
                add_entry(out, entry);
        const IniEntry *stand_in = entry_named(model, field->key);
        if (field->fallback == REQUIRED && stand_in && out->length == length)
            add_entry(out, stand_in);
    }
}

static Text updated_rules_text(const Text *ini, const IniDocument *shipped, ErrorReport *faults)
{
    IniDocument old = {0};
    ErrorReport ignored = {0};
    Text out = {0};
    document_read_text(&old, "rules", text_string(ini), (size_t)ini->length, &ignored);
    for (KindId id = 0; id < KIND_COUNT; id++) {
        const IniSection *model = first_of_kind(shipped, KINDS[id]);
        if (model && !KINDS[id]->optional && !first_of_kind(&old, KINDS[id]))
            add_section(&out, id, model, NULL, &(ErrorReport){0});
        EACH (const IniSection, section, old.sections)
            if (strcmp(section->kind, KINDS[id]->name) == 0)
                add_section(&out, id, section, model, faults);
    }
    report_free(&ignored);
    document_free(&old);
    return out;
}

static const Rules *load_rules_text(const Text *ini, ErrorReport *faults)
{
    report_free(faults);
    return rules_from_text(text_string(ini), (size_t)ini->length, faults);
}

const Rules *old_rules_read(const char *ini, Line *why)
{
    enum { ROUNDS = 3 /* since one fault can hide another */ };
    Text text = {0};
    ErrorReport faults = {0}, ignored = {0};
    IniDocument shipped = {0};
    text_add(&text, "%s", ini);
    const Rules *rules = load_rules_text(&text, &faults);
    if (!rules)
        document_read_path(&shipped, data_folder().text, &ignored);
    for (int32_t round = 0; !rules && round < ROUNDS; round++) {
        Text modern = updated_rules_text(&text, &shipped, &faults);
        text_free(&text);
        text = modern;
        rules = load_rules_text(&text, &faults);
    }
    if (!rules)
        *why = rules_error_line(&faults);
    text_free(&text);
    report_free(&faults);
    report_free(&ignored);
    document_free(&shipped);
    return rules;
}
