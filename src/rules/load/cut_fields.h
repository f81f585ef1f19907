/* Whether a key's comment reads as more of its value, by the type of that value. */
#ifndef HEXREACH_RULES_LOAD_CUT_FIELDS_H
#define HEXREACH_RULES_LOAD_CUT_FIELDS_H

#include "rules/value_types.h"

/* These may overwrite `value`, the field's place in its rule, unless the key repeats. */

/* What to write instead, if the entry is too likely cut short to be read; otherwise NULL. */
const char *cut_field_advice(ValueParser *parser, const IniEntry *entry, void *value);
/* Whether a comment, though set apart as one, would also do as the rest of the list. */
bool comment_fits_list(ValueParser *parser, const IniEntry *entry, void *value);

#endif
