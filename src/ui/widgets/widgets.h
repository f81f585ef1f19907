/* The parts that screens share: the hint line, scrolling lists, and small dialogs. A dialog runs
 * until it is answered, over whatever is on the canvas. */
#ifndef HEXREACH_UI_WIDGETS_WIDGETS_H
#define HEXREACH_UI_WIDGETS_WIDGETS_H

#include "ui/terminal/ui_context.h"

typedef struct {
    Action action;     /* ACTION_NONE is left out */
    const char *label; /* NULL for the action's own */
} KeyHint;

/* The bottom line: as many as fit, each of which can be clicked. The last is always shown. */
void draw_hints(Ui *ui, const KeyHint *hints, int32_t count);
#define DRAW_HINTS(ui, ...)                                                                        \
    draw_hints(ui, (const KeyHint[]){__VA_ARGS__}, COUNT_OF(((const KeyHint[]){__VA_ARGS__})))

/* What to type for an action: its first key, or else its name in the command list. */
Line ui_key(const Ui *ui, Action action);
/* Like pen_flow, but an action's id in braces, such as {end_turn}, is drawn as its key. */
void pen_flow_keys(Pen *pen, const Ui *ui, Look look, const char *text);

/* A cursor in a list that scrolls. Set `count`; the rest may start at 0. */
typedef struct {
    int32_t count, chosen;
    int32_t top, rows; /* as last drawn */
} ListCursor;

/* Draws one line for one item. */
typedef void (*DrawRow)(const void *context, Pen *pen, int32_t item);

/* A click on a row is ACTION_ITEM. Only a list in focus shows its cursor and takes clicks. */
void list_draw(ListCursor *list, Canvas *canvas, Rect area, bool focus, DrawRow draw,
               const void *context);
/* Moves the cursor, and returns ACTION_NONE if that was all; otherwise the input's action. A click
 * on the row already chosen is ACTION_ACCEPT. */
Action list_handle(ListCursor *list, Input input);

/* Draws all of something that may be longer than its room. */
typedef void (*DrawText)(const void *context, Pen *pen);

/* The rows that the text takes at that width. */
int32_t measure_text(int32_t columns, DrawText draw, const void *context);

/* May start zeroed. */
typedef struct {
    int32_t top;
    int32_t rows, length; /* as last drawn */
} ScrollState;

void scroll_draw(ScrollState *scroll, Canvas *canvas, Rect area, DrawText draw,
                 const void *context);
/* True if the input scrolled the text. */
bool scroll_handle(ScrollState *scroll, Input input);

/* A whole screen of text that scrolls. */
void show_page(Ui *ui, const char *title, DrawText draw, const void *context);
/* A box of wrapped text, which scrolls if it must. */
void show_message(Ui *ui, const char *title, const char *text);
/* The same along the foot of the screen, to leave the map in view. Only in this dialog is {action}
 * a key. Any key that does not scroll it closes it, and is returned. */
Input show_caption(Ui *ui, const char *title, const char *text, KeyScope scope,
                   const KeyHint answers[2]);
/* `yes` labels the key that agrees: "end the turn". */
bool ask_confirm(Ui *ui, const char *title, const char *text, const char *yes);
/* Edits `answer`, up to so many bytes. False if the player backs out. */
bool ask_text(Ui *ui, const char *title, const char *text, Line *answer, int32_t max_bytes);

typedef struct {
    Line label;
    Line note;           /* on the right: a cost, a key */
    Line detail;         /* shown below while the choice is under the cursor */
    const char *refusal; /* if not NULL the choice cannot be chosen, and this says why */
    int32_t value;       /* the caller's own */
    Key key;             /* that picks this choice at once, or 0 */
} MenuChoice;

typedef ARRAY(MenuChoice) MenuChoiceList;

/* The position of the one chosen, or NONE. The cursor starts on `first`. */
int32_t ask_choice(Ui *ui, const char *title, const MenuChoiceList *choices, int32_t first);

/* A line being typed, after a prompt. */
void draw_field(Canvas *canvas, Rect row, const char *typed);
/* Applies a typed character, Backspace or Ctrl-U. True if the input was one of those. */
bool edit_line(Line *line, int32_t max_bytes, Input input);

#endif
