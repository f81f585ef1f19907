/* What the fuzzers share. Each aborts on any finding, so that libFuzzer keeps the input. */
#ifndef HEXREACH_FUZZ_FUZZ_H
#define HEXREACH_FUZZ_FUZZ_H

#include "store/save/save_file.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t length, size_t room, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *bytes, size_t length, size_t room);

/* Replaces a number that starts in the first `within` bytes by one near it or at some limit, and
 * returns the new length. */
size_t mutate_number(uint8_t *bytes, size_t length, size_t room, size_t within, Random *random);

PRINTF_LIKE(1) _Noreturn void finding(const char *format, ...);
/* The shipped data, and then `bytes` as a mod; or NULL. */
const Rules *rules_modded(const uint8_t *bytes, size_t length);
/* The match survives so many turns. */
void exercise(Match *match, int32_t turns);
/* Its save loads to the same hash. */
void save_and_load(const Match *match);

#endif
