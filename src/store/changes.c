#include "store/changes.h"

#include "base/number.h"

#include <string.h>

/* docs/saves.md says which row a change needs. */
const Change GAME_CHANGES[] = {
    {0},
};

#define EACH_CHANGE_SINCE(change, edition)                                                         \
    for (const Change *change = (edition).changes; change && change->version; change++)            \
        if (change->version > (edition).version)

/* A column of positions in `names`, as one of words. What is neither is left to be refused. */
static json_t *named_column(json_t *column, const char *const *names)
{
    json_int_t position = json_integer_value(column);
    if (json_is_integer(column) && position >= NONE && position < names_count(names))
        return position == NONE ? json_null() : json_string(names[position]);
    if (!json_is_array(column) && !json_is_string(column))
        return json_incref(column);
    json_t *words = json_array();
    for (size_t i = 0; i < json_array_size(column); i++)
        json_array_append_new(words, named_column(json_array_get(column, i), names));
    if (json_is_array(column))
        return words;
    for (; *names; names++)
        json_array_append_new(words, json_string(*names));
    return json_pack("{sosO}", "words", words, "rows", column);
}

json_t *changes_update_struct(Edition edition, const char *name, json_t *object)
{
    json_t *updated = json_incref(object);
    EACH_CHANGE_SINCE (change, edition) {
        if (change->kind == CHANGE_KEY || strcmp(change->owner, name) != 0)
            continue;
        json_t *old = json_object_get(updated, change->from);
        if (!old)
            continue;
        json_t *copy = json_copy(updated);
        json_object_del(copy, change->from);
        if (change->to)
            json_object_set_new(copy, change->to,
                                change->names ? named_column(old, change->names)
                                              : json_incref(old));
        json_decref(updated);
        updated = copy;
    }
    return updated;
}

/* Whether the text starts with that whole word. */
static bool starts_with_word(const char *text, const char *word)
{
    size_t length = strlen(word);
    return strncmp(text, word, length) == 0 && strchr(" =]\n", text[length]);
}

/* The text is a dump, in which each heading and each key starts a line. */
static json_t *change_keys(const Change *change, const char *line)
{
    Text out = {0};
    for (bool inside = false; *line;) {
        size_t length = strcspn(line, "\n");
        const char *next = line + length + (line[length] == '\n');
        bool is_heading = *line == '[';
        if (is_heading)
            inside = *change->owner == '*' || starts_with_word(line + 1, change->owner);
        if (inside && change->from && starts_with_word(line, change->from)) {
            text_add(&out, "%s", change->to ? change->to : "");
            line = change->to ? line + strlen(change->from) : next;
        }
        text_add_bytes(&out, line, (size_t)(next - line));
        if (inside && is_heading && !change->from)
            text_add(&out, "%s\n", change->to);
        line = next;
    }
    json_t *changed = json_string_nocheck(text_string(&out));
    text_free(&out);
    return changed;
}

void changes_update_rules(Edition edition, json_t *file)
{
    EACH_CHANGE_SINCE (change, edition) {
        const char *rules = json_string_value(json_object_get(file, "rules"));
        if (rules && change->kind == CHANGE_KEY)
            json_object_set_new(file, "rules", change_keys(change, rules));
    }
}
