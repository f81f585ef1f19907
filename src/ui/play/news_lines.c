#include "ui/play/news_lines.h"

#include "ui/map/hex_description.h"
#include "ui/widgets/widgets.h"

typedef struct {
    const Play *play;
    const Event *event;
    int32_t weight; /* 0 for what is stale */
    int32_t rows;   /* 0 for what is left out */
} Item;

typedef ARRAY(Item) ItemList;

static bool is_fresh(const Play *play, const Event *event)
{
    return event->turn >= play->world->turn - 1;
}

/* The outcome of the order just given comes first, then what is big, then what is bad. */
static int32_t weight_of(const Play *play, const Event *event, bool newest)
{
    const World *world = play->world;
    if (!is_fresh(play, event))
        return 0;
    if (newest && play->has_ordered && event->turn == world->turn)
        return NUMBER_LIMIT;
    Tone tone = event_tone(world, event, play->me);
    return 2 * (int32_t)event_news(world, event, play->me) +
           (tone == TONE_BAD ? 3 : tone == TONE_GOOD);
}

static void write_item(const void *context, Pen *pen)
{
    const Item *item = context;
    const Play *play = item->play;
    Look look =
        item->weight > 0 ? tone_look(event_tone(play->world, item->event, play->me)) : LOOK_FAINT;
    pen_print(pen, LOOK_FAINT, "%d ", item->event->turn);
    pen->indent = pen->x;
    pen_flow(pen, look, event_line(play->world, item->event, play->me).text);
}

/* Newest first: all that is fresh, and enough more to fill so many rows. */
static ItemList gather_items(const Play *play, int32_t rows)
{
    const Annals *annals = &my_match(play)->annals;
    ItemList items = {0};
    for (int32_t i = annals->news.count - 1; i >= 0; i--) {
        const Event *event = &annals->news.items[i];
        if (items.count >= rows && !is_fresh(play, event))
            break;
        if (event->kind != EVENT_MESSAGE && event_news(play->world, event, play->me) != NEWS_NONE)
            ARRAY_PUSH(items, (Item){play, event, weight_of(play, event, items.count == 0), 0});
    }
    return items;
}

/* NULL if all are chosen. */
static Item *weightiest_left(const ItemList *items)
{
    Item *best = NULL;
    EACH (Item, item, *items)
        if (item->rows == 0 && (!best || item->weight > best->weight))
            best = item;
    return best;
}

int32_t headline_rows(const Play *play, int32_t columns)
{
    ItemList items = gather_items(play, 0);
    const Item *best = weightiest_left(&items);
    int32_t rows = best ? measure_text(columns, write_item, best) : 0;
    ARRAY_FREE(items);
    return rows;
}

/* The first to be chosen is cut short if it must be, unless it is stale. */
static void choose_items(ItemList *items, Rect area)
{
    for (int32_t room = area.height; room > 0;) {
        Item *best = weightiest_left(items);
        int32_t rows = best ? measure_text(area.width, write_item, best) : 0;
        if (!best || (rows > room && (room < area.height || best->weight == 0)))
            return;
        best->rows = least(rows, room);
        room -= best->rows;
    }
}

int32_t draw_news(const Play *play, Rect area)
{
    ItemList items = gather_items(play, area.height);
    choose_items(&items, area);
    int32_t left_out = 0;
    EACH (const Item, item, items) {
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
