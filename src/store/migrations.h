/* The steps that bring an old save up to date, and tools for writing one. docs/saves.md says when
 * a change needs a step. */
#ifndef HEXREACH_STORE_MIGRATIONS_H
#define HEXREACH_STORE_MIGRATIONS_H

#include "store/format.h"

extern const Migration SAVE_MIGRATIONS[];

/* These change every section of one kind in the "rules" of `file`. A NULL `new_key` drops the key.
 * `entry` is a whole line, such as "morale = 100". */
void rules_rename_key(json_t *file, const char *kind, const char *key, const char *new_key);
void rules_add_key(json_t *file, const char *kind, const char *entry);

#endif
