/* Rules for what a hex can hold: terrain, resources and improvements. */
#ifndef HEXREACH_RULES_TERRAIN_AND_RESOURCE_RULES_H
#define HEXREACH_RULES_TERRAIN_AND_RESOURCE_RULES_H

#include "base/colour.h"
#include "rules/value_types.h"

typedef enum { FOOD, PRODUCTION, GOLD, SCIENCE, YIELD_COUNT } Yield;

extern const char *const YIELD_NAMES[];

/* Each turn. */
typedef struct {
    int32_t of[YIELD_COUNT];
} Yields;

/* A theme says what each looks like. That of a terrain may be a direct Colour instead. */
typedef enum {
    TINT_GREEN,
    TINT_DARK_GREEN,
    TINT_OLIVE,
    TINT_YELLOW,
    TINT_TAN,
    TINT_BROWN,
    TINT_ORANGE,
    TINT_RED,
    TINT_PURPLE,
    TINT_BLUE,
    TINT_CYAN,
    TINT_TEAL,
    TINT_GREY,
    TINT_WHITE,
    TINT_COUNT,
    LAST_TINT = PURE_WHITE
} Tint;

/* Itself, or the one that is most like a direct colour. */
Tint named_tint(Tint tint);
extern const char *const TINT_NAMES[];

/* The levels of a generated map, lowest first. */
typedef enum {
    RELIEF_NONE = NONE,
    RELIEF_DEEP,
    RELIEF_SHALLOW,
    RELIEF_LOWLAND,
    RELIEF_UPLAND,
    RELIEF_PEAK,
    RELIEF_COUNT
} Relief;

typedef struct {
    RuleHeader about;
    const char *letter; /* one ASCII character, for drawn maps and the overview */
    const char *glyph;  /* up to three ASCII characters */
    Tint colour;
    Yields yields;
    int32_t move_cost, defence, wounds;
    int32_t elevation, height;
    bool water, impassable;
    Relief relief;
    Range warmth, wetness; /* 0 is the coldest or driest of a map, and 100 the other extreme */
} TerrainRule;

/* Whether the terrain can be walked and built on. */
static inline bool terrain_is_land(const TerrainRule *terrain)
{
    return !terrain->water && !terrain->impassable;
}

/* What an extractor draws from a resource. */
typedef enum { SUPPLY_NONE = NONE, SUPPLY_IRON, SUPPLY_HIDES, SUPPLY_HORSES } Supply;

/* Whether the supply is made into gear, and so can run out. */
static inline bool supply_is_gear(Supply supply)
{
    return supply == SUPPLY_IRON || supply == SUPPLY_HIDES;
}

typedef struct {
    RuleHeader about;
    const char *symbol; /* up to two ASCII characters */
    Tint colour;
    Yields yields;
    Supply supplies;
    IdList terrains;
    Range deposit; /* gear's worth; 0 never runs out */
    int32_t frequency;
    Range near_start; /* hexes from each start; 0 promises none */
    Range second_near_start;
    bool contested; /* the second lies toward a rival */
    int32_t start_chance;
} ResourceRule;

typedef struct {
    RuleHeader about;
    const char *glyph; /* up to three ASCII characters */
    Tint colour;
    Yields yields;
    IdList terrains;  /* where the improvement needs no resource */
    IdList resources; /* on these the improvement is an extractor */
    TechId tech;
    int32_t turns, defence;
    int32_t rebuild_turns; /* or NONE, for that of [economy] */
    Centi extraction;
    bool great; /* only a great person builds it */
} ImprovementRule;

extern const SectionKind TERRAIN_KIND, RESOURCE_KIND, IMPROVEMENT_KIND;

/* For an improvement that was burnt while it drew iron, hides or horses. */
int32_t rebuild_turns(const Rules *rules, const ImprovementRule *improvement);
/* The terrain of a map letter, or NONE. */
TerrainId terrain_of_letter(const Rules *rules, char letter);
/* Reports a text that is to be drawn on the map and is not plain ASCII. */
void check_drawable(const RuleHeader *about, const char *key, const char *text,
                    ErrorReport *report);
/* Reports rules that leave a generated map nowhere to stand. */
void check_land(const Rules *rules, ErrorReport *report);

#endif
