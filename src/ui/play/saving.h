/* Saving from the play screen: by itself, on leaving, and by name in practice. */
#ifndef HEXREACH_UI_PLAY_SAVING_H
#define HEXREACH_UI_PLAY_SAVING_H

#include "ui/play/play_state.h"

/* Makes what was done final, and saves it in the background. */
void autosave(PlayScreen *play);
/* Says so if saving fails, or works again. True while a save is still being written. */
bool report_save_status(PlayScreen *play);
/* Waits for the disk. False, and leaves word of it, if the run had to be saved elsewhere. */
bool save_or_rescue(PlayScreen *play);
/* The same, and always leaves word of where the run is. */
void save_and_leave(PlayScreen *play);
void save_by_name(PlayScreen *play);
/* Keeps the game and sets `play->leave`, if the player picks a save and it opens. */
void load_by_name(PlayScreen *play);

#endif
