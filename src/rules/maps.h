/* Rules for generating maps. */
#ifndef HEXREACH_RULES_MAPS_H
#define HEXREACH_RULES_MAPS_H

#include "rules/land.h"

typedef struct {
    About about;
    int32_t pond_size; /* a body of water with no more hexes than this is no sea */
    int32_t climate_size, latitude;
    int32_t start_distance, rival_distance, start_cities, start_land, start_coast, fairness;
    Yields worth; /* of each yield, in the score of a start */
    int32_t start_ruins, far_ruins;
    Range ruin_distance;
} WorldRules;

typedef struct {
    About about;
    int32_t land, coast_size, rim, basin, straits;
    int32_t huddle;
    bool overseas;
    int32_t mountains, hills, range_size, pass_detour;
    int32_t lakes;
} MapTypeRule;

extern const Kind WORLD_KIND, MAP_TYPE_KIND;

#endif
