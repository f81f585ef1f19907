/* The versioned envelope of every JSON file: {"hexreach":KIND,"format":VERSION,...}. */
#ifndef HEXREACH_STORE_JSON_VERSION_ENVELOPE_H
#define HEXREACH_STORE_JSON_VERSION_ENVELOPE_H

#include "store/json/format_migrations.h"

/* Rewrites, in place, a file of one version as the next; or each line of a replay. It may hold
 * anything at all. */
typedef void (*Migration)(json_t *file);

typedef struct {
    const char *kind;
    /* NULL-terminated. The first turns version 1 into 2, so each one added raises the version. */
    const Migration *migrations;
    const FormatChange *changes; /* may be NULL */
} FileFormat;

/* The migration to a version that differs only as `changes` and the schemas' rows say. */
void migrate_by_tables_only(json_t *file);

int32_t format_version(const FileFormat *format);
/* A new object that holds only the envelope. */
json_t *format_new(const FileFormat *format);
/* Parses a file of this kind and brings it up to date. A new reference; or NULL, and a clause such
 * as "it is of format 3, from a newer Hexreach". `newer` may be NULL. */
json_t *format_open(const FileFormat *format, const char *bytes, size_t length, bool *newer,
                    Line *why);
/* The same for a later line of a file. `file_version` is that of the line before, and is changed by
 * a line that gives a "format" of its own. */
json_t *format_open_line(const FileFormat *format, const char *bytes, size_t length,
                         FormatVersion *file_version, Line *why);
/* What the parts of a file that has been opened are to be decoded as. */
FormatVersion format_version_of_file(const FileFormat *format, const json_t *file);

#endif
