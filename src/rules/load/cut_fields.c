#include "rules/load/cut_fields.h"

#include "rules/ini/cut_values.h"
#include "rules/rules.h"

#include <string.h>

static bool reads(ValueParser *parser, Line text, void *value)
{
    return *text.text && read_as_meant(parser, text.text, value);
}

static bool continues_row(const Rules *rules, const IniEntry *entry)
{
    if (terrain_of_letter(rules, *entry->comment) != NONE)
        return true;
    int32_t hexes = 0;
    for (const char *at = entry->comment; *at; at++)
        if (terrain_of_letter(rules, *at) != NONE)
            hexes++;
        else if (!strchr(" \t;#", *at))
            return false;
    return hexes > (entry->abuts_comment ? 0 : 1);
}

static bool continues_names(const IniEntry *entry)
{
    Line words = comment_words(entry);
    size_t length = strlen(entry->value);
    if (entry->quoted || (length > 0 && entry->value[length - 1] == '"'))
        return *words.text == '"';
    bool only_semicolons = !strchr(entry->value, ',') && strstr(entry->comment + 1, " ; ");
    return only_semicolons || comment_continues_text(entry);
}

/* A mistyped item is an item all the same, and so is any lone word in a list. */
static bool continues_value(ValueParser *parser, const IniEntry *entry, void *value)
{
    Line words = comment_words(entry);
    if (!entry->abuts_comment || !*words.text)
        return false;
    if (!field_is_list(parser->field))
        return reads(parser, words, value);
    words.text[strcspn(words.text, ",")] = '\0';
    return !strchr(words.text, ' ') || reads(parser, words, value) || parser->near_miss;
}

const char *cut_field_advice(ValueParser *parser, const IniEntry *entry, void *value)
{
    const Field *field = parser->field;
    if (!entry->comment)
        return NULL;
    if (field->type->repeats)
        return !entry->quoted && continues_row(parser->rules, entry) ? "put the row in quotes"
                                                                     : NULL;
    if (field->type == &TEXT_VALUE) {
        bool cut_glyph = is_glyph(field) && entry->abuts_comment && !entry->quoted &&
                         strlen(entry->value) < (size_t)field->high;
        return cut_glyph || comment_continues_text(entry) ? QUOTE_ADVICE : NULL;
    }
    if (field->type == &TEXTS_VALUE)
        return continues_names(entry)
                   ? "separate names with commas, and put one that holds ';' or '#' in quotes"
                   : NULL;
    if (!continues_value(parser, entry, value))
        return NULL;
    return field_is_list(field) ? COMMA_ADVICE
                                : "this key takes one value, so put a space before a comment";
}

bool comment_fits_list(ValueParser *parser, const IniEntry *entry, void *value)
{
    if (!entry->comment || *entry->comment != ';' || !*entry->value ||
        !field_is_list(parser->field) || parser->field->type == &TEXTS_VALUE)
        return false;
    Line words = comment_words(entry);
    return *words.text && reads(parser, line_of("%s, %s", entry->value, words.text), value);
}
