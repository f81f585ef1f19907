/* Rules for generating maps. */
#ifndef HEXREACH_RULES_MAPS_H
#define HEXREACH_RULES_MAPS_H

#include "rules/value.h"

typedef struct {
    About about;
    int32_t pond_size; /* a body of water with no more hexes than this is no sea */
} WorldRules;

typedef struct {
    About about;
} MapTypeRule;

extern const Kind WORLD_KIND, MAP_TYPE_KIND;

#endif
