/* Maps for tests. Whatever goes wrong fails the test. */
#ifndef HEXREACH_TESTS_SUPPORT_GENERATED_MAPS_H
#define HEXREACH_TESTS_SUPPORT_GENERATED_MAPS_H

#include "support/fixture.h"
#include "world/mapgen/mapgen.h"

GameSetup setup_of(const Rules *rules, const char *type, uint64_t seed);
/* The caller frees the map. */
GeneratedMap generate(const Rules *rules, const GameSetup *setup);
/* These two give a group of tests the shipped rules as its state. */
int load_rules(void **state);
int release_rules(void **state);

#endif
