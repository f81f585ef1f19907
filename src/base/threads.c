#include "base/threads.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

pthread_t thread_start(void *(*run)(void *), void *context, const char *purpose)
{
    pthread_t thread;
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    int error = pthread_create(&thread, NULL, run, context);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    if (error) {
        fprintf(stderr, "hexreach: cannot start a thread %s: %s\n", purpose, strerror(error));
        exit(EXIT_FAILURE);
    }
    return thread;
}

struct timespec deadline_in(int32_t milliseconds)
{
    enum { NS_PER_MS = 1000000, NS_PER_SECOND = 1000000000 };
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    int64_t nanoseconds = until.tv_nsec + (int64_t)milliseconds * NS_PER_MS;
    until.tv_sec += (time_t)(nanoseconds / NS_PER_SECOND);
    until.tv_nsec = (long)(nanoseconds % NS_PER_SECOND);
    return until;
}
