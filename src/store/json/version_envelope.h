/* The versioned envelope of every JSON file: {"hexreach":KIND,"format":VERSION,...}. */
#ifndef HEXREACH_STORE_JSON_VERSION_ENVELOPE_H
#define HEXREACH_STORE_JSON_VERSION_ENVELOPE_H

#include "store/json/format_migrations.h"

typedef struct {
    const char *kind;
    int32_t version;             /* the one that is written */
    const FormatChange *changes; /* may be NULL */
} FileFormat;

/* A new object that holds only the envelope. */
json_t *format_new(const FileFormat *format);
/* Parses a file of this kind and brings it up to date. A new reference; or NULL, and a clause such
 * as "it is of format 3, from a newer Hexreach". `newer` may be NULL. */
json_t *format_open(const FileFormat *format, const char *bytes, size_t length, bool *newer,
                    Line *why);
/* The same for a later line of a file. `edition` is that of the line before, and is changed by a
 * line that gives a "format" of its own. */
json_t *format_open_line(const FileFormat *format, const char *bytes, size_t length,
                         FormatVersion *edition, Line *why);
/* What the parts of a file that has been opened are to be decoded as. */
FormatVersion format_version_of_file(const FileFormat *format, const json_t *file);

#endif
