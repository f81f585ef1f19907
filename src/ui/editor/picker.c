#include "ui/editor/picker.h"

#include "base/utf8.h"
#include "rules/draft/sections.h"

#include <string.h>

enum { BOX_COLUMNS = 100, FRAME_COLUMNS = 4, MAX_FIELD_ROWS = 8, MAX_HELP_ROWS = 8 };
enum { AS_TYPED = NONE, CONTROL_U = 21 };

typedef struct {
    Ui *ui;
    Picker *picker;
    Backdrop backdrop;
    char *text;    /* the picker's answer */
    int32_t caret; /* in bytes */
    bool fresh;    /* the text is as it was given: it narrows nothing, and typing replaces it */
    IdList shown;  /* options, or AS_TYPED */
    ListCursor list;
    int32_t value_columns, help_rows;
} PickerBox;

const char *picker_keep(Picker *picker, const char *text)
{
    return arena_string(&picker->arena, text);
}

PickOption *picker_add(Picker *picker, int32_t item, const char *value, const char *note)
{
    ARRAY_PUSH(picker->options, (PickOption){picker_keep(picker, value), picker_keep(picker, note),
                                             NULL, LOOK_STRONG, item});
    return &picker->options.items[picker->options.count - 1];
}

/* The part of the text that narrows the list. */
static char *search_word(const PickerBox *box)
{
    char *comma = box->picker->mode == PICK_SEVERAL ? strrchr(box->text, ',') : NULL;
    return skip_spaces(comma ? comma + 1 : box->text);
}

/* From 0, the best; NONE if it does not match at all. */
static int32_t match_rank(const PickOption *option, const char *word)
{
    const char *found = strcasestr(option->value, word);
    if (found)
        return found > option->value ? 2 : *word && found[strlen(word)] ? 1 : 0;
    return strcasestr(option->note, word) ? 3 : NONE;
}

static void narrow_list(PickerBox *box)
{
    enum { RANKS = 4 };
    const Picker *picker = box->picker;
    const char *word = box->fresh ? "" : search_word(box);
    IdList ranked[RANKS] = {0};
    for (int32_t i = 0; i < picker->options.count; i++) {
        int32_t rank = match_rank(&picker->options.items[i], word);
        if (rank != NONE && (rank < RANKS - 1 || picker->mode == PICK_LISTED))
            ARRAY_PUSH(ranked[rank], i);
    }
    bool typed_last = picker->mode != PICK_LISTED && *word && ranked[0].count == 0;
    box->shown.count = 0;
    if (!*word && (picker->mode == PICK_SEVERAL || picker->options.count == 0 || box->fresh))
        ARRAY_PUSH(box->shown, AS_TYPED);
    for (int32_t rank = 0; rank < RANKS; rank++) {
        EACH_ID (option, ranked[rank])
            ARRAY_PUSH(box->shown, option);
        ARRAY_FREE(ranked[rank]);
    }
    if (typed_last)
        ARRAY_PUSH(box->shown, AS_TYPED);
    box->list = (ListCursor){.count = box->shown.count};
}

static const PickOption *option_at(const PickerBox *box, int32_t row)
{
    bool listed = row >= 0 && row < box->shown.count && box->shown.items[row] != AS_TYPED;
    return listed ? &box->picker->options.items[box->shown.items[row]] : NULL;
}

static void draw_option(const void *context, Pen *pen, int32_t row)
{
    const PickerBox *box = context;
    const PickOption *option = option_at(box, row);
    if (!option) {
        pen_print(pen, LOOK_KEY, *search_word(box) ? "(as typed)" : "(done)");
        return;
    }
    if (box->picker->mode == PICK_SEVERAL)
        pen_print(pen, LOOK_GOOD, list_has_id(box->text, option->value) ? "[x] " : "[ ] ");
    pen_column(pen, *option->note ? box->value_columns : pen->area.width - pen->x, option->look,
               "%s", option->value);
    if (*option->note)
        pen_print(pen, LOOK_PLAIN, "  %s", option->note);
}

/* Breaks the text at the edge of the pen's area, and returns where the caret then is. */
static Point write_text(const PickerBox *box, Pen *pen)
{
    Point caret = {0};
    for (const char *at = box->text, *next = at;; at = next) {
        int32_t width = *at ? next_glyph(&next).width : 1;
        if (pen->x + width > pen->area.width)
            pen_newline(pen);
        if (at == box->text + box->caret)
            caret = (Point){pen->x, pen->y};
        if (!*at)
            return caret;
        if (pen->canvas && pen->y >= 0 && pen->y < pen->area.height)
            pen_print(pen, box->fresh ? LOOK_KEY : LOOK_STRONG, "%.*s", (int)(next - at), at);
        else
            pen->x += width;
    }
}

static void draw_text(const PickerBox *box, Rect area, Point caret)
{
    Canvas *canvas = &box->ui->canvas;
    Pen pen = pen_in(canvas, cut_left(&area, 2));
    pen_print(&pen, LOOK_KEY, ">");
    int32_t top = most(0, caret.y - area.height + 1);
    pen = pen_in(canvas, area);
    pen.y = -top;
    write_text(box, &pen);
    canvas_set_background(canvas, (Rect){area.x + caret.x, area.y + caret.y - top, 1, 1},
                          LOOK_INVERSE);
}

static void write_help(const void *context, Pen *pen)
{
    pen_flow(pen, LOOK_PLAIN, context);
}

/* Takes so many rows off the foot of a box, and then a line across it. */
static Rect cut_part(Canvas *canvas, Rect *inside, int32_t rows)
{
    Rect part = cut_bottom(inside, rows);
    if (rows > 0)
        canvas_divider(canvas, rect_inset(cut_bottom(inside, 1), -2, 0));
    return part;
}

static void draw_box(PickerBox *box)
{
    Ui *ui = box->ui;
    const Picker *picker = box->picker;
    if (box->backdrop.draw)
        box->backdrop.draw(box->backdrop.context);
    else
        ui_clear(ui);
    ui->canvas.hotspots.count = 0;
    Rect room = rect_inset(canvas_area(&ui->canvas), 0, 1);
    int32_t columns = least(room.width, BOX_COLUMNS) - FRAME_COLUMNS;
    const PickOption *option = option_at(box, box->list.chosen);
    const char *help = option && option->detail ? option->detail : picker->help ? picker->help : "";
    box->help_rows = clamp(measure_text(columns, write_help, help), box->help_rows, MAX_HELP_ROWS);
    Pen measure = pen_in(NULL, (Rect){0, 0, columns - 2, NUMBER_LIMIT});
    Point caret = write_text(box, &measure);
    /* The box shrinks from below as the list is narrowed, so that the text stays where it is. */
    int32_t text_rows = least(measure.y + 1, MAX_FIELD_ROWS);
    int32_t list_rows = picker->options.count ? most(1, box->shown.count) : 0;
    int32_t rows = 2 + text_rows + (list_rows > 0) + box->help_rows + (box->help_rows > 0);
    Rect frame = rect_centred(room, BOX_COLUMNS, rows + picker->options.count + (list_rows > 0));
    Rect inside = canvas_box(&ui->canvas, cut_top(&frame, rows + list_rows), picker->title);
    Pen pen = pen_in(&ui->canvas, cut_part(&ui->canvas, &inside, box->help_rows));
    write_help(help, &pen);
    if (list_rows > 0)
        list_draw(&box->list, &ui->canvas,
                  cut_part(&ui->canvas, &inside, inside.height - text_rows - 1), true, draw_option,
                  box);
    draw_text(box, inside, caret);
    DRAW_HINTS(ui, {box->shown.count ? ACTION_ACCEPT : ACTION_NONE, option ? NULL : "done"},
               {list_rows ? ACTION_DOWN : ACTION_NONE, "next; or type to search"},
               {ACTION_BACK, NULL});
}

/* The start of the character before (-1) or after (1) the caret. */
static int32_t beside_caret(const PickerBox *box, int32_t step)
{
    int32_t at = box->caret;
    if (step < 0 ? at == 0 : !box->text[at])
        return at;
    do
        at += step;
    while (at > 0 && (box->text[at] & 0xC0) == 0x80);
    return at;
}

static void splice_text(PickerBox *box, int32_t start, int32_t end, const char *put)
{
    size_t length = strlen(put), rest = strlen(box->text + end);
    if ((size_t)start + length + rest > MAX_LINE_BYTES)
        return;
    memmove(box->text + start + length, box->text + end, rest + 1);
    memcpy(box->text + start, put, length);
    box->caret = start + (int32_t)length;
}

/* True if the key was one for the text. Home and End are the list's while the text is empty. */
static bool edit_text(PickerBox *box, Key key)
{
    int32_t length = (int32_t)strlen(box->text);
    if (key == PRESS_LEFT || key == PRESS_RIGHT)
        box->caret = beside_caret(box, key == PRESS_LEFT ? -1 : 1);
    else if ((key == PRESS_HOME || key == PRESS_END) && length > 0)
        box->caret = key == PRESS_HOME ? 0 : length;
    else if (key == PRESS_BACKSPACE)
        splice_text(box, beside_caret(box, -1), box->caret, "");
    else if (key == PRESS_DELETE)
        splice_text(box, box->caret, beside_caret(box, 1), "");
    else if (key == CONTROL_U)
        splice_text(box, 0, length, "");
    else if (key >= ' ' && key < PRESS_UP && !text_has_control(utf8_of((uint32_t)key).text))
        splice_text(box, box->fresh ? 0 : box->caret, box->caret, utf8_of((uint32_t)key).text);
    else
        return false;
    box->fresh = false;
    if (length > 0 || *box->text)
        narrow_list(box);
    return true;
}

/* The option takes the place of the word being typed; or leaves the list, if it is in it. */
static void toggle_option(PickerBox *box, const PickOption *option)
{
    Text list = {0};
    *search_word(box) = '\0';
    list_without_id(box->text, option->value, &list);
    if (!list_has_id(box->text, option->value))
        text_add(&list, "%s, ", option->value);
    box->caret = 0;
    splice_text(box, 0, (int32_t)strlen(box->text), text_string(&list));
    narrow_list(box);
    text_free(&list);
}

/* True if that answers the question. */
static bool choose(PickerBox *box)
{
    Picker *picker = box->picker;
    const PickOption *option = option_at(box, box->list.chosen);
    if (option && picker->mode == PICK_SEVERAL) {
        toggle_option(box, option);
        return false;
    }
    if (option) {
        picker->item = option->item;
        text_copy(picker->answer, sizeof picker->answer, option->value);
    }
    for (size_t length = strlen(box->text);
         picker->mode == PICK_SEVERAL && length > 0 && strchr(", ", box->text[length - 1]);)
        box->text[--length] = '\0';
    return box->shown.count > 0 && (option || picker->mode != PICK_LISTED);
}

static void open_box(PickerBox *box)
{
    Picker *picker = box->picker;
    const char *current = picker->current ? picker->current : "";
    bool listed = false;
    EACH (const PickOption, option, picker->options) {
        if (*option->note)
            box->value_columns = clamp(text_columns(option->value), box->value_columns, 32);
        if (*current && picker->mode != PICK_SEVERAL && strcasecmp(option->value, current) == 0) {
            picker->first = (int32_t)(option - picker->options.items);
            listed = true;
        }
    }
    picker->item = NONE;
    splice_text(box, 0, 0, listed || picker->mode == PICK_LISTED ? "" : current);
    if (picker->mode == PICK_SEVERAL && *current)
        splice_text(box, box->caret, box->caret, ", ");
    box->fresh = picker->mode != PICK_SEVERAL && *box->text;
    narrow_list(box);
    box->list.chosen = *box->text ? 0 : picker->first;
}

bool picker_run(Ui *ui, Picker *picker)
{
    PickerBox box = {ui, picker, ui->backdrop, picker->answer};
    open_box(&box);
    bool answered = false;
    for (bool refused = false; !answered && !refused;) {
        draw_box(&box);
        Input input = ui_wait(ui, IN_TEXT, FOREVER);
        if (input.kind == INPUT_KEY && edit_text(&box, input.key))
            continue;
        Action action = list_handle(&box.list, input);
        answered = (action == ACTION_ACCEPT || input.action == ACTION_ITEM) && choose(&box);
        refused = action == ACTION_BACK || input.kind == INPUT_RIGHT_CLICK;
    }
    if (box.backdrop.draw)
        box.backdrop.draw(box.backdrop.context);
    ARRAY_FREE(box.shown);
    ARRAY_FREE(picker->options);
    arena_free(&picker->arena);
    return answered;
}
