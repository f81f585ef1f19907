/* A scenario that uses every section of a drawn map, and helpers for comparing rules. */
#ifndef HEXREACH_TESTS_SUPPORT_FULL_SCENARIO_H
#define HEXREACH_TESTS_SUPPORT_FULL_SCENARIO_H

#include "rules/rules.h"

extern const char EXAMPLE_SCENARIO[];

/* The caller frees the text. */
Text dump_of(const Rules *rules);
/* From that text alone, with no shipped data. NULL if `report` then holds an error. */
const Rules *rules_from_dump(const Text *dump, ErrorReport *report);

#endif
