/* The difference between two values of a schema, as JSON. A struct's patch is an object of the
 * members that changed. An array's is an object of the positions that changed, with its new "count"
 * or with a "splice": rows to insert (the position, from 1) and to remove (the same, negated). */
#ifndef HEXREACH_STORE_REPLAY_STATE_DIFF_H
#define HEXREACH_STORE_REPLAY_STATE_DIFF_H

#include "base/struct_schema.h"
#include "store/json/format_migrations.h"

/* What spares comparing a large array: which of its rows alone may differ, if its length does not.
 */
typedef struct {
    size_t offset;      /* of the member */
    const IdList *rows; /* lowest first */
} PatchHint;

/* Brings `known` up to date with `now`. A new reference, or NULL if nothing differed. The lists in
 * an array's rows must be members of the row itself, and hold no lists of their own. Any hints are
 * for arrays whose rows hold no lists. */
json_t *patch_make(const Schema *schema, void *known, const void *now, const PatchHint *hints,
                   int32_t count);
/* False if the patch does not fit the schema; `value` can then only be freed. */
bool patch_apply(const Schema *schema, FormatVersion file_version, void *value, json_t *patch);

#endif
