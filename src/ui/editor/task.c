#include "ui/editor/task.h"

#include "base/threads.h"

static void *run_task(void *context)
{
    Task *task = context;
    task->run(task->context);
    atomic_store(&task->done, true);
    return NULL;
}

void task_start(Task *task, void (*run)(void *context), void *context)
{
    *task = (Task){.run = run, .context = context, .started = true};
    task->thread = thread_start(run_task, task, "for the editor");
}

bool task_finish(Task *task, bool wait)
{
    if (!task->started || (!wait && !atomic_load(&task->done)))
        return false;
    pthread_join(task->thread, NULL);
    task->started = false;
    return true;
}
