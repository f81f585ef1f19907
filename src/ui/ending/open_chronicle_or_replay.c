#include "ui/ending/open_chronicle_or_replay.h"

#include "store/replay/replay.h"
#include "store/scores/chronicle.h"
#include "ui/watch/watch.h"

#include <string.h>

enum { MAX_CHRONICLE_BYTES = 4 << 20, BAR_COLUMNS = 2, SLIDE_COLUMNS = 12 };

static const ScreenHelp SCREEN_HELP = {
    "Chronicle", IN_MENU,
    "The story of a run. {up} and {down} scroll it, and {left} and "
    "{right} slide a map that is wider than the screen."};

typedef struct {
    const char *text;
    int32_t widest; /* of the chronicle's lines */
    int32_t slid;   /* columns by which the map has been */
} ChronicleView;

static Line next_line(const char **text)
{
    int length = (int)strcspn(*text, "\n");
    Line line = line_of("%.*s", length, *text);
    *text += length + ((*text)[length] == '\n');
    return line;
}

/* Only the rows of the map, which are ASCII, are ever too wide. */
static void draw_lines(const void *context, Pen *pen)
{
    const ChronicleView *chronicle = context;
    for (const char *rest = chronicle->text; *rest;) {
        Line line = next_line(&rest);
        if (text_columns(line.text) > CHRONICLE_COLUMNS)
            pen_line(pen, LOOK_PLAIN, "%.*s", pen->area.width,
                     line.text + least(chronicle->slid, (int32_t)strlen(line.text)));
        else
            pen_line(pen, LOOK_PLAIN, "%s", line.text);
    }
}

void show_chronicle(Ui *ui, const char *text)
{
    ChronicleView chronicle = {text, .widest = CHRONICLE_COLUMNS};
    while (*text)
        chronicle.widest = most(chronicle.widest, text_columns(next_line(&text).text));
    ScrollState scroll = {0};
    for (Input input = {0}; input.action != ACTION_BACK && !ui->quitting;) {
        Rect body = ui_page(ui, "Chronicle");
        body = rect_centred(body, chronicle.widest + BAR_COLUMNS, body.height);
        int32_t hidden = chronicle.widest + BAR_COLUMNS - body.width;
        chronicle.slid = clamp(chronicle.slid + SLIDE_COLUMNS * step_of(input.action), 0, hidden);
        scroll_draw(&scroll, &ui->canvas, body, draw_lines, &chronicle);
        DRAW_HINTS(ui, {ACTION_DOWN, "scroll"}, {ACTION_PAGE_DOWN, "next page"},
                   {only_if(hidden > 0, ACTION_RIGHT), "slide the map"}, {ACTION_BACK, NULL},
                   {ACTION_HELP, NULL});
        input = screen_wait(ui, &SCREEN_HELP);
        scroll_handle(&scroll, input);
    }
}

void open_chronicle(Ui *ui, const char *path)
{
    Text text = {0};
    Line why;
    if (file_read(path, MAX_CHRONICLE_BYTES, &text, &why))
        show_chronicle(ui, text_string(&text));
    else
        show_message(ui, "No chronicle", why.text);
    text_free(&text);
}

void open_replay(Ui *ui, const char *path)
{
    Line why;
    Replay *replay = replay_read(path, &why);
    if (!replay) {
        show_message(ui, "No replay", why.text);
        return;
    }
    watch_replay(ui, replay);
    replay_free(replay);
}
