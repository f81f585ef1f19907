/* What each victory needs, and how near the realms are to it. */
#ifndef HEXREACH_UI_SCREENS_VICTORY_ROADS_H
#define HEXREACH_UI_SCREENS_VICTORY_ROADS_H

#include "game/victory.h"
#include "ui/encyclopedia/linked_text.h"
#include "ui/map/viewpoint.h"

/* As far as the viewer may know it. */
VictoryProgress shown_progress(const Viewpoint *viewpoint, VictoryId victory, CivId civ);
/* For each victory: what it needs, and the progress of the viewer and of the `rivals` who are
 * nearest to it. Nothing where the victories do not apply. */
void write_victory_roads(RichText *rich, const Viewpoint *viewpoint, int32_t rivals);

#endif
