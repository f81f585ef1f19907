#include "store/run.h"

#include "store/chronicle.h"
#include "store/gzip.h"
#include "store/places.h"
#include "store/reel.h"
#include "store/writer.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { LOCK_TRIES = 5, LOCK_RETRY_US = 5000, MAX_SAVE_NAME_BYTES = 120 };

#define NAMED_SAVE ".save"

struct Run {
    char id[NAME_MAX + 1];
    RunFacts facts;
    Writer *writer;
    bool finished;
};

static Path runs_folder(void)
{
    return path_of("%s/runs", state_folder().text);
}

static Path folder_of(const char *id)
{
    return path_of("%s/%s", runs_folder().text, id);
}

static Run *run_new(const char *id, RunFacts facts, int lock, bool damaged)
{
    Run *run = NEW(Run, 1);
    text_copy(run->id, sizeof run->id, id);
    run->facts = facts;
    run->writer = writer_new(folder_of(id).text, lock, damaged);
    return run;
}

/* Ids sort in the order in which their runs began, to the microsecond. */
Run *run_begin(RunMode mode, bool modded)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    struct tm date;
    char moment[32];
    strftime(moment, sizeof moment, "%Y%m%d-%H%M%S", localtime_r(&now.tv_sec, &date));
    Line id =
        line_of("%s-%05x%03x", moment, (unsigned)(now.tv_nsec / 1000), (unsigned)getpid() & 0xFFF);
    return run_new(id.text, (RunFacts){.mode = mode, .modded = modded}, -1, false);
}

void run_close(Run *run)
{
    if (run)
        writer_free(run->writer);
    free(run);
}

RunFacts run_facts(const Run *run)
{
    return run->facts;
}

void run_mark_assisted(Run *run)
{
    run->facts.assisted = true;
}

void run_save(Run *run, const Match *match, const Text *replay)
{
    if (!run->finished)
        writer_submit(run->writer, match, run->facts, replay);
}

void run_replace_replay(Run *run)
{
    writer_replace_replay(run->writer);
}

bool run_is_saving(Run *run)
{
    return writer_is_busy(run->writer);
}

bool run_poll(Run *run, Line *news)
{
    return writer_poll(run->writer, news);
}

bool run_flush(Run *run, Line *why)
{
    return writer_flush(run->writer, why) || run->finished;
}

static bool save_aside(const Run *run, const char *path, const Match *match, const Text *replay,
                       Line *why)
{
    RunFacts facts = run->facts;
    Reel reel = {0};
    if (replay)
        reel_add(&reel, replay);
    bool written =
        reel_write(&reel, path, KEEP_OLD, &facts, why) && save_write(path, match, &facts, why);
    reel_free(&reel);
    return written;
}

bool run_rescue(const Run *run, const Match *match, const Text *replay, Line *news)
{
    const char *folders[] = {getenv("HOME"), ".", getenv("TMPDIR"), "/tmp"};
    for (int32_t i = 0; i < COUNT_OF(folders); i++) {
        if (!folders[i] || !*folders[i])
            continue;
        Path path = path_of("%s/hexreach-%s" NAMED_SAVE, folders[i], run->id);
        if (save_aside(run, path.text, match, replay, news) ||
            save_aside(run, path.text, match, NULL, news)) {
            *news = line_of("Saved elsewhere. To go on, as practice: hexreach play --load %s",
                            path.text);
            return true;
        }
    }
    return false;
}

/* The backup goes first and the save next, so that a kill in between can neither bring a lost run
 * back to life, nor leave it to be finished again without its replay. */
static bool delete_folder(const char *folder, Line *why)
{
    unlink(backup_of(run_save_path(folder).text).text);
    unlink(run_save_path(folder).text);
    DIR *files = opendir(folder);
    if (!files)
        return errno == ENOENT || path_failed("delete", folder, why);
    for (const struct dirent *file; (file = readdir(files));)
        unlinkat(dirfd(files), file->d_name, 0);
    closedir(files);
    return rmdir(folder) == 0 || path_failed("delete", folder, why);
}

static bool leave_file(Path path, const Text *bytes, Path *written, Line *why)
{
    if (!folder_make(folder_above(path.text).text, why) ||
        !file_write(path.text, bytes, DROP_OLD, why))
        return false;
    *written = path;
    return true;
}

/* Each human seat goes on the table; the legacy holds the best. */
static bool leave_scores(const Run *run, const Match *match, Legacy *legacy, Line *why)
{
    const World *world = match_world(match);
    CivSet seats = human_seats(world) ? human_seats(world) : civ_bit(0);
    ScoreList scores = {0};
    for (CivId seat = 0; seat < barbarians_of(world); seat++)
        if (seats & civ_bit(seat)) {
            Score score = score_of(match, seat, &run->facts);
            text_copy(score.run, sizeof score.run, run->id);
            score.finished = time(NULL);
            ARRAY_PUSH(scores, score);
        }
    scores_sort(&scores);
    bool written = true;
    for (int32_t i = scores.count - 1; i >= 0; i--) {
        legacy->score = scores.items[i];
        if (run_scores(&run->facts, world))
            written &= (legacy->rank = scores_add(scores_path().text, &legacy->score, why)) > 0;
    }
    ARRAY_FREE(scores);
    return written;
}

bool run_finish(Run *run, const Match *match, const Text *replay, Legacy *legacy, Line *why)
{
    /* The end is saved first. Every later step can be repeated, so a kill loses none of them. */
    run_save(run, match, replay);
    run_flush(run, why);
    *legacy = (Legacy){0};
    bool left = leave_scores(run, match, legacy, why);

    Text text = {0};
    chronicle_write(match, legacy->score.seat, &run->facts, &text);
    left &= leave_file(chronicle_path(run->id), &text, &legacy->chronicle, why);
    if (replay && replay->length > 0) {
        text_clear(&text);
        gzip_pack(replay, GZIP_SMALL, &text);
        left &= leave_file(replay_path(run->id), &text, &legacy->replay, why);
    }
    text_free(&text);
    run->finished = left && delete_folder(folder_of(run->id).text, why);
    if (!run->finished)
        *why = cause_first(why);
    return run->finished;
}

/* A game that is listing runs holds each lock for an instant, so one refusal proves nothing. */
static int lock_run(const char *id, Line *why)
{
    Path folder = folder_of(id);
    int lock = folder_lock(folder.text, false);
    for (int32_t tries = 1; lock < 0 && errno == EWOULDBLOCK && tries < LOCK_TRIES; tries++) {
        usleep(LOCK_RETRY_US);
        lock = folder_lock(folder.text, false);
    }
    if (lock < 0 && errno == EWOULDBLOCK)
        *why = line_of("this run is open in another game; quit that one first");
    else if (lock < 0)
        path_failed("open", folder.text, why);
    return lock;
}

static bool is_run_id(const char *id, Line *why)
{
    *why = line_of("there is no run '%s'", id);
    return *id && *id != '.' && !strchr(id, '/');
}

bool run_discard(const char *id, Line *why)
{
    int lock = is_run_id(id, why) ? lock_run(id, why) : -1;
    if (lock < 0)
        return false;
    bool deleted = delete_folder(folder_of(id).text, why);
    close(lock);
    return deleted;
}

void resumed_free(Resumed *resumed)
{
    run_close(resumed->run);
    match_free(resumed->match);
    text_free(&resumed->replay);
    *resumed = (Resumed){0};
}

static Resumption open_save(const char *path, Resumed *resumed, RunFacts *facts, Line *why)
{
    *resumed = (Resumed){.match = save_read_alone(path, facts, why)};
    if (!resumed->match)
        return save_backup_turn(path) == NONE ? RESUME_REFUSED : RESUME_TRY_BACKUP;
    if (!reel_read(path, facts, &resumed->replay))
        resumed->note = line_of("The replay so far is missing or damaged; it starts again here.");
    return RESUME_DONE;
}

Resumption run_resume(const char *id, bool from_backup, Resumed *resumed, Line *why)
{
    *resumed = (Resumed){0};
    if (!is_run_id(id, why))
        return RESUME_REFUSED;
    int lock = lock_run(id, why);
    if (lock < 0)
        return errno == EWOULDBLOCK ? RESUME_IN_USE : RESUME_REFUSED;
    Path path = run_save_path(folder_of(id).text);
    RunFacts facts;
    Resumption result = open_save(path.text, resumed, &facts, why);
    /* A sound save always wins, so the backup is no way to take back a turn. */
    bool damaged = result == RESUME_TRY_BACKUP && from_backup;
    if (damaged)
        result = open_save(backup_of(path.text).text, resumed, &facts, why);
    if (result == RESUME_DONE)
        resumed->run = run_new(id, facts, lock, damaged);
    else
        close(lock);
    return result;
}

Resumption practice_open(const char *path, Resumed *resumed, Line *why)
{
    RunFacts facts;
    Resumption result = open_save(path, resumed, &facts, why);
    if (result == RESUME_DONE) {
        resumed->run = run_begin(RUN_PRACTICE, facts.modded);
        resumed->run->facts.assisted = facts.assisted;
    }
    return result;
}

static Path practice_folder(void)
{
    return path_of("%s/saves", state_folder().text);
}

Path practice_path(const char *name)
{
    return path_of("%s/%s" NAMED_SAVE, practice_folder().text, name);
}

static const char *name_fault(const char *name)
{
    if (!*name)
        return "a save needs a name";
    if (strlen(name) > MAX_SAVE_NAME_BYTES)
        return "that name is too long for a save";
    if (*name == '.' || strchr(name, '/') || text_has_control(name))
        return "the name of a save cannot start with '.', or hold '/' or a control character";
    return NULL;
}

bool practice_save(const Run *run, const char *name, const Match *match, const Text *replay,
                   Line *why)
{
    Line typed = line_of("%s", name);
    name = trim(typed.text);
    const char *fault =
        run->facts.mode == RUN_PRACTICE ? name_fault(name) : "only a practice run has named saves";
    if (fault) {
        *why = line_of("%s", fault);
        return false;
    }
    return folder_make(practice_folder().text, why) &&
           save_aside(run, practice_path(name).text, match, replay, why);
}

bool practice_discard(const char *name, Line *why)
{
    Path save = practice_path(name), reel = reel_path(save.text);
    /* The backup goes first, or a failure would leave it listed as a damaged save. */
    const Path files[] = {backup_of(save.text), save, backup_of(reel.text), reel};
    for (int32_t i = 0; i < COUNT_OF(files); i++)
        if (unlink(files[i].text) != 0 && errno != ENOENT)
            return path_failed("delete", files[i].text, why);
    return true;
}

/* False if there is neither a save nor a backup. */
static bool describe(const char *path, Saved *saved)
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

static bool describe_run(Saved *saved)
{
    Path folder = folder_of(saved->id);
    int lock = folder_lock(folder.text, false);
    saved->in_use = lock < 0 && errno == EWOULDBLOCK;
    if (lock >= 0)
        close(lock);
    return describe(run_save_path(folder.text).text, saved);
}

static bool describe_named(Saved *saved)
{
    char *extension = strrchr(saved->id, '.');
    if (!extension || strcmp(extension, NAMED_SAVE) != 0)
        return false;
    *extension = '\0';
    return describe(practice_path(saved->id).text, saved);
}

static int compare_saved(const void *left, const void *right)
{
    const Saved *a = left, *b = right;
    return a->saved != b->saved ? compare_numbers(b->saved, a->saved) : strcmp(b->id, a->id);
}

static SavedList list_folder(const char *folder, bool (*fill)(Saved *))
{
    SavedList list = {0};
    DIR *files = opendir(folder);
    for (const struct dirent *file; files && (file = readdir(files));) {
        Saved saved = {0};
        text_copy(saved.id, sizeof saved.id, file->d_name);
        if (*saved.id != '.' && fill(&saved))
            ARRAY_PUSH(list, saved);
    }
    if (files)
        closedir(files);
    ARRAY_SORT(list, compare_saved);
    return list;
}

SavedList run_list(void)
{
    return list_folder(runs_folder().text, describe_run);
}

SavedList practice_list(void)
{
    return list_folder(practice_folder().text, describe_named);
}
