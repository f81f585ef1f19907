/* The why panel's words for what a rival decided in its battles, and for its waves. */
#ifndef HEXREACH_UI_WATCH_WHY_FIGHTING_H
#define HEXREACH_UI_WATCH_WHY_FIGHTING_H

#include "ai/strategy/rival.h"
#include "ui/terminal/text_writer.h"

/* Nothing unless the group was in a battle in its owner's last turn. */
void write_battle_report(Pen *pen, const World *world, const RivalMind *mind, const Piece *group);

#endif
