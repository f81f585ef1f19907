/* Finds rules that, through what they require or wait for, require themselves. */
#ifndef HEXREACH_RULES_LOAD_REQUIREMENT_CYCLES_H
#define HEXREACH_RULES_LOAD_REQUIREMENT_CYCLES_H

#include "rules/rules.h"

void check_cycles(const Rules *rules, ErrorReport *report);

#endif
