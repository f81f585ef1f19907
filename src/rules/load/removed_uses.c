#include "rules/load/removed_uses.h"

#include "rules/rules.h"

#include <string.h>
#include <strings.h>

/* These only add colour to a run, so a mod need not know of them to remove what they name. */
static bool is_incidental(KindId kind)
{
    return kind == KIND_TRIGGER || kind == KIND_EVENT || kind == KIND_AMBITION ||
           kind == KIND_FEAT || kind == KIND_OMEN || kind == KIND_TWIST;
}

/* The removal for which a value is refused, if the value is to go with it; or NULL. */
static const IniSection *removal_named(Rules *rules, KindId kind, const IniEntry *entry,
                                       const Field *field, const char *text)
{
    ValueParser parser = {.rules = rules, .field = field};
    void *value = memory_new(1, KINDS[kind]->size);
    bool reads = read_as_meant(&parser, text, value);
    free(value);
    if (reads || !parser.removal)
        return NULL;
    bool is_earlier = entry->origin.order < parser.removal->origin.order;
    return removes_uses(parser.removal) || (is_incidental(kind) && is_earlier) ? parser.removal
                                                                               : NULL;
}

static const char *list_without_removed(Rules *rules, KindId kind, const Field *field,
                                        const IniEntry *entry)
{
    const char *list = entry->value;
    Text kept = {0};
    char *rest = arena_string(&rules->arena, list);
    for (char *item; (item = next_item(&rest));)
        if (!removal_named(rules, kind, entry, field, item))
            text_add(&kept, "%s%s", kept.length ? ", " : "", item);
    list = arena_text(&rules->arena, text_string(&kept), (size_t)kept.length);
    text_free(&kept);
    return list;
}

/* Left empty, `requires` and `types` would widen a rule that they were meant to narrow. */
static bool needs_an_item(const Field *field)
{
    return field->fallback == REQUIRED || *field->fallback || strcmp(field->key, "requires") == 0 ||
           strcmp(field->key, "types") == 0;
}

static bool is_replaced(const IniSection *section, const IniEntry *entry)
{
    for (const IniEntry *later = entry + 1; later < section->entries.items + section->entries.count;
         later++)
        if (strcmp(later->key, entry->key) == 0)
            return true;
    return false;
}

/* The removal that takes the section with it, or NULL. A lone section and a [civ] always stay. */
static const IniSection *sweep_section(Rules *rules, KindId kind, IniSection *section)
{
    bool stays = KINDS[kind]->limit == 0 || kind == KIND_CIV;
    EACH (IniEntry, entry, section->entries) {
        const Field *field = field_named(kind, entry->key);
        const IniSection *removal =
            field ? removal_named(rules, kind, entry, field, entry->value) : NULL;
        if (!removal || is_replaced(section, entry))
            continue;
        bool is_list = field_is_list(field) && field->type != &TESTS_VALUE && kind != KIND_EVENT;
        const char *left = is_list ? list_without_removed(rules, kind, field, entry) : "";
        if (!stays && !*left && (!is_list || needs_an_item(field)))
            return removal;
        if (*left || (field->fallback && !*field->fallback))
            entry->value = left;
    }
    return NULL;
}

static int compare_removals(const void *a, const void *b)
{
    return strcasecmp(((const IniSection *)a)->id, ((const IniSection *)b)->id);
}

bool sweep_removed_uses(Rules *rules, MergedSections merged[KIND_COUNT])
{
    IniSectionList gone[KIND_COUNT] = {{0}};
    for (KindId kind = 0; kind < KIND_COUNT; kind++)
        for (int32_t i = merged[kind].kept.count - 1; i >= 0; i--) {
            const IniSection *cause = sweep_section(rules, kind, &merged[kind].kept.items[i]);
            if (!cause)
                continue;
            IniSection removal = *cause;
            removal.id = merged[kind].kept.items[i].id;
            ARRAY_PUSH(gone[kind], removal);
            ARRAY_REMOVE(merged[kind].kept, i);
        }
    bool any = false;
    for (KindId kind = 0; kind < KIND_COUNT; kind++) {
        any |= gone[kind].count > 0;
        EACH (const IniSection, removal, gone[kind])
            ARRAY_PUSH(merged[kind].removed, *removal);
        ARRAY_SORT(merged[kind].removed, compare_removals);
        ARRAY_FREE(gone[kind]);
    }
    return any;
}
