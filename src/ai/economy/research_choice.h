/* The choice of what to learn. */
#ifndef HEXREACH_AI_ECONOMY_RESEARCH_CHOICE_H
#define HEXREACH_AI_ECONOMY_RESEARCH_CHOICE_H

#include "ai/economy/needs_forecast.h"

/* An open tech, the first step toward the best goal; NONE when all is known. */
TechId next_tech(const NeedsForecast *forecast);

#endif
