/* Notes what has changed in a world, for each civilization that keeps a View of it, so that a
 * view is brought up to date at the cost of the changes and not of the map. */
#ifndef HEXREACH_WORLD_CHANGE_LOG_H
#define HEXREACH_WORLD_CHANGE_LOG_H

#include "world/tile.h"

/* A zeroed ChangeLog notes nothing. */
typedef struct {
    CivSet followers;         /* those for whom changes are noted */
    CivSet *noted;            /* by hex: the followers whose list already holds the hex */
    IdList hexes[MAX_CIVS];   /* by follower */
    CivSet civs[MAX_CIVS];    /* by follower: the civilizations that have changed */
    CivSet effects[MAX_CIVS]; /* the same: those whose effects have been summed anew */
} ChangeLog;

/* From now on, changes are noted for this civilization. */
void change_log_follow(ChangeLog *changes, CivId civ, int32_t hexes);
/* Empties what is noted for a follower. */
void change_log_clear(ChangeLog *changes, CivId civ);
void change_log_free(ChangeLog *changes);

/* Something on the hex, or the sight of it, has changed for `civs`. */
static inline void change_log_note_hex(ChangeLog *changes, Hex hex, CivSet civs)
{
    civs &= changes->followers;
    if (!civs)
        return;
    for (CivSet fresh = civs & ~changes->noted[hex]; fresh; fresh &= fresh - 1)
        ARRAY_PUSH(changes->hexes[__builtin_ctz(fresh)], hex);
    changes->noted[hex] |= civs;
}

static inline void change_log_note_civ(ChangeLog *changes, CivId civ)
{
    for (CivSet rest = changes->followers; rest; rest &= rest - 1)
        changes->civs[__builtin_ctz(rest)] |= civ_bit(civ);
}

/* A civilization's table of effects is most of its size and seldom changes, so it is noted apart.
 */
static inline void change_log_note_effects(ChangeLog *changes, CivId civ)
{
    for (CivSet rest = changes->followers; rest; rest &= rest - 1)
        changes->effects[__builtin_ctz(rest)] |= civ_bit(civ);
}

#endif
