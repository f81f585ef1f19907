/* A scenario's own goals and messages. In C a [goal] is an objective, since barbarians have goals.
 */
#ifndef HEXREACH_RULES_GOAL_AND_MESSAGE_RULES_H
#define HEXREACH_RULES_GOAL_AND_MESSAGE_RULES_H

#include "rules/value_types.h"

/* What a goal is about, or what narrows an event. Each member may be NONE. */
typedef struct {
    int32_t event;     /* in STORY_EVENTS */
    int32_t by, enemy; /* a [civ], or BARBARIAN_OWNER */
    int32_t piece;     /* a [group] */
    int32_t city;      /* a [city] */
    Point at;
    int32_t radius, count;
} GoalSubject;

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

/* What meeting a goal does. */
typedef enum { RESULT_VICTORY, RESULT_INSTANT_VICTORY, RESULT_DEFEAT, RESULT_NOTHING } GoalResult;

typedef struct {
    RuleHeader about;
    int32_t civ; /* a [civ]; NONE for the first human seat */
    GoalTask task;
    GoalResult result;
    GoalSubject subject;
    int32_t turn, turns; /* the goal's deadline, and how long it must stay true; each may be NONE */
    int32_t after;       /* another goal, or NONE */
    bool hidden;
} ObjectiveRule;

typedef struct {
    RuleHeader about;
    const char *title, *text;
    int32_t to; /* a [civ]; NONE for all */
    int32_t turn, after, delay, goal;
    GoalSubject subject;
} MessageRule;

/* The names of the events that a story can wait for. */
enum { STORY_EVENT_COUNT = 37 };
extern const char *const STORY_EVENTS[];
extern const SectionKind OBJECTIVE_KIND, MESSAGE_KIND;

/* The subject's `at`, or the place of its `city`; NONE,NONE if it has neither. */
Point subject_point(const Rules *rules, const GoalSubject *subject);

/* Whether the goal is met only as its deadline passes, by being true then. */
static inline bool objective_is_met_at_deadline(const ObjectiveRule *objective)
{
    GoalTask task = objective->task;
    return (task == MISSION_SURVIVE || task == MISSION_KEEP || task == MISSION_HOLD) &&
           objective->turns == NONE;
}

/* A `keep` with no turn of its own: it can lose the game, but never wins it alone. */
static inline bool objective_can_only_fail(const ObjectiveRule *objective)
{
    return objective->task == MISSION_KEEP && objective->turn == NONE && objective->turns == NONE;
}

#endif
