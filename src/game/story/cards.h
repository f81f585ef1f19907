/* Dealing events and ambitions, and judging the ambitions that are taken. */
#ifndef HEXREACH_GAME_STORY_CARDS_H
#define HEXREACH_GAME_STORY_CARDS_H

#include "game/game.h"

/* Last of all as a civilization's turn begins: unless a card is waiting, deals it a draft that it
 * is owed, or else ambitions or an event that are due. */
void deal_card(Game *game, CivId civ);

/* ambitions.c: */
void ambitions_hear(Game *game, const Event *event);
/* Judges that of the civilization whose turn it is, or with `round_over` all. */
void ambitions_judge(Game *game, bool round_over);
/* As its turn begins it hears where a target that moves has got to. */
void ambition_follow_target(World *world, CivId civ);
/* As its turn ends, it takes the first of an offer that it has not answered. */
void ambitions_end_turn(Game *game, CivId civ);

/* ambition_targets.c: */
/* Aims the rule at the nearest target in its range. False if it needs one and there is none. */
bool ambition_draw(const World *world, CivId civ, AmbitionId rule, Ambition *ambition);
/* False once the target is gone, or is no longer what the ambition was about. */
bool ambition_target_stands(const World *world, const Ambition *ambition);

#endif
