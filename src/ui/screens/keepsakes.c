#include "ui/screens/keepsakes.h"

#include "store/replay/replay.h"
#include "ui/watch/watch.h"

#include <string.h>

enum { MAX_CHRONICLE_BYTES = 4 << 20 };

/* Line by line, since its map and tables must not wrap. */
static void draw_lines(const void *context, Pen *pen)
{
    for (const char *line = context; *line;) {
        int length = (int)strcspn(line, "\n");
        pen_line(pen, LOOK_PLAIN, "%.*s", length, line);
        line += length + (line[length] == '\n');
    }
}

void show_chronicle(Ui *ui, const char *text)
{
    show_page(ui, "Chronicle", draw_lines, text);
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
