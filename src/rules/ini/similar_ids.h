/* Telling a mistyped id from a new one by its spelling. */
#ifndef HEXREACH_RULES_INI_SIMILAR_IDS_H
#define HEXREACH_RULES_INI_SIMILAR_IDS_H

#include <stdbool.h>

/* One slip of the hand apart, or two in a long id. The next of a series is no slip: archer2,
 * archer_ii, or wave_b after wave_a. */
bool is_slip_for(const char *typed, const char *known);

#endif
