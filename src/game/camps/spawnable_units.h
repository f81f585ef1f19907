/* Which units camps can raise at present. Only for the files of camp_lifecycle.h. */
#ifndef HEXREACH_GAME_CAMPS_SPAWNABLE_UNITS_H
#define HEXREACH_GAME_CAMPS_SPAWNABLE_UNITS_H

#include "world/world.h"

typedef struct {
    IdList land, ships;
    UnitId melee; /* NONE only if `land` is empty */
} Roster;

/* The caller frees it. */
Roster roster_of(const World *world);
void roster_free(Roster *roster);

#endif
