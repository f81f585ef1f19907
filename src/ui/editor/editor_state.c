#include "ui/editor/editor_state.h"

#include "ui/widgets/help.h"

#include <string.h>

enum { REVIEW_POLL_MS = 4, IDLE_POLL_MS = 500 };

static void fit_grid(Editor *editor)
{
    const MapSheet *sheet = &editor->sheet;
    if (editor->grid.width == sheet->width && editor->grid.height == sheet->height)
        return;
    Point at = editor->cursor == NONE ? (Point){sheet->width / 2, sheet->height / 2}
                                      : hex_point(&editor->grid, editor->cursor);
    grid_free(&editor->grid);
    editor->grid = grid_new(sheet->width, sheet->height);
    editor->corner = NONE;
    editor->cursor = hex_at(&editor->grid,
                            (Point){least(at.x, sheet->width - 1), least(at.y, sheet->height - 1)});
    if (editor->cursor != NONE)
        camera_centre(&editor->camera, &editor->grid, editor->cursor);
}

/* An owner that is gone gives way to the first civilization. */
static void check_owner(Editor *editor)
{
    const Draft *draft = &editor->draft;
    if (strcmp(editor->owner.text, "barbarians") == 0 ||
        section_find(draft, KIND_CIV, editor->owner.text) != NONE)
        return;
    editor->owner = (Line){""};
    EACH_SECTION (section, draft)
        if (draft_line(draft, section)->kind == KIND_CIV && !*editor->owner.text)
            editor->owner = line_of("%s", draft_line(draft, section)->value);
}

void editor_refresh(Editor *editor)
{
    if (editor->version == editor->draft.version)
        return;
    editor->version = editor->draft.version;
    text_clear(&editor->text);
    draft_write(&editor->draft, &editor->text);
    editor->hash = hash_of_text(&editor->text);
    sheet_read(&editor->draft, &editor->sheet);
    draft_places(&editor->draft, &editor->places);
    fit_grid(editor);
    check_owner(editor);
}

static void run_review(void *review)
{
    review_run(review);
}

/* Takes a review that is done, and starts the next if one is needed. True if it took one. */
static bool keep_reviewing(Editor *editor, bool wait)
{
    bool done = task_finish(&editor->reviewing, wait);
    if (done) {
        review_free(editor->review);
        editor->review = editor->next_review;
        editor->next_review = NULL;
    }
    if (!editor->next_review && (!editor->review || editor->review->version != editor->version)) {
        editor->next_review = review_new(&editor->draft, &editor->sources, editor->base);
        task_start(&editor->reviewing, run_review, editor->next_review);
    }
    return done;
}

void editor_await_review(Editor *editor)
{
    editor_refresh(editor);
    do
        keep_reviewing(editor, true);
    while (editor->next_review);
}

void editor_say(Editor *editor, Look look, const char *format, ...)
{
    FORMAT_LINE(notice, format);
    editor->notice = notice;
    editor->notice_look = look;
}

static void step_through_edits(Editor *editor, bool back)
{
    int32_t line = back ? draft_undo(&editor->draft) : draft_redo(&editor->draft);
    if (line == NONE)
        editor_say(editor, LOOK_FAINT, "There is nothing to %s.", back ? "undo" : "redo");
    else
        editor_say(editor, LOOK_PLAIN, "%s the edit at line %d.", back ? "Undid" : "Redid",
                   line + 1);
}

static Input await_input(Editor *editor, KeyScope scope)
{
    Input input = {INPUT_NONE};
    while (input.kind == INPUT_NONE) {
        if (keep_reviewing(editor, false) || file_keep_up(editor, false))
            return (Input){INPUT_REDRAW, .item = NONE};
        input = ui_wait(editor->ui, scope, editor->next_review ? REVIEW_POLL_MS : IDLE_POLL_MS);
    }
    return input;
}

Input editor_wait(Editor *editor, KeyScope scope)
{
    editor_refresh(editor);
    Input input = await_input(editor, scope);
    if (input.kind == INPUT_REDRAW || input.kind == INPUT_DRAG)
        return input;
    editor->notice = (Line){""};
    if (!editor->pen_down)
        draft_end_step(&editor->draft);
    if (input.action == ACTION_COMMANDS)
        input = (Input){INPUT_KEY, .action = ask_command(editor->ui, scope), .item = NONE};
    if (editor->question)
        return input;
    if (input.action == ACTION_UNDO_EDIT || input.action == ACTION_REDO)
        step_through_edits(editor, input.action == ACTION_UNDO_EDIT);
    else if (input.action == ACTION_WRITE)
        file_save(editor);
    else
        return input;
    editor->pen_down = false;
    return (Input){INPUT_REDRAW, .item = NONE};
}

const Rules *editor_rules(const Editor *editor)
{
    const Review *review = editor->review;
    if (review && (review->rules || review->world.rules))
        return review->rules ? review->rules : review->world.rules;
    return editor->base;
}

const Finding *finding_within(const Editor *editor, int32_t start, int32_t end)
{
    EACH (const Finding, finding, editor->review->findings)
        for (int32_t i = start; i < end; i++)
            if (finding->line == draft_line(&editor->draft, i))
                return finding;
    return NULL;
}

Look finding_look(const Finding *finding)
{
    return finding->is_error ? LOOK_BAD : LOOK_WARNING;
}

Look look_of_line(const DraftLine *line)
{
    return line->role == ROLE_HEADER    ? LOOK_TITLE
           : line->role == ROLE_COMMENT ? LOOK_FAINT
                                        : LOOK_PLAIN;
}

Hex hex_of_section(const Editor *editor, int32_t section)
{
    EACH (const NamedHex, place, editor->places)
        if (place->section == section)
            return hex_of_place(editor, place);
    return NONE;
}

Line title_at(const Editor *editor, int32_t section)
{
    const DraftLine *header = draft_line(&editor->draft, section);
    return header->kind == KIND_COUNT ? line_of("%s", header->text)
                                      : section_title(header->kind, header->value);
}

bool editor_has_campaign(const Editor *editor)
{
    EACH_SECTION (section, &editor->draft)
        if (draft_line(&editor->draft, section)->kind == KIND_CAMPAIGN)
            return true;
    return false;
}
