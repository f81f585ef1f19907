/* What a finished run leaves behind. Each says why if it cannot be opened. */
#ifndef HEXREACH_UI_ENDING_OPEN_CHRONICLE_OR_REPLAY_H
#define HEXREACH_UI_ENDING_OPEN_CHRONICLE_OR_REPLAY_H

#include "ui/widgets/tabs_panes_forms.h"

void show_chronicle(Ui *ui, const char *text);
void open_chronicle(Ui *ui, const char *path);
void open_replay(Ui *ui, const char *path);

#endif
