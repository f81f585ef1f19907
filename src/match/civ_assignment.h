/* Who plays a new game: each civilization's name, people, warlord, team and script. */
#ifndef HEXREACH_MATCH_CIV_ASSIGNMENT_H
#define HEXREACH_MATCH_CIV_ASSIGNMENT_H

#include "world/world.h"

/* Adds the civilizations and the barbarians to a world that is not yet restored, and counts the
 * human seats in its setup. */
void add_civs_to_world(World *world, const Rules *rules);
/* Gives each its attacks, once the cities stand. */
void assign_attacks(World *world);

#endif
