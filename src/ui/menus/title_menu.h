/* The title menu. */
#ifndef HEXREACH_UI_MENUS_TITLE_MENU_H
#define HEXREACH_UI_MENUS_TITLE_MENU_H

#include "ui/terminal/ui_context.h"

/* Starts and continues runs until the player leaves. False if the rules do not load. */
bool show_title(Ui *ui, const RuleSources *sources);

#endif
