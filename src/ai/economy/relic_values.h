/* What relics are worth to a realm, and how those that it holds change its habits. */
#ifndef HEXREACH_AI_ECONOMY_RELIC_VALUES_H
#define HEXREACH_AI_ECONOMY_RELIC_VALUES_H

#include "ai/economy/needs_forecast.h"

/* Of those on offer. */
RelicId best_relic(const NeedsForecast *forecast);
/* A type's share of the recruits: 1, and more as the realm's effects favour it. */
int32_t recruit_share(const NeedsForecast *forecast, TypeId type);
/* The gold in hand from which the realm's powers gain all that they can. */
int32_t gold_for_powers(const World *world, CivId civ);

#endif
