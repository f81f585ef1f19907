/* The form of one section: a row for each key of its kind, and for any other line that it has. */
#include "ui/editor/editor_state.h"
#include "ui/widgets/help.h"

#include <string.h>

#define FORM_SCOPE (IN_MENU | IN_SEARCH | IN_FORM | IN_SECTION_FORM)

enum { HELP_ROWS = 4, FORM_COLUMNS = 80 };

static const char FORM_HELP[] =
    "Each row is a key of the section. {accept} asks for its value, {left} and {right} step "
    "through "
    "the values, and {delete} takes the key out, which leaves the default that is shown faintly. "
    "{search} finds a key, and {next} goes to the next that is set. The first row renames the "
    "section wherever it is named, or deletes it.";

/* The header's row has no field, and nor has a line that is no key of the kind. */
typedef struct {
    const Field *field;
    int32_t line; /* NONE if the key is left out */
} KeyRow;

typedef struct {
    Editor *editor;
    const DraftLine *header;
    int32_t section; /* where that now is, or NONE */
    ARRAY(KeyRow) rows;
    ListCursor list;
    int32_t key_columns;
} SectionForm;

static void add_rows(SectionForm *form, const Field *field)
{
    const Draft *draft = &form->editor->draft;
    int32_t before = form->rows.count;
    for (int32_t i = form->section + 1, end = section_end(draft, form->section); i < end; i++) {
        const DraftLine *line = draft_line(draft, i);
        if (line->role > ROLE_COMMENT && field_of_line(form->header->kind, line) == field)
            ARRAY_PUSH(form->rows, (KeyRow){field, i});
    }
    if (field && (form->rows.count == before || field->type->repeats))
        ARRAY_PUSH(form->rows, (KeyRow){field, NONE});
    if (field)
        form->key_columns = most(form->key_columns, text_columns(field->key) + 3);
}

/* False if the section is gone, or its header no longer reads. */
static bool find_rows(SectionForm *form)
{
    KindId kind = form->header->kind;
    form->section = draft_index_of(&form->editor->draft, form->header);
    if (form->section == NONE || kind == KIND_COUNT)
        return false;
    form->rows.count = 0;
    ARRAY_PUSH(form->rows, (KeyRow){NULL, form->section});
    add_rows(form, NULL);
    for (int32_t i = 0; i < KINDS[kind]->field_count; i++)
        add_rows(form, &KINDS[kind]->fields[i]);
    form->list.count = form->rows.count;
    form->list.chosen = least(form->list.chosen, form->rows.count - 1);
    return true;
}

static const Finding *finding_of_row(const SectionForm *form, const KeyRow *row)
{
    return row->line == NONE ? NULL : finding_within(form->editor, row->line, row->line + 1);
}

static void draw_row(const void *context, Pen *pen, int32_t item)
{
    const SectionForm *form = context;
    const KeyRow *row = &form->rows.items[item];
    const Finding *finding = finding_of_row(form, row);
    const DraftLine *line = row->line == NONE ? NULL : draft_line(&form->editor->draft, row->line);
    pen_print(pen, finding ? finding_look(finding) : LOOK_PLAIN, finding ? "! " : "  ");
    if (!row->field) {
        pen_print(pen, item == 0 ? LOOK_TITLE : LOOK_PLAIN, "%s",
                  draft_line(&form->editor->draft, row->line)->text);
        return;
    }
    pen_column(pen, form->key_columns, line ? LOOK_PLAIN : LOOK_FAINT, "%s",
               line ? line->name : row->field->key);
    Line usual = default_value(form->editor, form->section, row->field);
    if (line)
        pen_print(pen, finding ? finding_look(finding) : LOOK_STRONG, "%s", line->value);
    else if (!row->field->fallback && !*usual.text && !row->field->type->repeats)
        pen_print(pen, LOOK_WARNING, "(needed)");
    else if (*usual.text)
        pen_print(pen, LOOK_FAINT, "%s", usual.text);
    else
        pen_print(pen, LOOK_RULE, "; %.*s", (int)strcspn(row->field->help, "\n"), row->field->help);
}

/* NONE for a comment or a blank line. */
static int32_t row_of_line(const SectionForm *form, int32_t line)
{
    for (int32_t i = 0; i < form->rows.count; i++)
        if (form->rows.items[i].line == line)
            return i;
    return NONE;
}

/* The section as the file has it, and where it is on the map. */
static void draw_beside(const SectionForm *form, Rect area)
{
    enum { FEWEST_MAP_ROWS = 7 };
    Editor *editor = form->editor;
    Pen pen = pen_in(&editor->ui->canvas, area);
    for (int32_t i = form->section, end = section_end(&editor->draft, i);
         i < end && pen_rows_left(&pen) > 0; i++) {
        const DraftLine *line = draft_line(&editor->draft, i);
        if (row_of_line(form, i) != NONE)
            pen_link(&pen, ACTION_ITEM, row_of_line(form, i));
        pen.indent = 2;
        pen_flow(&pen, look_of_line(line), line->text);
        pen_newline(&pen);
    }
    cut_top(&area, pen.y + 1);
    if (area.height >= FEWEST_MAP_ROWS && hex_of_section(editor, form->section) != NONE)
        draw_map_at(editor, area, hex_of_section(editor, form->section));
}

static void draw_form(void *context)
{
    SectionForm *form = context;
    Editor *editor = form->editor;
    Canvas *canvas = &editor->ui->canvas;
    bool found = find_rows(form);
    Rect body = rect_inset(draw_editor_frame(editor), 1, 0);
    editor->ui->backdrop = (Backdrop){draw_form, form};
    if (!found)
        return;
    Pen pen = pen_in(canvas, cut_footer(canvas, &body, most(HELP_ROWS, body.height / 5)));
    list_draw(&form->list, canvas,
              cut_column(canvas, &body, least(FORM_COLUMNS, body.width * 3 / 5)), true, draw_row,
              form);
    draw_beside(form, body);
    const KeyRow *row = &form->rows.items[form->list.chosen];
    const Finding *finding = finding_of_row(form, row);
    if (!finding)
        finding = finding_within(editor, form->section, section_end(&editor->draft, form->section));
    if (finding)
        pen_wrap(&pen, finding_look(finding), "%s", finding->text.text);
    Text help = {0};
    if (row->field)
        add_field_help(&help, row->field);
    pen_flow(&pen, LOOK_PLAIN, row->field ? help.bytes : KINDS[form->header->kind]->help);
    text_free(&help);
    bool is_header = form->list.chosen == 0;
    DRAW_HINTS(
        editor->ui, {ACTION_ACCEPT, is_header ? "rename" : "change"},
        {only_if(row->field != NULL, ACTION_RIGHT), "step"},
        {only_if(row->line != NONE, ACTION_DELETE), is_header ? "delete the section" : "take out"},
        {ACTION_SEARCH, "find a key"}, {ACTION_BACK, "done"}, {ACTION_NEXT, "next set"},
        {only_if(row->field && field_takes_id(row->field), ACTION_OPEN_NAMED), NULL},
        {ACTION_COPY, NULL}, {ACTION_UNDO_EDIT, NULL}, {ACTION_HELP, NULL});
}

void edit_raw_line(Editor *editor, int32_t line)
{
    Line title = line_of("Line %d", line + 1);
    const Finding *finding = finding_within(editor, line, line + 1);
    Picker picker = {
        .title = title.text,
        .help = finding ? finding->text.text
                        : "The line as it is to stand in the file. An empty one is deleted.",
        .current = draft_line(&editor->draft, line)->text};
    if (!picker_run(editor->ui, &picker))
        return;
    if (*picker.answer)
        draft_replace(&editor->draft, line, picker.answer);
    else
        draft_delete(&editor->draft, line);
}

static void rename_section(SectionForm *form)
{
    Draft *draft = &form->editor->draft;
    KindId kind = form->header->kind;
    if (KINDS[kind]->limit == 0) {
        editor_say(form->editor, LOOK_FAINT, "There is only one [%s], so it has no id.",
                   KINDS[kind]->name);
        return;
    }
    Picker picker = {.title = "Rename",
                     .help = "Its id changes wherever the file names it.",
                     .current = form->header->value};
    if (!picker_run(form->editor->ui, &picker))
        return;
    Line id = id_for_kind(kind, picker.answer);
    int32_t other = section_find(draft, kind, id.text);
    if (other != NONE && other != form->section) {
        editor_say(form->editor, LOOK_WARNING, "There is a %s already.",
                   title_at(form->editor, other).text);
    } else if (!*id.text) {
        editor_say(form->editor, LOOK_WARNING, "A [%s] cannot have that id.", KINDS[kind]->name);
    } else {
        section_rename(draft, form->section, id.text);
        form->header = draft_line(draft, form->section);
    }
}

static void set_row(SectionForm *form, KeyRow row, const char *value)
{
    Draft *draft = &form->editor->draft;
    if (row.line != NONE && *value)
        draft_set_value(draft, row.line, value);
    else if (row.line != NONE)
        draft_delete(draft, row.line);
    else if (*value && row.field->type->repeats)
        draft_insert_entry(draft, section_end(draft, form->section), row.field->key, value);
    else
        section_set(draft, form->section, row.field->key, value);
}

static const char *value_of_row(const SectionForm *form, KeyRow row)
{
    return row.line == NONE ? "" : draft_line(&form->editor->draft, row.line)->value;
}

static void change_row(SectionForm *form)
{
    KeyRow row = form->rows.items[form->list.chosen];
    Picker picker = {.current = value_of_row(form, row)};
    if (form->list.chosen == 0)
        rename_section(form);
    else if (!row.field)
        edit_raw_line(form->editor, row.line);
    else if (ask_value(form->editor, form->section, row.field, &picker))
        set_row(form, row, trim(picker.answer));
}

static void step_row(SectionForm *form, int32_t step)
{
    KeyRow row = form->rows.items[form->list.chosen];
    Line next = {""};
    if (row.field)
        next = stepped_value(form->editor, row.field,
                             row.line == NONE
                                 ? default_value(form->editor, form->section, row.field).text
                                 : value_of_row(form, row),
                             step);
    if (*next.text)
        set_row(form, row, next.text);
    else
        editor_say(form->editor, LOOK_FAINT, "This row has no steps. {accept} changes it.");
}

static void remove_row(SectionForm *form)
{
    KeyRow row = form->rows.items[form->list.chosen];
    if (form->list.chosen == 0)
        delete_section(form->editor, form->section);
    else if (row.line != NONE)
        draft_delete(&form->editor->draft, row.line);
}

static void find_key(SectionForm *form)
{
    Picker picker = {.title = "Find a key", .mode = PICK_LISTED};
    for (int32_t i = 0; i < form->rows.count; i++)
        if (form->rows.items[i].field) {
            const Field *field = form->rows.items[i].field;
            picker_add(&picker, i, field->key,
                       line_of("%.*s", (int)strcspn(field->help, "\n"), field->help).text)
                ->detail = field->help;
        }
    if (!picker_run(form->editor->ui, &picker))
        return;
    form->list.chosen = picker.item;
    change_row(form);
}

/* Of the sections that the row names, the first that the file lacks; or else the first. */
static void open_named(SectionForm *form)
{
    Editor *editor = form->editor;
    KeyRow row = form->rows.items[form->list.chosen];
    if (!row.field || !field_takes_id(row.field)) {
        editor_say(editor, LOOK_FAINT, "This row names no section.");
        return;
    }
    KindId kind = row.field->refers_to;
    Line ids = line_of("%s", value_of_row(form, row)), id = {""};
    for (char *rest = ids.text, *item; (item = next_item(&rest));)
        if (!*id.text || (section_find(&editor->draft, kind, id.text) != NONE &&
                          section_find(&editor->draft, kind, item) == NONE))
            id = line_of("%s", item);
    if (!*id.text && ask_id(editor, kind, &id))
        set_row(form, row, id.text);
    if (*id.text)
        edit_section(editor, find_or_add_section(editor, kind, id.text));
}

/* The copy takes the place of the section in the form. */
static void copy_section(SectionForm *form)
{
    Editor *editor = form->editor;
    KindId kind = form->header->kind;
    bool is_placed = kind <= KIND_CAMP && hex_of_section(editor, form->section) != NONE;
    if (KINDS[kind]->limit == 0 || kind == KIND_HEX) {
        editor_say(editor, LOOK_FAINT, "A [%s] cannot be copied.", KINDS[kind]->name);
    } else if (!is_placed || choose_hex(editor, "the copy")) {
        int32_t copy = section_copy(&editor->draft, form->section);
        if (is_placed)
            section_set(&editor->draft, copy, "at",
                        point_line(hex_point(&editor->grid, editor->cursor)).text);
        form->header = draft_line(&editor->draft, copy);
        editor_say(editor, LOOK_GOOD, "This is the copy.");
    }
}

/* The header's row always has a line. */
static void go_to_set_row(SectionForm *form, int32_t step)
{
    do
        form->list.chosen = step_with_wrap(form->list.chosen, step, form->rows.count);
    while (form->rows.items[form->list.chosen].line == NONE);
}

static void obey(SectionForm *form, Input input)
{
    Action action = list_handle(&form->list, input);
    if (action == ACTION_ACCEPT)
        change_row(form);
    else if (action == ACTION_NEXT || action == ACTION_PREVIOUS)
        go_to_set_row(form, step_of(action));
    else if (step_of(action))
        step_row(form, step_of(action));
    else if (action == ACTION_DELETE)
        remove_row(form);
    else if (action == ACTION_SEARCH)
        find_key(form);
    else if (action == ACTION_OPEN_NAMED)
        open_named(form);
    else if (action == ACTION_COPY)
        copy_section(form);
    else if (action == ACTION_HELP)
        show_help(form->editor->ui, "A section's form", FORM_HELP, FORM_SCOPE);
    else if (input.kind == INPUT_KEY && input.key && input.action == ACTION_NONE)
        editor_say(form->editor, LOOK_FAINT,
                   "%s does nothing here. {accept} changes the row, and {search} finds a key.",
                   key_line(input.key).text);
}

void edit_section(Editor *editor, int32_t line)
{
    int32_t section = section_around(&editor->draft, line);
    if (section == NONE || draft_line(&editor->draft, section)->kind == KIND_COUNT) {
        edit_raw_line(editor, line);
        return;
    }
    editor_refresh(editor);
    go_to_hex(editor, hex_of_section(editor, section));
    Backdrop behind = editor->ui->backdrop;
    SectionForm form = {editor, draft_line(&editor->draft, section)};
    find_rows(&form);
    form.list.chosen = most(1, row_of_line(&form, line));
    while (find_rows(&form)) {
        draw_form(&form);
        Input input = editor_wait(editor, FORM_SCOPE);
        if (input.action == ACTION_BACK || input.kind == INPUT_RIGHT_CLICK)
            break;
        if (input.kind != INPUT_REDRAW)
            obey(&form, input);
    }
    ARRAY_FREE(form.rows);
    editor->ui->backdrop = behind;
}
