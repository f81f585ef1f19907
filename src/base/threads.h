/* Threads that work while the first one reads keys. */
#ifndef HEXREACH_BASE_THREADS_H
#define HEXREACH_BASE_THREADS_H

#include <pthread.h>
#include <stdint.h>
#include <time.h>

/* The new thread takes no signal. If it cannot start, the program ends with "cannot start a thread"
 * and the purpose, such as "to save with". */
pthread_t thread_start(void *(*run)(void *), void *context, const char *purpose);
/* For pthread_cond_timedwait(). */
struct timespec deadline_in(int32_t milliseconds);

#endif
