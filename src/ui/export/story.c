/* A game as plain text: its result, its turning points, every remark and the final standings. */
#include "spectator/turning_points.h"
#include "ui/export/formats.h"

#include <string.h>

enum { STORY_COLUMNS = MIN_COLUMNS - 2, TURN_COLUMNS = 6, PARAGRAPH_ROWS = 32 };

/* Without the spaces that end each. */
static void add_rows(Text *out, const Canvas *canvas, int32_t count)
{
    Text text = {0};
    canvas_text(canvas, &text);
    const char *row = text_string(&text);
    for (; count > 0 && *row; count--, row = strchr(row, '\n') + 1) {
        int length = (int)strcspn(row, "\n");
        while (length > 0 && row[length - 1] == ' ')
            length--;
        text_add(out, "%.*s\n", length, row);
    }
    text_free(&text);
}

/* `margin` hangs to the left of the paragraph, and may be "". */
static void add_paragraph(Text *out, const WatchScreen *viewer, const char *margin,
                          const char *text)
{
    Canvas *canvas = blank_canvas(viewer, STORY_COLUMNS, PARAGRAPH_ROWS);
    Pen pen = pen_in(canvas, canvas_area(canvas));
    pen_print(&pen, LOOK_PLAIN, "%s", margin);
    pen.indent = pen.x;
    pen_flow(&pen, LOOK_PLAIN, text);
    add_rows(out, canvas, pen.y + 1);
}

static Line turn_margin(int32_t turn)
{
    return line_of("%*d  ", TURN_COLUMNS - 2, turn);
}

static void add_turning_points(Text *out, const WatchScreen *viewer)
{
    TurningPoint points[TURNING_POINTS];
    int32_t count =
        find_turning_points(timeline_commentary(viewer->timeline), viewer->world, points);
    if (count > 0)
        text_add(out, "\nTURNING POINTS\n\n");
    for (const TurningPoint *point = points; point < points + count; point++)
        add_paragraph(
            out, viewer, turn_margin(point->remark->moment.turn).text,
            line_of("%s%s", point->remark->line.text, swing_line(viewer->world, point).text).text);
}

void export_story(WatchScreen *viewer, Text *out)
{
    show_last_moment(viewer);
    add_paragraph(out, viewer, "", game_title(viewer->world).text);
    add_paragraph(out, viewer, "", game_facts(viewer).text);
    text_add(out, "\n");
    add_paragraph(out, viewer, "", ending_line(viewer).text);
    add_turning_points(out, viewer);
    text_add(out, "\nTHE STORY, BY TURN\n\n");
    int32_t turn = NONE;
    EACH (const Remark, remark, timeline_commentary(viewer->timeline)->remarks) {
        Line margin = remark->moment.turn == turn ? line_of("%*s", TURN_COLUMNS, "")
                                                  : turn_margin(remark->moment.turn);
        add_paragraph(out, viewer, margin.text, remark->line.text);
        turn = remark->moment.turn;
    }
    text_add(out, "\nTHE STANDINGS\n\n");
    const Canvas *standings = draw_full_standings(viewer);
    add_rows(out, standings, standings->height);
}
