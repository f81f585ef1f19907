/* What the full screens share: waiting for input, tabs, panes and forms. */
#ifndef HEXREACH_UI_WIDGETS_TABS_PANES_FORMS_H
#define HEXREACH_UI_WIDGETS_TABS_PANES_FORMS_H

#include "ui/widgets/widgets.h"

typedef struct {
    const char *title;
    KeyScope scope;
    const char *about; /* the screen's help, with {action} for keys */
} ScreenHelp;

/* Like ui_wait, and itself answers a call for help or for the list of commands. */
Input screen_wait(Ui *ui, const ScreenHelp *screen_help);

/* "1 turn", "4 turns", or "never" for NONE. */
Line turns_line(int32_t turns);
/* How long until `needed` is reached at `income` a turn: at least 1, or NONE. */
int32_t turns_until(int32_t needed, int32_t income);
/* "2.0", "0.25": exact, so that sums add up. */
Line centi_line(Centi amount);
/* "2027-01-31 18:05", in local time. */
Line date_line(int64_t seconds);
/* `value` moved by `step` within 0 to `count` - 1, going round at the ends. */
int32_t step_with_wrap(int32_t value, int32_t step, int32_t count);
/* -1 for left, previous and less; 1 for their opposites; otherwise 0. */
int32_t step_of(Action action);

/* For a KeyHint that applies only sometimes. */
static inline Action only_if(bool applies, Action action)
{
    return applies ? action : ACTION_NONE;
}

/* Takes the top row of `area` for a heading. */
void cut_heading(Canvas *canvas, Rect *area, const char *text);
/* Takes so many columns off the left of `area`, and then a line with its margins. */
Rect cut_column(Canvas *canvas, Rect *area, int32_t columns);
/* Takes so many rows off the bottom of `area`, and then a line. */
Rect cut_footer(Canvas *canvas, Rect *area, int32_t rows);
/* No wider than is comfortable to read. */
Rect limit_to_readable_width(Rect area);

/* A row of names that scrolls to the chosen one, which may be NONE. */
void draw_tabs(Canvas *canvas, Rect row, const char *const *names, int32_t count, int32_t chosen);
/* Obeys left, right and a click on a tab. True if the input was one of those. */
bool tabs_handle(int32_t *chosen, int32_t count, Input input);

/* Like list_handle, but one click is enough to choose. */
Action menu_handle(ListCursor *list, Input input);

/* One of several lists on a screen, of which one has the focus. */
typedef struct {
    ListCursor list;
    Rect area;
} Pane;

/* Obeys next, previous and a click or scroll on another pane, passing over empty ones. True if that
 * used up the input. */
bool panes_handle(Pane *panes, int32_t count, int32_t *focus, Input input);

typedef struct {
    int32_t field, index; /* the caller's own */
    bool steps;           /* left and right change the row */
    Line label, value;
} FormRow;

/* Settings, one on each row. Build the rows afresh before each drawing. */
typedef ARRAY(FormRow) Form;

/* A row with no value is a button. A click on an arrow is ACTION_LESS or ACTION_MORE. */
void form_draw(const Form *form, ListCursor *list, Canvas *canvas, Rect area, bool focus);

#endif
