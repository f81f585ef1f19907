/* What one civilization knows, in the form of a World. What it does not know is absent, so any
 * question of the rules can be put to a view, and whoever holds only a view cannot cheat.
 *
 * In a view's world:
 * - an explored hex is as it was last seen, and an unexplored one is open ground;
 * - pieces out of sight do not exist, and an enemy's piece has no orders and all its moves;
 * - a city that was never found has a `hex` of NONE, and EACH_CITY passes over it;
 * - an enemy shows who it is, its claim, the waves that it has announced, its truces and its terms
 *   for one with the viewer; its bonuses in a fight only while something of it is in sight; and
 *   never its accounts, techs or plans;
 * - everyone is taken to see and know the same hexes as the viewer;
 * - land is one region wherever unexplored hexes could join it, and all water is one region.
 * Ids are those of the real world, so commands need no translation. Allies share everything. */
#ifndef HEXREACH_VIEW_VIEW_H
#define HEXREACH_VIEW_VIEW_H

#include "world/world.h"

/* The lists in an enemy's Civ, which the view owns. */
typedef struct {
    IdList pieces, cities;
    ARRAY(Attack) attacks;
    ARRAY(Wave) waves;
} EnemyLists;

/* A zeroed View is empty. It borrows lists from the real world, so it must be updated after that
 * has changed and before it is read again. */
typedef struct {
    World world;
    CivId civ;

    EnemyLists enemies[MAX_CIVS + 1];
    CivSet cities_in_sight, enemies_in_sight;
    bool *no_techs;     /* all false, by TechId */
    bool regions_stale; /* newly explored hexes may have parted some land */
} View;

/* Makes the view afresh, for a civilization other than the barbarians. */
void view_build(View *view, const World *world, CivId civ);
/* The same result, from only what has changed since the last update for this civilization. A world
 * can keep one view of each civilization up to date. Regions are left to view_find_regions(). */
void view_update(View *view, World *world, CivId civ);
/* For a world that is put back to an `earlier` state in which the civilization knew just as much:
 * lets the civilization's view carry on from the `later` one. */
void view_rewind(World *earlier, const World *later, CivId civ);
/* Parts the land that newly explored hexes have shown to be apart. */
void view_find_regions(View *view);
void view_free(View *view);

/* What differs between two views, or NULL if nothing does. */
const char *view_difference(const View *view, const View *other);

#endif
