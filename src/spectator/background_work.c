#include "spectator/background_work.h"

#include "base/memory.h"
#include "base/threads.h"

#include <stdatomic.h>
#include <stdlib.h>

struct BackgroundWork {
    BackgroundTask *task;
    void *context;
    pthread_t thread;
    pthread_mutex_t mutex;
    pthread_cond_t finished;
    bool done;
    atomic_bool cancelled;
};

static void *run_task(void *context)
{
    BackgroundWork *work = context;
    work->task(work->context, work);
    pthread_mutex_lock(&work->mutex);
    work->done = true;
    pthread_cond_signal(&work->finished);
    pthread_mutex_unlock(&work->mutex);
    return NULL;
}

BackgroundWork *background_start(BackgroundTask *task, void *context)
{
    BackgroundWork *work = NEW(BackgroundWork, 1);
    work->task = task;
    work->context = context;
    pthread_mutex_init(&work->mutex, NULL);
    pthread_cond_init(&work->finished, NULL);
    work->thread = thread_start(run_task, work, "to play on");
    return work;
}

void background_cancel(BackgroundWork *work)
{
    work->cancelled = true;
}

bool background_is_cancelled(const BackgroundWork *work)
{
    return work->cancelled;
}

bool background_is_done(BackgroundWork *work, int32_t milliseconds)
{
    struct timespec until = deadline_in(milliseconds);
    pthread_mutex_lock(&work->mutex);
    while (!work->done && milliseconds > 0 &&
           pthread_cond_timedwait(&work->finished, &work->mutex, &until) == 0)
        continue;
    bool done = work->done;
    pthread_mutex_unlock(&work->mutex);
    return done;
}

void background_end(BackgroundWork *work)
{
    if (!work)
        return;
    background_cancel(work);
    pthread_join(work->thread, NULL);
    pthread_cond_destroy(&work->finished);
    pthread_mutex_destroy(&work->mutex);
    free(work);
}
