/* A scenario's own goals and messages. In C a [goal] is an objective, since barbarians have goals.
 */
#ifndef HEXREACH_RULES_STORY_H
#define HEXREACH_RULES_STORY_H

#include "rules/value.h"

typedef struct {
    About about;
} ObjectiveRule;

typedef struct {
    About about;
    const char *text;
} MessageRule;

extern const Kind OBJECTIVE_KIND, MESSAGE_KIND;

#endif
