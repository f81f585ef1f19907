/* A person's turn on the screen: opening it, and obeying keys until it is over. */
#ifndef HEXREACH_UI_PLAY_TURN_LOOP_H
#define HEXREACH_UI_PLAY_TURN_LOOP_H

#include "ui/play/play_state.h"

/* Runs the active person's turn, until `play->leave` or `ui->quitting` is set. */
void play_turn(PlayScreen *play);

#endif
