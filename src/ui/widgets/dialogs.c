#include "base/utf8.h"
#include "ui/widgets/help.h"
#include "ui/widgets/widgets.h"

#include <string.h>

enum { DIALOG_COLUMNS = 66, FRAME_COLUMNS = 4, FRAME_ROWS = 2, MAX_DETAIL_ROWS = 8 };
enum { CONTROL_U = 21 };

/* A box, and the screen that it lies over. */
typedef struct {
    Ui *ui;
    const char *title, *text;
    Canvas under;
    Backdrop backdrop;
    ScrollState scroll;
    bool caption; /* along the foot, and with {action} for keys */
} Dialog;

static Dialog dialog_open(Ui *ui, const char *title, const char *text)
{
    Dialog dialog = {.ui = ui, .title = title, .text = text, .backdrop = ui->backdrop};
    canvas_copy(&dialog.under, &ui->canvas);
    return dialog;
}

static void draw_under(const Dialog *dialog)
{
    Ui *ui = dialog->ui;
    Rect screen = ui_clear(ui);
    if (screen.width == dialog->under.width && screen.height == dialog->under.height)
        canvas_copy(&ui->canvas, &dialog->under);
    else if (dialog->backdrop.draw)
        dialog->backdrop.draw(dialog->backdrop.context);
    ui->backdrop = dialog->backdrop;
}

/* So that the next dialog does not open over this one. */
static void dialog_close(Dialog *dialog)
{
    draw_under(dialog);
    canvas_free(&dialog->under);
}

static void write_text(const void *context, Pen *pen)
{
    const Dialog *dialog = context;
    if (dialog->caption)
        pen_flow_keys(pen, dialog->ui, LOOK_PLAIN, dialog->text);
    else
        pen_flow(pen, LOOK_PLAIN, dialog->text);
}

/* The columns that it may cover: those of the stage, so that a panel stays in sight, unless it is a
 * caption that fits below both. */
static int32_t room_columns(const Dialog *dialog)
{
    const Canvas *canvas = &dialog->ui->canvas;
    int32_t below = canvas->height - 1 - canvas->stage.y - canvas->stage.height;
    bool fits_below =
        dialog->caption &&
        measure_text(canvas->width - FRAME_COLUMNS, write_text, dialog) + FRAME_ROWS <= below;
    return fits_below ? canvas->width : canvas->stage.width;
}

/* In a narrow room it takes the whole width, or it would leave scraps of words beside it. */
static int32_t columns_of(const Dialog *dialog)
{
    enum { WIDEST_SCRAPS = 14 };
    int32_t width = room_columns(dialog);
    return dialog->caption || width <= DIALOG_COLUMNS + WIDEST_SCRAPS ? width : DIALOG_COLUMNS;
}

/* Returns the room inside, which has so many rows if the screen allows. */
static Rect draw_frame(const Dialog *dialog, int32_t rows)
{
    Canvas *canvas = &dialog->ui->canvas;
    Rect screen = canvas_area(canvas);
    canvas->hotspots.count = 0;
    Rect room = rect_inset(screen, 0, 1);
    if (dialog->caption)
        room = cut_bottom(&room, rows + FRAME_ROWS);
    room.width = room_columns(dialog);
    Rect box = rect_centred(room, columns_of(dialog), rows + FRAME_ROWS);
    int32_t foot = canvas->stage.y + canvas->stage.height + 1;
    if (box.y + box.height > foot) /* or the ends of the log's lines would show beside it */
        canvas_fill(canvas, (Rect){0, foot, screen.width, screen.height - 1 - foot}, LOOK_PLAIN);
    return canvas_box(canvas, box, dialog->title);
}

/* Returns the `spare` rows below the text. */
static Rect draw_text(Dialog *dialog, int32_t spare)
{
    draw_under(dialog);
    int32_t rows = measure_text(columns_of(dialog) - FRAME_COLUMNS, write_text, dialog);
    Rect inside = draw_frame(dialog, rows + spare), below = cut_bottom(&inside, spare);
    scroll_draw(&dialog->scroll, &dialog->ui->canvas, inside, write_text, dialog);
    return below;
}

static KeyHint scroll_hint(const Dialog *dialog)
{
    return (KeyHint){dialog->scroll.length > dialog->scroll.rows ? ACTION_DOWN : ACTION_NONE,
                     "more"};
}

static bool backs_out(Input input)
{
    return input.action == ACTION_BACK || input.kind == INPUT_RIGHT_CLICK;
}

void show_message(Ui *ui, const char *title, const char *text)
{
    Dialog dialog = dialog_open(ui, title, text);
    for (bool done = false; !done;) {
        draw_text(&dialog, 0);
        DRAW_HINTS(ui, scroll_hint(&dialog), {ACTION_ACCEPT, "go on"});
        Input input = ui_wait(ui, IN_MENU, FOREVER);
        if (input.action == ACTION_HELP)
            show_help(ui, "A message", "It asks nothing of you. {accept} or {back} closes it.",
                      IN_MENU);
        done = input.key == ' ' ||
               (!scroll_handle(&dialog.scroll, input) &&
                (backs_out(input) || input.action == ACTION_ACCEPT || input.kind == INPUT_CLICK));
    }
    dialog_close(&dialog);
}

Input show_caption(Ui *ui, const char *title, const char *text, KeyScope scope,
                   const KeyHint answers[2])
{
    Dialog dialog = dialog_open(ui, title, text);
    dialog.caption = true;
    Input input;
    do {
        draw_text(&dialog, 0);
        DRAW_HINTS(ui, scroll_hint(&dialog), answers[0], answers[1]);
        input = ui_wait(ui, scope, FOREVER);
    } while (input.kind == INPUT_REDRAW ||
             (dialog.scroll.length > dialog.scroll.rows && scroll_handle(&dialog.scroll, input)));
    dialog_close(&dialog);
    return input;
}

bool ask_confirm(Ui *ui, const char *title, const char *text, const char *yes)
{
    Dialog dialog = dialog_open(ui, title, text);
    bool agreed = false;
    for (bool refused = false; !agreed && !refused;) {
        draw_text(&dialog, 0);
        DRAW_HINTS(ui, {ACTION_ACCEPT, yes}, scroll_hint(&dialog), {ACTION_BACK, NULL});
        Input input = ui_wait(ui, IN_MENU, FOREVER);
        scroll_handle(&dialog.scroll, input);
        if (input.action == ACTION_HELP)
            show_help(ui, "A question", "{accept} or y agrees. {back} or n declines.", IN_MENU);
        agreed = input.action == ACTION_ACCEPT || input.key == 'y';
        refused = backs_out(input) || input.key == 'n';
    }
    dialog_close(&dialog);
    return agreed;
}

bool edit_line(Line *line, int32_t max_bytes, Input input)
{
    if (input.kind != INPUT_KEY)
        return false;
    size_t length = strlen(line->text);
    if (input.key == PRESS_BACKSPACE) {
        while (length > 0 && (line->text[--length] & 0xC0) == 0x80)
            continue;
        line->text[length] = '\0';
    } else if (input.key == CONTROL_U) {
        line->text[0] = '\0';
    } else if (input.key >= ' ' && input.key < PRESS_UP) {
        Utf8 typed = utf8_of((uint32_t)input.key);
        if ((int32_t)(length + strlen(typed.text)) <= max_bytes)
            *line = line_of("%s%s", line->text, typed.text);
    } else {
        return false;
    }
    return true;
}

void draw_field(Canvas *canvas, Rect row, const char *typed)
{
    /* The end of a long answer stays in view. */
    while (*typed && text_columns(typed) >= row.width - 2)
        for (typed++; (*typed & 0xC0) == 0x80;)
            typed++;
    Pen pen = pen_in(canvas, row);
    pen_print(&pen, LOOK_KEY, "> ");
    pen_print(&pen, LOOK_STRONG, "%s", typed);
    pen_print(&pen, LOOK_KEY, "_");
}

bool ask_text(Ui *ui, const char *title, const char *text, Line *answer, int32_t max_bytes)
{
    Dialog dialog = dialog_open(ui, title, text);
    Input input;
    do {
        Rect below = draw_text(&dialog, *text ? 2 : 1);
        draw_field(&ui->canvas, cut_bottom(&below, 1), answer->text);
        DRAW_HINTS(ui, {ACTION_ACCEPT, "done"}, {ACTION_BACK, NULL});
        input = ui_wait(ui, IN_TEXT, FOREVER);
        edit_line(answer, max_bytes, input);
    } while (input.action != ACTION_ACCEPT && !backs_out(input));
    dialog_close(&dialog);
    return input.action == ACTION_ACCEPT;
}

static void draw_choice(const void *context, Pen *pen, int32_t item)
{
    const MenuChoice *choice = &((const MenuChoiceList *)context)->items[item];
    int32_t note = least(text_columns(choice->note.text), pen->area.width / 2);
    pen->x = 1;
    pen_column(pen, pen->area.width - note - 3, choice->refusal ? LOOK_FAINT : LOOK_STRONG, "%s",
               choice->label.text);
    pen_column(pen, -(note + 1), choice->refusal ? LOOK_FAINT : LOOK_KEY, "%s", choice->note.text);
}

static void write_detail(const void *context, Pen *pen)
{
    const MenuChoice *choice = context;
    if (choice->refusal)
        pen_wrap(pen, LOOK_WARNING, "%s", choice->refusal);
    if (*choice->detail.text)
        pen_wrap(pen, LOOK_PLAIN, "%s", choice->detail.text);
}

static void draw_choices(Dialog *dialog, const MenuChoiceList *choices, ListCursor *list)
{
    Canvas *canvas = &dialog->ui->canvas;
    draw_under(dialog);
    int32_t detail_rows = 0;
    EACH (const MenuChoice, choice, *choices)
        detail_rows = clamp(measure_text(columns_of(dialog) - FRAME_COLUMNS, write_detail, choice),
                            detail_rows, MAX_DETAIL_ROWS);
    int32_t spare = detail_rows + (detail_rows > 0);
    Rect inside = draw_frame(dialog, choices->count + spare), below = cut_bottom(&inside, spare);
    list_draw(list, canvas, inside, true, draw_choice, choices);
    if (spare > 0)
        canvas_divider(canvas, rect_inset(cut_top(&below, 1), -2, 0));
    Pen pen = pen_in(canvas, below);
    write_detail(&choices->items[list->chosen], &pen);
}

/* True if the input picks the one that the cursor is then on. */
static bool handle_choice(const MenuChoiceList *choices, ListCursor *list, Input input)
{
    for (int32_t i = 0; i < choices->count && input.kind == INPUT_KEY; i++)
        if (choices->items[i].key == input.key) {
            list->chosen = i;
            return true;
        }
    return list_handle(list, input) == ACTION_ACCEPT;
}

int32_t ask_choice(Ui *ui, const char *title, const MenuChoiceList *choices, int32_t first)
{
    if (choices->count == 0)
        return NONE;
    Dialog dialog = dialog_open(ui, title, "");
    ListCursor list = {.count = choices->count, .chosen = first};
    bool chosen = false;
    for (bool refused = false; !chosen && !refused;) {
        draw_choices(&dialog, choices, &list);
        DRAW_HINTS(ui, {choices->items[list.chosen].refusal ? ACTION_NONE : ACTION_ACCEPT, NULL},
                   {ACTION_DOWN, "next"}, {ACTION_BACK, NULL});
        Input input = ui_wait(ui, IN_MENU, FOREVER);
        if (input.action == ACTION_HELP)
            show_help(
                ui, "A choice",
                "{up} and {down} move through the list, and what is below it explains each choice. "
                "{accept} or a second click chooses, and {back} chooses nothing.",
                IN_MENU);
        chosen = handle_choice(choices, &list, input) && !choices->items[list.chosen].refusal;
        refused = backs_out(input);
    }
    dialog_close(&dialog);
    return chosen ? list.chosen : NONE;
}
