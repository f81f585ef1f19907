/* The log: all the news that its reader has been told. */
#include "ui/describe.h"
#include "ui/screens/parts.h"
#include "ui/sight.h"

#include <string.h>

enum { DETAIL_ROWS = 4, MAP_FROM_COLUMNS = 140, LINE_COLUMNS = 105 };

static const Manual MANUAL = {
    "Log", IN_MENU,
    "What has happened, the latest at the bottom. A ! marks bad news and a + good news.\n\n"
    "{accept} goes to the place on the map. {left} and {right} show less or more of the small "
    "news, and {search} shows only the lines that hold some words. The oldest small news is "
    "forgotten."};

static const char *const LEVELS[] = {"Everything", "Important", "History"};

typedef struct {
    Ui *ui;
    const Vantage *vantage;
    int32_t level;
    Line query;
    IdList entries; /* positions in the annals */
    List list;
} Log;

static const Event *event_of(const Log *log, int32_t item)
{
    return &log->vantage->annals->news.items[log->entries.items[item]];
}

static Line entry_line(const Log *log, const Event *event)
{
    return event_line(log->vantage->world, event, log->vantage->viewer);
}

static void gather(Log *log)
{
    const Vantage *vantage = log->vantage;
    log->entries.count = 0;
    for (int32_t i = 0; i < vantage->annals->news.count; i++) {
        const Event *event = &vantage->annals->news.items[i];
        if (event->turn <= vantage->world->turn &&
            (int32_t)event_news(vantage->world, event, vantage->viewer) >=
                NEWS_MINOR + log->level &&
            strcasestr(entry_line(log, event).text, log->query.text))
            ARRAY_PUSH(log->entries, i);
    }
    log->list = (List){.count = log->entries.count, .chosen = most(0, log->entries.count - 1)};
}

/* NONE unless the reader has seen the place. */
static Hex chosen_place(const Log *log)
{
    Hex hex = log->entries.count ? event_of(log, log->list.chosen)->at : NONE;
    return hex != NONE && shown_tile(log->vantage->world, log->vantage->viewer, hex) ? hex : NONE;
}

static void draw_entry(const void *context, Pen *pen, int32_t item)
{
    const Log *log = context;
    const Event *event = event_of(log, item);
    Tone tone = event_tone(log->vantage->world, event, log->vantage->viewer);
    if (item == log->list.top || event_of(log, item - 1)->turn != event->turn)
        pen_column(pen, -3, LOOK_FAINT, "%d", event->turn);
    else
        pen->x += 3;
    const char *title = event->kind == EVENT_MESSAGE
                            ? log->vantage->world->rules->messages.items[event->subject].title
                            : "";
    pen_print(pen, tone_look(tone), " %c %s", " +!"[tone],
              *title ? title : entry_line(log, event).text);
}

static void draw(Log *log)
{
    Canvas *canvas = &log->ui->canvas;
    Rect body = ui_page(log->ui, "Log   Turn %d", log->vantage->world->turn);
    Rect top = cut_top(&body, 1);
    draw_tabs(canvas, top, LEVELS, COUNT_OF(LEVELS), log->level);
    Pen pen = pen_in(canvas, top);
    if (*log->query.text)
        pen_right(&pen, LOOK_FAINT, "only '%s'", log->query.text);
    canvas_rule(canvas, cut_top(&body, 1));

    pen = pen_in(canvas, cut_footer(canvas, &body, DETAIL_ROWS));
    if (log->entries.count == 0)
        pen_line(&pen, LOOK_FAINT, "Nothing to tell.");
    else
        pen_flow_keys(&pen, log->ui, LOOK_STRONG,
                      entry_line(log, event_of(log, log->list.chosen)).text);
    Rect lines = body;
    if (body.width >= MAP_FROM_COLUMNS) {
        lines = cut_column(canvas, &body, LINE_COLUMNS);
        draw_place(canvas, body, log->vantage, chosen_place(log));
    }
    list_draw(&log->list, canvas, lines, true, draw_entry, log);
    DRAW_HINTS(log->ui, {only_if(chosen_place(log) != NONE, ACTION_ACCEPT), "go there"},
               {ACTION_RIGHT, "filter"}, {ACTION_SEARCH, "search"}, {ACTION_BACK, NULL},
               {ACTION_HELP, NULL});
}

Hex show_log(Ui *ui, const Vantage *vantage)
{
    Log log = {.ui = ui, .vantage = vantage};
    gather(&log);
    Hex place = NONE;
    while (!ui->quitting && place == NONE) {
        draw(&log);
        Input input = screen_wait(ui, &MANUAL);
        Action action = list_handle(&log.list, input);
        if (action == ACTION_BACK)
            break;
        if (action == ACTION_ACCEPT)
            place = chosen_place(&log);
        if (action == ACTION_SEARCH &&
            !ask_text(ui, "Search the log", "Show only lines with:", &log.query, 30))
            log.query = (Line){""};
        if (action == ACTION_SEARCH || tabs_handle(&log.level, COUNT_OF(LEVELS), input))
            gather(&log);
    }
    ARRAY_FREE(log.entries);
    return place;
}
