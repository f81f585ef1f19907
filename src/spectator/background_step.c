#include "spectator/background_step.h"

#include "base/threads.h"

enum { LONGEST_WAIT_MS = 1 };

struct BackgroundStep {
    void (*work)(void *context);
    void *context;
    pthread_t thread;
    pthread_mutex_t mutex;
    pthread_cond_t finished;
    bool done;
};

static void *take_step(void *context)
{
    BackgroundStep *step = context;
    step->work(step->context);
    pthread_mutex_lock(&step->mutex);
    step->done = true;
    pthread_cond_signal(&step->finished);
    pthread_mutex_unlock(&step->mutex);
    return NULL;
}

BackgroundStep *background_work_start(void (*work)(void *context), void *context)
{
    BackgroundStep *step = NEW(BackgroundStep, 1);
    step->work = work;
    step->context = context;
    pthread_mutex_init(&step->mutex, NULL);
    pthread_cond_init(&step->finished, NULL);
    step->thread = thread_start(take_step, step, "to play on");
    return step;
}

static void step_match(void *match)
{
    match_step(match);
    match_listen(match, (EventListener){0});
}

BackgroundStep *background_step_start(Match *match, EventListener listener)
{
    match_listen(match, listener);
    return background_work_start(step_match, match);
}

static void free_match(void *match)
{
    match_free(match);
}

BackgroundStep *background_free_match(Match *match)
{
    return background_work_start(free_match, match);
}

bool background_step_is_done(BackgroundStep *step)
{
    struct timespec until = deadline_in(LONGEST_WAIT_MS);
    pthread_mutex_lock(&step->mutex);
    while (!step->done && pthread_cond_timedwait(&step->finished, &step->mutex, &until) == 0)
        continue;
    bool done = step->done;
    pthread_mutex_unlock(&step->mutex);
    return done;
}

void background_step_end(BackgroundStep *step)
{
    if (!step)
        return;
    pthread_join(step->thread, NULL);
    pthread_cond_destroy(&step->finished);
    pthread_mutex_destroy(&step->mutex);
    free(step);
}
