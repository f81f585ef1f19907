/* What word processors and East Asian keyboards type in place of ASCII: curly quotes, dashes, odd
 * spaces and full-width forms. */
#ifndef HEXREACH_RULES_INI_PLAIN_SPELLING_H
#define HEXREACH_RULES_INI_PLAIN_SPELLING_H

/* These change valid UTF-8 in place, and return its new start. */

/* A value in ASCII as far as it goes, without the spaces and quotes around it. */
char *spell_plainly(char *value);
/* A line without its indent, and in ASCII as far as the '=' of its key, a '[' or a comment. */
char *spell_key_plainly(char *line);
/* Strips one pair of curly quotes, if they enclose it all. */
char *without_curly_quotes(char *value);

/* The curly quote that closes the one at `text`, or NULL. */
char *closing_curly_quote(char *text);

#endif
