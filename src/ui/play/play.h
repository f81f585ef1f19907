/* The play screen: a person's run, from its first turn or a save to its end. */
#ifndef HEXREACH_UI_PLAY_PLAY_H
#define HEXREACH_UI_PLAY_PLAY_H

#include "store/run/current_run.h"
#include "ui/terminal/ui_context.h"

/* A match with its run and its recording so far, for play_run() to take over. */
OpenRun play_begin(Match *match, RunMode mode, bool modded);
/* Opens a run or a `named` save, and offers its backup if it is damaged. False, once the player has
 * been shown why, if neither is opened. */
bool open_save_or_backup(Ui *ui, const char *id, bool named, OpenRun *game);

/* Plays until the run ends, turn `turns` has ended (unless that is NONE) or the player saves and
 * quits, which sets `ui->quitting`. It frees all of `game`. */
void play_run(Ui *ui, OpenRun *game, int32_t turns);

#endif
