/* The real program in a real pseudo-terminal, as the foreground job of a stand-in shell, with its
 * screen kept by libvterm. Whatever goes wrong fails the test and prints the screen. Columns and
 * rows count from 0. */
#ifndef HEXREACH_TESTS_SUPPORT_PSEUDO_TERMINAL_H
#define HEXREACH_TESTS_SUPPORT_PSEUDO_TERMINAL_H

#include "support/fixture.h"

#include <sys/types.h>

typedef struct Terminal Terminal;

/* A NULL-terminated list: WORDS("play", "--seed", "1"). */
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* Any member may be left out. */
typedef struct {
    const char *const *arguments;
    const char *const *environment; /* "NAME=value" sets, and "NAME" unsets */
    const char *term;               /* xterm-256color */
    int32_t columns, rows;          /* 80 by 24 */
    const char *home;               /* from home_new(); otherwise one that lasts for this run */
} TerminalOptions;

/* A temporary folder, in which the program runs. XDG_STATE_HOME is its "state" and
 * XDG_CONFIG_HOME its "config". */
Line home_new(void);
/* Writes a file such as "config/hexreach/keys.ini", and the folders that lead to it. */
void home_write(const char *home, const char *name, const char *text);
void home_remove(const char *home);

/* The locale is C.UTF-8, and Esc has no delay. */
Terminal *terminal_start(TerminalOptions launch);
/* Kills the program if it still runs; if it has died of a signal, fails. */
void terminal_free(Terminal *terminal);
/* Types Q, checks that the program exits with 0 and gives the terminal back, and frees it. */
void terminal_quit(Terminal *terminal);
pid_t terminal_pid(const Terminal *terminal);

/* Types text, in which <Enter>, <Esc>, <Tab>, <BackTab>, <Backspace>, <Delete>, <Up>, <Down>,
 * <Left>, <Right>, <Home>, <End>, <PageUp>, <PageDown> and the like of <C-z> are keys. It does not
 * wait for an answer. */
void terminal_type(Terminal *terminal, const char *keys);
/* The same, and then settles. */
void terminal_press(Terminal *terminal, const char *keys);
void terminal_send(Terminal *terminal, const char *bytes, size_t length);

typedef enum { CLICK_LEFT = 0, CLICK_RIGHT = 2, CLICK_WHEEL_UP = 64, CLICK_WHEEL_DOWN } Click;

void terminal_click(Terminal *terminal, Click button, Point at);
/* Waits for the text, clicks on it and settles. */
void terminal_click_text(Terminal *terminal, const char *text);
void terminal_resize(Terminal *terminal, int32_t columns, int32_t rows);
void terminal_signal(Terminal *terminal, int number);
/* Closes the terminal, as a lost connection does. */
void terminal_hang_up(Terminal *terminal);
/* Waits for the program to stop, after a <C-z>. */
void terminal_await_stop(Terminal *terminal);
/* As `fg` does. */
void terminal_resume(Terminal *terminal);
/* Waits for the program to end: its exit status, or 128 and the signal. */
int terminal_await_exit(Terminal *terminal);

/* Waits until the program has read all its input and sleeps, and the screen shows all it wrote.
 * Not for a program that is busy by itself, such as a game watched at full speed. */
void terminal_settle(Terminal *terminal);
/* Waits until the text is on one row of the screen, and says where it starts. */
Point terminal_await(Terminal *terminal, const char *text);
void terminal_await_gone(Terminal *terminal, const char *text);
/* Waits for any of the texts, and returns its position in the list. */
int32_t terminal_await_any(Terminal *terminal, const char *const *texts);

/* These look at the screen as it was after the last wait. */

/* In UTF-8, with a newline after each row. Good until the next call on this terminal. */
const char *terminal_screen(Terminal *terminal);
Line terminal_row(Terminal *terminal, int32_t row);
bool terminal_shows(Terminal *terminal, const char *text);
/* `x` is NONE if it is not shown. */
Point terminal_find(Terminal *terminal, const char *text);

typedef struct {
    uint32_t character;             /* ' ' if blank; 0 for the right half of a wide one */
    int32_t foreground, background; /* in the palette, or NONE for the default */
    bool bold, underline, reverse;
} TerminalCell;

TerminalCell terminal_cell(const Terminal *terminal, Point at);
/* Whether the modes, the main screen and the cursor are as they were before the program ran. */
bool terminal_is_restored(const Terminal *terminal);

#endif
