/* Games on valid rules that no one would write: values from the whole range of each key, and
 * sections removed. */
#ifndef HEXREACH_TESTS_SUPPORT_RANDOM_RULES_H
#define HEXREACH_TESTS_SUPPORT_RANDOM_RULES_H

#include "base/text.h"

typedef enum { SCRAMBLE_PLAYED, SCRAMBLE_NO_GAME, SCRAMBLE_BROKE } Scrambled;

/* Sets `mod` to changes that load, then plays so many turns on them, checking the world after each,
 * and the dump and a save once. With no game, as when no map fits, or a broken one, says why. */
Scrambled play_scrambled(uint64_t seed, int32_t turns, Text *mod, Line *why);
/* The same with random triggers, on a drawn or a generated map. It also plays with random
 * commands, saves at a random point, and checks that the save goes on to the same hash. */
Scrambled play_random_story(uint64_t seed, int32_t turns, Text *mod, Line *why);

#endif
