#include "ui/widgets/widgets.h"

#include <string.h>

enum { HINT_GAP = 2, WHEEL_ROWS = 3, PAGE_COLUMNS = 120 };

static const char *hint_label(const KeyHint *hint)
{
    return hint->label ? hint->label : ACTIONS[hint->action].label;
}

/* 0 for one that is left out. */
static int32_t hint_columns(const Ui *ui, const KeyHint *hint)
{
    if (hint->action == ACTION_NONE || !ui_keys(ui)->keys[hint->action][0])
        return 0;
    return text_columns(action_key(ui_keys(ui), hint->action).text) + 1 +
           text_columns(hint_label(hint));
}

void draw_hints(Ui *ui, const KeyHint *hints, int32_t count)
{
    Rect screen = canvas_area(&ui->canvas), bar = cut_bottom(&screen, 1);
    canvas_fill(&ui->canvas, bar, LOOK_BAR);
    canvas_hotspot(&ui->canvas, bar, ACTION_NONE, NONE);
    Pen pen = pen_in(&ui->canvas, rect_inset(bar, 1, 0));
    int32_t gap = HINT_GAP + (bar.width >= 100);
    for (int32_t i = 0; i < count; i++) {
        int32_t columns = hint_columns(ui, &hints[i]);
        int32_t kept = i == count - 1 ? 0 : gap + hint_columns(ui, &hints[count - 1]);
        if (columns == 0 || pen.x + columns + kept > pen.area.width)
            continue;
        canvas_hotspot(&ui->canvas, (Rect){pen.area.x + pen.x, bar.y, columns, 1}, hints[i].action,
                       NONE);
        pen_print(&pen, LOOK_KEY, "%s", action_key(ui_keys(ui), hints[i].action).text);
        pen_print(&pen, LOOK_PLAIN, " %s", hint_label(&hints[i]));
        pen.x += gap;
    }
}

Line ui_key(const Ui *ui, Action action)
{
    const Keymap *keymap = ui_keys(ui);
    return keymap->keys[action][0] ? action_key(keymap, action) : action_by_name(keymap, action);
}

/* The action whose id is in the braces that open at `open`, or ACTION_NONE. */
static Action braced_action(const char *open)
{
    int length = (int)strcspn(open + 1, "{}");
    return open[length + 1] == '}' ? action_named(line_of("%.*s", length, open + 1).text, NULL)
                                   : ACTION_NONE;
}

void pen_flow_keys(Pen *pen, const Ui *ui, Look look, const char *text)
{
    Text words = {0};
    for (const char *open; (open = strchr(text, '{'));) {
        Action action = braced_action(open);
        text_add(&words, "%.*s", (int)(open - text) + (action == ACTION_NONE), text);
        text = action == ACTION_NONE ? open + 1 : strchr(open, '}') + 1;
        if (action == ACTION_NONE)
            continue;
        pen_flow(pen, look, text_string(&words));
        text_clear(&words);
        pen_flow(pen, LOOK_KEY, ui_key(ui, action).text);
    }
    text_add(&words, "%s", text);
    pen_flow(pen, look, text_string(&words));
    text_free(&words);
}

/* In the last column of `area`: where `rows` from `top` lie among `length`. */
static void draw_scroll_bar(Canvas *canvas, Rect area, int32_t top, int32_t length)
{
    int32_t rows = area.height, thumb = most(1, rows * rows / length);
    int32_t start = divide_up((rows - thumb) * top, length - rows);
    for (int32_t i = 0; i < rows; i++) {
        bool held = i >= start && i < start + thumb;
        canvas_put(canvas, area.x + area.width - 1, area.y + i, held ? '#' : LINE_DOWN,
                   held ? LOOK_FAINT : LOOK_RULE);
    }
}

void list_draw(ListCursor *list, Canvas *canvas, Rect area, bool focus, DrawRow draw,
               const void *context)
{
    list->rows = most(1, area.height);
    list->chosen = clamp(list->chosen, 0, list->count - 1);
    list->top = clamp(list->top, list->chosen - list->rows + 1, list->chosen);
    list->top = clamp(list->top, 0, list->count - list->rows);
    if (list->count > area.height) {
        draw_scroll_bar(canvas, area, list->top, list->count);
        cut_right(&area, 2);
    }
    for (int32_t item = list->top; item < list->count && area.height > 0; item++) {
        Rect row = cut_top(&area, 1);
        if (focus && item == list->chosen)
            canvas_set_background(canvas, row, LOOK_CHOSEN);
        if (focus)
            canvas_hotspot(canvas, row, ACTION_ITEM, item);
        Pen pen = pen_in(canvas, row);
        draw(context, &pen, item);
    }
}

/* How far an input moves through `length` rows, of which `page` are in view; 0 if it does not. */
static int32_t rows_moved(Input input, int32_t page, int32_t length)
{
    switch (input.action) {
    case ACTION_UP:
        return -1;
    case ACTION_DOWN:
        return 1;
    case ACTION_PAGE_UP:
        return -most(1, page - 1);
    case ACTION_PAGE_DOWN:
        return most(1, page - 1);
    case ACTION_FIRST:
        return -most(1, length);
    case ACTION_LAST:
        return most(1, length);
    default:
        return 0;
    }
}

Action list_handle(ListCursor *list, Input input)
{
    if (input.action == ACTION_ITEM && input.item >= 0 && input.item < list->count) {
        bool again = input.item == list->chosen;
        list->chosen = input.item;
        return again ? ACTION_ACCEPT : ACTION_NONE;
    }
    int32_t moved = rows_moved(input, list->rows, list->count);
    list->chosen = clamp(list->chosen + moved, 0, list->count - 1);
    return moved ? ACTION_NONE : input.action;
}

int32_t measure_text(int32_t columns, DrawText draw, const void *context)
{
    Pen pen = pen_in(NULL, (Rect){0, 0, columns, NUMBER_LIMIT});
    draw(context, &pen);
    return pen.y + (pen.x > 0);
}

void scroll_draw(ScrollState *scroll, Canvas *canvas, Rect area, DrawText draw, const void *context)
{
    Rect whole = area;
    scroll->rows = area.height;
    scroll->length = measure_text(area.width, draw, context);
    if (scroll->length > area.height) {
        cut_right(&area, 2);
        scroll->length = measure_text(area.width, draw, context);
    }
    scroll->top = clamp(scroll->top, 0, scroll->length - area.height);
    if (scroll->length > area.height)
        draw_scroll_bar(canvas, whole, scroll->top, scroll->length);
    Pen pen = pen_in(canvas, area);
    pen.y = -scroll->top;
    draw(context, &pen);
}

bool scroll_handle(ScrollState *scroll, Input input)
{
    int32_t moved = rows_moved(input, scroll->rows, scroll->length);
    if (input.kind == INPUT_WHEEL)
        moved *= WHEEL_ROWS;
    scroll->top = clamp(scroll->top + moved, 0, scroll->length - scroll->rows);
    return moved != 0;
}

void show_page(Ui *ui, const char *title, DrawText draw, const void *context)
{
    ScrollState scroll = {0};
    while (!ui->quitting) {
        Rect body = ui_page(ui, "%s", title);
        cut_top(&body, 1);
        scroll_draw(&scroll, &ui->canvas, rect_centred(body, PAGE_COLUMNS, body.height), draw,
                    context);
        bool more = scroll.length > scroll.rows;
        DRAW_HINTS(ui, {more ? ACTION_DOWN : ACTION_NONE, "scroll"},
                   {more ? ACTION_PAGE_DOWN : ACTION_NONE, "next page"}, {ACTION_BACK, NULL});
        Input input = ui_wait(ui, IN_MENU, FOREVER);
        if (input.action == ACTION_BACK || input.action == ACTION_ACCEPT ||
            input.action == ACTION_HELP || input.kind == INPUT_RIGHT_CLICK)
            return;
        scroll_handle(&scroll, input);
    }
}
