#include "store/migrations.h"

#include <string.h>

const Migration SAVE_MIGRATIONS[] = {NULL};

static bool starts_with_word(const char *text, const char *word)
{
    size_t length = strlen(word);
    return strncmp(text, word, length) == 0 && (text[length] == ' ' || text[length] == ']');
}

/* The rules were written by rules_dump(), so each line is a header, "key = value" or blank. With no
 * `key`, `replacement` is a line to add under each header. */
static void rewrite(json_t *file, const char *kind, const char *key, const char *replacement)
{
    json_t *rules = json_object_get(file, "rules");
    Text out = {0};
    bool inside = false;
    for (const char *line = json_string_value(rules), *end; line && *line; line = end + !!*end) {
        end = line + strcspn(line, "\n");
        if (*line == '[')
            inside = starts_with_word(line + 1, kind);
        if (!inside || !key || !starts_with_word(line, key))
            text_add(&out, "%.*s\n", (int)(end - line), line);
        else if (replacement)
            text_add(&out, "%s%.*s\n", replacement, (int)(end - line - strlen(key)),
                     line + strlen(key));
        if (inside && !key && *line == '[')
            text_add(&out, "%s\n", replacement);
    }
    json_string_set(rules, text_string(&out));
    text_free(&out);
}

void rules_rename_key(json_t *file, const char *kind, const char *key, const char *new_key)
{
    rewrite(file, kind, key, new_key);
}

void rules_add_key(json_t *file, const char *kind, const char *entry)
{
    rewrite(file, kind, NULL, entry);
}
