/* Runs numbered jobs on several threads, and delivers their results in order. */
#ifndef HEXREACH_CLI_THREAD_POOL_H
#define HEXREACH_CLI_THREAD_POOL_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int32_t count, threads;
    void *context;
    /* Called on any thread. Never returns NULL. */
    void *(*work)(const void *context, int32_t index);
    /* Called for one result at a time, from index 0 upward. False stops the rest. */
    bool (*deliver)(void *context, void *result);
    /* Called on every result, delivered or not. */
    void (*release)(void *result);
} ParallelJobs;

/* False if a delivery stopped them. Few results wait at once, so memory stays flat. */
bool jobs_run(const ParallelJobs *jobs);

#endif
