/* Work on a thread of its own, for which no key should wait. */
#ifndef HEXREACH_UI_EDITOR_TASK_H
#define HEXREACH_UI_EDITOR_TASK_H

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>

/* A zeroed Task is not started. It must not move while it is. */
typedef struct {
    void (*run)(void *context);
    void *context;
    pthread_t thread;
    bool started;
    atomic_bool done;
} Task;

void task_start(Task *task, void (*run)(void *context), void *context);
/* True once for each task that was started: when it is done, or at once after waiting for that. */
bool task_finish(Task *task, bool wait);

#endif
