/* What a city should build next, and why. */
#ifndef HEXREACH_AI_ECONOMY_BUILD_CHOICE_H
#define HEXREACH_AI_ECONOMY_BUILD_CHOICE_H

#include "ai/economy/effect_values.h"

typedef enum {
    REASON_EFFECT, /* of a building */
    REASON_SETTLE,
    REASON_UNKNOWN_SITE, /* of a site, where none is known yet */
    REASON_WORK,
    REASON_FUTURE_WORK,
    REASON_EXPLORE,
    REASON_SCRIPT, /* a post or an attack names the type */
    REASON_SIEGE,
    REASON_SEA,
    REASON_DEBT,
    REASON_NOTHING_BETTER
} BuildReason;

typedef struct {
    Build build;
    Worth worth;
    int32_t score; /* its worth for what it costs */
    BuildReason reason;
    const Effect *effect; /* for REASON_EFFECT, the one that counts for most */
} BuildOption;

/* Both judge as if the city's queue were empty, and so need an forecast that leaves it out. */
BuildOption rate_build(const NeedsForecast *forecast, const City *city, Build build);
BuildOption best_build_option(const NeedsForecast *forecast, const City *city);
/* Of one more piece of a type that cities build. */
BuildOption rate_group_build(const NeedsForecast *forecast, TypeId type);

#endif
