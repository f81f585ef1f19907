/* Shows the commentary: its latest lines under the map, and all of it on a screen of its own. */
#include "spectator/fog_filter.h"
#include "ui/watch/viewer.h"
#include "ui/widgets/tabs_panes_forms.h"

enum { TURN_COLUMNS = 4 };

static const ScreenHelp SCREEN_HELP = {
    "The story so far", IN_MENU,
    "Every remark of the commentary up to this moment, with the big events "
    "in bold. The chosen one is given whole at the bottom, and {accept} "
    "goes back to it."};

void pen_flow_names(Pen *pen, const WatchScreen *viewer, Look look, const char *text)
{
    while (*text) {
        NameMatch name = match_name_at(viewer->frame.world, viewer->fog, text);
        size_t length = name.length + word_length(text + name.length);
        pen_flow(pen, name.owner == NONE ? look : civ_look(viewer->world, name.owner),
                 line_of("%.*s", (int)length, text).text);
        text += length;
    }
}

static void write_remark(Pen *pen, const WatchScreen *viewer, const Remark *remark, Look look)
{
    pen_print(pen, LOOK_FAINT, "%*d ", TURN_COLUMNS - 1, remark->moment.turn);
    pen->indent = TURN_COLUMNS;
    pen_flow_names(pen, viewer,
                   remark->news == NEWS_EPIC && look == LOOK_PLAIN ? LOOK_STRONG : look,
                   remark_line(viewer->frame.world, viewer->fog, remark).text);
    pen->indent = 0;
    pen_newline(pen);
}

/* The positions of those that have reached the spectator. */
static IdList remarks_heard(const WatchScreen *viewer)
{
    const Commentary *commentary = timeline_commentary(viewer->timeline);
    IdList heard = {0};
    for (int32_t i = 0, count = remarks_until(commentary, viewer_moment(viewer)); i < count; i++)
        if (remark_reaches(&commentary->remarks.items[i], viewer->fog))
            ARRAY_PUSH(heard, i);
    return heard;
}

void draw_commentary(const WatchScreen *viewer, Rect area)
{
    const Remark *remarks = timeline_commentary(viewer->timeline)->remarks.items;
    IdList heard = remarks_heard(viewer);
    int32_t first = heard.count;
    for (Pen measure = pen_in(NULL, area); first > 0; first--) {
        write_remark(&measure, viewer, &remarks[heard.items[first - 1]], LOOK_PLAIN);
        if (measure.y > area.height && first < heard.count)
            break;
    }
    Pen pen = pen_in(&viewer->ui->canvas, area);
    for (int32_t i = first; i < heard.count; i++) {
        const Remark *remark = &remarks[heard.items[i]];
        bool fresh =
            i == heard.count - 1 || remark->moment.turn == timeline_loaded_turn(viewer->timeline);
        write_remark(&pen, viewer, remark, fresh ? LOOK_PLAIN : LOOK_FAINT);
    }
    ARRAY_FREE(heard);
}

typedef struct {
    const WatchScreen *viewer;
    IdList heard;
} CommentaryScreen;

static const Remark *remark_of(const CommentaryScreen *screen, int32_t item)
{
    return &timeline_commentary(screen->viewer->timeline)->remarks.items[screen->heard.items[item]];
}

static void draw_row(const void *context, Pen *pen, int32_t item)
{
    static const Look LOOKS[] = {
        [NEWS_MINOR] = LOOK_FAINT, [NEWS_MAJOR] = LOOK_PLAIN, [NEWS_EPIC] = LOOK_STRONG};
    const CommentaryScreen *screen = context;
    const Remark *remark = remark_of(screen, item);
    pen_print(pen, civ_look(screen->viewer->world, remark->civ), "%*d ", TURN_COLUMNS - 1,
              remark->moment.turn);
    pen_print(pen, LOOKS[remark->news], "%s",
              remark_line(screen->viewer->frame.world, screen->viewer->fog, remark).text);
}

static void draw_commentary_screen(const CommentaryScreen *screen, ListCursor *list)
{
    Ui *ui = screen->viewer->ui;
    Rect body = ui_page(ui, "%s", SCREEN_HELP.title);
    Rect whole = cut_footer(&ui->canvas, &body, 3);
    list_draw(list, &ui->canvas, body, true, draw_row, screen);
    Pen pen = pen_in(&ui->canvas, whole);
    if (list->count > 0)
        write_remark(&pen, screen->viewer, remark_of(screen, list->chosen), LOOK_PLAIN);
    else
        pen_line(&pen, LOOK_FAINT, "Nothing has happened yet.");
    DRAW_HINTS(ui, {list->count > 0 ? ACTION_ACCEPT : ACTION_NONE, "go to that moment"},
               {ACTION_BACK, NULL}, {ACTION_HELP, NULL});
}

void show_commentary(WatchScreen *viewer)
{
    CommentaryScreen screen = {viewer, remarks_heard(viewer)};
    ListCursor list = {.count = screen.heard.count, .chosen = most(0, screen.heard.count - 1)};
    for (Action action = ACTION_NONE; action != ACTION_BACK && !viewer->ui->quitting;) {
        draw_commentary_screen(&screen, &list);
        action = list_handle(&list, screen_wait(viewer->ui, &SCREEN_HELP));
        if (action == ACTION_ACCEPT && list.count > 0) {
            viewer->paused = true;
            seek_remark(viewer, remark_of(&screen, list.chosen));
            break;
        }
    }
    ARRAY_FREE(screen.heard);
}
