/* The supply war on the play screen: the equip dial, and the preview of a raid. */
#ifndef HEXREACH_UI_PLAY_SUPPLY_PANEL_H
#define HEXREACH_UI_PLAY_SUPPLY_PANEL_H

#include "ui/play/play_state.h"

void arm_faster(PlayScreen *play);
void arm_slower(PlayScreen *play);
/* To the quickest rates, or from those to the slowest. */
void arm_fully(PlayScreen *play);
/* For the side panel: where the dial stands, and its forecast. */
void write_arming(const PlayScreen *play, Pen *pen);
/* Writes nothing unless an enemy's mine or pasture is working there. */
void write_raid_preview(const PlayScreen *play, Pen *pen, Hex hex);

#endif
