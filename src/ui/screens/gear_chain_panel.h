/* The gear chain, from the land to the barracks, with its weakest link. */
#ifndef HEXREACH_UI_SCREENS_GEAR_CHAIN_PANEL_H
#define HEXREACH_UI_SCREENS_GEAR_CHAIN_PANEL_H

#include "ui/widgets/tabs_panes_forms.h"

enum { GEAR_VIEW_ROWS = 2 + 2 * GEAR_COUNT };

void draw_gear_chains(Pen *pen, const World *world, const Civ *civ);

#endif
