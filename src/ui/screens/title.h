/* The title menu. */
#ifndef HEXREACH_UI_SCREENS_TITLE_H
#define HEXREACH_UI_SCREENS_TITLE_H

#include "ui/shell.h"

/* Starts and continues runs until the player leaves. False if the rules do not load. */
bool show_title(Ui *ui, const RuleSources *sources);

#endif
