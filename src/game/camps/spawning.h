/* Raising groups at a camp. Only for the files of camp_lifecycle.h. */
#ifndef HEXREACH_GAME_CAMPS_SPAWNING_H
#define HEXREACH_GAME_CAMPS_SPAWNING_H

#include "game/game.h"

/* Each puts one group on or next to the camp on a hex, and is false if there is no room. */

/* Of the best melee unit. */
bool camp_spawn_melee(Game *game, Hex camp);
/* A ship, or a group of a random land type. */
bool camp_spawn_any(Game *game, Hex camp);

/* Of a random land type. */
bool camp_spawn_on_land(Game *game, Hex camp);

/* The next chieftain of the camp's tribe, or NONE if there is no room. */
PieceId camp_spawn_chieftain(Game *game, Hex camp);
/* A land group of the tribe, on or next to a hex that is no camp, if there is room. */
void muster_hired_group(World *world, TribeId tribe, Hex hideout);

#endif
