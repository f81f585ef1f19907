/* Finding the file to edit, and the life of the editor. */
#include "store/files/folders.h"
#include "store/files/scenario_and_mod_list.h"
#include "ui/editor/editor_state.h"

#include <string.h>

static bool ask_file(Ui *ui, const char *data, Path *name)
{
    Picker picker = {.title = "Edit a scenario",
                     .help = "Choose one, or type a name for a new one. A shipped scenario is "
                             "copied to your own folder when you save it."};
    ContentList list = list_scenarios(data);
    picker_add(&picker, 0, "(a new scenario)", "")->look = LOOK_KEY;
    EACH (const ContentEntry, entry, list.entries)
        picker_add(&picker, 1, entry->id,
                   line_of("%s%s", entry->name, entry->users ? " (your own)" : "").text);
    content_list_free(&list);
    if (!picker_run(ui, &picker))
        return false;
    if (picker.item == 0) {
        picker = (Picker){
            .title = "A new scenario", .help = "The name of its file.", .current = "my_mission"};
        if (!picker_run(ui, &picker))
            return false;
    }
    *name = path_of("%s", trim(picker.answer));
    return *name->text;
}

/* A bare name is that of a scenario in the user's folder. Returns the shipped one that it is to be
 * a copy of, or "". */
static Path find_file(const char *data, const char *word, Path *path)
{
    Path found = {""};
    *path = path_of("%s", word);
    if (strchr(word, '/') || is_ini_name(word) || path_exists(word))
        return found;
    Path folder = path_of("%s/scenarios", config_folder().text),
         shipped = path_of("%s/scenarios", data);
    bool exists = find_scenario(data, word, &found, &(Line){""});
    if (exists && !same_file(folder_above(found.text).text, shipped.text)) {
        *path = found;
        return (Path){""};
    }
    folder_make(folder.text, &(Line){""});
    *path = path_of("%s/%s.ini", folder.text, word);
    return exists ? found : (Path){""};
}

/* A mission may use all that its campaign defines, so it is checked and played with that. */
static void join_campaign(Editor *editor)
{
    editor->campaign = campaign_of_mission(editor->file.path.text);
    if (!*editor->campaign.text)
        return;
    RuleSources sources = editor->sources;
    sources.campaign = editor->campaign.text;
    ErrorReport report = {0};
    const Rules *rules = rules_load(&sources, &report);
    report_free(&report);
    if (!rules) {
        editor_say(editor, LOOK_WARNING, "Its campaign, %s, has errors, and is left out.",
                   path_name(sources.campaign));
        return;
    }
    editor_say(editor, LOOK_PLAIN, "This is a mission of %s, whose rules apply.",
               path_name(sources.campaign));
    rules_release(editor->base);
    editor->base = rules;
    editor->sources = sources;
}

static bool begin_editing(Editor *editor, Line *why)
{
    const NewScenario *start = editor->request->start;
    if (!file_offer_unsaved(editor))
        return true;
    if (editor->draft.lines.count == 0) {
        if (start ? !start_scenario(editor, start, why) : !ask_start(editor))
            return !start;
        draft_forget_changes(&editor->draft);
    } else if (start) {
        editor_say(editor, LOOK_WARNING,
                   "It exists already, so the options for a new map are unused.");
    }
    editor_await_review(editor);
    run_map_screen(editor);
    return true;
}

static void editor_free(Editor *editor)
{
    editor->ui->backdrop = (Backdrop){0};
    task_finish(&editor->reviewing, true);
    review_free(editor->next_review);
    review_free(editor->review);
    rules_release(editor->base);
    draft_free(&editor->draft);
    text_free(&editor->text);
    grid_free(&editor->grid);
    ARRAY_FREE(editor->places);
    free(editor);
}

bool edit_scenario(Ui *ui, const EditRequest *request, Line *why)
{
    Path name = path_of("%s", request->file ? request->file : "");
    if (!request->file && !ask_file(ui, request->sources->data, &name))
        return true;
    Editor *editor = NEW(Editor, 1);
    editor->ui = ui;
    editor->request = request;
    editor->sources = *request->sources;
    editor->base = rules_retain(request->rules);
    editor->cursor = editor->corner = NONE;
    editor->brush.kind = KIND_COUNT;
    Path model = find_file(request->sources->data, name.text, &editor->file.path);
    bool opened = file_open(editor, *model.text ? model.text : NULL, why);
    if (opened) {
        join_campaign(editor);
        opened = begin_editing(editor, why);
        file_close(editor);
    }
    editor_free(editor);
    return opened;
}
