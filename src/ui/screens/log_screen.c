/* The log: all the news that its reader has been told. */
#include "ui/map/hex_description.h"
#include "ui/screens/screens.h"
#include "ui/widgets/tabs_panes_forms.h"
#include "view/known.h"

#include <string.h>

enum { MAP_FROM_COLUMNS = 140, LINE_COLUMNS = 105 };
enum { TURN_COLUMNS = 3, MARGIN = TURN_COLUMNS + 3, SCROLL_BAR_COLUMNS = 2 };

static const ScreenHelp SCREEN_HELP = {
    "Log", IN_MENU | IN_SEARCH,
    "What has happened, the latest at the bottom. A ! marks bad news and a + good news.\n\n"
    "{accept} goes to the place on the map. {left} and {right} show less or more of the small "
    "news, and {search} shows only the lines that hold some words. The oldest small news is "
    "forgotten."};

static const char *const LEVELS[] = {"Everything", "Important", "History"};

/* A long entry takes several. */
typedef struct {
    int32_t event; /* the event's position in the history */
    int32_t line;  /* of that entry, from 0 */
} LogRow;

typedef struct {
    Ui *ui;
    const Viewpoint *viewpoint;
    int32_t level;
    Line query;
    ARRAY(LogRow) rows;
    int32_t columns; /* for which those were laid out; 0 if they are out of date */
    ListCursor list;
} LogScreen;

static const Event *event_of(const LogScreen *log, int32_t item)
{
    return &log->viewpoint->history->news.items[log->rows.items[item].event];
}

/* An entry, and who reads it. */
typedef struct {
    const LogScreen *log;
    const Event *event;
} LogEntry;

/* Only a scenario's message has {action} for keys. */
static void write_entry(const void *context, Pen *pen)
{
    const LogEntry *entry = context;
    const Viewpoint *viewpoint = entry->log->viewpoint;
    const Event *event = entry->event;
    Look look = tone_look(event_tone(viewpoint->world, event, viewpoint->viewer));
    if (!event_shows_text(viewpoint->world->rules, event)) {
        pen_flow(pen, look, event_line(viewpoint->world, event, viewpoint->viewer).text);
        return;
    }
    const TriggerRule *message = event_trigger(viewpoint->world->rules, event);
    if (*message->title)
        pen_flow(pen, LOOK_STRONG, line_of("%s. ", message->title).text);
    pen_flow_keys(pen, entry->log->ui, look, message->text);
}

/* The cursor stays on its entry, or goes to the last. */
static void lay_out_rows(LogScreen *log, int32_t columns)
{
    const Viewpoint *viewpoint = log->viewpoint;
    int32_t kept = log->columns && log->rows.count ? log->rows.items[log->list.chosen].event : NONE;
    int32_t chosen = INT32_MAX;
    log->columns = columns;
    log->rows.count = 0;
    for (int32_t i = 0; i < viewpoint->history->news.count; i++) {
        const Event *event = &viewpoint->history->news.items[i];
        if (event->turn > viewpoint->world->turn ||
            (int32_t)event_importance(viewpoint->world, event, viewpoint->viewer) <
                NEWS_MINOR + log->level)
            continue;
        Line words = event_line(viewpoint->world, event, viewpoint->viewer);
        if (!strcasestr(words.text, log->query.text))
            continue;
        bool brief = !event_shows_text(viewpoint->world->rules, event) &&
                     (int32_t)strlen(words.text) <= columns;
        int32_t lines = brief ? 1 : measure_text(columns, write_entry, &(LogEntry){log, event});
        if (i == kept)
            chosen = log->rows.count;
        for (int32_t line = 0; line < lines; line++)
            ARRAY_PUSH(log->rows, (LogRow){i, line});
    }
    log->list =
        (ListCursor){.count = log->rows.count, .chosen = clamp(chosen, 0, log->rows.count - 1)};
}

/* NONE unless the reader has seen the place. */
static Hex chosen_place(const LogScreen *log)
{
    Hex hex = log->rows.count ? event_of(log, log->list.chosen)->at : NONE;
    return hex != NONE && shown_tile(log->viewpoint->world, log->viewpoint->viewer, hex) ? hex
                                                                                         : NONE;
}

static void draw_entry(const void *context, Pen *pen, int32_t item)
{
    const LogScreen *log = context;
    const Event *event = event_of(log, item);
    EventTone tone = event_tone(log->viewpoint->world, event, log->viewpoint->viewer);
    int32_t line = log->rows.items[item].line;
    if (item == log->list.top || event_of(log, item - 1)->turn != event->turn)
        pen_column(pen, -TURN_COLUMNS, LOOK_FAINT, "%d", event->turn);
    pen->x = TURN_COLUMNS;
    if (line == 0)
        pen_print(pen, tone_look(tone), " %c", " +!"[tone]);
    Pen words = pen_in(pen->canvas, (Rect){pen->area.x + MARGIN, pen->area.y, log->columns, 1});
    words.y = -line;
    write_entry(&(LogEntry){log, event}, &words);
}

static void draw_log_screen(LogScreen *log)
{
    Canvas *canvas = &log->ui->canvas;
    Rect body = ui_page(log->ui, "Log   Turn %d", log->viewpoint->world->turn);
    Rect top = cut_top(&body, 1);
    draw_tabs(canvas, top, LEVELS, COUNT_OF(LEVELS), log->level);
    Pen pen = pen_in(canvas, top);
    if (*log->query.text)
        pen_right(&pen, LOOK_FAINT, "only '%s'", log->query.text);
    canvas_divider(canvas, cut_top(&body, 1));
    canvas_divider(canvas, cut_bottom(&body, 1));

    bool with_map = body.width >= MAP_FROM_COLUMNS;
    int32_t columns = (with_map ? LINE_COLUMNS : body.width) - MARGIN - SCROLL_BAR_COLUMNS;
    if (columns != log->columns)
        lay_out_rows(log, columns);
    pen = pen_in(canvas, body);
    if (log->rows.count == 0)
        pen_line(&pen, LOOK_FAINT, "Nothing to tell.");
    Rect lines = body;
    if (with_map) {
        lines = cut_column(canvas, &body, LINE_COLUMNS);
        draw_map_around(log->ui, body, log->viewpoint, chosen_place(log));
    }
    list_draw(&log->list, canvas, lines, true, draw_entry, log);
    DRAW_HINTS(log->ui, {only_if(chosen_place(log) != NONE, ACTION_ACCEPT), "go there"},
               {ACTION_RIGHT, "filter"}, {ACTION_SEARCH, "search"}, {ACTION_BACK, NULL},
               {ACTION_HELP, NULL});
}

Hex show_log(Ui *ui, const Viewpoint *viewpoint)
{
    LogScreen log = {.ui = ui, .viewpoint = viewpoint};
    Hex place = NONE;
    while (!ui->quitting && place == NONE) {
        draw_log_screen(&log);
        Input input = screen_wait(ui, &SCREEN_HELP);
        Action action = list_handle(&log.list, input);
        if (action == ACTION_BACK)
            break;
        if (action == ACTION_ACCEPT)
            place = chosen_place(&log);
        if (action == ACTION_SEARCH &&
            !ask_text(ui, "Search the log", "Show only lines with:", &log.query, 30))
            log.query = (Line){""};
        if (action == ACTION_SEARCH || tabs_handle(&log.level, COUNT_OF(LEVELS), input))
            log.columns = 0;
    }
    ARRAY_FREE(log.rows);
    return place;
}
