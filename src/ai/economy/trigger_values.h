/* What a trigger's actions are worth to a realm, by which the AI answers a choice. */
#ifndef HEXREACH_AI_ECONOMY_TRIGGER_VALUES_H
#define HEXREACH_AI_ECONOMY_TRIGGER_VALUES_H

#include "ai/economy/needs_forecast.h"

/* Of one firing, spread over the turns in which it pays. `times` is what its `per` comes to. */
Worth trigger_worth(const NeedsForecast *forecast, const TriggerRule *trigger, int32_t times);
/* The [trigger] to answer with, or NONE if there is none. */
int32_t best_option(const NeedsForecast *forecast, const Choice *choice);

#endif
