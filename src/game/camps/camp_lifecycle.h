/* The life of barbarian camps: appearing, spawning and being cleared. */
#ifndef HEXREACH_GAME_CAMPS_CAMP_LIFECYCLE_H
#define HEXREACH_GAME_CAMPS_CAMP_LIFECYCLE_H

#include "game/game.h"

/* With the usual loot, and any tribe of the game. */
extern const CampRule NEW_CAMP;

/* An empty camp, as a scenario draws it. */
void camp_add(World *world, Hex hex, const CampRule *rule);
void camp_remove(World *world, Hex hex);
/* The camps with which a generated world starts, once its civilizations are placed. */
void camps_place_initial(Game *game);
/* The barbarians' upkeep. */
void camps_begin_turn(Game *game);
/* A civilization's group has just entered a camp, and has already seized any civilian in it. */
void camp_clear(Game *game, PieceId group);

/* The least and most camps for the living civilizations, at this difficulty. */
Range camp_limits(const World *world);

/* Where a new camp could appear now; NONE if nowhere. `home` is a hex to be near, or NONE. */
Hex random_camp_site(World *world, Hex home);

enum { FULL_SITE_WEIGHT = 10000 };

/* Fills `weights`, by hex, with how likely a new camp is there: 0 where none can appear now. */
void camp_site_weights(const World *world, int32_t *weights);

#endif
