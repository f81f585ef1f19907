/* Notes what has changed in a world, for each civilization that keeps a View of it, so that a
 * view is brought up to date at the cost of the changes and not of the map. A replay is
 * recorded in the same way. */
#ifndef HEXREACH_WORLD_CHANGE_LOG_H
#define HEXREACH_WORLD_CHANGE_LOG_H

#include "world/tile.h"

/* The latest hexes whose Tile, HexState or memories were changed, seen or not. It serves any number
 * of readers, each of which keeps the `count` that it has read up to. */
enum { MAP_EDITS_KEPT = 512 };
typedef struct {
    uint64_t count;
    Hex hexes[MAP_EDITS_KEPT]; /* a ring */
} MapEdits;

/* A zeroed ChangeLog notes nothing for views. */
typedef struct {
    CivSet followers;         /* those for whom changes are noted */
    CivSet *noted;            /* by hex: the followers whose list already holds the hex */
    IdList hexes[MAX_CIVS];   /* by follower */
    CivSet civs[MAX_CIVS];    /* by follower: the civilizations that have changed */
    CivSet effects[MAX_CIVS]; /* the same: those whose effects have been summed anew */
    MapEdits map;
} ChangeLog;

/* From now on, changes are noted for this civilization. */
void change_log_follow(ChangeLog *changes, CivId civ, int32_t hexes);
/* Empties what is noted for a follower. */
void change_log_clear(ChangeLog *changes, CivId civ);
void change_log_free(ChangeLog *changes);

/* The change must be made before the next event. */
static inline void map_edits_note(MapEdits *edits, Hex hex)
{
    edits->hexes[edits->count++ % MAP_EDITS_KEPT] = hex;
}

/* Sets `hexes` to those changed since `count` was `read`, lowest first and perhaps with repeats.
 * False if they are no longer all known. */
bool map_edits_since(const MapEdits *edits, uint64_t read, IdList *hexes);
/* For a world that takes the place of another: any hex may differ, for every reader of the old. */
void map_edits_replace(MapEdits *edits, const MapEdits *old);

/* Something on the hex, or the sight of it, has changed for `civs`. */
static inline void change_log_note_hex(ChangeLog *changes, Hex hex, CivSet civs)
{
    civs &= changes->followers;
    if (!civs)
        return;
    EACH_CIV_IN (follower, civs & ~changes->noted[hex])
        ARRAY_PUSH(changes->hexes[follower], hex);
    changes->noted[hex] |= civs;
}

static inline void change_log_note_civ(ChangeLog *changes, CivId civ)
{
    EACH_CIV_IN (follower, changes->followers)
        changes->civs[follower] |= civ_bit(civ);
}

/* A civilization's table of effects is most of its size and seldom changes, so it is noted apart.
 */
static inline void change_log_note_effects(ChangeLog *changes, CivId civ)
{
    EACH_CIV_IN (follower, changes->followers)
        changes->effects[follower] |= civ_bit(civ);
}

#endif
