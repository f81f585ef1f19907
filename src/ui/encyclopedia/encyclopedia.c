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

static bool mentions_query(const Encyclopedia *encyclopedia, ArticleId topic)
{
    RichText rich = {0};
    article_write(&rich, encyclopedia->rules, encyclopedia->pace, topic);
    bool found = strcasestr(text_string(&rich.text), encyclopedia->query.text);
    rich_text_free(&rich);
    return found;
}

/* Names that start with the query, then names that hold it, then articles that do. */
static void search_articles(Encyclopedia *encyclopedia)
{
    enum { STARTS, HOLDS, MENTIONS };
    for (int32_t rank = STARTS; rank <= MENTIONS; rank++) {
        for (int32_t chapter = 0; chapter < CHAPTER_COUNT; chapter++) {
            ArticleId topic = {CHAPTERS[chapter].kind, 0};
            for (; topic.id < topic_count(encyclopedia->rules, topic.kind); topic.id++) {
                const char *name = topic_name(encyclopedia->rules, topic);
                const char *found = strcasestr(name, encyclopedia->query.text);
                if (found ? rank == (found == name ? STARTS : HOLDS)
                          : rank == MENTIONS && mentions_query(encyclopedia, topic))
                    ARRAY_PUSH(encyclopedia->index, topic);
            }
        }
    }
}

static void fill_index(Encyclopedia *encyclopedia)
{
    encyclopedia->index.count = 0;
    KindId kind = CHAPTERS[encyclopedia->chapter].kind;
    if (*encyclopedia->query.text)
        search_articles(encyclopedia);
    else
        for (int32_t id = 0; id < topic_count(encyclopedia->rules, kind); id++)
            ARRAY_PUSH(encyclopedia->index, (ArticleId){kind, id});
    encyclopedia->list = (ListCursor){.count = encyclopedia->index.count};
}

static void open_article(Encyclopedia *encyclopedia, ArticleId topic)
{
    encyclopedia->chapter = chapter_of(topic.kind);
    encyclopedia->query = (Line){""};
    fill_index(encyclopedia);
    encyclopedia->list.chosen = topic.id;
}

static void follow_link(Encyclopedia *encyclopedia, ArticleId topic)
{
    ARRAY_PUSH(encyclopedia->trail, encyclopedia->open);
    encyclopedia->typing = false;
    open_article(encyclopedia, topic);
}

static void open_chosen(Encyclopedia *encyclopedia)
{
    ArticleId topic =
        encyclopedia->index.count ? encyclopedia->index.items[encyclopedia->list.chosen] : NO_TOPIC;
    if (topic.kind == encyclopedia->open.kind && topic.id == encyclopedia->open.id)
        return;
    encyclopedia->open = topic;
    encyclopedia->link = NONE;
    encyclopedia->scroll.top = 0;
    rich_text_free(&encyclopedia->article);
    if (topic.id == NONE)
        return;
    Concept concept =
        article_write(&encyclopedia->article, encyclopedia->rules, encyclopedia->pace, topic);
    if (topic.kind != KIND_CONCEPT) {
        rich_text_gap(&encyclopedia->article);
        rich_text_add(&encyclopedia->article, LOOK_FAINT, "See also: ");
        rich_text_topic(&encyclopedia->article, encyclopedia->rules, concept_topic(concept));
    }
}

static void pick_link(Encyclopedia *encyclopedia, int32_t step)
{
    int32_t count = encyclopedia->article.phrases.count;
    int32_t at = encyclopedia->link == NONE && step < 0 ? 0 : encyclopedia->link;
    for (int32_t tries = 0; tries < count; tries++) {
        at = step_with_wrap(at, step, count);
        if (encyclopedia->article.phrases.items[at].link.id == NONE)
            continue;
        encyclopedia->link = at;
        Pen measure = pen_in(NULL, encyclopedia->page);
        int32_t row = rich_text_draw(&encyclopedia->article, &measure, at);
        encyclopedia->scroll.top =
            clamp(encyclopedia->scroll.top, most(0, row - encyclopedia->page.height + 3), row);
        return;
    }
}

static void draw_entry(const void *context, Pen *pen, int32_t item)
{
    const Encyclopedia *encyclopedia = context;
    pen_print(pen, LOOK_PLAIN, "%s",
              topic_name(encyclopedia->rules, encyclopedia->index.items[item]));
}

static void draw_article(const void *context, Pen *pen)
{
    const Encyclopedia *encyclopedia = context;
    rich_text_draw(&encyclopedia->article, pen, encyclopedia->link);
}

static void draw_chapters(Encyclopedia *encyclopedia, Rect row)
{
    Pen pen = pen_in(&encyclopedia->ui->canvas, row);
    if (encyclopedia->typing || *encyclopedia->query.text) {
        pen_print(&pen, LOOK_FAINT, "Search: ");
        pen_print(&pen, LOOK_STRONG, "%s%s", encyclopedia->query.text,
                  encyclopedia->typing ? "_" : "");
        if (*encyclopedia->query.text)
            pen_right(&pen, LOOK_FAINT, "%d found", encyclopedia->index.count);
        return;
    }
    const char *titles[CHAPTER_COUNT];
    for (int32_t i = 0; i < CHAPTER_COUNT; i++)
        titles[i] = CHAPTERS[i].title;
    draw_tabs(pen.canvas, row, titles, CHAPTER_COUNT, encyclopedia->chapter);
}

static void draw_keys(const Encyclopedia *encyclopedia)
{
    if (encyclopedia->typing) {
        DRAW_HINTS(encyclopedia->ui, {ACTION_ACCEPT, "read"}, {ACTION_BACK, "stop searching"});
        return;
    }
    bool longer = encyclopedia->scroll.length > encyclopedia->scroll.rows;
    DRAW_HINTS(encyclopedia->ui, {only_if(encyclopedia->link == NONE, ACTION_RIGHT), "chapter"},
               {only_if(encyclopedia->link != NONE, ACTION_ACCEPT), "follow"},
               {ACTION_NEXT, "link"}, {ACTION_SEARCH, "search"},
               {only_if(longer, ACTION_PAGE_DOWN), "more"}, {ACTION_BACK, "back"},
               {ACTION_HELP, NULL});
}

static void draw_encyclopedia(Encyclopedia *encyclopedia)
{
    Canvas *canvas = &encyclopedia->ui->canvas;
    Rect body = ui_page(encyclopedia->ui, "Encyclopedia");
    draw_chapters(encyclopedia, cut_top(&body, 1));
    canvas_divider(canvas, cut_top(&body, 1));
    Rect index = cut_column(canvas, &body, body.width > 110 ? WIDE_INDEX_COLUMNS : INDEX_COLUMNS);
    list_draw(&encyclopedia->list, canvas, index, true, draw_entry, encyclopedia);

    encyclopedia->page = limit_to_readable_width(body);
    Pen pen = pen_in(canvas, cut_top(&encyclopedia->page, 2));
    if (encyclopedia->open.id == NONE) {
        pen_line(&pen, LOOK_FAINT,
                 *encyclopedia->query.text ? "Nothing found." : "These rules have none.");
    } else {
        pen_print(&pen, LOOK_TITLE, "%s", topic_name(encyclopedia->rules, encyclopedia->open));
        pen_line(&pen, LOOK_FAINT, "  %s", CHAPTERS[chapter_of(encyclopedia->open.kind)].singular);
    }
    scroll_draw(&encyclopedia->scroll, canvas, encyclopedia->page, draw_article, encyclopedia);
    draw_keys(encyclopedia);
}

static void stop_searching(Encyclopedia *encyclopedia)
{
    encyclopedia->typing = false;
    open_article(encyclopedia, encyclopedia->open.id == NONE ? concept_topic(CONCEPT_BASICS)
                                                             : encyclopedia->open);
}

static void type_query(Encyclopedia *encyclopedia, Input input)
{
    if (edit_line(&encyclopedia->query, MAX_QUERY_BYTES, input))
        fill_index(encyclopedia);
    else if (input.action == ACTION_BACK)
        stop_searching(encyclopedia);
    else if (input.action == ACTION_EXPLAIN && input.item != NONE)
        follow_link(encyclopedia, topic_of_item(input.item));
    else if (list_handle(&encyclopedia->list, input) == ACTION_ACCEPT ||
             input.action == ACTION_ACCEPT)
        encyclopedia->typing = false;
}

/* False to close the book. */
static bool go_back(Encyclopedia *encyclopedia)
{
    if (*encyclopedia->query.text)
        stop_searching(encyclopedia);
    else if (encyclopedia->trail.count > 0)
        open_article(encyclopedia, encyclopedia->trail.items[--encyclopedia->trail.count]);
    else
        return false;
    return true;
}

static bool handle_input(Encyclopedia *encyclopedia, Input input)
{
    bool paging = input.action == ACTION_PAGE_UP || input.action == ACTION_PAGE_DOWN;
    if (paging || (input.kind == INPUT_WHEEL && input.at.x >= encyclopedia->page.x)) {
        scroll_handle(&encyclopedia->scroll, input);
    } else if (tabs_handle(&encyclopedia->chapter, CHAPTER_COUNT, input)) {
        encyclopedia->query = (Line){""};
        encyclopedia->trail.count = 0;
        fill_index(encyclopedia);
    } else if (input.action == ACTION_NEXT || input.action == ACTION_PREVIOUS) {
        pick_link(encyclopedia, step_of(input.action));
    } else if (input.action == ACTION_EXPLAIN && input.item != NONE) {
        follow_link(encyclopedia, topic_of_item(input.item));
    } else if (input.action == ACTION_ACCEPT && encyclopedia->link != NONE) {
        follow_link(encyclopedia, encyclopedia->article.phrases.items[encyclopedia->link].link);
    } else if (input.action == ACTION_SEARCH) {
        encyclopedia->typing = true;
    } else if (input.action == ACTION_BACK) {
        return go_back(encyclopedia);
    } else {
        list_handle(&encyclopedia->list, input);
    }
    return true;
}

void browse_encyclopedia(Ui *ui, const Rules *rules, int32_t pace, ArticleId topic)
{
    Encyclopedia encyclopedia = {
        .ui = ui, .rules = rules, .pace = pace, .open = NO_TOPIC, .link = NONE};
    open_article(&encyclopedia, topic);
    while (!ui->quitting) {
        open_chosen(&encyclopedia);
        draw_encyclopedia(&encyclopedia);
        if (encyclopedia.typing)
            type_query(&encyclopedia, ui_wait(ui, IN_TEXT, FOREVER));
        else if (!handle_input(&encyclopedia, screen_wait(ui, &SCREEN_HELP)))
            break;
    }
    rich_text_free(&encyclopedia.article);
    ARRAY_FREE(encyclopedia.index);
    ARRAY_FREE(encyclopedia.trail);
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
