/* The weights by which the civilization AI defends a realm and leads its waves. */
#ifndef HEXREACH_RULES_MILITARY_AI_WEIGHTS_H
#define HEXREACH_RULES_MILITARY_AI_WEIGHTS_H

#include "rules/value_types.h"

typedef struct {
    RuleHeader about;
    int32_t post_radius, post_review, back_posts, danger_post, frontier, answer_turns;
    int32_t defence_radius, chase_radius, relief_odds, threat_radius, warning_turns, errand_radius,
        errand_odds, errand_turns, stronghold_radius, tower_radius, recall_odds, pressed, unmassed,
        tribe_reserve, party_odds, party_turns, party_risk_wild, party_risk_abroad, march_alarm;
    int32_t rest_health, rested_health;
    int32_t wary, bold, reckless, kill_worth, capture_worth, caution, exposure, drive, massed,
        daring;
    int32_t lurk_turns, cohesion, shyness, press_odds, wounded_worth, city_worth, cover_worth,
        free_fire, post_drive, unseen, retry_odds, retreat_odds, relief_worth;
    int32_t march_pace, column_pace, abreast, gather_turns, march_slack, siege_turns, raid_turns,
        spread, straggling, retreat_strength, press_on, press_turns;
    int32_t plan_turn, plan_review, plan_odds, plan_soldiers, least_wave, staging, assault_margin,
        assault_notice, assault_muster, haste_turns;
    int32_t raid_range, raid_worth, haul;
    Centi guarded_flow;
} TacticsRules;

extern const SectionKind TACTICS_KIND;

#endif
