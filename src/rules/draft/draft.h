/* An INI file that is being edited, as its lines. Each keeps its own bytes, so whatever is not
 * edited is written back exactly, errors and all. Every edit can be undone. */
#ifndef HEXREACH_RULES_DRAFT_DRAFT_H
#define HEXREACH_RULES_DRAFT_DRAFT_H

#include "rules/section_kinds.h"

typedef enum { ROLE_BLANK, ROLE_COMMENT, ROLE_HEADER, ROLE_ENTRY, ROLE_UNREADABLE } LineRole;

/* A line never changes, and lasts as long as its draft. An edit puts another in its place. */
typedef struct {
    const char *text, *ending;
    LineRole role;
    /* As the reader gives them: a header's kind and id, or an entry's key and value; else "". */
    const char *name, *value;
    int32_t value_start, value_end; /* in `text`, with any quotes */
    KindId kind;                    /* of a header; KIND_COUNT if there is no such kind */
    Point at;                       /* the value as a hex; `x` is NONE if it is not like one */
} DraftLine;

typedef ARRAY(const DraftLine *) DraftLines;

/* What a file has besides its lines. */
typedef struct {
    const char *ending; /* for new lines */
    bool marked;        /* with a byte order mark */
    bool unended;       /* the last line's ending is left off */
} DraftFormat;

/* Making a change swaps these with what the draft has, so making it again undoes it. */
typedef struct {
    int32_t index;
    const DraftLine *line; /* to put there, or NULL */
    bool removes;          /* the line that is there */
    DraftFormat format;
    bool ends_step;
} DraftChange;

/* A zeroed Draft is ready for draft_set_text(). */
typedef struct {
    DraftLines lines;
    DraftFormat format;
    ARRAY(DraftChange) changes;
    int32_t made;    /* the changes after so many have been undone */
    int32_t version; /* goes up with each change or undo */
    Arena arena;
} Draft;

/* Replaces all of it with a text that holds no zero byte. */
void draft_set_text(Draft *draft, const Text *text);
void draft_write(const Draft *draft, Text *out);
void draft_free(Draft *draft);

static inline const DraftLine *draft_line(const Draft *draft, int32_t index)
{
    return draft->lines.items[index];
}

/* NONE if the line has been replaced or deleted. */
int32_t draft_index_of(const Draft *draft, const DraftLine *line);

/* `text` is one line, without its ending. */
void draft_insert(Draft *draft, int32_t index, const char *text);
void draft_replace(Draft *draft, int32_t index, const char *text);
void draft_delete(Draft *draft, int32_t index);
/* Changes an entry's value or a header's id, and keeps the rest of its line. */
void draft_set_value(Draft *draft, int32_t index, const char *value);
/* The same for a value that is a hex. It is quick, as resizing a map moves thousands. */
void draft_set_hex(Draft *draft, int32_t index, Point at);
/* Indented and spaced like the nearest entry. */
void draft_insert_entry(Draft *draft, int32_t index, const char *key, const char *value);

/* The changes since the last call are undone as one. */
void draft_end_step(Draft *draft);
/* Each returns the first line that it changed, or NONE if there was nothing to do. */
int32_t draft_undo(Draft *draft);
int32_t draft_redo(Draft *draft);
void draft_forget_changes(Draft *draft);

/* Its `x` is NONE if the value is not like a hex. */
Point point_in(const char *value);
/* "3,4" */
Line point_line(Point at);

#endif
