/* Sets up a world before its first turn, from a seed or as a scenario draws it. */
#ifndef HEXREACH_MATCH_WORLD_SETUP_H
#define HEXREACH_MATCH_WORLD_SETUP_H

#include "world/world.h"

/* Fills and restores a zeroed world, but for a generated map's camps. If there can be no such
 * world it says why, and leaves nothing to free. */
bool world_create(World *world, const Rules *rules, const GameSetup *setup, Line *why);

#endif
