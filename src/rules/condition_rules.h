/* A condition: a task, what it is about, and how long it must stay true. Goals and triggers each
 * hold one, and world/conditions.h judges it for any civilization. */
#ifndef HEXREACH_RULES_CONDITION_RULES_H
#define HEXREACH_RULES_CONDITION_RULES_H

#include "rules/value_types.h"

/* To add one, give it a name and a row of MISSION_NEEDS in condition_rules.c, a line of TASK_HELP,
 * a judge in world/conditions.c and its words in text/goal_text.c. */
typedef enum {
    MISSION_SURVIVE,
    MISSION_KEEP,
    MISSION_TAKE,
    MISSION_HOLD,
    MISSION_REACH,
    MISSION_FIND,
    MISSION_RESCUE,
    MISSION_DESTROY,
    MISSION_CLEAR_CAMPS,
    MISSION_PILLAGE,
    MISSION_EXHAUST,
    MISSION_CUT_IRON,
    MISSION_MUSTER,
    MISSION_EVENTS,
    MISSION_COUNT
} GoalTask;

/* Besides a [civ] or BARBARIAN_OWNER, a side may be named from the condition's owner. */
enum { SIDE_SELF = -3, SIDE_RIVALS = -4, SIDE_ENEMIES = -5 };

/* What a task is about, or what narrows an event. Each member may be NONE. */
typedef struct {
    int32_t event;     /* in STORY_EVENTS */
    int32_t by, enemy; /* sides */
    int32_t piece;     /* a [group] */
    int32_t city;      /* a [city] */
    Point at;
    int32_t radius, count;
    UnitId unit;
    TypeId type;
    TechId tech;
    BuildingId building;
    ImprovementId improvement;
    AttackId attack;
} GoalSubject;

typedef struct {
    GoalTask task;
    GoalSubject subject;
    int32_t turns; /* in a row at whose end it must be true, or NONE */
} GoalCondition;

/* The names of the events that a condition can count. */
enum { MAX_STORY_EVENTS = 96 };
extern const char *const STORY_EVENTS[], *const MISSION_NAMES[];
extern const char TASK_HELP[];

extern const ValueType SIDE_VALUE;
#define SIDE .type = &SIDE_VALUE, .refers_to = KIND_CIV

/* The rows for a rule's member `condition`. */
#define CONDITION_FIELDS(Struct, default_task)                                                     \
    FIELD_AS("task", Struct, condition.task, default_task, TASK_HELP, CHOICE(MISSION_NAMES)),      \
        SUBJECT_FIELD(Struct, event, CHOICE(STORY_EVENTS), "The kind of event that it counts."),   \
        SUBJECT_FIELD(Struct, by, SIDE, "Only events that this side causes."),                     \
        SUBJECT_FIELD(Struct, enemy, SIDE, "The side to which it is done."),                       \
        SUBJECT_FIELD(Struct, piece, ID(KIND_GROUP),                                               \
                      "The piece that it is about, or one in the wave."),                          \
        SUBJECT_FIELD(Struct, city, ID(KIND_CITY), "The city that it is about."),                  \
        SUBJECT_FIELD(Struct, at, POINT, "The hex that it is about."),                             \
        SUBJECT_FIELD(Struct, radius, NUMBER(0, MAX_MAP_WIDTH),                                    \
                      "So far from that hex counts too."),                                         \
        SUBJECT_FIELD(Struct, count, NUMBER(1, 1000000), "How many it takes."),                    \
        SUBJECT_FIELD(Struct, unit, ID(KIND_UNIT),                                                 \
                      "Only events of this unit: the doer's if 'by' is given, or else the "        \
                      "victim's if 'enemy' is, or else either's."),                                \
        SUBJECT_FIELD(Struct, type, ID(KIND_GROUP_TYPE), "The same, for a type of group."),        \
        SUBJECT_FIELD(Struct, tech, ID(KIND_TECH), "Only events about this tech."),                \
        SUBJECT_FIELD(Struct, building, ID(KIND_BUILDING), "Only events about this building."),    \
        SUBJECT_FIELD(Struct, improvement, ID(KIND_IMPROVEMENT),                                   \
                      "Only events about this improvement."),                                      \
        SUBJECT_FIELD(Struct, attack, ID(KIND_ATTACK), "Only events of this attack's waves."),     \
        FIELD_AS("turns", Struct, condition.turns, UNSET,                                          \
                 "It is met once it has been true at the end of so many turns in a row.",          \
                 TURNS(1, MAX_TURNS))
#define SUBJECT_FIELD(Struct, key, value, help)                                                    \
    FIELD_AS(#key, Struct, condition.subject.key, UNSET, help, value)

/* Reports keys that the task lacks or cannot use. With `drawn_in_play`, the piece, city, hex or
 * enemy that it needs may be left out. */
void check_condition(const Rules *rules, const RuleHeader *about, const GoalCondition *condition,
                     bool drawn_in_play, ErrorReport *report);
/* The same for one that may be empty. */
void check_optional_condition(const Rules *rules, const RuleHeader *about,
                              const GoalCondition *condition, ErrorReport *report);

/* The subject's `at`, or the place of its `city`; NONE,NONE if it has neither. */
Point subject_point(const Rules *rules, const GoalSubject *subject);

/* A `count` of no event, which is how a rule that may go without a condition has none. */
static inline bool condition_is_empty(const GoalCondition *condition)
{
    return condition->task == MISSION_EVENTS && condition->subject.event == NONE;
}

/* Whether it is met only as its deadline passes, by being true then. */
static inline bool condition_is_met_at_deadline(const GoalCondition *condition)
{
    GoalTask task = condition->task;
    return (task == MISSION_SURVIVE || task == MISSION_KEEP || task == MISSION_HOLD) &&
           condition->turns == NONE;
}

#endif
