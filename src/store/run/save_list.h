/* Where runs, rescue saves and named saves lie: finding, listing and deleting them. */
#ifndef HEXREACH_STORE_RUN_SAVE_LIST_H
#define HEXREACH_STORE_RUN_SAVE_LIST_H

#include "store/save/save_file.h"

/* A run to continue, or a named save. */
typedef struct {
    char id[NAME_MAX + 1]; /* a named save's is its name */
    SaveLabel label;       /* the backup's if it is damaged; zeroed if that is too */
    int64_t saved;         /* in seconds since 1970 */
    bool in_use;           /* by another game, right now */
    bool rescued;          /* the run's latest save is outside the state folder */
    bool damaged;
    Line fault; /* if the save is damaged */
} SaveEntry;

typedef ARRAY(SaveEntry) SaveList;

/* Newest first. Free the list with ARRAY_FREE. */
SaveList run_list(void);

Path run_folder(const char *id);
/* The save in a run's folder. */
Path run_save_path(const char *folder);
/* Describes the latest of the saves of the run `saved->id`, and returns its path; or "". */
Path latest_save(SaveEntry *saved);
/* With the run's rescue saves. The caller holds its locks. */
bool delete_run(const char *id, Line *why);

/* The folders that may hold a rescue save: home, current, $TMPDIR and /tmp. */
enum { RESCUE_PLACES = 4 };

/* "" if that place is not set, or the file there is another user's. */
Path rescue_path(int32_t place, const char *id);
/* Those up to that turn. One that cannot be read may be of any, so only INT32_MAX deletes it. */
bool delete_rescues(const char *id, int32_t turn, Line *why);

SaveList practice_list(void);
Path practice_path(const char *name);
/* Deletes a save that practice_list() names, with its backup and its replay. */
bool practice_discard(const char *name, Line *why);

#endif
