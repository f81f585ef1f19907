/* Fills a struct from a section, by its table of fields. */
#ifndef HEXREACH_RULES_LOAD_BIND_FIELDS_H
#define HEXREACH_RULES_LOAD_BIND_FIELDS_H

#include "rules/section_kinds.h"

/* `rule` starts with an RuleHeader whose `source` is the merged section, or NULL if there is none.
 * Of several files that set a key, the last decides. Any error marks the rule as faulty. */
void bind_rule(Rules *rules, KindId kind, RuleHeader *rule, ErrorReport *report);

#endif
