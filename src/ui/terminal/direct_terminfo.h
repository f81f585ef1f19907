/* Curses draws in direct colour only by a terminfo entry that says it can, and most terminals that
 * can name one of 256 colours. This makes the missing entry from the terminal's own, so that its
 * keys, mouse and lines stay as they are. */
#ifndef HEXREACH_UI_TERMINAL_DIRECT_TERMINFO_H
#define HEXREACH_UI_TERMINAL_DIRECT_TERMINFO_H

#include <curses.h>
#include <stdbool.h>

/* Direct colour came with ncurses 6.1; macOS has an older one. */
#if defined(NCURSES_EXT_COLORS) && NCURSES_EXT_COLORS >= 20180127
#define CURSES_HAS_DIRECT_COLOUR 1
#else
#define CURSES_HAS_DIRECT_COLOUR 0
#endif

/* Call before newterm(), and give that the name returned. NULL, which is to say TERM, unless
 * COLORTERM promises direct colour that the terminal's entry lacks. With `basic_colours` the first
 * eight stay the terminal's own, as in ncurses' entries; the test for them makes every colour a
 * sixth slower to format. */
const char *direct_terminfo(bool basic_colours);

#endif
