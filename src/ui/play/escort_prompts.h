/* Keeping settlers and workers from being captured unawares. */
#ifndef HEXREACH_UI_PLAY_ESCORT_PROMPTS_H
#define HEXREACH_UI_PLAY_ESCORT_PROMPTS_H

#include "ui/play/play_state.h"

/* Pairs the selected civilian with the handiest group, or the selected group with the civilian
 * under the cursor, or else the nearest. */
void give_escort(PlayScreen *play);
/* Why that cannot be done. */
Refusal escort_refusal(const PlayScreen *play);
/* Before the selected piece follows its move preview. If it is a civilian that would be at risk,
 * asks, and may give it an escort. False if it is not to go. */
bool agree_to_go(PlayScreen *play);
/* The person is not warned about the piece again this turn. */
void accept_risk(PlayScreen *play, const Piece *civilian);

/* For the panel: how safe the selected civilian is, where it stands or on its way to the cursor. */
void write_safety(const PlayScreen *play, Pen *pen);

#endif
