/* The spaces and quotes around and within a value in an INI file. */
#ifndef HEXREACH_RULES_INI_QUOTING_H
#define HEXREACH_RULES_INI_QUOTING_H

#include "base/text.h"

/* Past spaces, tabs and no-break spaces. */
char *skip_spaces(char *text);
/* The quote that closes the one at `text`, or NULL. */
char *closing_quote(char *text);
/* Strips white space, no-break spaces included, from both ends, in place. */
char *trim(char *text);
/* Cuts the next word from `*text`; "" after the last. */
char *next_word(char **text);
/* Strips one pair of enclosing quotes in place, and undoubles those within. */
char *unquote(char *value);
/* Adds a value so that it reads back the same, in quotes if it needs them. */
void text_add_value(Text *out, const char *value);

#endif
