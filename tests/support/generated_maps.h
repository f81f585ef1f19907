/* Maps for tests. Whatever goes wrong fails the test. */
#ifndef HEXREACH_TESTS_SUPPORT_GENERATED_MAPS_H
#define HEXREACH_TESTS_SUPPORT_GENERATED_MAPS_H

#include "support/fixture.h"
#include "world/mapgen/mapgen.h"

Setup setup_of(const Rules *rules, const char *type, uint64_t seed);
/* The caller frees it. */
Landscape generate(const Rules *rules, const Setup *setup);
/* These two give a group of tests the shipped rules as its state. */
int load_rules(void **state);
int release_rules(void **state);

#endif
