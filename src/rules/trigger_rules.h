/* Triggers: when, if, do. A [message] is a trigger that only shows a text. */
#ifndef HEXREACH_RULES_TRIGGER_RULES_H
#define HEXREACH_RULES_TRIGGER_RULES_H

#include "rules/gauge_rules.h"
#include "rules/goal_rules.h"
#include "rules/rival_script_rules.h"

/* Counts the [message] sections, and then the [trigger] sections. */
typedef int32_t TriggerId;

/* What an action gives, or takes if it is below 0. */
typedef enum {
    GAIN_GOLD,
    GAIN_SCIENCE,
    GAIN_IRON_GEAR,
    GAIN_LEATHER_GEAR,
    GAIN_DRAFTS,
    GAIN_CITIZENS, /* this and the next two go to the nearest city */
    GAIN_FOOD,
    GAIN_PRODUCTION,
    GAIN_HEALTH, /* this and the next three go to groups */
    GAIN_EXPERIENCE,
    GAIN_MOVES,
    GAIN_SOLDIERS,
    GAIN_DEPOSIT,
    GAIN_RECRUITS,
    GAIN_HARM,
    GAIN_COUNT
} Gain;

/* Where a trigger acts. With neither a hex nor a city, it is where its event happened. */
typedef struct {
    Point at;
    int32_t city; /* a [city], THE_CAPITAL or NONE */
} TriggerPlace;

enum { THE_CAPITAL = -2 };

/* What a trigger does. To add an action, give it a member and a row of TRIGGER_FIELDS, a function
 * in game/story/trigger_actions.c, its words in text/trigger_text.c, and its worth in
 * ai/economy/trigger_values.c. */
typedef struct {
    TriggerPlace where;
    IdList on;              /* the [group]s that gain */
    int32_t within;         /* or NONE */
    Gauge per;              /* multiplies the gains */
    int32_t every, at_most; /* divide and cap what that comes to; either may be NONE */
    int32_t gains[GAIN_COUNT];
    TypeId recruit_type;
    IdList spawn, dismiss, hand_over, cede;
    UnitId raise;
    IdList techs, forget, relics, lose_relics, buildings;
    Effects effects;
    int32_t lasts; /* turns, or NONE for good */
    IdList lift;   /* of [trigger]s */
    IdList launch, halt;
    int32_t truce, break_truce; /* sides */
    EquipRates equip;
    ResourceId resource;
    ImprovementId improvement;
    int32_t road, pillaged, ruin, camp; /* 0, 1 or NONE */
    int32_t reveal;                     /* a radius, or NONE */
    IdList open, cancel, meet, fail;    /* goals */
    ClauseList set;
    IdList fire, choice; /* of [trigger]s */
} TriggerActions;

typedef struct {
    RuleHeader about;
    const char *title, *text;
    int32_t to;  /* a [civ], or NONE */
    int32_t civ; /* a [civ], EVERY_CIV or NONE */
    RelicId relic;
    PeopleId people;
    int32_t family;

    int32_t turn, delay; /* `turn` may be NONE */
    TriggerId after;     /* or NONE */
    int32_t goal, failed;
    GoalCondition condition; /* may be empty */
    bool repeat, standing;
    int32_t pause;
    ClauseList tests;

    TriggerActions actions;
    int32_t appeal; /* in gold: what the AI thinks of an option, besides what it can appraise */
    Centi often;    /* what the AI expects its firings, times its `per`, to come to in a turn */
} TriggerRule;

/* The triggers to look at, so that nothing looks at them all. */
typedef struct {
    IdList by_event[MAX_STORY_EVENTS];
    IdList counting;  /* their task counts events of a kind that it does not name */
    IdList watched;   /* after every command */
    IdList each_turn; /* as the turn of each civilization begins */
    IdList standing;
} TriggerIndex;

extern const SectionKind MESSAGE_KIND, TRIGGER_KIND;

int32_t trigger_count(const Rules *rules);
const TriggerRule *trigger_rule(const Rules *rules, TriggerId id);
/* The id of the [trigger] at this place among them. */
TriggerId trigger_id(const Rules *rules, int32_t section);
/* Whether it belongs to a relic, a family or a people. */
bool trigger_is_power(const TriggerRule *rule);
/* Whether it belongs to this one of those. */
bool trigger_is_power_of(const TriggerRule *rule, KindId kind, int32_t id);
/* Whether each civilization has a copy of its own. */
bool trigger_is_per_civ(const TriggerRule *rule);
/* Whether it names anything to wait for. */
bool trigger_waits(const TriggerRule *rule);

/* While loading: marks each rule that a trigger brings into play, and fills the index. */
void link_triggers(Rules *rules);

#endif
