#include "ui/play/news_lines.h"

#include "game/victory.h"
#include "ui/map/hex_description.h"
#include "ui/widgets/widgets.h"

typedef struct {
    const PlayScreen *play;
    const Event *event;
    int32_t weight; /* 0 for what is stale */
    int32_t rows;   /* 0 for what is left out */
} NewsItem;

typedef ARRAY(NewsItem) NewsItemList;

static bool is_fresh(const PlayScreen *play, const Event *event)
{
    return event->turn >= play->world->turn - 1;
}

bool is_headline(const World *world, const Event *event, CivId reader)
{
    if (event->kind == EVENT_CITY_TAKEN)
        return are_allies(world, reader, event->civ) || are_allies(world, reader, event->other);
    return event->kind == EVENT_CIV_ELIMINATED || event->kind == EVENT_CLAIM_MADE ||
           event->kind == EVENT_CLAIM_LOST;
}

void show_headlines(PlayScreen *play)
{
    Text text = {0};
    EACH (const Event, event, play->seat->headlines)
        text_add(&text, "%s%s", text.length ? "\n" : "",
                 event_line(play->world, event, play->me).text);
    EACH (const Event, event, play->seat->headlines)
        if (event->kind == EVENT_CIV_ELIMINATED && event->civ != NONE &&
            event->civ != barbarians_of(play->world) && victories_apply(play->world))
            text_add(&text, "\n%s a capital nearer to winning; {goal} shows how near.",
                     event->civ == play->me
                         ? "You are"
                         : line_of("%s is", civ_of(play->world, event->civ)->name).text);
    play->seat->headlines.count = 0;
    type_ahead(play, show_caption(play->ui, "News", text_string(&text), IN_MAP | IN_PLAY,
                                  (const KeyHint[2]){{ACTION_ACCEPT, CLOSES_A_CAPTION}}));
    text_free(&text);
}

/* The outcome of the order just given comes first, then what is big, then what is bad. */
static int32_t weight_of(const PlayScreen *play, const Event *event, bool newest)
{
    const World *world = play->world;
    if (!is_fresh(play, event))
        return 0;
    if (newest && play->has_ordered && event->turn == world->turn)
        return NUMBER_LIMIT;
    EventTone tone = event_tone(world, event, play->me);
    return 2 * (int32_t)event_importance(world, event, play->me) +
           2 * is_headline(world, event, play->me) + (tone == TONE_BAD ? 3 : tone == TONE_GOOD);
}

static void write_item(const void *context, Pen *pen)
{
    const NewsItem *item = context;
    const PlayScreen *play = item->play;
    Look look =
        item->weight > 0 ? tone_look(event_tone(play->world, item->event, play->me)) : LOOK_FAINT;
    pen_print(pen, LOOK_FAINT, "%d ", item->event->turn);
    pen->indent = pen->x;
    pen_flow(pen, look, event_line(play->world, item->event, play->me).text);
}

/* Newest first: all that is fresh, and enough more to fill so many rows. */
static NewsItemList gather_items(const PlayScreen *play, int32_t rows)
{
    const History *history = my_history(play);
    NewsItemList items = {0};
    for (int32_t i = history->news.count - 1; i >= 0; i--) {
        const Event *event = &history->news.items[i];
        if (items.count >= rows && !is_fresh(play, event))
            break;
        if (!event_shows_text(play->world->rules, event) &&
            event_importance(play->world, event, play->me) != NEWS_NONE)
            ARRAY_PUSH(items, (NewsItem){play, event, weight_of(play, event, items.count == 0), 0});
    }
    return items;
}

/* NULL if all are chosen. */
static NewsItem *most_important_unchosen(const NewsItemList *items)
{
    NewsItem *best = NULL;
    EACH (NewsItem, item, *items)
        if (item->rows == 0 && (!best || item->weight > best->weight))
            best = item;
    return best;
}

int32_t headline_rows(const PlayScreen *play, int32_t columns)
{
    NewsItemList items = gather_items(play, 0);
    const NewsItem *best = most_important_unchosen(&items);
    int32_t rows = best ? measure_text(columns, write_item, best) : 0;
    ARRAY_FREE(items);
    return rows;
}

/* The first to be chosen is cut short if it must be, unless it is stale. */
static void choose_items(NewsItemList *items, Rect area)
{
    for (int32_t room = area.height; room > 0;) {
        NewsItem *best = most_important_unchosen(items);
        int32_t rows = best ? measure_text(area.width, write_item, best) : 0;
        if (!best || (rows > room && (room < area.height || best->weight == 0)))
            return;
        best->rows = least(rows, room);
        room -= best->rows;
    }
}

int32_t draw_news(const PlayScreen *play, Rect area)
{
    NewsItemList items = gather_items(play, area.height);
    choose_items(&items, area);
    int32_t left_out = 0;
    EACH (const NewsItem, item, items) {
        left_out += item->rows == 0 && item->weight > 0;
        if (item->rows == 0)
            continue;
        Pen pen = pen_in(&play->ui->canvas, cut_bottom(&area, item->rows));
        write_item(item, &pen);
        if (measure_text(area.width, write_item, item) > item->rows) {
            Pen tail =
                pen_in(pen.canvas, (Rect){pen.area.x, pen.area.y + item->rows - 1, area.width, 1});
            pen_right(&tail, LOOK_FAINT, "...");
        }
        canvas_hotspot(pen.canvas, pen.area, ACTION_ITEM, item->event->at);
    }
    ARRAY_FREE(items);
    return left_out;
}
