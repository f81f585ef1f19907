#include "rules/load/list_changes.h"

#include "rules/value_types.h"

#include <string.h>
#include <strings.h>

typedef ARRAY(const char *) Items;

/* The items live in `arena`, and keep their quotes. */
static void add_items(Items *items, const char *list, Arena *arena)
{
    char *rest = is_none(list) ? NULL : arena_string(arena, list);
    while (rest) {
        char *item = trim(strsep(&rest, ","));
        if (*item)
            ARRAY_PUSH(*items, item);
    }
}

/* An effect may be named without its amount. */
static bool is_named_by(const char *item, const char *name)
{
    size_t length = strlen(name);
    return strncasecmp(item, name, length) == 0 &&
           (!item[length] || (item[length] == ' ' && strspn(item + length + 1, "+-") > 0));
}

static bool take_item(Items *items, const char *name)
{
    int32_t before = items->count;
    for (int32_t i = before - 1; i >= 0; i--)
        if (is_named_by(items->items[i], name))
            ARRAY_REMOVE(*items, i);
    return items->count < before;
}

/* NULL once it has reported why not. */
static const char *changed_list(const char *old, const IniEntry *change, const Field *field,
                                bool adds, Arena *arena, ErrorReport *report)
{
    Items items = {0}, taken = {0};
    int32_t errors = report->errors;
    add_items(&items, old, arena);
    add_items(adds ? &items : &taken, change->value, arena);
    if (is_none(change->value))
        report_error(report, change->origin, "'%s=' needs a value", change->key);
    EACH (const char *, name, taken)
        if (!take_item(&items, *name))
            report_error(report, change->origin, "'%s' has no '%s' to take out; it is '%s'",
                         field->key, excerpt(*name).text, excerpt(old).text);
    Text list = {0};
    EACH (const char *, item, items)
        text_add(&list, "%s%s", list.length ? ", " : "", *item);
    if (list.length + (int32_t)strlen(field->key) >= MAX_LINE_BYTES)
        report_error(report, change->origin, "this makes '%s' longer than a line of %d bytes",
                     field->key, MAX_LINE_BYTES);
    const char *value =
        report->errors > errors ? NULL : arena_text(arena, text_string(&list), (size_t)list.length);
    text_free(&list);
    ARRAY_FREE(items);
    ARRAY_FREE(taken);
    return value;
}

void merge_entry(IniSection *whole, KindId kind, const IniEntry *entry, Arena *arena,
                 ErrorReport *report)
{
    size_t length = strlen(entry->key);
    char sign = entry->key[length - (length > 0)];
    IniEntry merged = *entry;
    const Field *field = NULL;
    if (sign == '+' || sign == '-') {
        merged.key = trim(arena_text(arena, entry->key, length - 1));
        field = field_named(kind, merged.key);
    }
    if (field && !field_is_list(field)) {
        report_error(report, entry->origin, "'%s' is not a list, so write '=' for '%c='",
                     field->key, sign);
        return;
    }
    IniEntry *last = NULL;
    for (int32_t i = 0; field && i < whole->entries.count; i++)
        last =
            strcmp(whole->entries.items[i].key, field->key) == 0 ? &whole->entries.items[i] : last;
    if (field) {
        const char *old = last ? last->value : field->fallback ? field->fallback : "";
        merged.value = changed_list(old, entry, field, sign == '+', arena, report);
    }
    if (merged.value && last && last->origin.order == entry->origin.order)
        *last = merged;
    else if (merged.value)
        whole->entries.items[whole->entries.count++] = merged;
}
