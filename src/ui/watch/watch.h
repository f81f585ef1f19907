/* The spectator's screen: a live game that the AI plays, or a replay. */
#ifndef HEXREACH_UI_WATCH_WATCH_H
#define HEXREACH_UI_WATCH_WATCH_H

#include "store/replay/replay.h"
#include "store/run/handover_save.h"
#include "ui/terminal/ui_context.h"

/* Watches the AI play on in every seat, until the spectator leaves or `ui->quitting` is set (NONE),
 * or takes over a civilization (which is returned). After a defeat, give COMMAND_PLAY_ON first.
 *
 * Only copies are played meanwhile. Before returning, the match itself is played, with its own
 * listener, up to the moment on screen; after a take-over, on to that civilization's turn, with a
 * person as its only controller. So a recorder on it hears exactly the game that was kept.
 * `saver`, which may be NULL, saves each turn as it is first seen to end. */
CivId watch_match(Ui *ui, Match *match, HandoverSaver *saver);

/* Views a replay until the spectator leaves. */
void watch_replay(Ui *ui, Replay *replay);

#endif
