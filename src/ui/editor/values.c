/* Asking for the value of a key, as its row of the field table describes it. */
#include "ui/editor/editor_state.h"

#include <string.h>

/* The items of options that stand for more than their text. */
enum { PLAIN_OPTION, ON_THE_MAP };

static Line rule_note(const RuleHeader *rule)
{
    return line_of("%s", *rule->description ? rule->description : rule->name);
}

void offer_ids(const Editor *editor, Picker *picker, KindId kind)
{
    const Draft *draft = &editor->draft;
    const Rules *base = editor->base;
    EACH_SECTION (section, draft)
        if (draft_line(draft, section)->kind == kind &&
            rules_find(base, kind, draft_line(draft, section)->value) == NONE)
            picker_add(picker, PLAIN_OPTION, draft_line(draft, section)->value,
                       section_summary(draft, section).text);
    for (int32_t id = 0; id < rules_count(base, kind); id++)
        picker_add(picker, PLAIN_OPTION, rules_id(base, kind, id),
                   rule_note(rules_header(base, kind, id)).text);
}

/* The line of a field's help that begins "choice: ", without that; or "". */
static Line choice_help(const Field *field, const char *choice)
{
    size_t length = strlen(choice);
    for (const char *at = field->help; at; at = strchr(at, '\n')) {
        at += *at == '\n';
        if (strncmp(at, choice, length) == 0 && strncmp(at + length, ": ", 2) == 0)
            return line_of("%.*s", (int)strcspn(at + length + 2, "\n"), at + length + 2);
    }
    return (Line){""};
}

/* The name of a type lists the words that it takes besides its ids or numbers. */
static void offer_keywords(Picker *picker, const Field *field)
{
    static const char *const WORDS[] = {"yes",  "no",     "all",     "mixed",   "barbarians",
                                        "self", "rivals", "enemies", "capital", NULL};
    Line name = line_of("%s", field->type->name);
    for (char *rest = name.text, *word; (word = strsep(&rest, " ,"));)
        if (names_find(WORDS, word) != NONE)
            picker_add(picker, PLAIN_OPTION, word, "");
}

static void offer_values(const Editor *editor, Picker *picker, const Field *field)
{
    for (const char *const *choice = field->choices; choice && *choice; choice++) {
        Line help = choice_help(field, *choice);
        PickOption *option = picker_add(picker, PLAIN_OPTION, *choice, help.text);
        option->detail = *help.text ? option->note : NULL;
    }
    for (KindId kind = 0; kind < KIND_COUNT; kind++)
        if (field_can_name(field, kind))
            offer_ids(editor, picker, kind);
    offer_keywords(picker, field);
}

Line default_value(const Editor *editor, int32_t section, const Field *field)
{
    const Rules *base = editor->base;
    const DraftLine *header = draft_line(&editor->draft, section);
    int32_t id = KINDS[header->kind]->limit ? rules_find(base, header->kind, header->value) : 0;
    const RuleHeader *rule = id == NONE ? NULL : rules_header(base, header->kind, id);
    if (!rule || !rule->source || header->kind == KIND_ATTACK)
        return line_of("%s", field->fallback ? field->fallback : "");
    Text text = {0};
    field->type->write(base, field, (const char *)rule + field->offset, &text);
    Line value = line_of("%s", text_string(&text));
    text_free(&text);
    return value;
}

static bool is_whole_number(const Field *field)
{
    return strncmp(field->type->name, "number", strlen("number")) == 0 ||
           field->type == &PERCENT_VALUE || field->type == &TURNS_VALUE;
}

void add_field_help(Text *out, const Field *field)
{
    Line type = line_of("%s", field->type->name);
    if (is_whole_number(field))
        type = line_of("%s, %d to %d", type.text, field->low, field->high);
    else if (field->type == &DURATION_VALUE || field->type == &RATE_VALUE)
        type = line_of("like 90s or 5 turns");
    bool by_choice = field->choices && *choice_help(field, field->choices[0]).text;
    text_add(out, "%s (%s)", by_choice ? "Its list explains each" : field->help, type.text);
}

static bool ask_point(Editor *editor, int32_t section, const Field *field, Picker *picker)
{
    go_to_hex(editor, hex_at(&editor->grid, point_in(picker->current)));
    if (!choose_hex(editor, line_of("'%s' of %s", field->key, title_at(editor, section).text).text))
        return false;
    text_copy(picker->answer, sizeof picker->answer,
              point_line(hex_point(&editor->grid, editor->cursor)).text);
    return true;
}

bool ask_value(Editor *editor, int32_t section, const Field *field, Picker *picker)
{
    bool on_map = editor->cursor != NONE && field_takes_hex(field);
    if (on_map && field->type == &POINT_VALUE)
        return ask_point(editor, section, field, picker);
    Line title = line_of("%s %s", title_at(editor, section).text, field->key),
         usual = default_value(editor, section, field);
    picker->title = title.text;
    Text help = {0};
    add_field_help(&help, field);
    picker->help = picker_keep(picker, help.bytes);
    text_free(&help);
    picker->mode = field_is_list(field) && field_takes_id(field) ? PICK_SEVERAL : PICK_OR_TYPE;
    picker->current = *picker->current ? picker->current : usual.text;
    if (on_map)
        picker_add(picker, ON_THE_MAP, "(a hex on the map)", "")->look = LOOK_KEY;
    offer_values(editor, picker, field);
    return picker_run(editor->ui, picker) &&
           (picker->item != ON_THE_MAP || ask_point(editor, section, field, picker));
}

Line stepped_value(const Editor *editor, const Field *field, const char *value, int32_t step)
{
    if (is_whole_number(field)) {
        char *unit;
        int32_t number = saturate(strtol(value, &unit, 10));
        number = *value ? clamp(number, field->low - step, field->high - step) + step
                        : clamp(step, field->low, field->high);
        return line_of("%d%s", number, unit > value ? unit : "");
    }
    Picker picker = {0};
    if (!field_is_list(field))
        offer_values(editor, &picker, field);
    int32_t count = picker.options.count, at = step > 0 ? count - 1 : 0;
    for (int32_t i = 0; i < count; i++)
        at = strcasecmp(picker.options.items[i].value, value) == 0 ? i : at;
    Line next =
        line_of("%s", count > 1 ? picker.options.items[step_with_wrap(at, step, count)].value : "");
    ARRAY_FREE(picker.options);
    arena_free(&picker.arena);
    return next;
}
