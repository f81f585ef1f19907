/* The scenarios and mods that are shipped or the user's own: finding one, and listing them. */
#ifndef HEXREACH_STORE_FILES_SCENARIO_AND_MOD_LIST_H
#define HEXREACH_STORE_FILES_SCENARIO_AND_MOD_LIST_H

#include "rules/rules.h"
#include "store/files/atomic_file.h"

/* A word with a '/' is a path. Any other is a name, in any letter case, in the user's "scenarios"
 * or "mods" folder or in that of `data`; or else a file here. `why` suggests what was meant. */
bool find_scenario(const char *data, const char *word, Path *found, Line *why);
bool find_mod(const char *data, const char *word, Path *found, Line *why);
/* A campaign may also be a folder that holds a "campaign.ini". */
bool find_campaign(const char *data, const char *word, Path *found, Line *why);
/* The name that finds the "mod" or "scenario" at this path from any folder; or "". */
Line listed_name(const char *data, const char *what, const char *path);

typedef struct {
    const char *id; /* what finds it: the file's name without .ini */
    const char *path;
    /* From a scenario's [scenario]. A mod's name is its id, and its description is the comment
     * that opens its first file. */
    const char *name, *description;
    int32_t order;
    bool users; /* from the user's folder, where it hides a shipped one of the same id */
} ContentEntry;

/* Owns its strings. */
typedef struct {
    ARRAY(ContentEntry) entries; /* by order, then id */
    Arena arena;
} ContentList;

ContentList list_scenarios(const char *data);
ContentList list_mods(const char *data);
ContentList list_campaigns(const char *data);
/* The first campaign beside a file, which need not exist, that has it as a mission; or "". */
Path campaign_of_mission(const char *path);
/* That of its [scenario], or else of its file. */
Line scenario_name(const char *path);
void content_list_free(ContentList *list);

#endif
