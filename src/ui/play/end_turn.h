/* Ending a turn, and passing several. */
#ifndef HEXREACH_UI_PLAY_END_TURN_H
#define HEXREACH_UI_PLAY_END_TURN_H

#include "ui/play/play_state.h"

/* Asks first if something would be wasted or lost. If `passing`, the next turns end too, until
 * something happens. */
void ask_to_end_turn(PlayScreen *play, bool passing);
/* As a turn opens: ends it at once if turns are being passed and all is still calm. False if not.
 */
bool continue_passing_turns(PlayScreen *play);

#endif
