#include "rules/load/merge_mods.h"

#include "rules/ini/plain_spelling.h"
#include "rules/ini/similar_ids.h"
#include "rules/load/list_changes.h"
#include "rules/value_types.h"

#include <string.h>
#include <strings.h>

/* One section of one file. */
typedef struct {
    const IniSection *section;
    KindId kind;
    const char *id;
} SectionPart;

typedef ARRAY(SectionPart) SectionPartList;

/* For a header that is no kind: the kind most like it, or the section that has it as its id. */
static Line kind_hint(const IniDocument *document, const char *word)
{
    Suggestion suggestion = {.word = word};
    for (KindId kind = 0; kind < KIND_COUNT; kind++)
        suggestion_consider(&suggestion, KINDS[kind]->name);
    for (int32_t i = 0; i < least(document->sections.count, MAX_RULES) && !suggestion.best; i++)
        if (*word && strcmp(document->sections.items[i].id, word) == 0)
            return line_of("; did you mean [%s %s]?", document->sections.items[i].kind, word);
    return suggestion_line(&suggestion);
}

static bool find_kind(const IniDocument *document, const IniSection *section, KindId *kind,
                      ErrorReport *report)
{
    for (*kind = 0; *kind < KIND_COUNT; ++*kind)
        if (*KINDS[*kind]->name == *section->kind && strcmp(KINDS[*kind]->name, section->kind) == 0)
            return true;
    report_error(report, section->origin, "unknown section '%s'%s", excerpt(section->kind).text,
                 kind_hint(document, section->kind).text);
    return false;
}

/* "2,1" however it was spaced, or NULL. */
static const char *hex_id(const char *typed, Arena *arena, ValueParser *parser)
{
    Line id = line_of("%s", typed);
    Point at;
    if (!read_point(parser, spell_plainly(id.text), &at))
        return NULL;
    id = line_of("%d,%d", at.x, at.y);
    return arena_string(arena, id.text);
}

/* The id under which a section is merged, or NULL with the reason in `parser`. */
static const char *canonical_section_id(const IniSection *section, KindId kind, Arena *arena,
                                        ValueParser *parser)
{
    const char *id = section->id;
    const char *name = KINDS[kind]->name;
    if (KINDS[kind]->limit == 0)
        return !*id || refuse(parser, "[%s] takes no id, but has '%s'", name, id) ? id : NULL;
    if (!*id)
        refuse(parser, "[%s] needs an id, as in [%s %s]", name, name,
               kind == KIND_HEX ? "2,1" : "my_name");
    else if (strlen(id) > MAX_ID_BYTES)
        refuse(parser, "the id has %zu bytes; the limit is %d", strlen(id), MAX_ID_BYTES);
    else if (kind == KIND_HEX)
        return hex_id(id, arena, parser);
    else if (strpbrk(id, ",.\"[\t") || *id == '\'' || *id == ' ' || id[strlen(id) - 1] == ' ')
        refuse(parser, "the id '%s' holds a comma, dot, quote, bracket or stray space", id);
    else if (is_none(id) || strcmp(id, "all") == 0)
        refuse(parser, "'%s' has a meaning of its own, so it cannot be an id", id);
    else
        return id;
    return NULL;
}

static int compare_identity(const SectionPart *a, const SectionPart *b)
{
    return a->kind != b->kind ? compare_numbers(a->kind, b->kind) : strcmp(a->id, b->id);
}

static int compare_parts(const void *left, const void *right)
{
    const SectionPart *a = left, *b = right;
    int order = compare_identity(a, b);
    return order ? order : compare_numbers(a->section - b->section, 0);
}

static int compare_origins(const void *left, const void *right)
{
    const FileLocation *a = &((const IniSection *)left)->origin,
                       *b = &((const IniSection *)right)->origin;
    return a->order != b->order ? compare_numbers(a->order, b->order)
                                : compare_numbers(a->line, b->line);
}

static bool is_remove_key(const IniEntry *entry)
{
    return *entry->key == 'r' && strcmp(entry->key, "remove") == 0;
}

bool removes_uses(const IniSection *removal)
{
    EACH (const IniEntry, entry, removal->entries)
        if (is_remove_key(entry) && strcasecmp(entry->value, "everywhere") == 0)
            return true;
    return false;
}

static bool asks_removal(const IniSection *section, ErrorReport *report)
{
    const IniEntry *first = NULL;
    bool has_other_key = false, removes = removes_uses(section);
    EACH (const IniEntry, entry, section->entries)
        if (!is_remove_key(entry))
            has_other_key = true;
        else if (first)
            report_error(report, entry->origin, "duplicate key 'remove'; the first is on line %d",
                         first->origin.line);
        else
            first = entry;
    if (!first)
        return false;
    ValueParser parser = {0};
    Line value = line_of("%s", first->value);
    if (!removes && !FLAG_VALUE.read(&parser, spell_plainly(value.text), &removes))
        report_error(report, first->origin, "bad 'remove': %s; or write 'everywhere'",
                     parser.complaint.text);
    else if (removes && has_other_key)
        report_error(report, first->origin,
                     "'remove = yes' deletes the section, so it can hold no other key");
    return removes;
}

/* "; did you mean 'spearman'?", from among the other ids of its kind. */
static Line similar_id_hint(const SectionPartList *parts, const SectionPart *part)
{
    enum { NEIGHBOURS = 256 };
    Suggestion suggestion = {.word = part->id};
    int32_t place = (int32_t)(part - parts->items);
    for (int32_t i = most(0, place - NEIGHBOURS); i < least(parts->count, place + NEIGHBOURS);
         i++) {
        const SectionPart *other = &parts->items[i];
        if (other->kind != part->kind || strcmp(other->id, part->id) == 0)
            continue;
        if (section_was_formerly(other->section, part->id))
            return line_of("; it was merged into '%s', so delete this section", other->id);
        suggestion_consider(&suggestion, other->id);
    }
    return suggestion_line(&suggestion);
}

/* On a drawn map, an attack that names its civilization is the scenario's own. It takes nothing
 * from one for generated games that happens to share its id. */
static const SectionPart *scenario_own_attack(const SectionPart *start, const SectionPart *end)
{
    for (const SectionPart *part = start; part < end; part++)
        EACH (const IniEntry, entry, part->section->entries)
            if (strcmp(entry->key, "civ") == 0)
                return part;
    return start;
}

/* Merges the parts from `first` up to `end`, which share a kind and id. */
static void merge_parts(const SectionPartList *parts, const SectionPart *first,
                        const SectionPart *end, bool drawn, Arena *arena, MergedSections *merged,
                        ErrorReport *report)
{
    const SectionPart *start = first;
    size_t entries = 0;
    for (const SectionPart *part = first; part < end; part++) {
        FileLocation origin = part->section->origin;
        if (part > first && part[-1].section->origin.order == origin.order)
            report_error(report, origin, "duplicate section %s; the first is on line %d",
                         section_title(part->kind, part->id).text, part[-1].section->origin.line);
        entries += (size_t)part->section->entries.count;
        if (!asks_removal(part->section, report))
            continue;
        if (part == start && !report_is_full(report))
            report_error(report, origin, "there is no %s to remove%s",
                         section_title(part->kind, part->id).text,
                         similar_id_hint(parts, part).text);
        start = part + 1;
    }
    if (start == end) {
        IniSection removal = *end[-1].section;
        removal.id = first->id;
        ARRAY_PUSH(merged->removed, removal);
        return;
    }
    if (drawn && start->kind == KIND_ATTACK)
        start = scenario_own_attack(start, end);
    IniSection whole = {KINDS[start->kind]->name,
                        start->id,
                        start->section->spelling,
                        start->section->origin,
                        {arena_new(arena, entries, sizeof(IniEntry)), 0, 0}};
    for (const SectionPart *part = start; part < end; part++)
        EACH (const IniEntry, entry, part->section->entries)
            if (!is_remove_key(entry))
                merge_entry(&whole, start->kind, entry, arena, report);
    ARRAY_PUSH(merged->kept, whole);
}

static bool is_removed(const MergedSections *merged, const char *id)
{
    EACH (const IniSection, removal, merged->removed)
        if (strcmp(removal->id, id) == 0)
            return true;
    return false;
}

/* A trigger goes with the relic, family or people that it belongs to. */
static void remove_orphaned_powers(MergedSections merged[KIND_COUNT])
{
    static const KindId OWNERS[] = {KIND_RELIC, KIND_FAMILY, KIND_PEOPLE};
    IniSectionList *triggers = &merged[KIND_TRIGGER].kept;
    for (int32_t owner = 0; owner < COUNT_OF(OWNERS); owner++)
        for (int32_t i = triggers->count - 1; i >= 0 && merged[OWNERS[owner]].removed.count > 0;
             i--) {
            bool orphaned = false;
            EACH (const IniEntry, entry, triggers->items[i].entries)
                if (strcmp(entry->key, KINDS[OWNERS[owner]]->name) == 0)
                    orphaned = is_removed(&merged[OWNERS[owner]], entry->value);
            if (orphaned)
                ARRAY_REMOVE(*triggers, i);
        }
}

void merge_sections(const IniDocument *document, Arena *arena, MergedSections merged[KIND_COUNT],
                    ErrorReport *report)
{
    SectionPartList parts = {0};
    EACH (const IniSection, section, document->sections) {
        SectionPart part = {.section = section};
        ValueParser parser = {0};
        if (report_is_full(report) || !find_kind(document, section, &part.kind, report))
            continue;
        part.id = canonical_section_id(section, part.kind, arena, &parser);
        if (part.id)
            ARRAY_PUSH(parts, part);
        else
            report_error(report, section->origin, "%s", parser.complaint.text);
    }
    bool drawn = false;
    EACH (const SectionPart, part, parts)
        drawn |= part->kind == KIND_MAP;
    ARRAY_SORT(parts, compare_parts);
    for (int32_t first = 0, end = 0; first < parts.count; first = end) {
        while (end < parts.count && compare_identity(&parts.items[first], &parts.items[end]) == 0)
            end++;
        merge_parts(&parts, parts.items + first, parts.items + end, drawn, arena,
                    &merged[parts.items[first].kind], report);
    }
    remove_orphaned_powers(merged);
    for (KindId kind = 0; kind < KIND_COUNT; kind++)
        ARRAY_SORT(merged[kind].kept, compare_origins);
    ARRAY_FREE(parts);
}
