#include "rules/load/bind_fields.h"

#include "rules/ini/cut_values.h"
#include "rules/load/cut_fields.h"
#include "rules/rules.h"

#include <string.h>

typedef struct {
    Rules *rules;
    KindId kind;
    RuleHeader *rule;
    ErrorReport *report;
} FieldBinder;

/* The entries of a section that have one field's key; NULL if none has. */
typedef struct {
    const IniEntry *first, *last;
} FieldEntries;

static Line title_of(const FieldBinder *binder)
{
    return section_title(binder->kind, binder->rule->id);
}

/* "; it is a key of [equip], [civ]", or "". */
static Line sections_with_key_line(const char *key)
{
    Line homes = {""};
    for (KindId kind = 0; kind < KIND_COUNT; kind++)
        for (int32_t i = 0; i < KINDS[kind]->field_count; i++)
            if (strcmp(KINDS[kind]->fields[i].key, key) == 0)
                homes = line_of("%s, [%s]", homes.text, KINDS[kind]->name);
    return *homes.text ? line_of("; it is a key of %s", homes.text + strlen(", ")) : homes;
}

/* Keys mostly come in the order of their table, so the search goes round from after `previous`,
 * which may be NONE. */
static int32_t find_field(const FieldBinder *binder, const IniEntry *entry, int32_t previous)
{
    const SectionKind *kind = KINDS[binder->kind];
    for (int32_t step = 1; step <= kind->field_count; step++) {
        int32_t index = (previous + step) % kind->field_count;
        if (strcmp(kind->fields[index].key, entry->key) == 0)
            return index;
    }
    Suggestion suggestion = {.word = entry->key};
    for (int32_t i = 0; i < kind->field_count; i++)
        suggestion_consider(&suggestion, kind->fields[i].key);
    suggestion_consider(&suggestion, "remove");
    report_error(binder->report, entry->origin, "unknown key '%s' in %s%s",
                 excerpt(entry->key).text, title_of(binder).text,
                 suggestion.best ? suggestion_line(&suggestion).text
                                 : sections_with_key_line(entry->key).text);
    return NONE;
}

static void *field_address(const FieldBinder *binder, const Field *field)
{
    return (char *)binder->rule + field->offset;
}

static void unset_field(const FieldBinder *binder, const Field *field)
{
    unset_value(field->type, field_address(binder, field));
}

/* A value that a later one replaces must still make sense, but may name a rule since removed. */
typedef enum { IN_FORCE, REPLACED } ValueStatus;

static void report_bad_value(const FieldBinder *binder, const Field *field, FileLocation origin,
                             Line why)
{
    report_error(binder->report, origin, "bad '%s' in %s: %s", field->key, title_of(binder).text,
                 why.text);
    binder->rule->faulty = true;
    if (!field->type->repeats)
        unset_field(binder, field);
}

/* Why a value was refused, and the part that its comment played in that. */
static Line complaint_of(ValueParser *parser, const IniEntry *entry, void *value)
{
    const char *comment = entry->comment;
    if (!comment || (*entry->value && !entry->abuts_comment))
        return parser->complaint;
    if (!*entry->value && parser->field->choices && *comment == '#' && comment[1] > ' ')
        read_as_meant(parser, line_of("%.*s", (int)strcspn(comment, " \t"), comment).text, value);
    return line_of("%s ('%c' starts a comment, so '%s' is not read)", parser->complaint.text,
                   *comment, excerpt(comment).text);
}

static void read_value(const FieldBinder *binder, const Field *field, const IniEntry *entry,
                       ValueStatus status)
{
    ValueParser parser;
    parser.rules = binder->rules;
    parser.field = field;
    parser.removal = NULL;
    void *value = field_address(binder, field);
    if (!read_as_meant(&parser, entry->value, value) && !(status == REPLACED && parser.removal))
        report_bad_value(binder, field, entry->origin, complaint_of(&parser, entry, value));
}

/* Reports a comment that looks like more of the value. False if the value must not be read. */
static bool check_comment(const FieldBinder *binder, const Field *field, const IniEntry *entry)
{
    ValueParser trial = {.rules = binder->rules, .field = field};
    const char *advice = cut_field_advice(&trial, entry, field_address(binder, field));
    if (advice) {
        report_bad_value(binder, field, entry->origin, cut_value_line(entry, advice));
        return false;
    }
    if (comment_fits_list(&trial, entry, field_address(binder, field)))
        report_warning(
            binder->report, entry->origin,
            "'%s' is read as a comment; if it is more of '%s', write a comma for the ';'",
            excerpt(entry->comment).text, field->key);
    return true;
}

/* A repeating key is read from every line of the last file that has it. Of any other key the last
 * line decides. */
static void read_entries(const FieldBinder *binder, const Field *field, FieldEntries entries)
{
    const IniEntry *last = entries.last;
    bool repeats = field->type->repeats;
    for (const IniEntry *entry = entries.first; entry <= last && !report_is_full(binder->report);
         entry++)
        if ((entry == last || strcmp(entry->key, last->key) == 0) &&
            (!repeats || entry->origin.order == last->origin.order) &&
            (!entry->comment || check_comment(binder, field, entry)))
            read_value(binder, field, entry, repeats || entry == last ? IN_FORCE : REPLACED);
}

/* Finds the entries of each field. False if a key is unknown. */
static bool match_entries(const FieldBinder *binder, FieldEntries *matched)
{
    int32_t index = NONE;
    bool all_known = true;
    EACH (const IniEntry, entry, binder->rule->source->entries) {
        index = report_is_full(binder->report) ? NONE : find_field(binder, entry, index);
        if (index == NONE) {
            all_known = false;
            continue;
        }
        const Field *field = &KINDS[binder->kind]->fields[index];
        const IniEntry *earlier = field->type->repeats ? NULL : matched[index].last;
        if (earlier && earlier->origin.order == entry->origin.order)
            report_error(binder->report, entry->origin,
                         "duplicate key '%s' in %s; the first is on line %d", entry->key,
                         title_of(binder).text, earlier->origin.line);
        matched[index] = (FieldEntries){matched[index].first ? matched[index].first : entry, entry};
    }
    return all_known;
}

/* Whether an unknown key, already reported, was most likely meant as this one. */
static bool was_misspelt(const IniSection *section, const Field *field)
{
    EACH (const IniEntry, entry, section->entries) {
        Suggestion suggestion = {.word = entry->key};
        suggestion_consider(&suggestion, field->key);
        if (suggestion.best)
            return true;
    }
    return false;
}

static const IniEntry *last_entry(const IniSection *section, const char *key)
{
    const IniEntry *last = NULL;
    EACH (const IniEntry, entry, section->entries)
        if (strcmp(entry->key, key) == 0)
            last = entry;
    return last;
}

/* The rule that decides a key: this one, or one that it is `like`, at any remove. A `like` also
 * overrides what earlier files gave a rule. In a cycle, which is reported elsewhere, it is any. */
static const RuleHeader *deciding_rule(const FieldBinder *binder, const char *key)
{
    const RuleHeader *rule = binder->rule;
    for (int32_t steps = 0; steps < rules_count(binder->rules, binder->kind); steps++) {
        const IniEntry *own = last_entry(rule->source, key),
                       *like = last_entry(rule->source, "like");
        int32_t model = like ? rules_find(binder->rules, binder->kind, like->value) : NONE;
        if (model == NONE || (own && own->origin.order >= like->origin.order))
            break;
        rule = rules_header(binder->rules, binder->kind, model);
    }
    return rule;
}

/* For a key with a default. A bad value is reported once, by the rule that has it as its own. */
static void inherit(const FieldBinder *binder, const Field *field)
{
    const IniEntry *entry = last_entry(deciding_rule(binder, field->key)->source, field->key);
    FieldBinder quiet = *binder;
    quiet.report = &(ErrorReport){0};
    read_value(&quiet, field, entry ? entry : &(IniEntry){.value = field->fallback}, IN_FORCE);
    report_free(quiet.report);
}

void bind_rule(Rules *rules, KindId kind, RuleHeader *rule, ErrorReport *report)
{
    const FieldBinder binder = {rules, kind, rule, report};
    const IniSection *source = rule->source;
    FieldEntries *matched = NEW(FieldEntries, KINDS[kind]->field_count);
    bool all_known = !source || match_entries(&binder, matched);
    rule->faulty |= !all_known;
    bool inherits = false; /* the keys that follow `like` in a kind's table do */
    for (int32_t i = 0; i < KINDS[kind]->field_count; i++) {
        const Field *field = &KINDS[kind]->fields[i];
        unset_field(&binder, field);
        if (matched[i].last) {
            read_entries(&binder, field, matched[i]);
        } else if (field->fallback && *field->fallback) { /* an empty one leaves it unset */
            IniEntry entry = {.value = field->fallback,
                              .origin = source ? source->origin : (FileLocation){0}};
            read_value(&binder, field, &entry, IN_FORCE);
        } else if (!field->fallback && source) {
            if (all_known || !was_misspelt(source, field))
                report_error(report, source->origin, "%s needs '%s'", title_of(&binder).text,
                             field->key);
            rule->faulty = true;
        }
        if (inherits)
            inherit(&binder, field);
        inherits |= matched[i].last && strcmp(field->key, "like") == 0;
    }
    if (!*rule->name && source)
        rule->name = source->spelling;
    free(matched);
}
