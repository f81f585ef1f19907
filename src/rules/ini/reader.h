/* INI files as written: sections of keys and values, each with its file and line. Nothing here
 * knows what a key means. Every INI file of the program is read through this module. */
#ifndef HEXREACH_RULES_INI_READER_H
#define HEXREACH_RULES_INI_READER_H

#include "base/memory.h"
#include "rules/ini/error_report.h"
#include "rules/ini/quoting.h"

enum {
    MAX_LINE_BYTES = 4096,
    MAX_FILE_BYTES = 16 << 20,
    MAX_STATEMENTS = 500000 /* sections and keys, in all files together */
};

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

typedef struct {
    const char *key;   /* in lower case */
    const char *value; /* without comment or quotes */
    FileLocation origin;
    const char *comment; /* from its ';' or '#' on, or NULL */
    bool abuts_comment;  /* with no space between */
    bool quoted;         /* as a whole */
} IniEntry;

/* [kind id] and the entries under it. */
typedef struct {
    const char *kind, *id; /* in lower case; `id` may be "" */
    const char *spelling;  /* the id as it was typed */
    FileLocation origin;
    ARRAY(IniEntry) entries;
} IniSection;

typedef ARRAY(IniSection) IniSectionList;

/* A zeroed IniDocument is empty. It owns all its strings. */
typedef struct {
    IniSectionList sections; /* of every file, in the order read */
    int32_t files, statements;
    Arena arena;
} IniDocument;

/* Each of these adds sections, and reports whatever it cannot read without guessing. */
void document_read_text(IniDocument *document, const char *name, const char *text, size_t length,
                        ErrorReport *report);
void document_read_file(IniDocument *document, const char *path, ErrorReport *report);
/* A file, or every *.ini directly in a folder, in order of name. */
void document_read_path(IniDocument *document, const char *path, ErrorReport *report);
/* Warns of each folder within `path` that holds INI files, since those are not read. */
void warn_of_subfolders(const IniDocument *document, const char *path, ErrorReport *report);
void document_free(IniDocument *document);

/* Reading stopped at the limit, so it lacks sections that the files have. */
static inline bool document_is_overfull(const IniDocument *document)
{
    return document->statements > MAX_STATEMENTS;
}

/* Whether the name ends in .ini, in any letter case, and is not hidden. */
bool is_ini_name(const char *name);
Line without_ini_suffix(const char *name);

#endif
