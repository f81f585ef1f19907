/* The commentary is told once, for one who sees everything. This fits it to a side's fog. It
 * needs the real world, since a view lacks the names that are to be hidden. */
#ifndef HEXREACH_SPECTATOR_FOG_FILTER_H
#define HEXREACH_SPECTATOR_FOG_FILTER_H

#include "spectator/commentary/commentary.h"

/* The name of a realm or a city. */
typedef struct {
    size_t length; /* 0 for none */
    bool hidden;   /* the name is of a city that the viewer has not seen */
    CivId owner;   /* of the named city or realm, as the viewer knows, or NONE */
} NameMatch;

/* The longest that `text` starts with, as whole words. */
NameMatch match_name_at(const World *world, CivId viewer, const char *text);
/* The length of the word that `text` starts with, and of the spaces after it. */
size_t word_length(const char *text);

/* The text without the name of any city that the viewer has not seen. */
Line without_unseen_names(const World *world, CivId viewer, const char *text);
Line remark_line(const World *world, CivId viewer, const Remark *remark);
/* Where the remark's event happened; NONE if nowhere, or if the viewer has not explored the place.
 */
Hex remark_hex(const World *world, CivId viewer, const Remark *remark);

#endif
