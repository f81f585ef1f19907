/* What enemies did in sight since the last turn, played back on the map. */
#ifndef HEXREACH_UI_PLAY_ENEMY_MOVE_PLAYBACK_H
#define HEXREACH_UI_PLAY_ENEMY_MOVE_PLAYBACK_H

#include "ui/play/play_state.h"

/* Notes an event for the person at a seat, as it happens. */
void note_sighting(SeatState *seat, const World *world, CivId viewer, const Event *event);
/* Any key cuts the playback short, and the view then goes back. False if there was nothing to show.
 */
bool play_back(PlayScreen *play);

#endif
