/* Keeps track of who sees each hex, and of what the others remember. For use within src/world. */
#ifndef HEXREACH_WORLD_VISIBILITY_H
#define HEXREACH_WORLD_VISIBILITY_H

#include "world/world.h"

/* Each `add` is later undone by its `remove`, with the same owner and place. */
void sight_add_piece(World *world, Piece *piece);
void sight_remove_piece(World *world, Piece *piece);
/* The city's borders included. */
void sight_add_city(World *world, const City *city);
void sight_remove_city(World *world, const City *city);
/* For a hex that joins a city's borders. */
void sight_add_hex(World *world, CivId civ, Hex hex);

/* To be called before a tile changes. */
void sight_remember(World *world, Hex hex);
/* These civilizations learn the hex as it is now. */
void sight_learn(World *world, Hex hex, CivSet civs);

#endif
