/* What a relic, a family's set or a people does, in English, from its effects and its triggers. */
#ifndef HEXREACH_TEXT_POWER_TEXT_H
#define HEXREACH_TEXT_POWER_TEXT_H

#include "text/trigger_text.h"

/* "After a fight: +3 gold for each soldier lost" */
Line power_line(const Rules *rules, const TriggerRule *power);
/* A line for each trigger and each effect, with the costs last. `kind` is KIND_RELIC, KIND_FAMILY
 * or KIND_PEOPLE. The caller frees the list. */
TriggerOutcomes power_outcomes(const Rules *rules, KindId kind, int32_t id);

#endif
