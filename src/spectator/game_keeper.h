/* Writes the replay of a game that is being watched. The timeline plays copies and jumps about, so
 * the keeper plays the game once more, in order, on a thread of its own. */
#ifndef HEXREACH_SPECTATOR_GAME_KEEPER_H
#define HEXREACH_SPECTATOR_GAME_KEEPER_H

#include "match/match.h"

typedef struct GameKeeper GameKeeper;

/* Copies the match, which must have no person to wait for. With a `path` the game is kept there
 * whether or not anyone asks; with NULL, only if asked, under a new name among the replays. */
GameKeeper *keeper_new(const Match *match, const char *path);
bool keeper_is_keeping(const GameKeeper *keeper);
/* Starts to write the game as far as the end of a turn that has been played. */
void keeper_keep(GameKeeper *keeper, int32_t turn);
bool keeper_is_busy(const GameKeeper *keeper);
/* True, once, when writing has ended; `news` then says where, or why not. */
bool keeper_poll(GameKeeper *keeper, Line *news);
/* If the game is being kept, writes it as far as `turn` and adds the outcome to `news`. Frees the
 * keeper, which may be NULL. False if the replay could not be written. */
bool keeper_finish(GameKeeper *keeper, int32_t turn, Text *news);

#endif
