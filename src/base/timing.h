/* The machine's clocks, for pacing and measuring. No rule may read them. */
#ifndef HEXREACH_BASE_TIMING_H
#define HEXREACH_BASE_TIMING_H

#include <time.h>

double clock_ms(clockid_t clock);

/* The CPU time that this thread has used. */
static inline double cpu_ms(void)
{
    return clock_ms(CLOCK_THREAD_CPUTIME_ID);
}

#endif
