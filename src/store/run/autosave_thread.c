#include "store/run/autosave_thread.h"

#include "base/threads.h"
#include "store/run/partial_replay.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { LONGEST_WAIT_MS = 250 };

typedef struct {
    Match *match; /* NULL for no snapshot */
    RunInfo facts;
    Text more_replay;
    bool new_replay; /* what came before is void */
} PendingSave;

struct AutosaveThread {
    /* The caller's. */
    pthread_t thread;
    int32_t turn_given, replay_given;
    Line warning_told;
    bool told_this_turn;

    /* Shared. A later snapshot replaces one that still waits. */
    pthread_mutex_t mutex;
    pthread_cond_t changed;
    PendingSave waiting;
    bool busy, stopping;
    Line fault;   /* of the last write; "" if it worked */
    Line warning; /* for the player; "" if all is well */

    /* The thread's. */
    Path folder;
    int lock;
    bool damaged;
    PartialReplay partial;
    RunInfo on_disk; /* for how much of the partial replay is */
};

Path run_save_path(const char *folder)
{
    return path_of("%s/run.save", folder);
}

/* Tried before every write, since a folder can become writable, or be deleted, during a game. */
static bool claim_folder(AutosaveThread *writer, Line *why)
{
    const char *folder = writer->folder.text;
    if (lock_is_still_valid(writer->lock, folder))
        return true;
    if (writer->lock >= 0)
        close(writer->lock);
    writer->lock = -1;
    return folder_make(folder, why) &&
           ((writer->lock = folder_lock(folder, false)) >= 0 || path_failed("lock", folder, why));
}

/* With room for only one of them, the save matters more than its replay. */
static bool write_files(AutosaveThread *writer, const PendingSave *snapshot,
                        BackupPolicy backup_policy, Line *warning, Line *why)
{
    Path path = run_save_path(writer->folder.text);
    if (!partial_replay_write(&writer->partial, path.text, backup_policy, &writer->on_disk, why))
        *warning = line_of("The run is saved, but not its replay: %s.", cause_first(why).text);
    RunInfo facts = snapshot->facts;
    facts.replay_bytes = writer->on_disk.replay_bytes;
    facts.replay_sum = writer->on_disk.replay_sum;
    return save_write(path.text, snapshot->match, &facts, why);
}

/* The backups are about to be replaced, so on a full disk they go first, and leave their room. */
static bool write_pending_save(AutosaveThread *writer, const PendingSave *snapshot, Line *warning,
                               Line *why)
{
    if (snapshot->new_replay)
        partial_replay_free(&writer->partial);
    partial_replay_add(&writer->partial, &snapshot->more_replay);
    Path path = run_save_path(writer->folder.text);
    if (!claim_folder(writer, why) ||
        (writer->damaged && path_exists(path.text) && !*file_set_aside(path.text, why).text))
        return false;
    writer->damaged = false;
    if (write_files(writer, snapshot, KEEP_OLD, warning, why))
        return true;
    if ((errno != ENOSPC && errno != EDQUOT) || !path_exists(path.text))
        return false;
    unlink(backup_of(path.text).text);
    unlink(backup_of(partial_replay_path(path.text).text).text);
    *warning = line_of("The disk is full. The run is still saved, but will soon outgrow its room.");
    return write_files(writer, snapshot, DROP_OLD, warning, why);
}

static void *autosave_thread_main(void *context)
{
    AutosaveThread *writer = context;
    pthread_mutex_lock(&writer->mutex);
    while (writer->waiting.match || !writer->stopping) {
        if (!writer->waiting.match) {
            pthread_cond_wait(&writer->changed, &writer->mutex);
            continue;
        }
        PendingSave snapshot = writer->waiting;
        writer->waiting = (PendingSave){0};
        writer->busy = true;
        pthread_mutex_unlock(&writer->mutex);

        Line warning = {""}, why;
        bool written = write_pending_save(writer, &snapshot, &warning, &why);
        if (!written)
            warning = line_of("Not saved: %s. The game goes on, and tries again each turn.",
                              cause_first(&why).text);
        match_free(snapshot.match);
        text_free(&snapshot.more_replay);

        pthread_mutex_lock(&writer->mutex);
        writer->fault = written ? (Line){""} : why;
        writer->warning = warning;
        writer->busy = false;
        pthread_cond_broadcast(&writer->changed);
    }
    pthread_mutex_unlock(&writer->mutex);
    return NULL;
}

AutosaveThread *autosave_thread_new(const char *folder, int lock, bool damaged)
{
    AutosaveThread *writer = NEW(AutosaveThread, 1);
    writer->folder = path_of("%s", folder);
    writer->lock = lock;
    writer->damaged = damaged;
    pthread_mutex_init(&writer->mutex, NULL);
    pthread_cond_init(&writer->changed, NULL);
    writer->thread = thread_start(autosave_thread_main, writer, "to save with");
    return writer;
}

void autosave_thread_free(AutosaveThread *writer)
{
    pthread_mutex_lock(&writer->mutex);
    writer->stopping = true;
    pthread_cond_broadcast(&writer->changed);
    pthread_mutex_unlock(&writer->mutex);
    pthread_join(writer->thread, NULL);
    pthread_cond_destroy(&writer->changed);
    pthread_mutex_destroy(&writer->mutex);
    if (writer->lock >= 0)
        close(writer->lock);
    partial_replay_free(&writer->partial);
    free(writer);
}

static bool has_work(const AutosaveThread *writer)
{
    return writer->busy || writer->waiting.match;
}

/* Not for ever: a disk that hangs must not hang the game. */
static void wait_briefly(AutosaveThread *writer)
{
    struct timespec until = deadline_in(LONGEST_WAIT_MS);
    while (has_work(writer))
        if (pthread_cond_timedwait(&writer->changed, &writer->mutex, &until) != 0)
            break;
}

static void hand_over_replay(AutosaveThread *writer, const Text *replay)
{
    PendingSave *waiting = &writer->waiting;
    if (writer->replay_given == NONE || replay->length < writer->replay_given) {
        text_clear(&waiting->more_replay);
        waiting->new_replay = true;
        writer->replay_given = 0;
    }
    text_add_bytes(&waiting->more_replay, text_string(replay) + writer->replay_given,
                   (size_t)(replay->length - writer->replay_given));
    writer->replay_given = replay->length;
}

void autosave_thread_submit(AutosaveThread *writer, const Match *match, RunInfo facts,
                            const Text *replay)
{
    Match *copy = match_copy(match);
    int32_t turn = match_world(match)->turn;
    pthread_mutex_lock(&writer->mutex);
    if (turn != writer->turn_given) {
        wait_briefly(writer);
        writer->told_this_turn = false;
    }
    writer->turn_given = turn;
    Match *replaced = writer->waiting.match;
    writer->waiting.match = copy;
    writer->waiting.facts = facts;
    if (replay)
        hand_over_replay(writer, replay);
    pthread_mutex_unlock(&writer->mutex);
    pthread_cond_broadcast(&writer->changed);
    match_free(replaced);
}

void autosave_thread_replace_replay(AutosaveThread *writer)
{
    writer->replay_given = NONE;
}

bool autosave_thread_is_busy(AutosaveThread *writer)
{
    pthread_mutex_lock(&writer->mutex);
    bool busy = has_work(writer);
    pthread_mutex_unlock(&writer->mutex);
    return busy;
}

bool autosave_thread_poll(AutosaveThread *writer, Line *news)
{
    pthread_mutex_lock(&writer->mutex);
    Line warning = writer->warning;
    pthread_mutex_unlock(&writer->mutex);
    bool changed = strcmp(warning.text, writer->warning_told.text) != 0;
    if (!changed && (!*warning.text || writer->told_this_turn))
        return false;
    writer->warning_told = warning;
    writer->told_this_turn = true;
    *news = *warning.text ? warning : line_of("Saving works again.");
    return true;
}

bool autosave_thread_flush(AutosaveThread *writer, Line *why)
{
    pthread_mutex_lock(&writer->mutex);
    while (has_work(writer))
        pthread_cond_wait(&writer->changed, &writer->mutex);
    *why = writer->fault;
    pthread_mutex_unlock(&writer->mutex);
    return !*why->text;
}
