#include "base/random.h"

Random random_stream(uint64_t seed, uint32_t stream)
{
    Random mixer = {seed};
    mixer.state = random_next(&mixer) + stream;
    return (Random){random_next(&mixer)};
}

int32_t random_in(Random *random, Range range)
{
    return range.low + random_below(random, range.high - range.low + 1);
}

bool random_chance(Random *random, int32_t percent)
{
    return random_below(random, 100) < percent;
}

void random_shuffle(Random *random, int32_t *items, int32_t count)
{
    for (int32_t i = count - 1; i > 0; i--) {
        int32_t other = random_below(random, i + 1);
        int32_t item = items[i];
        items[i] = items[other];
        items[other] = item;
    }
}
