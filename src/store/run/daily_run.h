/* The daily run: one world for everyone, and one try at it. */
#ifndef HEXREACH_STORE_RUN_DAILY_RUN_H
#define HEXREACH_STORE_RUN_DAILY_RUN_H

#include "store/save/save_file.h"

#include <time.h>

/* The UTC date, such as 20270101. */
uint64_t daily_seed(time_t now);
/* That seed, the usual settings, and the twist whose turn it is. */
GameSetup daily_setup(const Rules *rules, time_t now);
/* Whether the seed's daily run has been begun, even if it was then abandoned. */
bool daily_was_tried(uint64_t seed);
/* For a run that now begins on that seed: RUN_DAILY the first time, and then RUN_ONE_LIFE. */
RunMode daily_claim(uint64_t seed);

#endif
