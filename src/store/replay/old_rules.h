/* The rules in a replay, which serve only for names and looks, and may be of an older release. */
#ifndef HEXREACH_STORE_REPLAY_OLD_RULES_H
#define HEXREACH_STORE_REPLAY_OLD_RULES_H

#include "rules/rules.h"

/* Sections, keys and values that are no longer valid are dropped, and any that are then missing
 * are taken from the shipped data. NULL, and a clause, if they still do not load. */
const Rules *old_rules_read(const char *ini, Line *why);

#endif
