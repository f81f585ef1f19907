/* The barbarians' camps. */
#ifndef HEXREACH_WORLD_WILDS_H
#define HEXREACH_WORLD_WILDS_H

#include "world/tile.h"

typedef struct {
    Hex hex; /* its tile is a SITE_CAMP */
    int32_t progress, loot;
} Camp;

typedef struct {
    ARRAY(Camp) camps;
} Wilds;

extern const Schema WILDS_SCHEMA;

/* NULL if there is none. */
const Camp *camp_at(const World *world, Hex hex);

#endif
