/* Starts games to watch, one after another, and passes one that is taken over to the play screen.
 * */
#ifndef HEXREACH_UI_MENUS_WATCH_GAMES_H
#define HEXREACH_UI_MENUS_WATCH_GAMES_H

#include "ui/menus/game_request.h"
#include "ui/terminal/ui_context.h"

/* Watches the game, and any that follow it, until the spectator leaves. If they take over a
 * civilization it plays that run too. False, with the cause in `ui->farewell`, if it cannot start.
 */
bool watch_request(Ui *ui, const GameRequest *request);

#endif
