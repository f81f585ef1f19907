/* Orders for the army as a whole: guard posts, a wave, and the rally point. */
#ifndef HEXREACH_UI_PLAY_ARMY_ORDERS_H
#define HEXREACH_UI_PLAY_ARMY_ORDERS_H

#include "ui/play/play_state.h"

/* Offers to make a post under the cursor, or to give one up. */
void plan_post(PlayScreen *play);
/* Gives up a post of the list. */
bool drop_post(PlayScreen *play, int32_t post);
/* At once if it can go, and otherwise as a plan. Says which. */
void send_wave(PlayScreen *play, Hex target, int32_t soldiers);
/* Asks where to send a wave, or which to call off or home. */
void plan_wave(PlayScreen *play);
void plan_rally(PlayScreen *play);
/* The attack that the civilization has armed for itself, or NULL. */
const Attack *planned_attack(const Civ *civ);
/* Adds the route that these groups would take as a wave, if there are any and they have one. */
void mark_way_of_wave(PlayScreen *play, const IdList *groups, Hex target, HighlightList *marks);

#endif
