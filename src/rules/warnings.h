/* Finds what valid rules describe, yet can never happen. In doubt it says nothing. */
#ifndef HEXREACH_RULES_WARNINGS_H
#define HEXREACH_RULES_WARNINGS_H

#include "rules/rules.h"

void warn_of_impossible(const Rules *rules, Report *report);

/* Its parts. */

/* Warns of the civilizations, attacks and posts of a scenario. */
void warn_of_scenario(const Rules *rules, Report *report);
/* Warns of its goals and messages. */
void warn_of_story(const Rules *rules, Report *report);
/* The last turn of the longest game that the rules allow. */
int32_t latest_turn(const Rules *rules);
/* Warns if the attack asks for more soldiers than `who` may ever have. */
void warn_of_soldier_limit(const AttackRule *attack, const char *who, int32_t limit,
                           Report *report);
/* Warns that `who` can never have the attack's groups of a type, and why. */
void warn_of_groups(const Rules *rules, const AttackRule *attack, TypeId type, const char *who,
                    const char *lack, Report *report);

#endif
