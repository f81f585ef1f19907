/* Merges the sections of every file into one section for each kind and id. */
#ifndef HEXREACH_RULES_LOAD_MERGE_MODS_H
#define HEXREACH_RULES_LOAD_MERGE_MODS_H

#include "rules/section_kinds.h"

/* What the files come to, for one kind. */
typedef struct {
    IniSectionList kept;    /* in order of first mention */
    IniSectionList removed; /* the section that deleted each, in order of id */
} MergedSections;

/* A kept section holds the entries of all its parts, in order, less `remove`; these live in
 * `arena`. The caller frees the lists. */
void merge_sections(const IniDocument *document, Arena *arena, MergedSections merged[KIND_COUNT],
                    ErrorReport *report);
/* Whether the section says `remove = everywhere`. */
bool removes_uses(const IniSection *removal);

#endif
