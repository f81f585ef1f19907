/* What a city should build next, and why. */
#ifndef HEXREACH_BASELINE_ECONOMY_BUILD_CHOICE_H
#define HEXREACH_BASELINE_ECONOMY_BUILD_CHOICE_H

#include "economy_effect_values.h"

typedef enum {
    MOTIVE_EFFECT, /* of a building */
    MOTIVE_SETTLE,
    MOTIVE_HOPE, /* of a site, where none is known yet */
    MOTIVE_WORK,
    MOTIVE_EXPLORE,
    MOTIVE_SCRIPT, /* a post or an attack names the type */
    MOTIVE_SIEGE,
    MOTIVE_SEA,
    MOTIVE_DEBT,
    MOTIVE_NOTHING_BETTER
} Motive;

typedef struct {
    Build build;
    Worth worth;
    int32_t score; /* its worth for what it costs */
    Motive motive;
    const Effect *effect; /* for REASON_EFFECT, the one that counts for most */
} Plan;

/* Both judge as if the city's queue were empty, and so need an outlook that leaves it out. */
Plan old_plan_of(const Outlook *outlook, const City *city, Build build);
Plan old_best_plan(const Outlook *outlook, const City *city);
/* Of one more piece of a type that cities build. */
Plan old_plan_of_group(const Outlook *outlook, TypeId type);

#endif
