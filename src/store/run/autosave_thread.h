/* What a Run holds, and the thread that writes its saves. That alone writes in the run's folder. */
#ifndef HEXREACH_STORE_RUN_AUTOSAVE_THREAD_H
#define HEXREACH_STORE_RUN_AUTOSAVE_THREAD_H

#include "store/run/current_run.h"
#include "store/run/partial_replay.h"

#include <pthread.h>

typedef struct {
    Match *match; /* NULL for no snapshot */
    RunInfo info;
    Text more_replay;
    bool new_replay; /* what came before is void */
} PendingSave;

struct Run {
    /* The caller's. */
    char id[NAME_MAX + 1];
    RunInfo info;
    Turnings turnings;
    int rescue_lock; /* on the rescue save that the run was resumed from, or -1 */
    bool finished;
    pthread_t thread;
    int32_t turn_given; /* of the last run_save(), or NONE */
    int32_t replay_given;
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
    int lock;     /* on the folder; with -1 the next write makes and locks that */
    bool damaged; /* the save there is to be set aside, rather than kept as the backup */
    PartialReplay partial;
    RunInfo on_disk; /* for how much of the partial replay is */
};

void autosave_thread_start(Run *run);
/* Finishes what the thread was given first, and releases the folder. */
void autosave_thread_stop(Run *run);

#endif
