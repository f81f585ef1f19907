/* What the play screen lays over the map: reach, the path, posts, and the overlay in use. */
#ifndef HEXREACH_UI_PLAY_MAP_OVERLAYS_H
#define HEXREACH_UI_PLAY_MAP_OVERLAYS_H

#include "ui/play/play_state.h"

/* Works out the worth of city sites and a settler's best, which do not follow the cursor. */
void overlay_rate_city_sites(PlayScreen *play);
void overlay_update_highlights(PlayScreen *play);
/* The map with all of that on it. */
MapScene overlay_scene(const PlayScreen *play);
/* What the overlay's figures mean; "" for none. */
const char *overlay_legend(const PlayScreen *play);

#endif
