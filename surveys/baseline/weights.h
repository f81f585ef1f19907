/* The weights that 1.0 shipped for its AI, and the rules' answers that it had through the fog. */
#ifndef HEXREACH_BASELINE_WEIGHTS_H
#define HEXREACH_BASELINE_WEIGHTS_H

#include "world/pathfinding.h"

typedef struct {
    int32_t post_radius, post_review, back_posts, danger_post, frontier, answer_turns;
    int32_t defence_radius, chase_radius, relief_odds, threat_radius, warning_turns, errand_radius,
        errand_odds, errand_turns;
    int32_t rest_health, rested_health;
    int32_t wary, bold, reckless, backing, kill_worth, capture_worth, caution, exposure, drive,
        massed, daring;
    int32_t march_pace, column_pace, abreast, gather_turns, march_slack, siege_turns, raid_turns,
        spread, retreat_strength, press_on, press_turns;
    int32_t plan_turn, plan_review, plan_odds, plan_soldiers, least_wave, staging, assault_margin,
        assault_notice, assault_muster, haste_turns;
} OldTacticsRules;

typedef struct {
    int32_t review, horizon, taste, loyalty, patience, shun_turns;

    int32_t gear_margin, foresight, spare_gear, gear_pile, quickest;
    Worth first_barracks, horses;

    int32_t reserve, thrift_turns, safe_profit, poor_gold;
    int32_t threat, threat_turns, slowest_build, beacon_hope;
    Worth settler, worker, scout, engine, ship, named_type, new_type;
    Centi workers_per_city;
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

    Worth worths[EFFECT_COUNT]; /* 0 for effects that are valued by the yields that they change */
} OldAutobuildRules;

extern const union OldTacticsValues {
    int32_t values[sizeof(OldTacticsRules) / sizeof(int32_t) + 1];
    OldTacticsRules rules;
} OLD_TACTICS;

extern const union OldAutobuildValues {
    int32_t values[sizeof(OldAutobuildRules) / sizeof(int32_t) + 1];
    OldAutobuildRules rules;
} OLD_AUTOBUILD;

static inline Mover through_fog(Mover mover)
{
    mover.through_fog = true;
    return mover;
}

#endif
