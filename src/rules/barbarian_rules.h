/* Rules for the barbarians: camps, influence maps and the weights of their goals. */
#ifndef HEXREACH_RULES_BARBARIAN_RULES_H
#define HEXREACH_RULES_BARBARIAN_RULES_H

#include "rules/effects.h"

/* Of two goals with one utility, the earlier wins. */
typedef enum {
    GOAL_GUARD,
    GOAL_CAPTURE,
    GOAL_PILLAGE,
    GOAL_ATTACK,
    GOAL_FLEE,
    GOAL_HEAL,
    GOAL_SACK,
    GOAL_WANDER,
    GOAL_PRISONER,
    GOAL_WARBAND,
    GOAL_LAND,
    GOAL_COUNT
} GoalKind;

extern const char *const GOAL_NAMES[];

enum {
    SPAWN_COST = 100, /* the progress that a camp spends on a group */
    MAX_INFLUENCE_RADIUS = 16
};

typedef struct {
    RuleHeader about;
    int32_t min_camps, max_camps, camp_chance, camp_spacing, camp_land, cleared_radius,
        cleared_turns;
    int32_t start_distance, start_raiders;
    int32_t camp_loot, loot_growth, loot_limit;
    Range spawn_progress;
    IdList group_sizes; /* by era - 1 */
    int32_t naval_chance;
    IdList roster;

    Range tribes;
    int32_t stronghold_turns, stronghold_defence, stronghold_progress, stronghold_loot, succession;
    IdList chieftain_sizes; /* by era - 1 */
    Effects chieftain_effects;
    int32_t chieftain_escort, hire_turns, hire_groups, hire_zeal, hire_off;

    int32_t strength_radius, city_danger, nerve, patience, refuge_safety, refuge_cover;

    int32_t guard_radius, guard_garrison, guard_empty;
    int32_t capture_reach, capture_sight;
    int32_t pillage_radius, pillage_road, pillage_improvement, pillage_extractor, pillage_great,
        pillage_yield, pillage_limit, pillage_distance, pillage_danger, pillage_resolve,
        pillage_arrived, pillage_respite, pillage_coveted;
    int32_t attack_base, attack_safety, attack_gain, attack_cover, attack_ranged, attack_garrison,
        attack_trade;
    int32_t flee_danger, flee_wounds, flee_ranged, flee_cornered, flee_outmatched;
    int32_t heal_base, heal_urgency;
    int32_t sack_base, sack_breach, sack_radius, sack_odds, sack_walls, sack_respite;
    int32_t wander_base, wander_near_city, wander_spread, wander_caution, wander_onward,
        wander_pace, wander_backtrack, wander_whim, wander_restless, wander_escort, wander_pursuit,
        wander_gather, wander_city_radius, wander_city_pull, wander_raiders, wander_mood;
    int32_t prisoner_base, prisoner_radius;
    int32_t warband_call, warband_pull, warband_strangers, warband_radius, warband_odds,
        warband_resolve, warband_muster, warband_march, warband_storm, warband_notice,
        warband_silence, warband_feast;
    int32_t shore_radius, ship_fear, landing_party, landing_limit;
} BarbarianRules;

extern const SectionKind BARBARIANS_KIND;

/* Reports each civilian in the key `roster` of a section. */
void check_roster(const Rules *rules, const RuleHeader *about, const IdList *roster,
                  ErrorReport *report);

#endif
