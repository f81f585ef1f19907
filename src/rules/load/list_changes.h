/* `key += items` and `key -= items`, which change a list without copying it. */
#ifndef HEXREACH_RULES_LOAD_LIST_CHANGES_H
#define HEXREACH_RULES_LOAD_LIST_CHANGES_H

#include "rules/section_kinds.h"

/* Adds an entry to a section that is being merged, and that has room for it. A change to a list
 * becomes an entry that holds the whole list. */
void merge_entry(IniSection *whole, KindId kind, const IniEntry *entry, Arena *arena,
                 ErrorReport *report);

#endif
