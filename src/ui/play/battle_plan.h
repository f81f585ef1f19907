/* Showing the battle plan, and carrying it out if the person accepts it. */
#ifndef HEXREACH_UI_PLAY_BATTLE_PLAN_H
#define HEXREACH_UI_PLAY_BATTLE_PLAN_H

#include "ui/play/play_state.h"

/* Whether the plan has any group move or attack. */
bool has_battle_plan(const PlayScreen *play);
void offer_battle_plan(PlayScreen *play);

#endif
