/* Commands made from arbitrary bytes: mostly ones that a person might give, some nonsense. */
#ifndef HEXREACH_TESTS_SUPPORT_RANDOM_COMMANDS_H
#define HEXREACH_TESTS_SUPPORT_RANDOM_COMMANDS_H

#include "match/match.h"

/* Once its bytes are used up, it rolls 0. */
typedef struct {
    const uint8_t *bytes;
    size_t left;
} ByteSource;

/* From 0 up to, but not including, `limit`; 0 if that is not positive. */
int32_t byte_source_below(ByteSource *source, int32_t limit);
/* Gives one command, or undoes one, as the person whose turn is open. False if it was refused. */
bool give_random_command(ByteSource *source, Match *match);

#endif
