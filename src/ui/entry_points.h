/* The ways into the terminal interface. Each opens the terminal, gives it back as it found it and
 * returns an exit status; whatever goes wrong is then told on standard error. */
#ifndef HEXREACH_UI_ENTRY_POINTS_H
#define HEXREACH_UI_ENTRY_POINTS_H

#include "ui/editor/editor.h"
#include "ui/export/export.h"
#include "ui/menus/game_request.h"

int ui_title(const RuleSources *sources);
int ui_play(const GameRequest *request);
int ui_watch(const GameRequest *request);
int ui_edit(const EditRequest *request);
/* `data` is the data folder. */
int ui_replay(const char *data, const char *path);
/* This one needs no terminal. */
int ui_export(const ExportRequest *request);

#endif
