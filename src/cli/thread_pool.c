#include "cli/thread_pool.h"

#include "base/integer_math.h"
#include "base/memory.h"

#include <pthread.h>
#include <stdlib.h>

/* How far each thread may run ahead of one slow job. */
enum { LEAD = 8 };

typedef struct {
    const ParallelJobs *jobs;
    pthread_mutex_t lock;
    pthread_cond_t room;
    void **waiting; /* a ring of `window` results */
    int32_t window, started, delivered;
    bool stopped;
} ThreadPool;

/* Whoever finishes the oldest job delivers it, and all that waited behind it. */
static void deliver_ready(ThreadPool *pool)
{
    const ParallelJobs *jobs = pool->jobs;
    for (void **slot; *(slot = &pool->waiting[pool->delivered % pool->window]); pool->delivered++) {
        pool->stopped = pool->stopped || !jobs->deliver(jobs->context, *slot);
        jobs->release(*slot);
        *slot = NULL;
    }
    pthread_cond_broadcast(&pool->room);
}

static void *work_until_done(void *argument)
{
    ThreadPool *pool = argument;
    pthread_mutex_lock(&pool->lock);
    while (!pool->stopped && pool->started < pool->jobs->count) {
        if (pool->started - pool->delivered == pool->window) {
            pthread_cond_wait(&pool->room, &pool->lock);
            continue;
        }
        int32_t index = pool->started++;
        pthread_mutex_unlock(&pool->lock);
        void *result = pool->jobs->work(pool->jobs->context, index);
        pthread_mutex_lock(&pool->lock);
        pool->waiting[index % pool->window] = result;
        deliver_ready(pool);
    }
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

bool jobs_run(const ParallelJobs *jobs)
{
    int32_t threads = least(jobs->threads, jobs->count), window = threads * LEAD;
    ThreadPool pool = {.jobs = jobs,
                       .lock = PTHREAD_MUTEX_INITIALIZER,
                       .room = PTHREAD_COND_INITIALIZER,
                       .waiting = NEW(void *, window),
                       .window = window};
    pthread_t *helpers = NEW(pthread_t, threads);
    int32_t running = 0;
    while (running < threads - 1 &&
           pthread_create(&helpers[running], NULL, work_until_done, &pool) == 0)
        running++;
    work_until_done(&pool);
    while (running > 0)
        pthread_join(helpers[--running], NULL);
    free(helpers);
    free(pool.waiting);
    return !pool.stopped;
}
