/* Merges the sections of every file into one section for each kind and id. */
#ifndef HEXREACH_RULES_MERGE_H
#define HEXREACH_RULES_MERGE_H

#include "rules/kind.h"

typedef ARRAY(Section) SectionList;

/* Fills a list for each kind, in order of first mention. A merged section holds the entries of all
 * its parts, in order, less `remove`; these live in `arena`. The caller frees the lists. */
void merge_sections(const Document *document, Arena *arena, SectionList merged[KIND_COUNT],
                    Report *report);

#endif
