/* The real terminal, through curses, as a Console. Only one can be open at a time. */
#ifndef HEXREACH_UI_TERMINAL_CURSES_CONSOLE_H
#define HEXREACH_UI_TERMINAL_CURSES_CONSOLE_H

#include "ui/terminal/ui_context.h"

/* False, and why, if there is no usable terminal. From now on a hang-up, an interrupt or SIGTERM
 * is read as INPUT_QUIT. It may be shown only these themes. */
bool tty_open(Console *console, const ThemeList *themes, Line *why);
/* Gives the terminal back as it was. */
void tty_close(Console *console);

#endif
