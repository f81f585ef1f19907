/* What the checks of a scenario's layout share with those of its story, and with its warnings. */
#ifndef HEXREACH_RULES_SCENARIO_CHECK_H
#define HEXREACH_RULES_SCENARIO_CHECK_H

#include "rules/rules.h"

/* "13,2 is off the map, which runs from 0,0 to 11,2" */
Line off_map_line(const Rules *rules, Point at);
/* Each is a [civ] or BARBARIAN_OWNER, and is its own ally. */
bool civs_are_allied(const Rules *rules, int32_t a, int32_t b);

#endif
