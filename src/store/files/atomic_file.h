/* Paths, and whole files that are replaced at once or not at all. Whatever fails says so in `why`,
 * with the path and the cause. */
#ifndef HEXREACH_STORE_FILES_ATOMIC_FILE_H
#define HEXREACH_STORE_FILES_ATOMIC_FILE_H

#include "base/text.h"

#include <limits.h>

/* One byte longer than the system allows, so that a path that was cut is refused, never used. */
typedef struct {
    char text[PATH_MAX + 1];
} Path;

PRINTF_LIKE(1) Path path_of(const char *format, ...);
bool path_exists(const char *path);
Path folder_above(const char *path);
/* What follows the last slash. */
const char *path_name(const char *path);
/* Where the file before this one is kept. */
Path backup_of(const char *path);
/* Where a symbolic link leads, even if nothing is there yet. Any other path is unchanged. */
Path path_resolve(const char *path);
/* Whether both name one file or folder, or would once it is made, however they are spelled. */
bool same_file(const char *one, const char *other);
/* Whether the descriptor is of the file now at the path, and not of one deleted or replaced. */
bool is_open_as(const char *path, int descriptor);
/* Adds a path, or any other word, so that a shell reads it back as it is. */
void add_shell_word(Text *out, const char *word);

/* "cannot VERB PATH: CAUSE", with only the end of a path so long that it would hide the cause. */
Line path_error_line(const char *verb, const char *path, const char *cause);
/* The same for errno. Always false. */
bool path_failed(const char *verb, const char *path, Line *why);
/* "CAUSE (cannot VERB PATH)", for a screen that may show only the start. */
Line cause_first(const Line *fault);

/* Makes a folder and any that are missing above it. */
bool folder_make(const char *path, Line *why);

/* Replaces the contents of `out`. A file of over `limit` bytes is refused. */
bool file_read(const char *path, int32_t limit, Text *out, Line *why);

typedef enum { DROP_OLD, KEEP_OLD /* as its backup */ } BackupPolicy;

/* Writes a temporary file of a new name, syncs it and renames it. The file keeps its mode, and a
 * symbolic link stays one. A device or pipe is simply written to. A failure also sets errno. */
bool file_write(const char *path, const Text *bytes, BackupPolicy backup_policy, Line *why);

/* Neither atomic nor synced. */
bool file_append(const char *path, const Text *bytes, Line *why);
/* Renames a damaged file to a name that is free, and returns that; or "". */
Path file_set_aside(const char *path, Line *why);

/* A descriptor that locks a folder or file, even a read-only one, until it is closed or the process
 * ends. -1 and errno if that fails: EWOULDBLOCK if another holds it. */
int folder_lock(const char *path, bool wait);

#endif
