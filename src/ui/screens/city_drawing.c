#include "ui/screens/city_drawing.h"

#include "ui/encyclopedia/encyclopedia.h"
#include "ui/encyclopedia/topics.h"
#include "ui/map/hex_description.h"
#include "view/known.h"

enum {
    ACCOUNT_ROWS = 5,
    SIDE_COLUMNS = 33,
    ROOMY_SIDE_COLUMNS = 59,
    ROOMY_COLUMNS = 140,
    ROOMY_ROWS = 38,
    DETAIL_ROWS = 4,
    PRICE_COLUMNS = 15,
    NAME_COLUMNS = 13
};

static const char WORKED[] = "(o)";

static ArticleId build_topic(Build build)
{
    if (build.kind == BUILD_BUILDING)
        return (ArticleId){KIND_BUILDING, build.building};
    if (build.kind == BUILD_UNIT)
        return (ArticleId){KIND_UNIT, build.unit};
    return concept_topic(build.kind == BUILD_GOLD ? CONCEPT_GOLD : CONCEPT_RESEARCH);
}

static Hex chosen_hex(const CityScreen *view)
{
    return viewed_city(view)->facts.territory.items[view->panes[PANE_LAND].list.chosen];
}

/* While the focus is on one of the two lists of builds. */
static Build chosen_build(const CityScreen *view)
{
    int32_t chosen = view->panes[view->focus].list.chosen;
    return view->focus == PANE_QUEUE ? viewed_city(view)->queue.items[chosen]
                                     : view->builds.items[chosen];
}

ArticleId city_screen_topic(const CityScreen *view)
{
    if (view->focus == PANE_LAND)
        return tile_topic(tile_at(view->viewpoint->world, chosen_hex(view)));
    return build_topic(chosen_build(view));
}

bool city_screen_is_idle(const CityScreen *view)
{
    const City *city = viewed_city(view);
    return city->queue.count == 0 || build_cost(view->viewpoint->world, city->queue.items[0]) == 0;
}

static Line growth_line(const World *world, const City *city)
{
    int32_t food = city->facts.yields.of[FOOD];
    if (city->resistance > 0)
        return line_of("resists %s", turns_line(city->resistance).text);
    if (food <= 0)
        return line_of(food < 0 ? "starving" : "not growing");
    int32_t turns =
        turns_until(saturate(100 * (int64_t)(city_growth_cost(world, city) - city->food)),
                    city_after_levy(world, city, FOOD));
    return turns == NONE ? line_of("not growing") : line_of("grows in %s", turns_line(turns).text);
}

static void draw_accounts(const CityScreen *view, Rect area)
{
    const World *world = view->viewpoint->world;
    const City *city = viewed_city(view);
    static const char *const LABELS[YIELD_COUNT] = {"Food", "Production", "Gold", "Science"};
    int32_t full = city_full_health(world, city), levy = levy_due(civ_of(world, city->civ)->levy);
    int32_t stored = city->queue.count > 0 ? build_progress(world, city, city->queue.items[0])
                                           : city->production;
    Pen pen = pen_in(&view->ui->canvas, area);
    for (Yield yield = FOOD; yield < YIELD_COUNT; yield++) {
        pen_column(&pen, 10, yield_look(yield), "%s", LABELS[yield]);
        pen_column(&pen, -4, LOOK_STRONG, "%+d",
                   yield < GOLD ? city->facts.yields.of[yield] : city_income(world, city, yield));
        if (yield == FOOD)
            pen_right(&pen, city->facts.yields.of[FOOD] < 0 ? LOOK_BAD : LOOK_PLAIN, "%s",
                      growth_line(world, city).text);
        if (yield == PRODUCTION && levy > 0)
            pen_right(&pen, LOOK_WARNING, "%d%% to recruits", levy);
        else if (yield == PRODUCTION && stored > 0)
            pen_right(&pen, LOOK_PLAIN, "%d stored", stored);
        if (yield == SCIENCE)
            pen_right(&pen, LOOK_FAINT, "%s worked hex", WORKED);
        pen_newline(&pen);
    }
    pen_print(&pen, LOOK_PLAIN, "Health ");
    pen_print(&pen, health_look(city->health, full), "%d/%d", city->health, full);
    pen_right(&pen, LOOK_PLAIN, "Focus: %s", FOCUS_NAMES[city->focus]);
    canvas_hotspot(pen.canvas, pen_row(&pen), ACTION_FOCUS, NONE);
}

static void draw_map(CityScreen *view, Rect area, bool roomy)
{
    const World *world = view->viewpoint->world;
    const City *city = viewed_city(view);
    HighlightList marks = {0};
    EACH_ID (hex, city->facts.worked) {
        HexHighlight mark = {hex, .outline = LOOK_REACH, .wash = LOOK_WITHIN, .ink = LOOK_STRONG};
        if (roomy || view->focus != PANE_LAND)
            text_copy(mark.label, sizeof mark.label, WORKED);
        ARRAY_PUSH(marks, mark);
    }
    MapScene scene = viewpoint_scene(view->ui, view->viewpoint);
    scene.marks = &marks;
    scene.yields = roomy || view->focus == PANE_LAND;
    scene.cursor = view->focus == PANE_LAND ? chosen_hex(view) : NONE;
    view->camera.zoom = roomy ? ZOOM_CLOSE : ZOOM_NORMAL;
    camera_place(&view->camera, world->grid, area);
    camera_centre(&view->camera, world->grid, city->hex);
    if (scene.cursor != NONE && !camera_shows(&view->camera, world->grid, scene.cursor))
        camera_centre(&view->camera, world->grid, scene.cursor);
    map_draw(&view->ui->canvas, &view->camera, &scene);
    ARRAY_FREE(marks);
}

static void draw_price(Pen *pen, const CityScreen *view, Build build, int32_t turns)
{
    int32_t cost = build_cost(view->viewpoint->world, build);
    if (cost > 0)
        pen_right(pen, LOOK_PLAIN, "%4d %9s", cost, turns_line(turns).text);
    else if (city_is_halted(view->viewpoint->world, viewed_city(view)))
        pen_right(pen, LOOK_WARNING, "halted to arm");
    else
        pen_right(pen, LOOK_PLAIN, "%+d a turn",
                  city_conversion(view->viewpoint->world, viewed_city(view)));
}

/* "+2f +1p", as far as there is room; nothing for a building that would only cost its upkeep. */
static void draw_gain(Pen *pen, Yields gain)
{
    int32_t best = 0;
    for (Yield yield = FOOD; yield < YIELD_COUNT; yield++)
        best = most(best, gain.of[yield]);
    for (Yield yield = FOOD; yield < YIELD_COUNT && best > 0; yield++) {
        Line amount = line_of(" %+d%c", gain.of[yield], *YIELD_NAMES[yield]);
        if (gain.of[yield] && pen->x + text_columns(amount.text) <= pen->area.width - PRICE_COLUMNS)
            pen_print(pen, yield_look(yield), "%s", amount.text);
    }
}

/* For a building of which a realm can have only one: the other city that has begun it, or NULL. */
static const City *other_site(const CityScreen *view, Build build)
{
    const World *world = view->viewpoint->world;
    return build.kind == BUILD_BUILDING && world->rules->buildings.items[build.building].unique
               ? other_city_building(world, viewed_city(view), build.building)
               : NULL;
}

static void draw_build(const void *context, Pen *pen, int32_t item)
{
    const CityScreen *view = context;
    const World *world = view->viewpoint->world;
    Build build = view->builds.items[item];
    Refusal refusal = check_build(world, viewed_city(view), build);
    if (refusal) {
        pen_print(pen, LOOK_FAINT, "  %s", build_name(world->rules, build));
        pen_right(pen, LOOK_FAINT, refusal == TOO_FEW_TOWERS ? "needs a tower" : "built");
        return;
    }
    pen_print(pen, LOOK_GOOD, same_build(build, view->advice.build) ? "* " : "  ");
    const char *name = build_name(world->rules, build);
    pen_column(pen,
               least(most(NAME_COLUMNS, text_columns(name)), pen->area.width - PRICE_COLUMNS - 2),
               LOOK_PLAIN, "%s", name);
    if (other_site(view, build)) {
        pen_right(pen, LOOK_WARNING, "begun in %s", other_site(view, build)->name);
        return;
    }
    if (build.kind == BUILD_BUILDING)
        draw_gain(pen, building_gain(world, viewed_city(view), build.building));
    draw_price(pen, view, build, build_turns(world, viewed_city(view), build));
}

static void draw_queued(const void *context, Pen *pen, int32_t item)
{
    const CityScreen *view = context;
    const World *world = view->viewpoint->world;
    const City *city = viewed_city(view);
    Build build = city->queue.items[item];
    int32_t owed = -city->production;
    for (int32_t i = 0; i <= item; i++)
        add_saturating(&owed, build_cost(world, city->queue.items[i]));
    pen_column(pen, pen->area.width - PRICE_COLUMNS, item ? LOOK_PLAIN : LOOK_STRONG, "%d %s",
               item + 1, build_name(world->rules, build));
    /* The first may wait on more than production, and the rest wait for it. */
    int32_t first = build_turns(world, city, city->queue.items[0]),
            own = turns_to_produce(world, city, owed);
    if (item == 0 && recruits_halt_build(world, city)) {
        pen_right(pen, LOOK_WARNING, " halted to arm%s",
                  first == NONE ? "" : line_of("; %s", turns_line(first).text).text);
        return;
    }
    draw_price(pen, view, build,
               item == 0 || first == NONE ? first
               : own == NONE              ? NONE
                                          : most(own, first + item));
}

static const char *hex_use(const City *city, Hex hex)
{
    if (hex == city->hex)
        return "city";
    if (id_list_has(&city->pinned, hex))
        return "pinned";
    return id_list_has(&city->facts.worked, hex) ? "worked" : "";
}

static void draw_land(const void *context, Pen *pen, int32_t item)
{
    const CityScreen *view = context;
    const World *world = view->viewpoint->world;
    const City *city = viewed_city(view);
    Hex hex = city->facts.territory.items[item];
    const Tile *tile = shown_tile(world, view->viewpoint->viewer, hex);
    pen_column(pen, 7, LOOK_GOOD, "%s", hex_use(city, hex));
    pen_column(pen, pen->area.width - 19, LOOK_PLAIN, "%s",
               tile ? topic_name(world->rules, tile_topic(tile)) : "Unexplored");
    Yields yields = tile ? shown_yields(world, view->viewpoint->viewer, hex) : (Yields){0};
    for (Yield yield = FOOD; yield < YIELD_COUNT; yield++)
        pen_column(pen, -3, yield_look(yield), "%s",
                   yields.of[yield] ? line_of("%d%c", yields.of[yield], *YIELD_NAMES[yield]).text
                                    : "");
}

/* For gold enough, which the player may not have yet. */
static bool can_be_rushed(const World *world, const City *city)
{
    const Build *first = city->queue.items;
    return city->queue.count > 0 && build_cost(world, *first) > 0 &&
           (first->kind != BUILD_BUILDING ||
            !world->rules->buildings.items[first->building].unique);
}

static void draw_pane(CityScreen *view, int32_t which, Rect area)
{
    static const char *const HEADINGS[PANE_COUNT] = {"Build", "Land", "Queue"};
    static const DrawRow ROWS[PANE_COUNT] = {draw_build, draw_land, draw_queued};
    Pane *pane = &view->panes[which];
    Canvas *canvas = &view->ui->canvas;
    Pen pen = pen_in(canvas, area);
    cut_heading(canvas, &area, HEADINGS[which]);
    if (which == PANE_BUILD)
        pen_right(&pen, LOOK_FAINT,
                  pane->list.count > area.height ? " cost      time  " : " cost      time");
    const World *world = view->viewpoint->world;
    if (which == PANE_QUEUE && can_be_rushed(world, viewed_city(view)))
        pen_right(&pen, LOOK_FAINT, " rush: %d gold", rush_cost(world, viewed_city(view)));
    pane->area = area;
    list_draw(&pane->list, canvas, area, view->focus == which, ROWS[which], view);
    pen = pen_in(canvas, area);
    if (pane->list.count == 0)
        pen_line(&pen, LOOK_WARNING, "Nothing yet: choose one from Build.");
}

static void write_build(RichText *rich, const CityScreen *view, Build build)
{
    const Rules *rules = view->viewpoint->world->rules;
    ArticleId topic = build_topic(build);
    rich_text_add(rich, LOOK_TITLE, "%s: ", build_name(rules, build));
    if (topic.kind == KIND_CONCEPT)
        rich_text_add(rich, LOOK_PLAIN,
                      "%+d %s a turn, from %d%% of its production. It never finishes: come back to "
                      "build something else.",
                      city_conversion(view->viewpoint->world, viewed_city(view)),
                      build.kind == BUILD_GOLD ? "gold" : "science", rules->economy.conversion);
    else
        rich_text_add(rich, LOOK_PLAIN, "%s",
                      rules_header(rules, topic.kind, topic.id)->description);
    rich_text_end(rich);
    if (topic.kind == KIND_BUILDING) {
        const BuildingRule *building = &rules->buildings.items[topic.id];
        EACH (const Effect, effect, building->effects)
            rich_text_add(rich, LOOK_GOOD, "%s. ",
                          capitalized(effect_line(rules, effect).text).text);
        if (building->unique)
            rich_text_add(rich, LOOK_PLAIN, "One to a realm. ");
        if (building->upkeep)
            rich_text_add(rich, LOOK_PLAIN, "Upkeep %d gold.", building->upkeep);
        rich_text_end(rich);
    }
    if (same_build(build, view->advice.build))
        rich_text_paragraph(rich, LOOK_STRONG, "* Advised: %s.", view->advice.why.text);
}

static void draw_detail(const CityScreen *view, Rect area)
{
    RichText rich = {0};
    Pen pen = pen_in(&view->ui->canvas, area);
    if (*view->notice.text)
        rich_text_paragraph(&rich, LOOK_BAD, "%s", view->notice.text);
    else if (view->focus == PANE_LAND)
        describe_ground(&pen, view->viewpoint->world, view->viewpoint->viewer, chosen_hex(view));
    else
        write_build(&rich, view, chosen_build(view));
    rich_text_show(&rich, pen.canvas, area);
}

static void draw_keys(const CityScreen *view)
{
    static const char *const ACCEPTS[PANE_COUNT] = {"build", "pin", "first"};
    static const char *const NEXTS[PANE_COUNT] = {"land", "queue", "build"};
    const World *world = view->viewpoint->world;
    const City *city = viewed_city(view);
    bool mine = can_give_orders(view->viewpoint, city->civ),
         queue = mine && view->focus == PANE_QUEUE;
    bool rush = mine && !command_check(world, &(Command){COMMAND_RUSH, city->civ,
                                                         .city = id_of_city(world, city)});
    bool closes = view->closes_when_busy && view->focus == PANE_BUILD && city_screen_is_idle(view);
    Line price = line_of("rush %dg", rush ? rush_cost(world, city) : 0);
    DRAW_HINTS(view->ui,
               {only_if(mine, ACTION_ACCEPT), closes ? "build, close" : ACCEPTS[view->focus]},
               {only_if(mine && view->focus == PANE_BUILD, ACTION_QUEUE), "queue"},
               {only_if(queue, ACTION_REMOVE), "drop"}, {only_if(queue, ACTION_MORE), "sooner"},
               {ACTION_NEXT,
                view->focus == PANE_LAND && !city->queue.count ? "build" : NEXTS[view->focus]},
               {only_if(rush, ACTION_RUSH), price.text}, {ACTION_BACK, NULL},
               {only_if(mine, ACTION_FOCUS), "focus"}, {ACTION_EXPLAIN, NULL},
               {only_if(mine, ACTION_MAKE_GOLD), NULL}, {only_if(mine, ACTION_MAKE_SCIENCE), NULL},
               {only_if(view->cities.count > 1, ACTION_RIGHT), "next city"}, {ACTION_HELP, NULL});
}

static void draw_city_tabs(const CityScreen *view, Rect row)
{
    TextList names = {0};
    EACH_ID (city, view->cities)
        ARRAY_PUSH(names, city_of(view->viewpoint->world, city)->name);
    draw_tabs(&view->ui->canvas, row, names.items, names.count, view->shown);
    ARRAY_FREE(names);
}

void city_screen_draw(CityScreen *view)
{
    const World *world = view->viewpoint->world;
    const City *city = viewed_city(view);
    const Civ *civ = civ_of(world, city->civ);
    Canvas *canvas = &view->ui->canvas;
    Rect body = ui_page(view->ui, "%s   %s of %s   Size %d   Gold %d (%+d)", city->name,
                        city_is_capital(world, city) ? "Capital" : "City", civ->name, city->size,
                        civ->gold, gold_each_turn(world, id_of_civ(world, civ)));
    bool roomy = body.width >= ROOMY_COLUMNS && body.height >= ROOMY_ROWS;
    if (view->cities.count > 1)
        draw_city_tabs(view, cut_top(&body, 1));
    Rect detail = cut_footer(canvas, &body, DETAIL_ROWS);
    Rect side = cut_column(canvas, &body, roomy ? ROOMY_SIDE_COLUMNS : SIDE_COLUMNS);
    draw_accounts(view, cut_top(&side, ACCOUNT_ROWS));
    draw_map(view, side, roomy);

    draw_pane(view, PANE_QUEUE, cut_top(&body, 1 + clamp(city->queue.count, 1, body.height / 4)));
    cut_top(&body, roomy);
    view->panes[PANE_BUILD].area = view->panes[PANE_LAND].area = (Rect){0};
    if (roomy) {
        draw_pane(view, PANE_BUILD, cut_left(&body, body.width / 2));
        cut_left(&body, 3);
    }
    draw_pane(view, roomy || view->focus == PANE_LAND ? PANE_LAND : PANE_BUILD, body);
    draw_detail(view, limit_to_readable_width(detail));
    draw_keys(view);
}
