/* Rules for pieces and their fights: combat, group types, units and promotions. */
#ifndef HEXREACH_RULES_UNIT_AND_COMBAT_RULES_H
#define HEXREACH_RULES_UNIT_AND_COMBAT_RULES_H

#include "rules/effects.h"

enum { FULL_HEALTH = 100 };

typedef enum { GEAR_NONE = NONE, GEAR_IRON, GEAR_LEATHER, GEAR_COUNT } Gear;
/* Soldiers and scouts are groups; the rest are civilians. */
typedef enum { ROLE_SOLDIER, ROLE_SCOUT, ROLE_WORKER, ROLE_SETTLER, ROLE_GREAT } Role;
typedef enum { EARNED_BY_CITIES, EARNED_BY_BATTLE, EARNED_BY_COUNT } EarnedBy;
typedef enum {
    GIFT_NONE = NONE,
    GIFT_SCIENCE,
    GIFT_GOLD,
    GIFT_PRODUCTION,
    GIFT_GEAR,
    GIFT_RALLY
} Gift;

extern const char *const GEAR_NAMES[], *const ROLE_NAMES[], *const GIFT_NAMES[],
                                                                *const EARNED_BY_NAMES[];

typedef struct {
    RuleHeader about;
    int32_t melee_damage, melee_lethality, ranged_damage, ranged_lethality, max_odds, worst_penalty;
    int32_t wounded_strength, rout_health;
    int32_t fortify, fortify_turns, flanking, line_soldiers, embarked_defence, landing, boarding;
    int32_t heal, home_heal, city_heal, alarm_radius;
    int32_t fight_experience, kill_experience, promotion_cost, promotion_heal;
    int32_t great_cost, great_step, rally_radius;
} CombatRules;

typedef struct {
    RuleHeader about;
    const char *symbol; /* may be "" */
    int32_t size;
    bool takes_cities, needs_horses, naval, takes_cover;
    Effects effects;
} TypeRule;

typedef struct {
    RuleHeader about;
    const char *symbol; /* may be ""; draw unit_symbol() */
    Role role;
    TypeId type; /* NONE for a civilian */
    Gear gear;   /* GEAR_NONE unless the unit is equipped at a barracks */
    int32_t strength, moves, range, sight, tier;
    TechId tech;
    PeopleId people;
    int32_t cost; /* NONE unless the unit is built in a city */
    int32_t citizens, upkeep;
    int32_t size; /* NONE for that of the unit's type */
    Effects effects;
    EarnedBy earned_by;
    ImprovementId builds;
    Gift gift;
    int32_t gift_amount;
} UnitRule;

typedef struct {
    RuleHeader about;
    IdList types; /* empty for all */
    PromotionId needs;
    Effects effects;
} PromotionRule;

extern const SectionKind COMBAT_KIND, GROUP_TYPE_KIND, UNIT_KIND, PROMOTION_KIND;

static inline bool unit_is_civilian(const UnitRule *unit)
{
    return unit->role >= ROLE_WORKER;
}

/* At a barracks or in a city, as against being only given. */
static inline bool unit_can_be_made(const UnitRule *unit)
{
    return unit->gear != GEAR_NONE || unit->cost != NONE;
}

/* The soldiers in a full group, before any effect. Not for a civilian. */
int32_t unit_base_size(const Rules *rules, const UnitRule *unit);

/* One or two ASCII characters. */
typedef struct {
    char text[3];
} Symbol;

Symbol unit_symbol(const UnitRule *unit);

#endif
