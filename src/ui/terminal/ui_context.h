/* What every screen runs in: a canvas, the theme and keys in use, and a console to show the one and
 * read the other. A screen is a loop:
 *
 *     while (!ui->quitting) {
 *         Rect body = ui_page(ui, "Title");      (or ui_clear)
 *         ...draw everything into ui->canvas...
 *         Input input = ui_wait(ui, IN_MENU, FOREVER);
 *         switch (input.action) ...
 *     }
 */
#ifndef HEXREACH_UI_TERMINAL_UI_CONTEXT_H
#define HEXREACH_UI_TERMINAL_UI_CONTEXT_H

#include "ui/terminal/colour_theme.h"
#include "ui/terminal/key_bindings.h"
#include "ui/terminal/text_writer.h"

enum { MIN_COLUMNS = 80, MIN_ROWS = 24, FOREVER = NONE };

typedef enum {
    INPUT_NONE, /* the time ran out */
    INPUT_KEY,
    INPUT_CLICK,
    INPUT_RIGHT_CLICK,
    INPUT_DRAG,   /* the mouse has moved with its button down; only IN_EDITOR */
    INPUT_WHEEL,  /* its action is ACTION_UP or ACTION_DOWN */
    INPUT_REDRAW, /* the size has changed */
    INPUT_QUIT    /* its action is ACTION_BACK */
} InputKind;

typedef struct {
    InputKind kind;
    Key key;
    Point at;      /* of the mouse */
    Action action; /* of the key, or of the Hotspot clicked */
    int32_t item;  /* of that Hotspot; otherwise NONE */
} Input;

/* A terminal, or a test's stand-in for one. */
typedef struct {
    Point (*size)(void *context);
    void (*show)(void *context, const Canvas *canvas, const Theme *theme);
    /* Sets only `kind`, `key`, `at` and the action of a wheel. */
    Input (*read)(void *context, int32_t milliseconds);
    void *context;
    ColourDepth depth;
    void (*follow_drags)(void *context, bool follow); /* may be NULL */
} Console;

/* Draws a whole screen again. */
typedef struct {
    void (*draw)(void *context);
    void *context;
} Backdrop;

typedef struct {
    Canvas canvas;
    /* A screen may set this after ui_clear(), to stay behind its dialogs through a resize. */
    Backdrop backdrop;
    /* Set by a hang-up, a signal or a screen. Every wait then returns at once, and every screen
     * must return. */
    bool quitting;
    Text exit_message; /* lines for standard error, once the terminal is given back */
    Console console;
    ThemeList themes;
    KeymapList keymaps;
    int32_t theme, keymap;
    bool still;                            /* fights are shown without effects */
    int32_t written_theme, written_keymap; /* those that the files ask for */
} Ui;

/* Reads ui/theme.ini and ui/keys.ini in `data`, then the user's own. False if `report` then holds
 * an error; close it either way. */
bool ui_open(Ui *ui, const char *data, ErrorReport *report);
void ui_close(Ui *ui);
/* Each goes to the next (1) or the one before (-1), remembers the choice and returns its id. */
const char *ui_step_theme(Ui *ui, int32_t step);
const char *ui_step_keymap(Ui *ui, int32_t step);
/* Likewise; returns "on" or "off". */
const char *ui_toggle_effects(Ui *ui);

static inline const Keymap *ui_keys(const Ui *ui)
{
    return &ui->keymaps.items[ui->keymap];
}

/* Whether realms look alike, for want of colour in the terminal or the theme. */
bool ui_is_colourless(const Ui *ui);

/* Blanks the canvas at the console's size, never less than the minimum, and returns all of it. */
Rect ui_clear(Ui *ui);
/* The same with a title bar. Returns what lies between that and the hint line, less a margin. */
PRINTF_LIKE(2) Rect ui_page(Ui *ui, const char *format, ...);
/* Shows the canvas and waits for input, for so many milliseconds or FOREVER. */
Input ui_wait(Ui *ui, KeyScope scope, int32_t milliseconds);
/* Input that is already there, without showing anything. */
Input ui_poll(Ui *ui, KeyScope scope);
/* A steady clock, for pacing. */
int64_t ui_milliseconds(void);

#endif
