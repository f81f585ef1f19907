/* Finding a section, a line or a finding to edit; and adding and deleting sections. */
#include "ui/editor/editor_state.h"

#include <string.h>

enum { ADD_ONE = -2 };

bool ask_id(Editor *editor, KindId kind, Line *id)
{
    if (kind == KIND_HEX && editor->cursor != NONE) {
        bool chosen = choose_hex(editor, "the new [hex]");
        *id = point_line(hex_point(&editor->grid, editor->cursor));
        return chosen;
    }
    Line title = line_of("The id of the [%s]", KINDS[kind]->name),
         usual = section_free_id(&editor->draft, line_of("my_%s", KINDS[kind]->name).text);
    Picker picker = {.title = title.text, .help = "A word by which other sections can name it."};
    if (kind < KIND_SCENARIO) {
        picker.help = "Choose one to change it for this scenario, or type a new id.";
        offer_ids(editor, &picker, kind);
    } else {
        picker.current = usual.text;
    }
    if (!picker_run(editor->ui, &picker))
        return false;
    *id = id_for_kind(kind, picker.answer);
    return *id->text;
}

static void ask_needed_keys(Editor *editor, int32_t section, KindId kind)
{
    for (int32_t i = 0; i < KINDS[kind]->field_count; i++) {
        const Field *field = &KINDS[kind]->fields[i];
        Picker picker = {.current = strcmp(field->key, "civ") == 0 ? editor->owner.text : ""};
        if (field->fallback || *default_value(editor, section, field).text)
            continue;
        if (!ask_value(editor, section, field, &picker))
            return;
        section_set(&editor->draft, section, field->key, trim(picker.answer));
    }
}

int32_t find_or_add_section(Editor *editor, KindId kind, const char *id)
{
    int32_t section = section_find(&editor->draft, kind, id);
    if (section != NONE)
        return section;
    section = section_add(&editor->draft, kind, id, "");
    if (kind == KIND_CIV)
        section_set(&editor->draft, section, "name", name_like(id).text);
    if (kind > KIND_SCENARIO && draft_line(&editor->draft, section)->kind == kind)
        ask_needed_keys(editor, section, kind);
    return section;
}

void ask_new_section(Editor *editor)
{
    Picker picker = {.title = "Add a section", .mode = PICK_LISTED};
    /* Backwards through the table from the story, which is what is most often added. */
    for (int32_t i = 0; i < KIND_COUNT; i++) {
        int32_t kind = (KIND_TRIGGER + KIND_COUNT - i) % KIND_COUNT;
        PickOption *option = picker_add(&picker, kind, KINDS[kind]->name, KINDS[kind]->help);
        option->detail = option->note;
    }
    if (!picker_run(editor->ui, &picker))
        return;
    KindId kind = (KindId)picker.item;
    Line id = {""};
    if (kind == KIND_MAP)
        ask_resize(editor);
    else if (KINDS[kind]->limit == 0 || ask_id(editor, kind, &id))
        edit_section(editor, find_or_add_section(editor, kind, id.text));
}

void delete_section(Editor *editor, int32_t section)
{
    editor_say(editor, LOOK_PLAIN, "Deleted %s. {undo_edit} brings it back.",
               title_at(editor, section).text);
    section_delete(&editor->draft, section);
}

/* Hexes come last, since there may be thousands. */
static void offer_sections(const Editor *editor, Picker *picker, int32_t last, bool hexes)
{
    const Draft *draft = &editor->draft;
    EACH_SECTION (section, draft) {
        const DraftLine *header = draft_line(draft, section);
        if ((header->kind == KIND_HEX) != hexes || header->kind == KIND_MAP)
            continue;
        const Finding *finding = finding_within(editor, section, section_end(draft, section));
        if (section == last)
            picker->first = picker->options.count;
        PickOption *option = picker_add(picker, section, title_at(editor, section).text,
                                        section_summary(draft, section).text);
        option->look = finding ? finding_look(finding) : LOOK_STRONG;
    }
}

void list_sections(Editor *editor)
{
    for (int32_t last = NONE;;) {
        Picker picker = {.title = "Sections", .mode = PICK_LISTED};
        picker_add(&picker, ADD_ONE, "(add a section)", "")->look = LOOK_KEY;
        offer_sections(editor, &picker, last, false);
        offer_sections(editor, &picker, last, true);
        if (!picker_run(editor->ui, &picker))
            return;
        last = picker.item;
        if (last == ADD_ONE)
            ask_new_section(editor);
        else
            edit_section(editor, last);
    }
}

void list_lines(Editor *editor)
{
    Draft *draft = &editor->draft;
    for (int32_t last = 0;; draft_end_step(draft)) {
        editor_refresh(editor);
        file_keep_up(editor, true);
        Picker picker = {
            .title = "The text of the file",
            .help = "Choose a line to edit it, or a blank one to write a new line under it.",
            .mode = PICK_LISTED,
            .first = least(last, most(0, draft->lines.count - 1))};
        for (int32_t i = 0; i < draft->lines.count; i++) {
            const DraftLine *line = draft_line(draft, i);
            ARRAY_PUSH(picker.options, (PickOption){line->text, "", NULL, look_of_line(line), i});
        }
        if (!picker_run(editor->ui, &picker))
            return;
        last = picker.item;
        if (draft_line(draft, last)->role != ROLE_BLANK) {
            edit_raw_line(editor, last);
            continue;
        }
        picker = (Picker){.title = "A new line", .help = "A comment begins with ';'."};
        if (picker_run(editor->ui, &picker))
            draft_insert(draft, ++last, picker.answer);
    }
}

void list_findings(Editor *editor)
{
    editor_await_review(editor);
    const Review *review = editor->review;
    if (review->findings.count == 0) {
        editor_say(editor, LOOK_GOOD, "There are no errors or warnings.");
        return;
    }
    Picker picker = {.title = "Errors and warnings", .mode = PICK_LISTED};
    EACH (const Finding, finding, review->findings) {
        Line place = line_of("%s", finding->is_error ? "error" : "warning");
        if (finding->line)
            place = line_of("line %d: %s", finding->number, place.text);
        PickOption *option = picker_add(&picker, finding->number, place.text, finding->text.text);
        option->detail = option->note;
        option->look = finding_look(finding);
    }
    if (!picker_run(editor->ui, &picker) || picker.item == 0)
        return;
    edit_section(editor, picker.item - 1);
}
