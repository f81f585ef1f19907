/* Rules for generating maps. */
#ifndef HEXREACH_RULES_MAP_TYPE_RULES_H
#define HEXREACH_RULES_MAP_TYPE_RULES_H

#include "rules/terrain_and_resource_rules.h"

typedef struct {
    RuleHeader about;
    int32_t pond_size; /* a body of water with no more hexes than this is no sea */
    int32_t climate_size, latitude, southern_chance, equator_height, damp_reach, rain_shadow;
    int32_t start_distance, rival_distance, start_cities, start_land, most_land, home_reach,
        start_coast;
    int32_t fairness, yield_fairness;
    Yields worth; /* of each yield, in the score of a start */
    int32_t start_ruins, far_ruins;
    Range ruin_distance;
} WorldRules;

typedef struct {
    RuleHeader about;
    int32_t land, coast_size, rim, basin, straits;
    int32_t huddle;
    bool overseas;
    IdList techs;
    int32_t mountains, hills, hill_size, range_size, pass_detour;
    int32_t lakes;
    Range lake_size;
} MapTypeRule;

extern const SectionKind WORLD_KIND, MAP_TYPE_KIND;

#endif
