/* Gauges are the numbers that a trigger can test: a [flag], or a figure of the realm or of the
 * event that set the trigger off. Written as in `if = betrayed, cities >= 3, not tech bronze`. */
#ifndef HEXREACH_RULES_GAUGE_RULES_H
#define HEXREACH_RULES_GAUGE_RULES_H

#include "rules/value_types.h"

typedef struct {
    RuleHeader about;
    int32_t start;
    bool per_civ;
} FlagRule;

/* To add one, give it a row of GAUGE_INFO and a case in world/trigger_progress.c. */
typedef enum {
    GAUGE_FLAG,
    GAUGE_TURN,
    GAUGE_TURNS_LEFT,
    GAUGE_ERA,
    GAUGE_GOLD,
    GAUGE_PROFIT,
    GAUGE_CITIES,
    GAUGE_CITIZENS,
    GAUGE_SOLDIERS,
    GAUGE_GROUPS,
    GAUGE_IRON_GEAR,
    GAUGE_LEATHER_GEAR,
    GAUGE_MINES,
    GAUGE_WAVES,
    GAUGE_TOWERS,
    GAUGE_TRUCES,
    GAUGE_TECHS,
    GAUGE_CAMPS_CLEARED,
    GAUGE_FALLEN,
    GAUGE_KILLS,
    GAUGE_CITIES_TAKEN,
    GAUGE_PILLAGED,
    GAUGE_AMBITIONS,
    GAUGE_RANSOMS,
    GAUGE_CAMPS,
    GAUGE_WARBANDS,
    GAUGE_CLAIMS,
    GAUGE_BURNT,
    GAUGE_WOUNDED,
    GAUGE_RANK,
    GAUGE_TECH,
    GAUGE_RELIC,
    GAUGE_BUILDING,
    GAUGE_GOAL,
    GAUGE_FIRED,
    GAUGE_AT_HOME,
    GAUGE_KILLED,
    GAUGE_LOST,
    GAUGE_DESTROYED,
    GAUGE_ROUTED,
    GAUGE_AMOUNT,
    GAUGE_COUNT
} GaugeKind;

typedef struct {
    const char *name;
    KindId subject;     /* of the id that follows the name, or KIND_COUNT */
    const char *noun;   /* for players: follows "for each" */
    const char *plural; /* and "for every 2"; NULL if the noun will do */
} GaugeInfo;

extern const GaugeInfo GAUGE_INFO[GAUGE_COUNT];

typedef struct {
    GaugeKind kind;
    int32_t subject; /* NONE for a kind that takes none, and for a GAUGE_FLAG that is no gauge */
} Gauge;

typedef enum { IS, IS_NOT, AT_LEAST, AT_MOST, OVER, UNDER, PLUS, MINUS } Operator;

/* A comparison in an `if`. In a `set` it changes a flag, by IS, PLUS or MINUS. */
typedef struct {
    Gauge gauge;
    Operator sign;
    int32_t number;
} Clause;

typedef ARRAY(Clause) ClauseList;

extern const ValueType GAUGE_VALUE, TESTS_VALUE, FLAG_CHANGES_VALUE;
extern const SectionKind FLAG_KIND;

static inline bool gauge_is_set(Gauge gauge)
{
    return gauge.kind != GAUGE_FLAG || gauge.subject != NONE;
}

/* For a comparison, whose gauge has this value. */
bool clause_holds(const Clause *clause, int32_t value);
/* As it is written: "cities >= 3". */
Line clause_line(const Rules *rules, const Clause *clause);

#endif
