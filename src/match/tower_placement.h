/* Where the watchtowers of a generated map stand. */
#ifndef HEXREACH_MATCH_TOWER_PLACEMENT_H
#define HEXREACH_MATCH_TOWER_PLACEMENT_H

#include "world/world.h"

/* For a world whose realms have their capitals. Each tower goes about halfway between two of them,
 * and each capital gets about as many as any other. */
void place_towers(World *world);

#endif
