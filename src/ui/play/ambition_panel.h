/* The player's ambition, on the map and beside it. */
#ifndef HEXREACH_UI_PLAY_AMBITION_PANEL_H
#define HEXREACH_UI_PLAY_AMBITION_PANEL_H

#include "ui/play/play_state.h"

/* For the side panel. */
void write_ambition(const PlayScreen *play, Pen *pen);
/* For the page of goals: with its prize, and those of earlier eras. */
void write_ambitions_in_full(const PlayScreen *play, Pen *pen);
/* Adds to the marks its target, or while some are on offer theirs, by number; and the hexes
 * that a scenario's goals name. */
void mark_ambitions(PlayScreen *play);

#endif
