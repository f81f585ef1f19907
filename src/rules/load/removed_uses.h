/* `remove = everywhere`: what refers to a removed rule goes with it. */
#ifndef HEXREACH_RULES_LOAD_REMOVED_USES_H
#define HEXREACH_RULES_LOAD_REMOVED_USES_H

#include "rules/load/merge_mods.h"

/* Takes such rules out of the lists of the merged sections, and removes the sections that cannot
 * do without them. `rules` are bound from those sections, with whatever errors. True if a section
 * went, so that the rules must be bound and swept again. */
bool sweep_removed_uses(Rules *rules, MergedSections merged[KIND_COUNT]);

#endif
