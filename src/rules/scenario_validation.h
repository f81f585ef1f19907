/* The checks of a scenario's layout, and what they share with its story and its warnings. */
#ifndef HEXREACH_RULES_SCENARIO_VALIDATION_H
#define HEXREACH_RULES_SCENARIO_VALIDATION_H

#include "rules/rules.h"

/* Reports whatever is off the map, on impossible ground, or on top of something else. */
void check_scenario(const Rules *rules, ErrorReport *report);

/* "13,2 is off the map, which runs from 0,0 to 11,2" */
Line off_map_line(const Rules *rules, Point at);
/* Each is a [civ] or BARBARIAN_OWNER, and is its own ally. */
bool civs_are_allied(const Rules *rules, int32_t a, int32_t b);

#endif
