/* Tips for a first run. Each is shown once, when it applies. */
#ifndef HEXREACH_UI_PLAY_TIPS_H
#define HEXREACH_UI_PLAY_TIPS_H

#include "ui/play/play_state.h"

/* Sets the tip on screen, unless there already is one. */
void choose_tip(PlayScreen *play);
void toggle_tips(PlayScreen *play);

#endif
