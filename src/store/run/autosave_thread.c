#include "store/run/autosave_thread.h"

#include "base/threads.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

enum { LONGEST_WAIT_MS = 250 };

/* Tried before every write, since a folder can become writable, or be deleted, during a game. */
static bool claim_folder(Run *run, Line *why)
{
    const char *folder = run->folder.text;
    if (is_open_as(folder, run->lock))
        return true;
    if (run->lock >= 0)
        close(run->lock);
    run->lock = -1;
    return folder_make(folder, why) &&
           ((run->lock = folder_lock(folder, false)) >= 0 || path_failed("lock", folder, why));
}

/* With room for only one of them, the save matters more than its replay. */
static bool write_files(Run *run, const PendingSave *snapshot, BackupPolicy backup_policy,
                        Line *warning, Line *why)
{
    Path path = run_save_path(run->folder.text);
    if (!partial_replay_write(&run->partial, path.text, backup_policy, &run->on_disk, why))
        *warning = line_of("The run is saved, but not its replay: %s.", cause_first(why).text);
    RunInfo info = snapshot->info;
    info.replay_bytes = run->on_disk.replay_bytes;
    info.replay_sum = run->on_disk.replay_sum;
    return save_write(path.text, snapshot->match, &info, why);
}

/* The backups are about to be replaced, so on a full disk they go first, and leave their room. */
static bool write_pending_save(Run *run, const PendingSave *snapshot, Line *warning, Line *why)
{
    if (snapshot->new_replay)
        partial_replay_free(&run->partial);
    partial_replay_add(&run->partial, &snapshot->more_replay);
    Path path = run_save_path(run->folder.text);
    if (!claim_folder(run, why) ||
        (run->damaged && path_exists(path.text) && !*file_set_aside(path.text, why).text))
        return false;
    run->damaged = false;
    if (write_files(run, snapshot, KEEP_OLD, warning, why))
        return true;
    if ((errno != ENOSPC && errno != EDQUOT) || !path_exists(path.text))
        return false;
    unlink(backup_of(path.text).text);
    unlink(backup_of(partial_replay_path(path.text).text).text);
    *warning = line_of("The disk is full. The run is still saved, but will soon outgrow its room.");
    return write_files(run, snapshot, DROP_OLD, warning, why);
}

static void *autosave_thread_main(void *context)
{
    Run *run = context;
    pthread_mutex_lock(&run->mutex);
    while (run->waiting.match || !run->stopping) {
        if (!run->waiting.match) {
            pthread_cond_wait(&run->changed, &run->mutex);
            continue;
        }
        PendingSave snapshot = run->waiting;
        run->waiting = (PendingSave){0};
        run->busy = true;
        pthread_mutex_unlock(&run->mutex);

        Line warning = {""}, why;
        bool written = write_pending_save(run, &snapshot, &warning, &why);
        if (!written)
            warning = line_of("Not saved: %s. The game goes on, and tries again each turn.",
                              cause_first(&why).text);
        match_free(snapshot.match);
        text_free(&snapshot.more_replay);

        pthread_mutex_lock(&run->mutex);
        run->fault = written ? (Line){""} : why;
        run->warning = warning;
        run->busy = false;
        pthread_cond_broadcast(&run->changed);
    }
    pthread_mutex_unlock(&run->mutex);
    return NULL;
}

void autosave_thread_start(Run *run)
{
    pthread_mutex_init(&run->mutex, NULL);
    pthread_cond_init(&run->changed, NULL);
    run->thread = thread_start(autosave_thread_main, run, "to save with");
}

void autosave_thread_stop(Run *run)
{
    pthread_mutex_lock(&run->mutex);
    run->stopping = true;
    pthread_cond_broadcast(&run->changed);
    pthread_mutex_unlock(&run->mutex);
    pthread_join(run->thread, NULL);
    pthread_cond_destroy(&run->changed);
    pthread_mutex_destroy(&run->mutex);
    if (run->lock >= 0)
        close(run->lock);
    partial_replay_free(&run->partial);
}

static bool has_work(const Run *run)
{
    return run->busy || run->waiting.match;
}

/* Not for ever: a disk that hangs must not hang the game. */
static void wait_briefly(Run *run)
{
    struct timespec until = deadline_in(LONGEST_WAIT_MS);
    while (has_work(run))
        if (pthread_cond_timedwait(&run->changed, &run->mutex, &until) != 0)
            break;
}

static void hand_over_replay(Run *run, const Text *replay)
{
    PendingSave *waiting = &run->waiting;
    if (run->replay_given == NONE || replay->length < run->replay_given) {
        text_clear(&waiting->more_replay);
        waiting->new_replay = true;
        run->replay_given = 0;
    }
    text_add_bytes(&waiting->more_replay, text_string(replay) + run->replay_given,
                   (size_t)(replay->length - run->replay_given));
    run->replay_given = replay->length;
}

void run_save(Run *run, const Match *match, const Text *replay)
{
    if (run->finished)
        return;
    Match *copy = match_copy(match);
    int32_t turn = match_world(match)->turn;
    pthread_mutex_lock(&run->mutex);
    if (turn != run->turn_given) {
        wait_briefly(run);
        run->told_this_turn = false;
    }
    run->turn_given = turn;
    Match *replaced = run->waiting.match;
    run->waiting.match = copy;
    run->waiting.info = run->info;
    if (replay)
        hand_over_replay(run, replay);
    pthread_mutex_unlock(&run->mutex);
    pthread_cond_broadcast(&run->changed);
    match_free(replaced);
}

void run_replace_replay(Run *run)
{
    run->replay_given = NONE;
}

bool run_is_saving(Run *run)
{
    pthread_mutex_lock(&run->mutex);
    bool busy = has_work(run);
    pthread_mutex_unlock(&run->mutex);
    return busy;
}

bool run_poll_save_news(Run *run, Line *news)
{
    pthread_mutex_lock(&run->mutex);
    Line warning = run->warning;
    pthread_mutex_unlock(&run->mutex);
    bool changed = strcmp(warning.text, run->warning_told.text) != 0;
    if (!changed && (!*warning.text || run->told_this_turn))
        return false;
    run->warning_told = warning;
    run->told_this_turn = true;
    *news = *warning.text ? warning : line_of("Saving works again.");
    return true;
}

bool run_flush(Run *run, Line *why)
{
    pthread_mutex_lock(&run->mutex);
    while (has_work(run))
        pthread_cond_wait(&run->changed, &run->mutex);
    *why = run->fault;
    pthread_mutex_unlock(&run->mutex);
    return !*why->text || run->finished;
}
