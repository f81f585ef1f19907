/* Finds what valid rules describe, yet can never happen. In doubt it says nothing. */
#ifndef HEXREACH_RULES_WARNINGS_WARNINGS_H
#define HEXREACH_RULES_WARNINGS_WARNINGS_H

#include "rules/warnings/scenario_possibilities.h"

void warn_of_impossible(const Rules *rules, ErrorReport *report);

/* The parts of warn_of_impossible(). */

/* Warns of keys that are set where nothing reads them. */
void warn_of_ignored_keys(const Rules *rules, ErrorReport *report);
/* Warns of effects that never act on what carries them. */
void warn_of_effects(const Rules *rules, ErrorReport *report);
/* Warns of attacks that never launch. */
void warn_of_attacks(const ScenarioStart *start, ErrorReport *report);
/* Warns of the civilizations, posts and hexes of a drawn map. */
void warn_of_scenario(const ScenarioStart *start, ErrorReport *report);
/* Warns of the scenario's goals and messages. */
void warn_of_story(const ScenarioStart *start, ErrorReport *report);

/* Warns of the triggers and messages that nothing leads to. */
void warn_of_unreached_triggers(const Rules *rules, ErrorReport *report);

/* Why something never happens, and the key at fault; that is NULL if it may happen. */
typedef struct {
    const char *key;
    Line why;
} NeverReason;

#define NEVER_BECAUSE(key, ...) ((NeverReason){(key), line_of(__VA_ARGS__)})
#define MAY_HAPPEN ((NeverReason){NULL, {""}})

/* Says nothing if it may happen. */
void warn_of_trigger(const Rules *rules, TriggerId id, NeverReason reason, ErrorReport *report);
/* What keeps the events that a goal or a message waits for from coming. */
NeverReason why_event_never_happens(const ScenarioStart *start, const GoalSubject *written);
/* Every kind of effect that any rule has. */
EffectSet effects_on_offer(const Rules *rules);
bool acts_on_civilians(EffectKind kind);
/* The most camps that there can ever be. */
int32_t most_camps(const Rules *rules);
/* The last turns of the shortest and of the longest game that the rules allow. */
Range last_turns(const Rules *rules);

#endif
