/* Looking rules up by kind and id. */
#include "rules/rules.h"

#include "rules/ini/similar_ids.h"

#include <string.h>
#include <strings.h>

/* A lone section is seen as an array of one. */
static const char *rules_of(const Rules *rules, KindId kind, int32_t *count)
{
    const char *place = (const char *)rules + KINDS[kind]->offset;
    *count = 1;
    if (KINDS[kind]->limit == 0)
        return place;
    AnyArray array;
    memcpy(&array, place, sizeof array);
    *count = array.count;
    return array.items;
}

int32_t rules_count(const Rules *rules, KindId kind)
{
    int32_t count;
    rules_of(rules, kind, &count);
    return count;
}

const RuleHeader *rules_header(const Rules *rules, KindId kind, int32_t id)
{
    int32_t count;
    return (const void *)(rules_of(rules, kind, &count) + (size_t)id * KINDS[kind]->size);
}

const char *rules_id(const Rules *rules, KindId kind, int32_t id)
{
    return id == NONE ? NULL : rules_header(rules, kind, id)->id;
}

static int compare_id(const void *id, const void *about)
{
    return strcasecmp(id, (*(const RuleHeader *const *)about)->id);
}

int32_t rules_find(const Rules *rules, KindId kind, const char *id)
{
    int32_t count;
    const char *first = rules_of(rules, kind, &count);
    const RuleHeader *const *found =
        bsearch(id, rules->by_id[kind], (size_t)count, sizeof(const RuleHeader *), compare_id);
    return found ? (int32_t)((size_t)((const char *)*found - first) / KINDS[kind]->size) : NONE;
}

static int compare_section_id(const void *id, const void *section)
{
    return strcasecmp(id, ((const IniSection *)section)->id);
}

const IniSection *rules_removing_section(const Rules *rules, KindId kind, const char *id)
{
    const IniSectionList *removed = &rules->removed[kind];
    if (removed->count == 0)
        return NULL;
    return bsearch(id, removed->items, (size_t)removed->count, sizeof(IniSection),
                   compare_section_id);
}

const IniSection *rules_heir_of(const Rules *rules, KindId kind, const char *id)
{
    enum { FIRST = 64 }; /* the shipped ones, so that thousands load in linear time */
    for (int32_t i = 0; i < least(rules_count(rules, kind), FIRST); i++) {
        const IniSection *section = rules_header(rules, kind, i)->source;
        if (section && section_was_formerly(section, id))
            return section;
    }
    return NULL;
}

/* Looks among the first rules, which are the shipped ones, and those next to `id` in the order of
 * ids, so that an error costs no more among thousands. */
static Suggestion similar_id(const Rules *rules, KindId kind, const char *id)
{
    enum { FIRST = 128, NEIGHBOURS = 64 };
    const RuleHeader **sorted = rules->by_id[kind];
    int32_t count = rules_count(rules, kind), place = 0;
    Suggestion suggestion = {.word = id};
    for (int32_t i = 0; i < least(count, FIRST); i++)
        suggestion_consider(&suggestion, rules_header(rules, kind, i)->id);
    while (place + NEIGHBOURS < count && strcasecmp(sorted[place + NEIGHBOURS]->id, id) < 0)
        place += NEIGHBOURS;
    for (int32_t i = most(0, place - NEIGHBOURS); i < least(count, place + 2 * NEIGHBOURS); i++)
        suggestion_consider(&suggestion, sorted[i]->id);
    return suggestion;
}

Line rules_unknown_id_line(const Rules *rules, KindId kind, const char *id)
{
    enum { FEW = 12 };
    const IniSection *removal = rules_removing_section(rules, kind, id);
    if (removal)
        return line_of("the %s '%s' is removed at %s:%d", KINDS[kind]->name, id,
                       removal->origin.file, removal->origin.line);
    const IniSection *heir = rules_heir_of(rules, kind, id);
    if (heir)
        return merged_id_line(heir, id);
    int32_t count = rules_count(rules, kind);
    Suggestion suggestion = similar_id(rules, kind, id);
    Line line =
        line_of("unknown %s '%s'%s", KINDS[kind]->name, id, suggestion_line(&suggestion).text);
    for (int32_t i = 0; i < count && count <= FEW && !suggestion.best; i++)
        line = line_of("%s%s%s", line.text, i ? ", " : "; use one of ",
                       rules_header(rules, kind, i)->id);
    return line;
}
