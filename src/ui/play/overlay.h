/* What the play screen lays over the map: reach, the path, posts, and the overlay in use. */
#ifndef HEXREACH_UI_PLAY_OVERLAY_H
#define HEXREACH_UI_PLAY_OVERLAY_H

#include "ui/play/state.h"

/* Redraws the marks and the heat. */
void overlay_refresh(Play *play);
/* The map with all of that on it. */
MapScene overlay_scene(const Play *play);
/* What the overlay's figures mean; "" for none. */
const char *overlay_legend(Overlay overlay);
/* Replaces `sites` with a few good places for a city, well apart, the best for a settler first. */
void best_sites(Play *play, const Piece *settler, IdList *sites);

#endif
