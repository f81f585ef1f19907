/* What a finished run leaves behind. Each says why if it cannot be opened. */
#ifndef HEXREACH_UI_SCREENS_KEEPSAKES_H
#define HEXREACH_UI_SCREENS_KEEPSAKES_H

#include "ui/screens/parts.h"

void show_chronicle(Ui *ui, const char *text);
void open_chronicle(Ui *ui, const char *path);
void open_replay(Ui *ui, const char *path);

#endif
