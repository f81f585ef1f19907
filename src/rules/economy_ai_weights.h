/* The weights by which the civilization AI runs a realm. */
#ifndef HEXREACH_RULES_ECONOMY_AI_WEIGHTS_H
#define HEXREACH_RULES_ECONOMY_AI_WEIGHTS_H

#include "rules/effects.h"

/* What something brings in each turn, on one scale for all things. A gold is usually 100. */
typedef int32_t Worth;

typedef struct {
    RuleHeader about;
    int32_t review, horizon, taste, loyalty, patience, shun_turns;

    int32_t gear_margin, foresight, spare_gear, gear_pile;
    int32_t quickest, slowest, saved_gear, arm_odds, last_arming;
    Worth first_barracks, horses;

    int32_t reserve, thrift_turns, safe_profit, poor_gold;
    int32_t bargain;
    int32_t threat, threat_turns, slowest_build, large_city, beacon_hope, sprawl_fear;
    int32_t race_turns, sprint_turns, race_science, race_production;
    Worth settler, worker, scout, engine, ship, named_type, new_type;
    Centi workers_per_city, settlers_per_city;
    int32_t soldiers_per_engine, ships;

    int32_t hexes_per_city, turns_per_city, settle_range, settle_turns, last_settling, escort_range,
        escort_wait;
    Worth site_iron, site_hides, site_horses, site_coast, site_distance, site_enemy, site_camp,
        site_least;
    int32_t site_chosen; /* percent */

    int32_t unworked, road_range, scout_range, last_scout;
    Worth road, fort;

    int32_t starved, smallest_army, hoard, jobs_per_worker, gates;
    int32_t own_patch, camp_reach, haunt_radius, alert_range, ruin_score, lookout_range;

    int32_t set_appeal, theme_appeal;
    int32_t favoured_share;     /* may be NONE */
    Worth worths[EFFECT_COUNT]; /* 0 for effects that are valued by the yields that they change */
} AutobuildRules;

extern const SectionKind AUTOBUILD_KIND;

#endif
