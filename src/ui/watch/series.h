/* Starts games to watch, one after another, and passes one that is taken over to the play screen.
 * */
#ifndef HEXREACH_UI_WATCH_SERIES_H
#define HEXREACH_UI_WATCH_SERIES_H

#include "ui/screens/game_request.h"
#include "ui/shell.h"

/* Watches the game, and any that follow it, until the spectator leaves. If they take over a
 * civilization it plays that run too. False, with the cause in `ui->farewell`, if it cannot start.
 */
bool watch_request(Ui *ui, const GameRequest *request);

#endif
