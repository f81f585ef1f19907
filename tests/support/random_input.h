/* Random keys, clicks and resizes, on the play screen and all that it leads to. */
#ifndef HEXREACH_TESTS_SUPPORT_RANDOM_INPUT_H
#define HEXREACH_TESTS_SUPPORT_RANDOM_INPUT_H

#include <stdint.h>

/* Sends so many to games from that seed on, and fails unless each leaves a sound run to continue.
 * Returns how many games that took. */
int32_t send_random_input(uint64_t seed, int32_t inputs);

#endif
