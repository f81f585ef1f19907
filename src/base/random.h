/* Seeded random streams (SplitMix64). A stream is a plain value, so it is copied and saved. */
#ifndef HEXREACH_BASE_RANDOM_H
#define HEXREACH_BASE_RANDOM_H

#include "base/integer_math.h"

#include <stdbool.h>

typedef struct {
    uint64_t state;
} Random;

/* Streams of one seed and different `stream` numbers are unrelated. */
Random random_stream(uint64_t seed, uint32_t stream);

static inline uint64_t random_next(Random *random)
{
    uint64_t bits = random->state += UINT64_C(0x9e3779b97f4a7c15);
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

/* From 0 up to, but not including, a positive `limit`. */
static inline int32_t random_below(Random *random, int32_t limit)
{
    return (int32_t)((random_next(random) >> 32) * (uint64_t)limit >> 32);
}

int32_t random_in(Random *random, Range range);
bool random_chance(Random *random, int32_t percent);
void random_shuffle(Random *random, int32_t *items, int32_t count);

#endif
