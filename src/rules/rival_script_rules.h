/* Rules for rivals' scripts: equip orders, attacks and the warlords that bundle them. */
#ifndef HEXREACH_RULES_RIVAL_SCRIPT_RULES_H
#define HEXREACH_RULES_RIVAL_SCRIPT_RULES_H

#include "rules/unit_and_combat_rules.h"

typedef enum {
    ARMY_INHERITED = NONE,
    ARMY_IRON_THEN_LEATHER,
    ARMY_IRON_ONLY,
    ARMY_LEATHER_ONLY,
    ARMY_IRON_AND_LEATHER,
    ARMY_MODE_COUNT
} ArmyMode;

/* In a warlord or a [civ], NONE in any member inherits it. */
typedef struct {
    ArmyMode army;
    Duration rates[GEAR_COUNT]; /* the time between soldiers */
    int32_t max_soldiers;       /* NONE for no limit */
} EquipRates;

#define EQUIP_RATE_FIELDS(Struct, fallback) EQUIP_RATE_FIELDS_AT(Struct, equip, fallback)
#define EQUIP_RATE_FIELDS_AT(Struct, member, fallback)                                             \
    FIELD_AS("army", Struct, member.army, fallback, "Which gear it equips, and on which timers.",  \
             CHOICE(ARMY_MODE_NAMES)),                                                             \
        FIELD_AS("iron_equip_rate", Struct, member.rates[GEAR_IRON], fallback,                     \
                 "The time between iron soldiers.", RATE),                                         \
        FIELD_AS("leather_equip_rate", Struct, member.rates[GEAR_LEATHER], fallback,               \
                 "The time between leather soldiers.", RATE),                                      \
        FIELD_AS("max_soldiers", Struct, member.max_soldiers, UNSET,                               \
                 "Equipping stops at this many soldiers.", NUMBER(0, 100000))

typedef struct {
    RuleHeader about;
    EquipRates equip;
    Duration fastest_rate;
    int32_t batch;
} EquipRules;

typedef enum {
    TARGET_NEAREST_GROUP,
    TARGET_NEAREST_CITY,
    TARGET_NEAREST_CITY_TO_HOME,
    TARGET_EXTRACTOR,
    TARGET_CAPITAL,
    TARGET_CLAIM,
    TARGET_HEX
} TargetKind;

typedef struct {
    TargetKind kind;
    Point at;     /* for TARGET_HEX */
    int32_t city; /* the [city] by which that was named, or NONE */
} AttackTarget;

typedef enum {
    AGAINST_ANYONE,
    AGAINST_HUMAN,
    AGAINST_LEADER,
    AGAINST_WEAKEST,
    AGAINST_CIV
} VictimFilterKind;

typedef struct {
    VictimFilterKind kind;
    int32_t civ; /* a [civ], for AGAINST_CIV */
} VictimFilter;

/* The groups that an attack asks for. */
typedef struct {
    bool mixed;
    int32_t counts[MAX_GROUP_TYPES];
} GroupRequest;

typedef enum { TRIGGER_ALWAYS, TRIGGER_FINAL, TRIGGER_CLAIM } AttackTrigger;

enum { ALL_SOLDIERS = 0 };

typedef struct {
    RuleHeader about;
    int32_t civ; /* a [civ], or NONE */
    bool every_rival, nearest_rival, optional, repeat;
    AttackTrigger trigger;
    Duration delay, pause;
    AttackTarget target;
    int32_t stay; /* turns, or NONE */
    VictimFilter against;
    TechId who_know;  /* or NONE */
    int32_t soldiers; /* or ALL_SOLDIERS */
    int32_t up_to;    /* or NONE */
    int32_t growth, per_extractor;
    int32_t range; /* in hexes, or NONE */
    GroupRequest groups;
} AttackRule;

typedef struct {
    RuleHeader about;
    EquipRates equip;
    bool declines_optional;
    IdList attacks, as_nearest, techs, post_types;
    int32_t cities, front_posts, back_posts, science, quickest;
    bool iron_first;
} WarlordRule;

extern const char *const ARMY_MODE_NAMES[], *const TARGET_NAMES[], *const AGAINST_NAMES[];
extern const SectionKind EQUIP_KIND, ATTACK_KIND, WARLORD_KIND;

/* While loading: gives each target that names a city its hex. */
void link_attack_targets(Rules *rules);

/* With each member that is NONE taken from `fallback`. */
EquipRates rates_with_fallback(EquipRates rates, const EquipRates *fallback);
/* Those of a [civ], else of its warlord, else of [equip]. Each of the two may be NONE. */
EquipRates equip_rates_of(const Rules *rules, int32_t civ, WarlordId warlord);

#endif
