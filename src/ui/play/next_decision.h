/* Going through what is on the agenda. */
#ifndef HEXREACH_UI_PLAY_NEXT_DECISION_H
#define HEXREACH_UI_PLAY_NEXT_DECISION_H

#include "ui/play/play_state.h"

void visit_decision(PlayScreen *play, Decision decision);
/* Opens the city under the cursor, or else the nearest. */
void visit_city(PlayScreen *play);
void visit_deals(PlayScreen *play);
/* Once the selected piece has obeyed: if it is done, goes on to the next that is pressing. */
void after_order(PlayScreen *play);
/* Selects the first piece that needs orders, if there is one. */
void select_first(PlayScreen *play);

#endif
