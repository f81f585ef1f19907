/* Triggers in English: what they do, and what they wait for. */
#ifndef HEXREACH_TEXT_TRIGGER_TEXT_H
#define HEXREACH_TEXT_TRIGGER_TEXT_H

#include "game/event.h"

typedef struct {
    Line words; /* "+40 gold" */
    bool is_cost;
} TriggerOutcome;

typedef ARRAY(TriggerOutcome) TriggerOutcomes;

/* All that a [trigger] does which a player could notice, with what it fires. `times` is what its
 * `per` comes to, or NONE to word that. The caller frees the list. */
TriggerOutcomes trigger_outcomes(const Rules *rules, const TriggerRule *trigger, int32_t times);
/* The same in one line; "" for nothing. */
Line trigger_outcomes_line(const Rules *rules, const TriggerRule *trigger, int32_t times);
/* Its title, or else its id as typed. */
const char *trigger_name(const TriggerRule *trigger);
/* For an event that has an event_trigger(). */
Line trigger_event_line(const World *world, const Event *event, CivId reader);
/* For a designer: "waits for goal 'ford'", "fired in turn 7". It reads the real world. */
Line trigger_wait_line(const World *world, TriggerId id, CivId civ);

#endif
