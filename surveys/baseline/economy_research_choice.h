/* The choice of what to learn. */
#ifndef HEXREACH_BASELINE_ECONOMY_RESEARCH_CHOICE_H
#define HEXREACH_BASELINE_ECONOMY_RESEARCH_CHOICE_H

#include "economy_needs_forecast.h"

/* An open tech, the first step toward the best goal; NONE when all is known. */
TechId old_next_tech(const Outlook *outlook);

#endif
