/* Opening and saving the file, so that neither the user's work nor anyone else's is lost. */
#include "store/files/folders.h"
#include "ui/editor/editor_state.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* The first line of a copy, which goes on with the hash of the file that the work began from. */
#define COPY_HEADING "; Unsaved work on a file whose hash was "

enum { LOOK_EVERY_MS = 1000 };

uint64_t hash_of_text(const Text *text)
{
    Text copy = {0};
    text_add_bytes(&copy, text_string(text), (size_t)text->length);
    return text_hash_and_free(&copy);
}

/* A file that does not exist is empty. */
static bool read_text(const char *path, Text *text, Line *why)
{
    struct stat status;
    text_clear(text);
    if (stat(path, &status) != 0)
        return errno == ENOENT || path_failed("read", path, why);
    const char *fault = S_ISREG(status.st_mode) ? NULL : "it is not a file";
    if (!fault && !file_read(path, MAX_FILE_BYTES, text, why))
        return false;
    if (!fault && strlen(text_string(text)) < (size_t)text->length)
        fault = "it is UTF-16 or binary; save it as text with the UTF-8 encoding";
    return !fault || fail_because(why, "%s", path_error_line("edit", path, fault).text);
}

/* The same for every spelling of the path. */
static Path copy_folder_of(const char *path)
{
    Path file = path_resolve(path), folder = folder_above(file.text), real;
    Text whole = {0};
    text_add(&whole, "%s/%s", realpath(folder.text, real.text) ? real.text : folder.text,
             path_name(file.text));
    return path_of("%s/unsaved/%016" PRIx64, state_folder().text, text_hash_and_free(&whole));
}

static void release_copy(EditedFile *file, bool keep)
{
    task_finish(&file->copying, true);
    if (!keep)
        unlink(file->copy.text);
    rmdir(folder_above(file->copy.text).text);
    if (file->lock >= 0)
        close(file->lock);
}

/* Two editors of one file would write over each other's copy, so the second is refused. */
static bool claim_copy(const char *path, Path *copy, int *lock, Line *why)
{
    Path folder = copy_folder_of(path);
    *copy = path_of("%s/unsaved.ini", folder.text);
    *lock = folder_make(folder.text, why) ? folder_lock(folder.text, false) : -1;
    return *lock >= 0 || errno != EWOULDBLOCK ||
           fail_because(why, "%s",
                        path_error_line("edit", path, "another editor has it open").text);
}

bool file_open(Editor *editor, const char *model, Line *why)
{
    EditedFile *file = &editor->file;
    Text text = {0};
    bool read = read_text(file->path.text, &text, why);
    file->known = hash_of_text(&text);
    read = read && (text.length > 0 || !model || read_text(model, &text, why)) &&
           claim_copy(file->path.text, &file->copy, &file->lock, why);
    if (read)
        draft_set_text(&editor->draft, &text);
    draft_forget_changes(&editor->draft);
    editor_refresh(editor);
    text_free(&text);
    return read;
}

bool file_offer_unsaved(Editor *editor)
{
    enum { RESTORE, DISCARD };
    EditedFile *file = &editor->file;
    Text copy = {0}, work = {0};
    struct stat status;
    Picker picker = {.title = "Unsaved work", .mode = PICK_LISTED, .item = DISCARD};
    bool answered = true;
    if (read_text(file->copy.text, &copy, &(Line){""}) && stat(file->copy.text, &status) == 0 &&
        strncmp(text_string(&copy), COPY_HEADING, strlen(COPY_HEADING)) == 0) {
        char *rest;
        uint64_t began = strtoull(copy.bytes + strlen(COPY_HEADING), &rest, 16);
        text_add(&work, "%s", rest + (*rest == '\n'));
        Line help = line_of("The editor was cut off at %s, with work on %s unsaved.%s",
                            date_line(status.st_mtime).text, path_name(file->path.text),
                            began == file->known ? "" : " The file has been changed since.");
        picker.help = help.text;
        picker_add(&picker, RESTORE, "Restore it", "");
        picker_add(&picker, DISCARD, "Discard it", "");
        answered = picker_run(editor->ui, &picker);
        if (answered && picker.item == RESTORE) {
            draft_set_text(&editor->draft, &work);
            file->known = began;
            if (editor->text.length == 0)
                draft_forget_changes(&editor->draft);
        } else if (answered) {
            unlink(file->copy.text);
        }
    }
    text_free(&copy);
    text_free(&work);
    return answered;
}

static void write_copy(void *context)
{
    EditedFile *file = context;
    file->fault = (Line){""};
    if (file->to_copy.length == 0)
        unlink(file->copy.text);
    else if (folder_make(folder_above(file->copy.text).text, &file->fault))
        file_write(file->copy.text, &file->to_copy, DROP_OLD, &file->fault);
}

static void start_copy(Editor *editor)
{
    EditedFile *file = &editor->file;
    task_finish(&file->copying, true);
    file->copied_version = editor->version;
    text_clear(&file->to_copy);
    if (editor_has_unsaved(editor))
        text_add(&file->to_copy, COPY_HEADING "%016" PRIx64 "\n%s", file->known,
                 text_string(&editor->text));
    task_start(&file->copying, write_copy, file);
}

/* An empty or missing file has nothing that saving could destroy. */
static bool holds_other_work(const Editor *editor, const Text *found)
{
    uint64_t hash = hash_of_text(found);
    return found->length > 0 && hash != editor->file.known && hash != editor->hash;
}

static void take_file(Editor *editor, const Text *found)
{
    draft_end_step(&editor->draft);
    draft_set_text(&editor->draft, found);
    editor->file.known = hash_of_text(found);
    editor->file.changed = false;
    editor_refresh(editor);
    editor_say(editor, LOOK_GOOD, "Read the file again, as another program changed it.");
}

/* With nothing unsaved, the editor follows the file. */
static bool look_at_file(Editor *editor)
{
    EditedFile *file = &editor->file;
    Text found = {0};
    bool changed =
        read_text(file->path.text, &found, &(Line){""}) && holds_other_work(editor, &found);
    bool news = changed != file->changed;
    file->changed = changed;
    if (changed && !editor_has_unsaved(editor) && !editor->question) {
        take_file(editor, &found);
        news = true;
    }
    text_free(&found);
    return news;
}

bool file_keep_up(Editor *editor, bool at_once)
{
    EditedFile *file = &editor->file;
    if (task_finish(&file->copying, at_once) && *file->fault.text) {
        editor_say(editor, LOOK_WARNING, "Unsaved work is not safe: %s",
                   cause_first(&file->fault).text);
        if (!at_once)
            return true;
    }
    if (!at_once && ui_milliseconds() < file->looked + LOOK_EVERY_MS)
        return false;
    file->looked = ui_milliseconds();
    if (!file->copying.started && file->copied_version != editor->version)
        start_copy(editor);
    return !at_once && look_at_file(editor);
}

static bool write_file(Editor *editor, const char *path, BackupPolicy backup, Line *why)
{
    if (path_exists(path) && access(path, W_OK) != 0)
        return path_failed("write", path, why);
    if (!folder_make(folder_above(path).text, why) || !file_write(path, &editor->text, backup, why))
        return false;
    editor->file.known = editor->hash;
    editor->file.changed = false;
    editor_say(editor, LOOK_GOOD, "Saved as %s", path);
    return true;
}

static bool save_elsewhere(Editor *editor, Line why)
{
    EditedFile *file = &editor->file;
    for (Path path = file->path, copy;;) {
        Picker picker = {
            .title = "Save under another name", .help = why.text, .current = path.text};
        if (!picker_run(editor->ui, &picker))
            return false;
        path = path_of("%s", trim(picker.answer));
        int lock = -1;
        if (path_exists(path.text) || !*path.text) {
            why = line_of("There is a file of that name already. Choose one that is free.");
        } else if (claim_copy(path.text, &copy, &lock, &why) &&
                   write_file(editor, path.text, DROP_OLD, &why)) {
            release_copy(file, false);
            file->path = path;
            file->copy = copy;
            file->lock = lock;
            return true;
        } else if (lock >= 0) {
            close(lock);
        }
    }
}

static bool settle_conflict(Editor *editor, const Text *found)
{
    enum { ELSEWHERE, TAKE_THEIRS, REPLACE };
    const char *path = editor->file.path.text;
    Line why = line_of("Another program has changed %s since it was opened here.", path_name(path));
    Picker picker = {.title = "The file has changed", .help = why.text, .mode = PICK_LISTED};
    picker_add(&picker, ELSEWHERE, "Save under another name", "The file stays as it is");
    picker_add(&picker, TAKE_THEIRS, "Read the file again", "Undo brings your work back");
    picker_add(&picker, REPLACE, "Replace it",
               line_of("It is kept as %s", path_name(backup_of(path).text)).text);
    if (!picker_run(editor->ui, &picker))
        return false;
    if (picker.item == TAKE_THEIRS) {
        take_file(editor, found);
        return false;
    }
    return (picker.item == REPLACE && write_file(editor, path, KEEP_OLD, &why)) ||
           save_elsewhere(editor, why);
}

bool file_save(Editor *editor)
{
    const char *path = editor->file.path.text;
    Text found = {0};
    Line why;
    editor_refresh(editor);
    bool read = read_text(path, &found, &why);
    bool saved =
        read && holds_other_work(editor, &found)
            ? settle_conflict(editor, &found)
            : (read && write_file(editor, path, DROP_OLD, &why)) || save_elsewhere(editor, why);
    start_copy(editor);
    text_free(&found);
    return saved;
}

/* For when the state folder cannot be written. */
static void keep_beside_file(Editor *editor)
{
    Text *message = &editor->ui->exit_message;
    Path path = path_of("%s.unsaved", editor->file.path.text);
    for (int32_t i = 2; path_exists(path.text); i++)
        path = path_of("%s.unsaved%d", editor->file.path.text, i);
    Line why;
    text_add(message, "hexreach: %s\n", editor->file.fault.text);
    if (file_write(path.text, &editor->text, DROP_OLD, &why))
        text_add(message, "Your unsaved work is in %s.\n", path.text);
    else
        text_add(message, "hexreach: %s\nYour unsaved work is lost.\n", why.text);
}

void file_close(Editor *editor)
{
    EditedFile *file = &editor->file;
    editor_refresh(editor);
    if (editor->review && !editor->leaving) {
        start_copy(editor);
        task_finish(&file->copying, true);
        if (*file->fault.text) {
            keep_beside_file(editor);
        } else if (editor_has_unsaved(editor)) {
            text_add(&editor->ui->exit_message,
                     "Your unsaved work is kept. To go on: hexreach edit ");
            add_shell_word(&editor->ui->exit_message, file->path.text);
            text_add(&editor->ui->exit_message, "\n");
        }
    }
    release_copy(file, !editor->leaving);
    text_free(&file->to_copy);
}
