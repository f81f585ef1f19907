/* A person's turn on the screen: opening it, going through its decisions, and ending it. */
#ifndef HEXREACH_UI_PLAY_TURN_H
#define HEXREACH_UI_PLAY_TURN_H

#include "ui/play/state.h"

/* Runs the active person's turn, until `play->leave` or `ui->quitting` is set. */
void play_turn(Play *play);

void visit_decision(Play *play, Decision decision);
/* Opens the city under the cursor, or else the nearest. */
void visit_city(Play *play);
/* Once the selected piece has obeyed: if it is done, goes on to the next that is pressing. */
void after_order(Play *play);
/* Asks first if something would be wasted. If `passing`, so do the next, until something happens.
 */
void end_turn(Play *play, bool passing);

#endif
