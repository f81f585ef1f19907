/* A short cut for parsing the JSON that the game itself writes: no spaces, no fractions, and only
 * the commonest escapes. Jansson's parser, which takes a byte at a time through several calls, is a
 * quarter of the time to load a save or read a replay. It remains the judge of all other text. */
#ifndef HEXREACH_STORE_JSON_PLAIN_JSON_H
#define HEXREACH_STORE_JSON_PLAIN_JSON_H

#include <jansson.h>

/* The object that json_loadb() would give with JSON_REJECT_DUPLICATES; or NULL, which says nothing
 * of whether the text is valid. */
json_t *plain_json_parse(const char *bytes, size_t length);

#endif
