/* Telling a mistyped id from a new one by its spelling. */
#ifndef HEXREACH_RULES_INI_SIMILAR_IDS_H
#define HEXREACH_RULES_INI_SIMILAR_IDS_H

#include "rules/ini/reader.h"

/* One slip of the hand apart, or two in a long id. The next of a series is no slip: archer2,
 * archer_ii, or wave_b after wave_a. */
bool is_slip_for(const char *typed, const char *known);
/* Whether the section's `formerly` lists the id. It reads the text, so that it can explain an error
 * before the section is bound. */
bool section_was_formerly(const IniSection *section, const char *id);
/* "the building 'saddlery' was merged into 'tannery'; ..." */
Line merged_id_line(const IniSection *heir, const char *id);

#endif
