/* A mod that mistypes an id would add a rule where it meant to change one. */
#ifndef HEXREACH_RULES_LOAD_MISTYPED_IDS_H
#define HEXREACH_RULES_LOAD_MISTYPED_IDS_H

#include "rules/rules.h"

/* Refuses a rule whose id is nearly one from an earlier file, unless it shows itself to be new. If
 * its header has an error already, that is told which id was meant. So too for a change to a rule
 * that was merged into another. */
void check_id(const Rules *rules, KindId kind, int32_t id, ErrorReport *report);

#endif
