/* The life of tribes: which a game has, whose each camp is, strongholds and chieftains. */
#ifndef HEXREACH_GAME_CAMPS_TRIBES_H
#define HEXREACH_GAME_CAMPS_TRIBES_H

#include "game/game.h"

/* Before anything is placed: the tribes that a scenario names, or else a few by the seed. */
void tribes_draw(World *world, const Rules *rules);
/* For a new camp; NONE if no tribe of the game would live there. */
TribeId choose_camp_tribe(World *world, Hex hex);
/* A new group joins one of the game's tribes, perhaps as its next chieftain. */
void join_tribe(World *world, PieceId group, TribeId id, bool as_chieftain);
/* Part of the barbarians' upkeep: hires run out, and old camps become strongholds. */
void tribes_begin_turn(Game *game);
/* After an EVENT_COMBAT: whoever has killed a chieftain in it is offered a relic. */
void reward_slain_chieftain(Game *game, const Event *fight);
/* As tribe_of(), to change it. */
Tribe *edit_tribe(World *world, TribeMark mark);

#endif
