/* Marks for what is about to happen: where waves are bound, what enemies could strike, and how gear
 * gets to the barracks. All of it is worked out from the person's view. */
#ifndef HEXREACH_UI_PLAY_MAP_INTENTS_H
#define HEXREACH_UI_PLAY_MAP_INTENTS_H

#include "ui/play/play_state.h"

/* Fills `wave_routes` with each wave's likeliest way over the land that is known. */
void trace_wave_routes(PlayScreen *play);
/* Adds those to the marks, and what the thing under the cursor threatens or supplies. */
void mark_intents(PlayScreen *play);

#endif
