#include "ui/widgets/tabs_panes_forms.h"

#include "ui/widgets/help.h"

#include <time.h>

enum { READABLE_COLUMNS = 88, TAB_MARGIN = 2, ARROW_COLUMNS = 2, SCROLL_COLUMNS = 2 };

Input screen_wait(Ui *ui, const ScreenHelp *screen_help)
{
    Input input = ui_wait(ui, screen_help->scope, FOREVER);
    if (input.action == ACTION_COMMANDS)
        input = (Input){INPUT_KEY, .action = ask_command(ui, screen_help->scope), .item = NONE};
    if (input.action != ACTION_HELP)
        return input;
    show_help(ui, screen_help->title, screen_help->about, screen_help->scope);
    return (Input){INPUT_REDRAW, .item = NONE};
}

Line turns_line(int32_t turns)
{
    return turns == NONE ? line_of("never") : count_line(turns, "turn");
}

int32_t turns_until(int32_t needed, int32_t income)
{
    if (needed <= 0)
        return 1;
    return income > 0 ? divide_up(needed, income) : NONE;
}

Line centi_line(Centi amount)
{
    return amount % 10 ? decimal_line(amount, 2) : line_of("%d.%d", amount / 100, amount / 10 % 10);
}

Line date_line(int64_t seconds)
{
    Line line = {"?"};
    struct tm parts;
    if (localtime_r(&(time_t){seconds}, &parts))
        strftime(line.text, sizeof line.text, "%Y-%m-%d %H:%M", &parts);
    return line;
}

int32_t step_with_wrap(int32_t value, int32_t step, int32_t count)
{
    return count > 0 ? (value + step + count) % count : 0;
}

int32_t step_of(Action action)
{
    if (action == ACTION_LEFT || action == ACTION_PREVIOUS || action == ACTION_LESS)
        return -1;
    return action == ACTION_RIGHT || action == ACTION_NEXT || action == ACTION_MORE;
}

void cut_heading(Canvas *canvas, Rect *area, const char *text)
{
    Pen pen = pen_in(canvas, cut_top(area, 1));
    pen_heading(&pen, "%s", text);
}

static bool is_rule(const Canvas *canvas, int32_t x, int32_t y)
{
    const Cell *cell = canvas_cell(canvas, x, y);
    return cell && cell->glyph == LINE_ACROSS;
}

Rect cut_column(Canvas *canvas, Rect *area, int32_t columns)
{
    Rect column = cut_left(area, columns);
    Rect line = rect_inset(cut_left(area, 3), 1, 0);
    int32_t above = is_rule(canvas, line.x, line.y - 1);
    line.height += above + is_rule(canvas, line.x, line.y + line.height);
    line.y -= above;
    canvas_divider(canvas, line);
    return column;
}

Rect cut_footer(Canvas *canvas, Rect *area, int32_t rows)
{
    Rect footer = cut_bottom(area, rows);
    canvas_divider(canvas, cut_bottom(area, 1));
    return footer;
}

Rect limit_to_readable_width(Rect area)
{
    area.width = least(area.width, READABLE_COLUMNS);
    return area;
}

static int32_t tabs_columns(const char *const *names, int32_t first, int32_t last)
{
    int32_t columns = 0;
    for (int32_t i = first; i <= last; i++)
        columns += text_columns(names[i]) + TAB_MARGIN;
    return columns;
}

static void draw_arrow(Canvas *canvas, Rect area, const char *arrow, Action action)
{
    Pen pen = pen_in(canvas, area);
    pen_print(&pen, LOOK_KEY, "%s", arrow);
    canvas_hotspot(canvas, area, action, NONE);
}

void draw_tabs(Canvas *canvas, Rect row, const char *const *names, int32_t count, int32_t chosen)
{
    int32_t first = 0, last = count - 1;
    if (tabs_columns(names, first, last) > row.width) {
        draw_arrow(canvas, cut_left(&row, ARROW_COLUMNS), "<", ACTION_LEFT);
        draw_arrow(canvas, cut_right(&row, ARROW_COLUMNS), " >", ACTION_RIGHT);
    }
    while (tabs_columns(names, first, last) > row.width) {
        if (chosen - first > last - chosen)
            first++;
        else
            last--;
    }
    for (int32_t i = first; i <= last; i++) {
        Rect tab = cut_left(&row, tabs_columns(names, i, i));
        if (i == chosen)
            canvas_fill(canvas, tab, LOOK_CHOSEN);
        Pen pen = pen_in(canvas, tab);
        pen_centre(&pen, i == chosen ? LOOK_STRONG : LOOK_FAINT, "%s", names[i]);
        canvas_hotspot(canvas, tab, ACTION_RIGHT, i);
    }
}

bool tabs_handle(int32_t *chosen, int32_t count, Input input)
{
    if (input.action != ACTION_LEFT && input.action != ACTION_RIGHT)
        return false;
    *chosen =
        input.item != NONE ? input.item : step_with_wrap(*chosen, step_of(input.action), count);
    return true;
}

bool panes_handle(Pane *panes, int32_t count, int32_t *focus, Input input)
{
    if (input.action == ACTION_NEXT || input.action == ACTION_PREVIOUS) {
        int32_t start = *focus;
        do
            *focus = step_with_wrap(*focus, step_of(input.action), count);
        while (*focus != start && panes[*focus].list.count == 0);
        return true;
    }
    for (int32_t i = 0; i < count && (input.kind == INPUT_CLICK || input.kind == INPUT_WHEEL);
         i++) {
        if (i == *focus || panes[i].list.count == 0 || !rect_holds(panes[i].area, input.at))
            continue;
        *focus = i;
        int32_t row = panes[i].list.top + input.at.y - panes[i].area.y;
        if (input.kind == INPUT_CLICK && row < panes[i].list.count)
            panes[i].list.chosen = row;
    }
    return false;
}

typedef struct {
    const Form *form;
    int32_t label_columns, value_columns;
} FormLayout;

static void draw_form_row(const void *context, Pen *pen, int32_t item)
{
    const FormLayout *layout = context;
    const FormRow *row = &layout->form->items[item];
    if (!*row->value.text) {
        pen_print(pen, LOOK_TITLE, "%s", row->label.text);
        return;
    }
    pen_column(pen, layout->label_columns, LOOK_PLAIN, "%s", row->label.text);
    pen->x += 1 + ARROW_COLUMNS;
    pen_column(pen, least(layout->value_columns, pen->area.width - pen->x), LOOK_STRONG, "%s",
               row->value.text);
}

void form_draw(const Form *form, ListCursor *list, Canvas *canvas, Rect area, bool focus)
{
    enum { MARGIN = 1 };
    FormLayout layout = {.form = form};
    EACH (const FormRow, row, *form)
        if (*row->value.text)
            layout.label_columns = most(layout.label_columns, text_columns(row->label.text));
    layout.label_columns = least(layout.label_columns, area.width * 2 / 5);
    layout.value_columns = area.width - layout.label_columns - 2 * ARROW_COLUMNS - MARGIN -
                           (form->count > area.height ? SCROLL_COLUMNS : 0);
    list->count = form->count;
    list_draw(list, canvas, area, focus, draw_form_row, &layout);
    if (!focus || !form->items[list->chosen].steps)
        return;
    Rect arrow = {area.x + MARGIN + layout.label_columns, area.y + list->chosen - list->top,
                  ARROW_COLUMNS, 1};
    draw_arrow(canvas, arrow, "<", ACTION_LESS);
    arrow.x += ARROW_COLUMNS + layout.value_columns;
    draw_arrow(canvas, arrow, " >", ACTION_MORE);
}

Action menu_handle(ListCursor *list, Input input)
{
    Action action = list_handle(list, input);
    return input.action == ACTION_ITEM ? ACTION_ACCEPT : action;
}
