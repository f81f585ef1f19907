/* The barbarians' camps, and the places where camps were lately cleared. */
#ifndef HEXREACH_WORLD_BARBARIAN_CAMPS_H
#define HEXREACH_WORLD_BARBARIAN_CAMPS_H

#include "world/tribes.h"

typedef struct {
    Hex hex;          /* the camp's tile is a SITE_CAMP */
    int32_t progress; /* toward the camp's next group, which takes SPAWN_COST */
    int32_t loot;
    int32_t age; /* in turns */
} Camp;

typedef struct {
    Hex hex;
    int32_t turn;
} ClearedCamp;

typedef struct {
    ARRAY(Camp) camps;            /* oldest first */
    ARRAY(ClearedCamp) clearings; /* oldest first; dropped once they keep no camp away */
    ARRAY(Tribe) tribes;
    int32_t era; /* the world's as the barbarians last moved, which sets their prices */
} CampState;

extern const Schema CAMP_STATE_SCHEMA;

/* NULL if there is none. */
const Camp *camp_at(const World *world, Hex hex);
/* Dry land that holds no piece, city or camp, so that raiders may be landed on it. */
bool beach_is_free(const World *world, Hex hex);
/* Water that is no pond, so that a ship may be launched into it. */
bool hex_is_sea(const World *world, Hex hex);

#endif
