#include "ui/encyclopedia/encyclopedia.h"

#include "ui/encyclopedia/rule_articles.h"
#include "view/known.h"

#include <string.h>

enum { INDEX_COLUMNS = 22, WIDE_INDEX_COLUMNS = 34, MAX_QUERY_BYTES = 40 };

static const ScreenHelp SCREEN_HELP = {
    "Encyclopedia", IN_MENU | IN_SEARCH,
    "Everything here is written from the rules in force, mods included.\n\n"
    "{left} and {right} turn to another chapter, and {up} and {down} to another article. "
    "{page_up} and {page_down} scroll a long one. {next} picks out a link and {accept} follows it; "
    "{back} retraces your steps. {search} searches every name and every word."};

typedef struct {
    Ui *ui;
    const Rules *rules;
    int32_t pace;
    int32_t chapter;
    Line query; /* while it is not empty, the index holds what it finds */
    bool typing;
    ARRAY(ArticleId) index;
    ListCursor list;
    ARRAY(ArticleId) trail; /* the articles left by a link */
    ArticleId open;
    RichText article;
    int32_t link; /* the phrase picked out, or NONE */
    ScrollState scroll;
    Rect page;
} Encyclopedia;

static bool mentions_query(const Encyclopedia *book, ArticleId topic)
{
    RichText rich = {0};
    article_write(&rich, book->rules, book->pace, topic);
    bool found = strcasestr(text_string(&rich.text), book->query.text);
    rich_text_free(&rich);
    return found;
}

/* Names that start with the query, then names that hold it, then articles that do. */
static void search_articles(Encyclopedia *book)
{
    enum { STARTS, HOLDS, MENTIONS };
    for (int32_t rank = STARTS; rank <= MENTIONS; rank++) {
        for (int32_t chapter = 0; chapter < CHAPTER_COUNT; chapter++) {
            ArticleId topic = {CHAPTERS[chapter].kind, 0};
            for (; topic.id < topic_count(book->rules, topic.kind); topic.id++) {
                const char *name = topic_name(book->rules, topic);
                const char *found = strcasestr(name, book->query.text);
                if (found ? rank == (found == name ? STARTS : HOLDS)
                          : rank == MENTIONS && mentions_query(book, topic))
                    ARRAY_PUSH(book->index, topic);
            }
        }
    }
}

static void fill_index(Encyclopedia *book)
{
    book->index.count = 0;
    KindId kind = CHAPTERS[book->chapter].kind;
    if (*book->query.text)
        search_articles(book);
    else
        for (int32_t id = 0; id < topic_count(book->rules, kind); id++)
            ARRAY_PUSH(book->index, (ArticleId){kind, id});
    book->list = (ListCursor){.count = book->index.count};
}

static void open_article(Encyclopedia *book, ArticleId topic)
{
    book->chapter = chapter_of(topic.kind);
    book->query = (Line){""};
    fill_index(book);
    book->list.chosen = topic.id;
}

static void follow_link(Encyclopedia *book, ArticleId topic)
{
    ARRAY_PUSH(book->trail, book->open);
    book->typing = false;
    open_article(book, topic);
}

static void open_chosen(Encyclopedia *book)
{
    ArticleId topic = book->index.count ? book->index.items[book->list.chosen] : NO_TOPIC;
    if (topic.kind == book->open.kind && topic.id == book->open.id)
        return;
    book->open = topic;
    book->link = NONE;
    book->scroll.top = 0;
    rich_text_free(&book->article);
    if (topic.id == NONE)
        return;
    Concept concept = article_write(&book->article, book->rules, book->pace, topic);
    if (topic.kind != KIND_CONCEPT) {
        rich_text_gap(&book->article);
        rich_text_add(&book->article, LOOK_FAINT, "See also: ");
        rich_text_topic(&book->article, book->rules, concept_topic(concept));
    }
}

static void pick_link(Encyclopedia *book, int32_t step)
{
    int32_t count = book->article.phrases.count;
    int32_t at = book->link == NONE && step < 0 ? 0 : book->link;
    for (int32_t tries = 0; tries < count; tries++) {
        at = step_with_wrap(at, step, count);
        if (book->article.phrases.items[at].link.id == NONE)
            continue;
        book->link = at;
        Pen measure = pen_in(NULL, book->page);
        int32_t row = rich_text_draw(&book->article, &measure, at);
        book->scroll.top = clamp(book->scroll.top, most(0, row - book->page.height + 3), row);
        return;
    }
}

static void draw_entry(const void *context, Pen *pen, int32_t item)
{
    const Encyclopedia *book = context;
    pen_print(pen, LOOK_PLAIN, "%s", topic_name(book->rules, book->index.items[item]));
}

static void draw_article(const void *context, Pen *pen)
{
    const Encyclopedia *book = context;
    rich_text_draw(&book->article, pen, book->link);
}

static void draw_chapters(Encyclopedia *book, Rect row)
{
    Pen pen = pen_in(&book->ui->canvas, row);
    if (book->typing || *book->query.text) {
        pen_print(&pen, LOOK_FAINT, "Search: ");
        pen_print(&pen, LOOK_STRONG, "%s%s", book->query.text, book->typing ? "_" : "");
        if (*book->query.text)
            pen_right(&pen, LOOK_FAINT, "%d found", book->index.count);
        return;
    }
    const char *titles[CHAPTER_COUNT];
    for (int32_t i = 0; i < CHAPTER_COUNT; i++)
        titles[i] = CHAPTERS[i].title;
    draw_tabs(pen.canvas, row, titles, CHAPTER_COUNT, book->chapter);
}

static void draw_keys(const Encyclopedia *book)
{
    if (book->typing) {
        DRAW_HINTS(book->ui, {ACTION_ACCEPT, "read"}, {ACTION_BACK, "stop searching"});
        return;
    }
    bool longer = book->scroll.length > book->scroll.rows;
    DRAW_HINTS(book->ui, {only_if(book->link == NONE, ACTION_RIGHT), "chapter"},
               {only_if(book->link != NONE, ACTION_ACCEPT), "follow"}, {ACTION_NEXT, "link"},
               {ACTION_SEARCH, "search"}, {only_if(longer, ACTION_PAGE_DOWN), "more"},
               {ACTION_BACK, "back"}, {ACTION_HELP, NULL});
}

static void draw_encyclopedia(Encyclopedia *book)
{
    Canvas *canvas = &book->ui->canvas;
    Rect body = ui_page(book->ui, "Encyclopedia");
    draw_chapters(book, cut_top(&body, 1));
    canvas_divider(canvas, cut_top(&body, 1));
    Rect index = cut_column(canvas, &body, body.width > 110 ? WIDE_INDEX_COLUMNS : INDEX_COLUMNS);
    list_draw(&book->list, canvas, index, true, draw_entry, book);

    book->page = limit_to_readable_width(body);
    Pen pen = pen_in(canvas, cut_top(&book->page, 2));
    if (book->open.id == NONE) {
        pen_line(&pen, LOOK_FAINT, *book->query.text ? "Nothing found." : "These rules have none.");
    } else {
        pen_print(&pen, LOOK_TITLE, "%s", topic_name(book->rules, book->open));
        pen_line(&pen, LOOK_FAINT, "  %s", CHAPTERS[chapter_of(book->open.kind)].singular);
    }
    scroll_draw(&book->scroll, canvas, book->page, draw_article, book);
    draw_keys(book);
}

static void stop_searching(Encyclopedia *book)
{
    book->typing = false;
    open_article(book, book->open.id == NONE ? concept_topic(CONCEPT_BASICS) : book->open);
}

static void type_query(Encyclopedia *book, Input input)
{
    if (edit_line(&book->query, MAX_QUERY_BYTES, input))
        fill_index(book);
    else if (input.action == ACTION_BACK)
        stop_searching(book);
    else if (input.action == ACTION_EXPLAIN && input.item != NONE)
        follow_link(book, topic_of_item(input.item));
    else if (list_handle(&book->list, input) == ACTION_ACCEPT || input.action == ACTION_ACCEPT)
        book->typing = false;
}

/* False to close the book. */
static bool go_back(Encyclopedia *book)
{
    if (*book->query.text)
        stop_searching(book);
    else if (book->trail.count > 0)
        open_article(book, book->trail.items[--book->trail.count]);
    else
        return false;
    return true;
}

static bool handle_input(Encyclopedia *book, Input input)
{
    bool paging = input.action == ACTION_PAGE_UP || input.action == ACTION_PAGE_DOWN;
    if (paging || (input.kind == INPUT_WHEEL && input.at.x >= book->page.x)) {
        scroll_handle(&book->scroll, input);
    } else if (tabs_handle(&book->chapter, CHAPTER_COUNT, input)) {
        book->query = (Line){""};
        book->trail.count = 0;
        fill_index(book);
    } else if (input.action == ACTION_NEXT || input.action == ACTION_PREVIOUS) {
        pick_link(book, step_of(input.action));
    } else if (input.action == ACTION_EXPLAIN && input.item != NONE) {
        follow_link(book, topic_of_item(input.item));
    } else if (input.action == ACTION_ACCEPT && book->link != NONE) {
        follow_link(book, book->article.phrases.items[book->link].link);
    } else if (input.action == ACTION_SEARCH) {
        book->typing = true;
    } else if (input.action == ACTION_BACK) {
        return go_back(book);
    } else {
        list_handle(&book->list, input);
    }
    return true;
}

void browse_encyclopedia(Ui *ui, const Rules *rules, int32_t pace, ArticleId topic)
{
    Encyclopedia book = {.ui = ui, .rules = rules, .pace = pace, .open = NO_TOPIC, .link = NONE};
    open_article(&book, topic);
    while (!ui->quitting) {
        open_chosen(&book);
        draw_encyclopedia(&book);
        if (book.typing)
            type_query(&book, ui_wait(ui, IN_TEXT, FOREVER));
        else if (!handle_input(&book, screen_wait(ui, &SCREEN_HELP)))
            break;
    }
    rich_text_free(&book.article);
    ARRAY_FREE(book.index);
    ARRAY_FREE(book.trail);
}

void explain_topic(Ui *ui, const Rules *rules, int32_t pace, Input input, ArticleId topic)
{
    browse_encyclopedia(ui, rules, pace, input.item == NONE ? topic : topic_of_item(input.item));
}

ArticleId tile_topic(const Tile *tile)
{
    if (tile->resource != NONE)
        return (ArticleId){KIND_RESOURCE, tile->resource};
    return tile->improvement != NONE ? (ArticleId){KIND_IMPROVEMENT, tile->improvement}
                                     : (ArticleId){KIND_TERRAIN, tile->terrain};
}

static ArticleId topic_at(const World *world, CivId viewer, Hex hex)
{
    const Tile *tile = hex == NONE ? NULL : shown_tile(world, viewer, hex);
    if (!tile)
        return concept_topic(hex == NONE ? CONCEPT_BASICS : CONCEPT_FOG);
    const Piece *piece = top_piece_at(world, hex);
    if (piece)
        return (ArticleId){KIND_UNIT, piece->unit};
    static const Concept BY_SITE[] = {[SITE_CITY] = CONCEPT_CITIES,
                                      [SITE_CAMP] = CONCEPT_BARBARIANS,
                                      [SITE_RUIN] = CONCEPT_RELICS,
                                      [SITE_TOWER] = CONCEPT_TOWERS};
    if (tile->site != SITE_NONE)
        return concept_topic(BY_SITE[tile->site]);
    return tile_topic(tile);
}

void show_encyclopedia(Ui *ui, const Viewpoint *viewpoint, Hex hex)
{
    const World *world = viewpoint->world;
    browse_encyclopedia(ui, world->rules, world_pace(world),
                        topic_at(world, viewpoint->viewer, hex));
}
