/* Help and the searchable list of commands, both made from the table of actions. */
#ifndef HEXREACH_UI_WIDGETS_HELP_H
#define HEXREACH_UI_WIDGETS_HELP_H

#include "ui/terminal/ui_context.h"

/* `about` explains the screen, with {action} for keys; then come the keys of the scope. */
void show_help(Ui *ui, const char *title, const char *about, KeyScope scope);
/* The same for a screen with a map, and a legend of the map drawn from these rules. */
void show_map_help(Ui *ui, const World *world, const char *about, KeyScope scope);
/* The action chosen, or ACTION_NONE. */
Action ask_command(Ui *ui, KeyScope scope);

#endif
