/* Which hexes could be walked between, for all that a civilization knows. For use within src/view.
 */
#ifndef HEXREACH_VIEW_KNOWN_REGIONS_H
#define HEXREACH_VIEW_KNOWN_REGIONS_H

#include "world/world.h"

/* Numbers the regions of a view's world. */
void regions_find(World *world);
/* For a hex that has just been explored. True if it may have parted the land around it. */
bool regions_explore(World *world, Hex hex);

#endif
