/* Which units camps can raise at present. Only for the files of camp_lifecycle.h. */
#ifndef HEXREACH_GAME_CAMPS_SPAWNABLE_UNITS_H
#define HEXREACH_GAME_CAMPS_SPAWNABLE_UNITS_H

#include "world/world.h"

typedef struct {
    IdList land, ships;
    UnitId melee; /* NONE only if `land` is empty */
} SpawnableUnits;

/* `tribe` may be NULL. The caller frees the lists. */
SpawnableUnits spawnable_units_of(const World *world, const TribeRule *tribe);
void spawnable_units_free(SpawnableUnits *units);

#endif
