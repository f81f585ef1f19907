/* Telling a comment from the rest of a value that a ';' or '#' has cut short. */
#ifndef HEXREACH_RULES_INI_CUT_VALUES_H
#define HEXREACH_RULES_INI_CUT_VALUES_H

#include "rules/ini/reader.h"

/* The words of an entry's comment, from its marks up to the next ';' or '#'. It must have one. */
Line comment_words(const IniEntry *entry);
/* Whether its comment is set as part of a name or sentence would be: "A; B", "Legion #9", "C#". */
bool comment_continues_text(const IniEntry *entry);
/* "'; b' would be read as a comment; " and the advice. */
Line cut_value_line(const IniEntry *entry, const char *advice);

#define QUOTE_ADVICE "put the text in quotes, or a space on each side of a comment's ';' or '#'"
#define COMMA_ADVICE "separate items with commas, or put a space before the ';' of a comment"

#endif
