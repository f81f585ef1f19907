/* How far the triggers have got, and what they have left behind: flags, effects and choices. */
#ifndef HEXREACH_WORLD_TRIGGER_PROGRESS_H
#define HEXREACH_WORLD_TRIGGER_PROGRESS_H

#include "world/conditions.h"

typedef struct {
    int32_t heard, streak; /* toward its condition */
    int32_t fired;         /* the last turn in which it did, or 0 */
    int32_t times;
    bool stopped; /* for good, having run away */
} TriggerProgress;

/* One trigger set off for one civilization, with what it needs of the event that did that. */
typedef struct {
    TriggerId trigger;
    CivId civ;
    Hex hex;       /* or NONE */
    int32_t piece; /* the serial of its piece in the event; 0 if it had none; NONE for no event */
    CivId other;   /* the other side in the event, or NONE */
    int32_t killed, lost, amount;
    bool destroyed, routed; /* the other side's group was wiped out; its own was */
    int32_t due;            /* the turn for which it waits */
} Firing;

/* The `effects` of a trigger, on a civilization. */
typedef struct {
    int32_t trigger; /* a [trigger] */
    int32_t times;
    int32_t until; /* it ends as the civilization's turn begins in this one; 0 for never */
} Boon;

/* Put to a civilization, and not yet answered. */
typedef struct {
    Firing firing;
    IdList options;    /* of [trigger]s */
    DilemmaId dilemma; /* the [event] that put it, or NONE */
} Choice;

extern const Schema TRIGGER_PROGRESS_SCHEMA, FIRING_SCHEMA, BOON_SCHEMA, CHOICE_SCHEMA;

/* A firing that no event set off. */
Firing firing_of(TriggerId trigger, CivId civ);
/* The same cause, for a [trigger] that this one fires or offers. */
Firing firing_passed_on(const World *world, const Firing *firing, int32_t section);
/* Where it acts; NONE if that is nowhere. */
Hex firing_place(const World *world, const Firing *firing);
/* What its `per` comes to. */
int32_t firing_multiplier(const World *world, const Firing *firing);
/* Whether the civilization has the gold and gear that it takes. */
bool firing_is_affordable(const World *world, const Firing *firing);
/* If no option can be paid for, any may be chosen. */
bool option_is_open(const World *world, const Choice *choice, int32_t option);
/* What is taken if the turn ends with no answer: the last that is open. */
int32_t default_option(const World *world, const Choice *choice);

int32_t trigger_slot(const World *world, TriggerId id, CivId civ);
TriggerProgress trigger_progress(const World *world, TriggerId id, CivId civ);
/* The living civilizations for which it is judged. */
CivSet trigger_owners(const World *world, TriggerId id);
/* Whether the civilization has the relic and the set, and is of the people that it asks for. */
bool trigger_suits(const World *world, const TriggerRule *rule, CivId civ);

int32_t flag_slot(const World *world, int32_t flag, CivId civ);
int32_t flag_value(const World *world, int32_t flag, CivId civ);
int32_t gauge_value(const World *world, Gauge gauge, const Firing *firing);
/* The first of the trigger's tests that does not hold, or NULL. */
const Clause *failing_test(const World *world, const Firing *firing);
/* The same of any tests. The firing need not be of a trigger. */
const Clause *failing_clause(const World *world, const ClauseList *tests, const Firing *firing);

/* The first thing that a trigger waits for, its condition and its tests aside. */
typedef enum {
    AWAITS_NOTHING,
    AWAITS_SPENT,
    AWAITS_HOLDER,
    AWAITS_TURN,
    AWAITS_TRIGGER,
    AWAITS_GOAL,
    AWAITS_FAILURE
} TriggerWait;

TriggerWait trigger_wait(const World *world, TriggerId id, CivId civ);
/* The first turn in which it could fire, by its `turn`, its `pause` and a `delay` that has begun.
 */
int32_t trigger_earliest_turn(const World *world, TriggerId id, CivId civ);
/* A realm's profit, with what its relics and other powers give or take each turn. */
int32_t gold_each_turn(const World *world, CivId civ);

#endif
