/* Values made of words: flags, texts, choices, ids, and lists of them. */
#include "rules/ini/plain_spelling.h"
#include "rules/rules.h"
#include "rules/value_types.h"

#include <string.h>
#include <strings.h>

bool refuse(ValueParser *parser, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    parser->complaint = line_of_va_list(format, arguments);
    va_end(arguments);
    return false;
}

bool is_none(const char *text)
{
    return !*text || strcasecmp(text, "none") == 0;
}

void unset_value(const ValueType *type, void *value)
{
    if (type->unset)
        memcpy(value, type->unset, type->size);
}

static bool read_or_clear(ValueParser *parser, char *text, void *value)
{
    const Field *field = parser->field;
    bool optional = field->fallback && !*field->fallback;
    if (!optional || !(field->type == &TEXT_VALUE ? !*text : is_none(text)))
        return *text ? field->type->read(parser, text, value) : refuse(parser, "it needs a value");
    unset_value(field->type, value);
    return true;
}

bool read_as_meant(ValueParser *parser, const char *text, void *value)
{
    const Field *field = parser->field;
    char copy[MAX_LINE_BYTES + 1];
    text_copy(copy, sizeof copy, text);
    if (read_or_clear(parser, copy, value))
        return true;
    if (field->type == &TEXTS_VALUE || (field->type == &TEXT_VALUE && !is_glyph(field)))
        return false;
    text_copy(copy, sizeof copy, text);
    char *plain = spell_plainly(copy);
    return *plain && strcmp(plain, text) != 0 && read_or_clear(parser, plain, value);
}

char *next_item(char **list)
{
    while (*list) {
        char *item = trim(strsep(list, ","));
        if (*item)
            return unquote(item);
    }
    return NULL;
}

void *allocate_list_items(ValueParser *parser, const char *list, size_t item_size)
{
    size_t count = 1;
    for (; *list; list++)
        count += *list == ',';
    return arena_new(&parser->rules->arena, count, item_size);
}

static bool flag_read(ValueParser *parser, char *text, void *value)
{
    static const char *const NO_AND_YES[] = {"no", "yes", "false", "true", "off", "on",
                                             "n",  "y",   "0",     "1",    NULL};
    int32_t word = names_find(NO_AND_YES, text);
    *(bool *)value = word % 2 == 1;
    return word != NONE || refuse(parser, "'%s' is neither yes nor no", excerpt(text).text);
}

static void flag_write(const Rules *rules, const Field *field, const void *value, Text *out)
{
    (void)rules, (void)field;
    text_add(out, "%s", *(const bool *)value ? "yes" : "no");
}

const ValueType FLAG_VALUE = {"yes or no", flag_read, flag_write, UNSET_IS(bool, false)};

static bool text_read(ValueParser *parser, char *text, void *value)
{
    size_t length = strlen(text);
    if (length > (size_t)parser->field->high)
        return refuse(parser, "the text has %zu bytes; the limit is %d", length,
                      parser->field->high);
    if (length == 0)
        return refuse(parser, "it needs a value");
    char *kept = arena_text(&parser->rules->arena, text, length);
    for (char *tab = kept; (tab = strchr(tab, '\t'));)
        *tab = ' ';
    *(const char **)value = kept;
    return true;
}

static void text_write(const Rules *rules, const Field *field, const void *value, Text *out)
{
    (void)rules, (void)field;
    text_add(out, "%s", *(const char *const *)value);
}

const ValueType TEXT_VALUE = {"text", text_read, text_write, UNSET_IS(const char *, "")};

static bool texts_read(ValueParser *parser, char *text, void *value)
{
    TextList *list = value;
    *list = (TextList){.items = allocate_list_items(parser, text, sizeof *list->items)};
    for (char *item; (item = next_item(&text));) {
        if (*item == '"' && !closing_quote(item))
            return refuse(parser, "a comma ends a name even within quotes, which leaves %s",
                          excerpt(item).text);
        if (!text_read(parser, item, &list->items[list->count++]))
            return false;
    }
    return list->count > 0 || refuse(parser, "it needs at least one name");
}

static void texts_write(const Rules *rules, const Field *field, const void *value, Text *out)
{
    (void)rules, (void)field;
    EACH (const char *, item, *(const TextList *)value) {
        Line typed = line_of("%s", *item);
        text_add(out, "%s", out->length ? ", " : "");
        if (strcmp(unquote(trim(typed.text)), *item) == 0 && **item != '"')
            text_add(out, "%s", *item);
        else
            text_add_value(out, *item);
    }
}

const ValueType TEXTS_VALUE = {"list of texts", texts_read, texts_write, UNSET_IS(AnyArray, 0)};

bool read_choice(ValueParser *parser, const char *text, const char *const *choices, int32_t *choice)
{
    *choice = names_find(choices, text);
    if (*choice != NONE)
        return true;
    Suggestion suggestion = {.word = text};
    Text all = {0};
    for (; *choices; choices++) {
        suggestion_consider(&suggestion, *choices);
        text_add(&all, "%s%s", all.length ? ", " : "; use one of ", *choices);
    }
    refuse(parser, "unknown value '%s'%s", text,
           suggestion.best ? suggestion_line(&suggestion).text : text_string(&all));
    text_free(&all);
    return false;
}

static bool choice_read(ValueParser *parser, char *text, void *value)
{
    return read_choice(parser, text, parser->field->choices, value);
}

static void choice_write(const Rules *rules, const Field *field, const void *value, Text *out)
{
    (void)rules;
    if (*(const int32_t *)value != NONE)
        text_add(out, "%s", field->choices[*(const int32_t *)value]);
}

const ValueType CHOICE_VALUE = {"choice", choice_read, choice_write, UNSET_IS(int32_t, NONE)};

bool read_id(ValueParser *parser, const char *text, KindId kind, int32_t *id)
{
    *id = rules_find(parser->rules, kind, text);
    if (*id != NONE) {
        parser->rules->referred_to[kind][*id] = true;
        return true;
    }
    if (!parser->removal)
        parser->removal = rules_removing_section(parser->rules, kind, text);
    return refuse(parser, "%s", rules_unknown_id_line(parser->rules, kind, text).text);
}

static bool id_read(ValueParser *parser, char *text, void *value)
{
    if (strchr(text, ','))
        return refuse(parser, "it takes one %s, not a list", KINDS[parser->field->refers_to]->name);
    return read_id(parser, text, parser->field->refers_to, value);
}

static void id_write(const Rules *rules, const Field *field, const void *value, Text *out)
{
    if (*(const int32_t *)value != NONE)
        text_add(out, "%s", rules_header(rules, field->refers_to, *(const int32_t *)value)->id);
}

const ValueType ID_VALUE = {"id", id_read, id_write, UNSET_IS(int32_t, NONE)};

static bool ids_read(ValueParser *parser, char *text, void *value)
{
    IdList *list = value;
    *list = (IdList){.items = allocate_list_items(parser, text, sizeof *list->items)};
    Line faults = {""};
    for (char *item; (item = next_item(&text));) {
        int32_t id;
        if (read_id(parser, item, parser->field->refers_to, &id) &&
            (parser->field->type == &ID_SERIES_VALUE || !id_list_has(list, id) ||
             refuse(parser, "'%s' is listed twice", item)))
            list->items[list->count++] = id;
        else if (strlen(faults.text) < sizeof faults.text / 2)
            faults = line_of("%s%s%s", faults.text, *faults.text ? " Also: " : "",
                             parser->complaint.text);
        else
            break;
    }
    if (*faults.text)
        return refuse(parser, "%s", faults.text);
    return list->count > 0 || refuse(parser, "it needs at least one id");
}

static void ids_write(const Rules *rules, const Field *field, const void *value, Text *out)
{
    EACH_ID (id, *(const IdList *)value)
        text_add(out, "%s%s", out->length ? ", " : "",
                 rules_header(rules, field->refers_to, id)->id);
}

const ValueType IDS_VALUE = {"list of ids", ids_read, ids_write, UNSET_IS(AnyArray, 0)};
const ValueType ID_SERIES_VALUE = {"list of ids, which may repeat", ids_read, ids_write,
                                   UNSET_IS(AnyArray, 0)};

static bool owner_id_read(ValueParser *parser, char *text, void *value)
{
    *(int32_t *)value = BARBARIAN_OWNER;
    return strcasecmp(text, "barbarians") == 0 || id_read(parser, text, value);
}

static void owner_id_write(const Rules *rules, const Field *field, const void *value, Text *out)
{
    if (*(const int32_t *)value == BARBARIAN_OWNER)
        text_add(out, "barbarians");
    else
        id_write(rules, field, value, out);
}

const ValueType OWNER_ID_VALUE = {"id, or barbarians", owner_id_read, owner_id_write,
                                  UNSET_IS(int32_t, NONE)};
