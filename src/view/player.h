/* All that whoever plays a civilization is given: a view to read and a way to give commands, with
 * no way to reach the real world. */
#ifndef HEXREACH_VIEW_PLAYER_H
#define HEXREACH_VIEW_PLAYER_H

#include "game/command.h"
#include "game/military/attack_conditions.h"
#include "view/view.h"
#include "world/pathfinding.h"

typedef struct Game Game;
typedef struct Player Player;

/* Told of each command before it is checked. */
typedef struct {
    void (*hear)(void *context, const Command *command);
    void *context;
} CommandListener;

/* Borrows the game and its world. */
Player *player_new(Game *game, World *world, CivId civ);
/* Does nothing with NULL. */
void player_free(Player *player);
void player_listen(Player *player, CommandListener listener);

/* Brings the view up to date. Its address stays the same for the life of the Player. */
const View *player_view(Player *player);
/* Scratch that no command touches. */
Paths *player_paths(Player *player);
/* Gives a command as this civilization, after which the view shows what came of it. */
Refusal player_submit(Player *player, Command command);

/* Any civilization's score, which is public. */
int32_t player_score(const Player *player, CivId civ);

/* All that a civilization is told of what is under its fog: where a wave of one of its attacks,
 * now at `from`, would march; and what has become of the target of a wave that is under way. */
WaveTarget player_attack_target(const Player *player, const Attack *attack, Hex from);
WaveTarget player_wave_target(const Player *player, const Wave *wave);

#endif
