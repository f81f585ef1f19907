/* Rules for a realm: its cities, economy, techs, buildings and people. */
#ifndef HEXREACH_RULES_CITY_AND_TECH_RULES_H
#define HEXREACH_RULES_CITY_AND_TECH_RULES_H

#include "rules/effects.h"
#include "rules/terrain_and_resource_rules.h"

enum { MAX_CITY_SIZE = 99, MAX_CITY_RADIUS = 3 };

typedef struct {
    RuleHeader about;
    int32_t spacing, radius, capital_radius, max_radius, sight, delivery_radius;
    int32_t appetite, growth_cost, growth_step, border_cost, border_step, great_cost, great_step,
        birth_radius;
    Centi citizen_science, citizen_gold;
    int32_t weights[YIELD_COUNT], focus_weight, resource_weight;
    Centi strength, citizen_strength;
    int32_t army_strength, garrison_strength, defenders, bulk, heavy_blow, heavy_share;
    int32_t health, heal, range, fallen_health, sack_gold;
    int32_t resistance, free_cities;
    Effects effects, capital_effects, sprawl_effects;
} CityRules;

typedef struct {
    RuleHeader about;
    int32_t free_groups, debt_strength, debt_limit, conversion;
    Centi rush_cost, upgrade_cost, leather_trickle;
    int32_t gear_limit, road_turns, repair_turns, rebuild_turns, road_speed, embarked_moves;
    int32_t pillage_gold, pillage_heal, pillage_gear, raid_count_turns, ruin_gold;
    int32_t stock_burnt, raid_made_up; /* percent */
    int32_t levy;                      /* percent */
    int32_t usual_techs, tech_surcharge;
} EconomyRules;

typedef struct {
    RuleHeader about;
    int32_t era; /* from 1 */
    int32_t cost;
    IdList needs;
    Effects effects;
} TechRule;

typedef struct {
    RuleHeader about;
    int32_t cost, upkeep;
    TechId tech;
    BuildingId needs;
    BuildingId first_follower; /* the first that needs this one, or NONE */
    BuildingId next_follower;  /* the next that needs what this one needs, or NONE */
    BuildingId stage_of; /* the wonder that it is, or leads to as a unique building; or NONE */
    int32_t towers;
    bool coastal, unique;
    TextList formerly; /* see section_was_formerly() */
    Effects effects;
} BuildingRule;

/* The last stage of one. */
static inline bool is_wonder(const BuildingRule *building)
{
    return building->effects.kinds & effect_bit(EFFECT_WONDER);
}

typedef struct {
    RuleHeader about;
    TextList realms, cities;
    IdList techs, units, buildings;
    int32_t gold, iron_gear;
    int32_t family; /* or NONE */
    Effects effects;
} PeopleRule;

/* Reports an `era` that [game] does not name. */
void check_era(const Rules *rules, const RuleHeader *about, int32_t era, ErrorReport *report);

extern const SectionKind CITIES_KIND, ECONOMY_KIND, TECH_KIND, BUILDING_KIND, PEOPLE_KIND;

#endif
