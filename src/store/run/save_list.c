#include "store/run/save_list.h"

#include "store/files/folders.h"
#include "store/run/partial_replay.h"
#include "store/scores/score_table.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define NAMED_SAVE ".save"
#define RESCUE_PREFIX "hexreach-"

static Path runs_folder(void)
{
    return path_of("%s/runs", state_folder().text);
}

Path run_folder(const char *id)
{
    return path_of("%s/%s", runs_folder().text, id);
}

Path run_save_path(const char *folder)
{
    return path_of("%s/run.save", folder);
}

/* In the order in which they are tried; NULL for one that is not set. */
static const char *rescue_folder(int32_t place)
{
    const char *folders[RESCUE_PLACES] = {getenv("HOME"), ".", getenv("TMPDIR"), "/tmp"};
    return folders[place] && *folders[place] ? folders[place] : NULL;
}

Path rescue_path(int32_t place, const char *id)
{
    const char *folder = rescue_folder(place);
    Path path = folder ? path_of("%s/" RESCUE_PREFIX "%s" NAMED_SAVE, folder, id) : (Path){""};
    struct stat status;
    bool foreign =
        lstat(path.text, &status) == 0 && (status.st_uid != geteuid() || !S_ISREG(status.st_mode));
    return foreign ? (Path){""} : path;
}

/* The backup goes first, or a failure would leave it listed as a damaged save. */
static bool delete_save(const char *path, Line *why)
{
    Path partial = partial_replay_path(path);
    const Path files[] = {backup_of(path), path_of("%s", path), backup_of(partial.text), partial};
    for (int32_t i = 0; i < COUNT_OF(files); i++)
        if (path_exists(files[i].text) && unlink(files[i].text) != 0)
            return path_failed("delete", files[i].text, why);
    return true;
}

bool delete_rescues(const char *id, int32_t turn, Line *why)
{
    bool deleted = true;
    for (int32_t place = 0; place < RESCUE_PLACES; place++) {
        Path path = rescue_path(place, id);
        SaveLabel label;
        if (path_exists(path.text) &&
            (turn == INT32_MAX || (save_read_label(path.text, &label, why) && label.turn <= turn)))
            deleted &= delete_save(path.text, why);
    }
    return deleted;
}

/* The backup goes first and the save next, so that a kill in between can neither bring a lost run
 * back to life, nor leave it to be finished again without its replay. */
static bool delete_folder(const char *folder, Line *why)
{
    unlink(backup_of(run_save_path(folder).text).text);
    unlink(run_save_path(folder).text);
    DIR *files = opendir(folder);
    if (!files)
        return !path_exists(folder) || path_failed("delete", folder, why);
    for (const struct dirent *file; (file = readdir(files));)
        unlinkat(dirfd(files), file->d_name, 0);
    closedir(files);
    return rmdir(folder) == 0 || path_failed("delete", folder, why);
}

/* The rescue saves go last, or a failure would bring back an earlier turn. */
bool delete_run(const char *id, Line *why)
{
    return delete_folder(run_folder(id).text, why) && delete_rescues(id, INT32_MAX, why);
}

/* False if there is neither a save nor a backup. */
static bool describe_save(const char *path, SaveEntry *saved)
{
    Path backup = backup_of(path);
    struct stat status;
    if (stat(path, &status) != 0 && stat(backup.text, &status) != 0)
        return false;
    saved->saved = status.st_mtime;
    saved->damaged = !save_read_label(path, &saved->label, &saved->fault);
    if (saved->damaged)
        save_read_label(backup.text, &saved->label, &(Line){""});
    return true;
}

/* On a tie, `one`. */
static bool is_later(const SaveEntry *one, const SaveEntry *other)
{
    if (one->label.turn != other->label.turn)
        return one->label.turn > other->label.turn;
    return one->label.over != other->label.over ? one->label.over : one->saved >= other->saved;
}

Path latest_save(SaveEntry *saved)
{
    Path latest = run_save_path(run_folder(saved->id).text);
    bool found = describe_save(latest.text, saved);
    bool ended = !found && path_exists(chronicle_path(saved->id).text);
    for (int32_t place = 0; place < RESCUE_PLACES; place++) {
        Path path = rescue_path(place, saved->id);
        SaveEntry rescue = *saved;
        if (*path.text && describe_save(path.text, &rescue) && (!ended || rescue.label.over) &&
            (!found || is_later(&rescue, saved))) {
            *saved = rescue;
            saved->rescued = found = true;
            latest = path;
        }
    }
    return found ? latest : (Path){""};
}

static Path practice_folder(void)
{
    return path_of("%s/saves", state_folder().text);
}

Path practice_path(const char *name)
{
    return path_of("%s/%s" NAMED_SAVE, practice_folder().text, name);
}

bool practice_discard(const char *name, Line *why)
{
    return delete_save(practice_path(name).text, why);
}

static bool is_locked(const char *path)
{
    int lock = folder_lock(path, false);
    if (lock < 0)
        return errno == EWOULDBLOCK;
    close(lock);
    return false;
}

static bool describe_run(SaveEntry *saved)
{
    Path path = latest_save(saved);
    saved->in_use =
        is_locked(run_folder(saved->id).text) || (saved->rescued && is_locked(path.text));
    return *path.text;
}

static bool describe_named(SaveEntry *saved)
{
    return describe_save(practice_path(saved->id).text, saved);
}

static int compare_save_entries(const void *left, const void *right)
{
    const SaveEntry *a = left, *b = right;
    return a->saved != b->saved ? compare_numbers(b->saved, a->saved) : strcmp(b->id, a->id);
}

static bool is_listed(const SaveList *list, const char *id)
{
    EACH (const SaveEntry, saved, *list)
        if (strcmp(saved->id, id) == 0)
            return true;
    return false;
}

/* Adds each id that is not yet listed, and stands between `prefix` and `suffix` in a file's name.
 */
static void list_folder(SaveList *list, const char *folder, const char *prefix, const char *suffix,
                        bool (*fill)(SaveEntry *))
{
    DIR *files = folder ? opendir(folder) : NULL;
    for (const struct dirent *file; files && (file = readdir(files));) {
        const char *name = file->d_name;
        size_t length = strlen(name), head = strlen(prefix), tail = strlen(suffix);
        if (length <= head + tail || strncmp(name, prefix, head) != 0 ||
            strcmp(name + length - tail, suffix) != 0 || name[head] == '.')
            continue;
        SaveEntry saved = {0};
        snprintf(saved.id, sizeof saved.id, "%.*s", (int)(length - head - tail), name + head);
        if (!is_listed(list, saved.id) && fill(&saved))
            ARRAY_PUSH(*list, saved);
    }
    if (files)
        closedir(files);
    ARRAY_SORT(*list, compare_save_entries);
}

/* So that a save which someone happened to name hexreach-old.save is not taken for a run's. */
static bool describe_rescued(SaveEntry *saved)
{
    const char *id = saved->id;
    return strlen(id) == strlen("20270101-120000-0123abcd") &&
           !id[strspn(id, "0123456789abcdef-")] && describe_run(saved);
}

SaveList run_list(void)
{
    SaveList list = {0};
    list_folder(&list, runs_folder().text, "", "", describe_run);
    for (int32_t place = 0; place < RESCUE_PLACES; place++)
        list_folder(&list, rescue_folder(place), RESCUE_PREFIX, NAMED_SAVE, describe_rescued);
    return list;
}

SaveList practice_list(void)
{
    SaveList list = {0};
    list_folder(&list, practice_folder().text, "", NAMED_SAVE, describe_named);
    return list;
}
