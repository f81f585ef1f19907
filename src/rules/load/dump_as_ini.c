/* Writes Rules back as INI: kinds and keys in the order of their tables, rules in their own. */
#include "rules/rules.h"

#include <string.h>

/* Drops the optional spaces from the last line, which was as long as can be when typed without. */
static void drop_optional_spaces(Text *out, int32_t start, const Field *field)
{
    char *equals = strchr(out->bytes + start, '=');
    char *to = equals - 1;
    *to++ = '=';
    for (const char *from = equals + 2; *from; from++)
        if (*from != ' ' || to[-1] != ',' || field->type == &TEXT_VALUE)
            *to++ = *from;
    *to = '\0';
    out->length = (int32_t)(to - out->bytes);
}

static void dump_field(const Rules *rules, const RuleHeader *rule, const Field *field, Text *value,
                       Text *out)
{
    text_clear(value);
    field->type->write(rules, field, (const char *)rule + field->offset, value);
    for (char *rest = value->length ? value->bytes : NULL; rest;) {
        int32_t start = out->length;
        text_add(out, "%s = ", field->key);
        text_add_value(out, strsep(&rest, "\n"));
        if (out->length - start > MAX_LINE_BYTES)
            drop_optional_spaces(out, start, field);
        text_add(out, "\n");
    }
}

void rules_dump(const Rules *rules, Text *out)
{
    Text value = {0};
    for (KindId kind = 0; kind < KIND_COUNT; kind++)
        for (int32_t id = 0; id < rules_count(rules, kind); id++) {
            const RuleHeader *rule = rules_header(rules, kind, id);
            if (!rule->source)
                continue;
            text_add(out, "%s%s\n", out->length ? "\n" : "", section_title(kind, rule->id).text);
            for (int32_t i = 0; i < KINDS[kind]->field_count; i++)
                dump_field(rules, rule, &KINDS[kind]->fields[i], &value, out);
        }
    text_free(&value);
}
