/* The sections that draw a scenario: its map and everything that stands on it. */
#ifndef HEXREACH_RULES_SCENARIO_RULES_H
#define HEXREACH_RULES_SCENARIO_RULES_H

#include "rules/rival_script_rules.h"

/* CONTROL_BARBARIAN cannot be written in a file. */
typedef enum {
    CONTROL_HUMAN,
    CONTROL_AUTO,
    CONTROL_SCRIPT,
    CONTROL_IDLE,
    CONTROL_BARBARIAN
} Control;
typedef enum { LINE_FRONT, LINE_BACK } PostLine;

/* Whether the civilization researches, builds and settles. */
static inline bool control_develops(Control control)
{
    return control == CONTROL_HUMAN || control == CONTROL_AUTO;
}

extern const char *const CONTROL_NAMES[], *const POST_LINE_NAMES[];

enum { MAX_POST_RADIUS = 20, MAX_TEAM = 1000, BARBARIAN_OWNER = -2 };

typedef struct {
    RuleHeader about;
    Duration peacetime; /* NONE for that of [game] */
    int32_t turns;      /* NONE for that of the size */
    int32_t order;
    bool truces, mercenaries;
    IdList tribes, events, ambitions;
} ScenarioRules;

/* Rows of terrain letters, without their spaces. */
typedef struct {
    RuleHeader about;
    TextList rows;
} MapRules;

typedef struct {
    RuleHeader about;
    ResourceId resource;
    int32_t deposit;
    ImprovementId improvement;
    bool road, pillaged, ruin, tower;
} HexRule;

typedef struct {
    bool all;
    IdList listed;
} TechChoice;

typedef struct {
    RuleHeader about;
    Control control;
    int32_t team; /* NONE for a team of its own */
    PeopleId people;
    WarlordId warlord;
    SkillId skill; /* NONE leaves it to the difficulty */
    TechChoice techs;
    IdList relics;
    int32_t gold, gear[GEAR_COUNT];
    EquipRates equip;
    bool explored;
} CivRule;

typedef struct {
    RuleHeader about;
    int32_t civ;
    Point at;
    int32_t size;
    IdList buildings;
} CityRule;

typedef struct {
    RuleHeader about;
    int32_t civ;
    Point at;
    TypeId type;
    PostLine line;
    int32_t radius;
} PostRule;

typedef struct {
    RuleHeader about;
    const char *name; /* of this one piece; may be "" */
    int32_t civ;      /* or BARBARIAN_OWNER */
    UnitId unit;
    int32_t soldiers; /* NONE for a full group */
    int32_t health, experience;
    IdList promotions;
    Point at;
    int32_t post;
    bool fortified, chieftain;
    int32_t tribe;
} GroupRule;

typedef struct {
    RuleHeader about;
    Point at;
    int32_t loot, tribe, age;
} CampRule;

extern const SectionKind SCENARIO_KIND, MAP_KIND, HEX_KIND, CIV_KIND, CITY_KIND, POST_KIND,
    GROUP_KIND, CAMP_KIND;

/* "Captain Ysolde", or for a [group] with no name "the Spearmen". */
Line group_rule_name(const Rules *rules, int32_t group);
bool rules_have_map(const Rules *rules);
/* The width and height of the drawn map. */
Point map_extent(const Rules *rules);
/* NONE off the drawn map. */
TerrainId map_terrain(const Rules *rules, Point at);
/* Where a [hex X,Y] is. */
Point hex_rule_point(const HexRule *hex);

#endif
