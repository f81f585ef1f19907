/* Where the program's files are, and finding scenarios and mods among them. */
#ifndef HEXREACH_STORE_PLACES_H
#define HEXREACH_STORE_PLACES_H

#include "rules/rules.h"
#include "store/file.h"

/* $XDG_STATE_HOME/hexreach and $XDG_CONFIG_HOME/hexreach. Neither need exist. */
Path state_folder(void);
Path config_folder(void);
/* "data" beside the program, or ../share/hexreach from it, or else where it was installed. */
Path data_folder(void);

/* A word with a '/' is a path. Any other is a name, in any letter case, in the user's "scenarios"
 * or "mods" folder or in that of `data`; or else a file here. `why` suggests what was meant. */
bool find_scenario(const char *data, const char *word, Path *found, Line *why);
bool find_mod(const char *data, const char *word, Path *found, Line *why);

typedef struct {
    const char *id; /* what finds it: the file's name without .ini */
    const char *path;
    /* From a scenario's [scenario]. A mod's name is its id, and its description is the comment
     * that opens its first file. */
    const char *name, *description;
    int32_t order;
    bool users; /* from the user's folder, where it hides a shipped one of the same id */
} Listed;

/* Owns its strings. */
typedef struct {
    ARRAY(Listed) entries; /* by order, then id */
    Arena arena;
} Listing;

Listing list_scenarios(const char *data);
Listing list_mods(const char *data);
void listing_free(Listing *listing);

#endif
