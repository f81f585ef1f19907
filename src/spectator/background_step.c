#include "spectator/background_step.h"

#include "base/threads.h"

enum { LONGEST_WAIT_MS = 1 };

struct BackgroundStep {
    Match *match;
    pthread_t thread;
    pthread_mutex_t mutex;
    pthread_cond_t finished;
    bool done;
};

static void *take_step(void *context)
{
    BackgroundStep *step = context;
    match_step(step->match);
    pthread_mutex_lock(&step->mutex);
    step->done = true;
    pthread_cond_signal(&step->finished);
    pthread_mutex_unlock(&step->mutex);
    return NULL;
}

BackgroundStep *background_step_start(Match *match, EventListener listener)
{
    BackgroundStep *step = NEW(BackgroundStep, 1);
    step->match = match;
    match_listen(match, listener);
    pthread_mutex_init(&step->mutex, NULL);
    pthread_cond_init(&step->finished, NULL);
    step->thread = thread_start(take_step, step, "to play on");
    return step;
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
    match_listen(step->match, (EventListener){0});
    pthread_cond_destroy(&step->finished);
    pthread_mutex_destroy(&step->mutex);
    free(step);
}
