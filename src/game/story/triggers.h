/* Sets triggers off, and fires them. An event only sets one off, since the world may be in
 * mid-change; it fires once the command is over. */
#ifndef HEXREACH_GAME_STORY_TRIGGERS_H
#define HEXREACH_GAME_STORY_TRIGGERS_H

#include "game/game.h"

/* After so many firings in one command that other firings set off, the next such is stopped. */
enum { MAX_CHAINED_FIRINGS = 256 };

void triggers_hear(Game *game, const Event *event);
/* As a civilization's turn begins: ends its effects that are over, and looks at its triggers. */
void triggers_begin_turn(Game *game, CivId civ);
/* On a new relic, so that its powers need not wait for the next turn. */
void wake_powers(Game *game, CivId civ);
/* As it ends: answers the choices that it has left open. */
void triggers_end_turn(Game *game, CivId civ);
/* Has a trigger fire when this command is over, or its `delay` is, whatever it waits for. */
void trigger_set_off(Game *game, Firing firing);
/* Sets off those whose time has come, and fires all that are due. False if there were none. */
bool triggers_fire(Game *game, bool round_over);

/* What a trigger does, but for its text. */
void do_trigger_actions(Game *game, const Firing *firing);
/* Puts a [group] on the map, at its hex or the nearest with room. */
void place_scenario_group(World *world, int32_t group);

#endif
