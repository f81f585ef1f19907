#include "store/run/current_run.h"

#include "store/files/gzip.h"
#include "store/run/autosave_thread.h"
#include "store/scores/chronicle.h"
#include "store/scores/record.h"
#include "store/scores/setup_by_name.h"

#include <errno.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { LOCK_TRIES = 5, LOCK_RETRY_US = 5000, MAX_SAVE_NAME_BYTES = 120 };

static Run *run_new(const char *id, RunInfo info, int lock, bool damaged)
{
    Run *run = NEW(Run, 1);
    text_copy(run->id, sizeof run->id, id);
    run->info = info;
    run->rescue_lock = -1;
    run->turn_given = NONE;
    run->folder = run_folder(id);
    run->lock = lock;
    run->damaged = damaged;
    autosave_thread_start(run);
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
    return run_new(id.text, (RunInfo){.mode = mode, .modded = modded}, -1, false);
}

void run_close(Run *run)
{
    if (!run)
        return;
    Line why;
    if (run_flush(run, &why))
        delete_rescues(run->id, run->turn_given, &why);
    autosave_thread_stop(run);
    if (run->rescue_lock >= 0)
        close(run->rescue_lock);
    free(run);
}

Line run_id(const Run *run)
{
    return line_of("%s", run->id);
}

RunInfo run_info(const Run *run)
{
    return run->info;
}

/* Left empty if a save could not hold it: paths may be of any length, and any bytes. */
void run_note_sources(Run *run, const RuleSources *sources)
{
    Text options = {0};
    source_options(sources, &options);
    json_t *as_utf8 = json_string(text_string(&options));
    if (as_utf8 && !text_has_control(text_string(&options)) &&
        (size_t)options.length < sizeof run->info.sources)
        text_copy(run->info.sources, sizeof run->info.sources, text_string(&options));
    json_decref(as_utf8);
    text_free(&options);
}

void run_inherit_sources(Run *run, const RunInfo *earlier)
{
    text_copy(run->info.sources, sizeof run->info.sources, earlier->sources);
}

void run_mark_assisted(Run *run)
{
    run->info.assisted = true;
}

static bool write_separate_save(const Run *run, const char *path, const Match *match,
                                const Text *replay, Line *why)
{
    RunInfo info = run->info;
    PartialReplay partial = {0};
    if (replay)
        partial_replay_add(&partial, replay);
    bool written = partial_replay_write(&partial, path, KEEP_OLD, &info, why) &&
                   save_write(path, match, &info, why);
    if (!written && !path_exists(path))
        unlink(partial_replay_path(path).text);
    partial_replay_free(&partial);
    return written;
}

/* A later save is never replaced, and one that cannot be read is set aside. */
static bool clear_rescue_path(const char *path, int32_t turn, Line *why)
{
    SaveLabel label;
    if (!path_exists(path))
        return true;
    if (!save_read_label(path, &label, why))
        return *file_set_aside(path, why).text;
    *why = path_error_line("write", path, "it holds a later turn");
    return label.turn <= turn;
}

bool run_write_rescue_save(const Run *run, const Match *match, const Text *replay, Line *news)
{
    *news = line_of("There is nowhere else to save.");
    for (int32_t place = 0; place < RESCUE_PLACES; place++) {
        Path path = rescue_path(place, run->id);
        if (*path.text && clear_rescue_path(path.text, match_world(match)->turn, news) &&
            (write_separate_save(run, path.text, match, replay, news) ||
             write_separate_save(run, path.text, match, NULL, news))) {
            *news = line_of("Saved elsewhere. To go on, run 'hexreach'%s and choose Continue: %s",
                            *path.text == '/' ? "" : " in this folder", path.text);
            return true;
        }
    }
    return false;
}

static bool write_result_file(Path path, const Text *bytes, Path *written, Line *why)
{
    if (!folder_make(folder_above(path.text).text, why) ||
        !file_write(path.text, bytes, DROP_OLD, why))
        return false;
    *written = path;
    return true;
}

/* Each human seat goes on the table; the result holds the best. */
static bool record_scores(const Run *run, const Match *match, RunResult *result, Line *why)
{
    const World *world = match_world(match);
    CivSet seats = human_seats(world) ? human_seats(world) : civ_bit(0);
    ScoreList scores = {0};
    for (CivId seat = 0; seat < barbarians_of(world); seat++)
        if (seats & civ_bit(seat)) {
            Score score = score_of(match, seat, &run->info);
            text_copy(score.run, sizeof score.run, run->id);
            score.finished = time(NULL);
            ARRAY_PUSH(scores, score);
        }
    scores_sort(&scores);
    bool written = true;
    for (int32_t i = scores.count - 1; i >= 0; i--) {
        result->score = scores.items[i];
        if (run_counts_for_scores(&run->info, world))
            written &= (result->rank = scores_add(scores_path().text, &result->score, why)) > 0;
    }
    ARRAY_FREE(scores);
    return written;
}

void run_note_turnings(Run *run, const Turnings *turnings)
{
    run->turnings = *turnings;
}

static Line news_for_record(const Score *score, const Rules *rules)
{
    ScoreList scores;
    scores_read(scores_path().text, &scores, &(Line){""});
    Line news = record_news_line(&scores, score, rules);
    ARRAY_FREE(scores);
    return news;
}

bool run_finish(Run *run, const Match *match, const Text *replay, RunResult *result, Line *why)
{
    /* The end is saved first. Every later step can be repeated, so a kill loses none of them. */
    run_save(run, match, replay);
    run_flush(run, why);
    *result = (RunResult){.turnings = run->turnings};
    bool left = record_scores(run, match, result, why);
    if (result->rank > 0)
        result->news = news_for_record(&result->score, match_world(match)->rules);

    Text text = {0};
    chronicle_write(match, result->score.seat, &run->info, &run->turnings, &text);
    left &= write_result_file(chronicle_path(run->id), &text, &result->chronicle, why);
    if (replay && replay->length > 0) {
        text_clear(&text);
        gzip_pack(replay, GZIP_SMALL, &text);
        left &= write_result_file(replay_path(run->id), &text, &result->replay, why);
    }
    text_free(&text);
    run->finished = left && delete_run(run->id, why);
    if (!run->finished)
        *why = cause_first(why);
    return run->finished;
}

/* A game that is listing runs holds each lock for an instant, so one refusal proves nothing. Sets
 * `*lock` to -1 if nothing is there. */
static ResumeStatus lock_if_there(const char *path, int *lock, Line *why)
{
    *lock = folder_lock(path, false);
    for (int32_t tries = 1; *lock < 0 && errno == EWOULDBLOCK && tries < LOCK_TRIES; tries++) {
        usleep(LOCK_RETRY_US);
        *lock = folder_lock(path, false);
    }
    if (*lock < 0 && errno == EWOULDBLOCK) {
        *why = line_of("this run is open in another game; quit that one first");
        return RESUME_IN_USE;
    }
    path_failed("open", path, why);
    return *lock >= 0 || !path_exists(path) ? RESUME_DONE : RESUME_REFUSED;
}

/* A run whose latest save has been found, and which no other game can open. */
typedef struct {
    SaveEntry saved;
    Path path;
    int folder_lock, rescue_lock; /* each may be -1 */
} LockedRun;

static void locked_run_release(const LockedRun *locked)
{
    if (locked->folder_lock >= 0)
        close(locked->folder_lock);
    if (locked->rescue_lock >= 0)
        close(locked->rescue_lock);
}

/* A run that could never make its folder has only its rescue save to lock. */
static ResumeStatus lock_run(const char *id, LockedRun *locked, Line *why)
{
    *locked = (LockedRun){.folder_lock = -1, .rescue_lock = -1};
    text_copy(locked->saved.id, sizeof locked->saved.id, id);
    if (*id && *id != '.' && !strchr(id, '/')) {
        ResumeStatus result = lock_if_there(run_folder(id).text, &locked->folder_lock, why);
        if (result != RESUME_DONE)
            return result;
        locked->path = latest_save(&locked->saved);
    }
    if (locked->saved.rescued)
        return lock_if_there(locked->path.text, &locked->rescue_lock, why);
    *why = line_of("there is no run '%s'", id);
    return *locked->path.text ? RESUME_DONE : RESUME_REFUSED;
}

bool run_discard(const char *id, Line *why)
{
    LockedRun locked;
    bool deleted = lock_run(id, &locked, why) == RESUME_DONE && delete_run(id, why);
    locked_run_release(&locked);
    return deleted;
}

void open_run_free(OpenRun *resumed)
{
    run_close(resumed->run);
    match_free(resumed->match);
    text_free(&resumed->replay);
    *resumed = (OpenRun){0};
}

static ResumeStatus open_save(const char *path, OpenRun *resumed, RunInfo *info, Line *why)
{
    *resumed = (OpenRun){.match = save_read_without_backup(path, info, why)};
    if (!resumed->match)
        return save_backup_turn(path) == NONE ? RESUME_REFUSED : RESUME_TRY_BACKUP;
    if (!partial_replay_read(path, info, &resumed->replay))
        resumed->note = line_of("The replay so far is missing or damaged; it starts again here.");
    return RESUME_DONE;
}

ResumeStatus run_resume(const char *id, bool from_backup, OpenRun *resumed, Line *why)
{
    *resumed = (OpenRun){0};
    LockedRun locked;
    RunInfo info = {0};
    ResumeStatus result = lock_run(id, &locked, why);
    if (result == RESUME_DONE)
        result = open_save(locked.path.text, resumed, &info, why);
    /* A sound save always wins, so the backup is no way to take back a turn. */
    bool damaged = result == RESUME_TRY_BACKUP && from_backup;
    if (damaged)
        result = open_save(backup_of(locked.path.text).text, resumed, &info, why);
    if (result != RESUME_DONE) {
        locked_run_release(&locked);
        return result;
    }
    if (locked.saved.rescued)
        damaged = !save_read_label(run_save_path(run_folder(id).text).text, &(SaveLabel){0}, why);
    resumed->run = run_new(id, info, locked.folder_lock, damaged);
    resumed->run->rescue_lock = locked.rescue_lock;
    return RESUME_DONE;
}

ResumeStatus practice_open(const char *path, OpenRun *resumed, Line *why)
{
    RunInfo info;
    ResumeStatus result = open_save(path, resumed, &info, why);
    if (result == RESUME_DONE) {
        resumed->run = run_begin(RUN_PRACTICE, info.modded);
        resumed->run->info.assisted = info.assisted;
        run_inherit_sources(resumed->run, &info);
    }
    return result;
}

static const char *why_save_name_is_bad(const char *name)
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
    const char *fault = run->info.mode == RUN_PRACTICE ? why_save_name_is_bad(name)
                                                       : "only a practice run has named saves";
    if (fault)
        return fail_because(why, "%s", fault);
    return folder_make(folder_above(practice_path(name).text).text, why) &&
           write_separate_save(run, practice_path(name).text, match, replay, why);
}
