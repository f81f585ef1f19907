/* A world in play: the handle through which commands reach it and events leave it. */
#ifndef HEXREACH_GAME_GAME_H
#define HEXREACH_GAME_GAME_H

#include "game/command.h"
#include "world/pathfinding.h"

typedef struct Game Game;

/* Borrows the world, which must not move. */
Game *game_new(World *world, EventListener listener);
void game_free(Game *game);

const World *game_world(const Game *game);
/* Scratch that anyone may use. No command touches it. */
Paths *game_paths(Game *game);

/* The active civilization's upkeep, after which it may give commands. */
void game_begin_turn(Game *game);
/* Checks a command, applies it and emits its events. */
Refusal game_submit(Game *game, const Command *command);
/* For the AI: emits an event that explains a decision. */
void game_explain(Game *game, const Event *event);

#endif
