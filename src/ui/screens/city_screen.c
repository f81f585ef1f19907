/* A city: what it builds, which hexes it works, and its accounts. */
#include "ui/encyclopedia/encyclopedia.h"
#include "ui/screens/city_drawing.h"
#include "ui/screens/screens.h"
#include "view/known.h"

static const ScreenHelp SCREEN_HELP = {
    "City", IN_MENU | IN_CITY | IN_FORM | IN_TOPICS,
    "A city grows on food and builds with production. Soldiers are not built here: a barracks "
    "equips them from gear, as the army screen shows.\n\n"
    "{next} goes between three lists. In Build, {accept} builds it now and {queue} after what is "
    "already queued; * marks what your advisers would choose. In Queue, {more} and {less} move it "
    "sooner and later, and {remove} drops it. In Land, {accept} or a click on the map pins a "
    "citizen to a hex, or frees him.\n\n"
    "{make_gold} and {make_science} have it make gold or science once its queue is done. {rush} "
    "buys the first in the queue with gold, {focus} changes what the citizens favour, and "
    "{left} and {right} go to your other cities."};

static void add_build_option(CityScreen *view, Build build)
{
    const World *world = view->viewpoint->world;
    if (build_is_possible(world->rules, build) && !check_build(world, viewed_city(view), build))
        ARRAY_PUSH(view->builds, build);
}

/* Lists what can be built now, then what waits only for watchtowers, and then what has been. */
static void list_builds(CityScreen *view)
{
    const World *world = view->viewpoint->world;
    const City *city = viewed_city(view);
    view->builds.count = 0;
    for (BuildingId building = 0; building < world->rules->buildings.count; building++)
        add_build_option(view, build_building(building));
    for (UnitId unit = 0; unit < world->rules->units.count; unit++)
        add_build_option(view, build_unit(unit));
    add_build_option(view, build_yield(BUILD_GOLD));
    add_build_option(view, build_yield(BUILD_SCIENCE));
    for (BuildingId building = 0; building < world->rules->buildings.count; building++)
        if (check_build(world, city, build_building(building)) == TOO_FEW_TOWERS)
            ARRAY_PUSH(view->builds, build_building(building));
    EACH_ID (building, city->buildings)
        ARRAY_PUSH(view->builds, build_building(building));
    view->panes[PANE_BUILD].list.count = view->builds.count;
    view->panes[PANE_QUEUE].list.count = city->queue.count;
    view->panes[PANE_LAND].list.count = city->facts.territory.count;
    if (view->focus == PANE_QUEUE && city->queue.count == 0)
        view->focus = PANE_BUILD;
}

static void load_shown_city(CityScreen *view)
{
    const City *city = viewed_city(view);
    const AutobuildMind *mind = city->civ == view->viewpoint->viewer
                                    ? person_advisers(view->viewpoint->person)
                                    : &(AutobuildMind){0};
    view->advice = advise_build(view->viewpoint->world, mind, city);
    list_builds(view);
    for (int32_t pane = 0; pane < PANE_COUNT; pane++)
        view->panes[pane].list.chosen = 0;
    for (int32_t i = 0; i < view->builds.count; i++)
        if (same_build(view->builds.items[i], view->advice.build))
            view->panes[PANE_BUILD].list.chosen = i;
}

static bool give_city_command(CityScreen *view, Command command)
{
    command.civ = viewed_city(view)->civ;
    command.city = view->cities.items[view->shown];
    bool obeyed = issue_order(view->viewpoint, command, &view->notice);
    list_builds(view);
    return obeyed;
}

static bool queue_at(CityScreen *view, Build build, int32_t place)
{
    return give_city_command(view, (Command){COMMAND_BUILD, .amount = place, .build = build});
}

/* Queues everything afresh, since one unit may be in the queue twice. */
static void move_queued(CityScreen *view, int32_t from, int32_t to)
{
    const World *world = view->viewpoint->world;
    const City *city = viewed_city(view);
    Build wanted[MAX_QUEUE];
    int32_t count = city->queue.count;
    for (int32_t i = 0, rest = 0; i < count; i++) {
        rest += rest == from && i != to;
        wanted[i] = city->queue.items[i == to ? from : rest++];
        Refusal refusal = check_build(world, city, wanted[i]);
        if (i < count - 1 && build_cost(world, wanted[i]) == 0)
            refusal = "What never finishes must come last.";
        if (refusal) {
            view->notice = line_of("%s", refusal);
            return;
        }
    }
    for (int32_t i = 0; i < count; i++)
        if (!give_city_command(view, (Command){.kind = COMMAND_UNQUEUE}))
            return;
    for (int32_t i = 0; i < count; i++)
        queue_at(view, wanted[i], i);
    view->focus = PANE_QUEUE;
    view->panes[PANE_QUEUE].list.chosen = to;
}

static void handle_queue(CityScreen *view, Action action)
{
    const ListCursor *list = &view->panes[PANE_QUEUE].list;
    int32_t place = action == ACTION_ACCEPT ? 0 : list->chosen - step_of(action);
    if (action == ACTION_REMOVE)
        give_city_command(view, (Command){COMMAND_UNQUEUE, .amount = list->chosen});
    else if (place != list->chosen && place >= 0 && place < list->count)
        move_queued(view, list->chosen, place);
}

static void toggle_pinned_hex(CityScreen *view, Hex hex)
{
    int32_t place = id_list_find(&viewed_city(view)->facts.territory, hex);
    if (place != NONE) {
        view->focus = PANE_LAND;
        view->panes[PANE_LAND].list.chosen = place;
    }
    give_city_command(view, (Command){COMMAND_PIN, .hex = hex});
}

/* The build ends an idle city's gold or science, or the city would go back to that and not ask
 * again. */
static bool build_now(CityScreen *view, Build build)
{
    bool idle = city_screen_is_idle(view);
    if (!queue_at(view, build, 0))
        return false;
    if (idle && viewed_city(view)->queue.count > 1)
        give_city_command(view, (Command){COMMAND_UNQUEUE, .amount = 1});
    return idle;
}

/* True once an idle city has been given something to build. */
static bool handle_pane(CityScreen *view, Action action)
{
    const City *city = viewed_city(view);
    int32_t chosen = view->panes[view->focus].list.chosen;
    if (action == ACTION_MAKE_GOLD || action == ACTION_MAKE_SCIENCE)
        return queue_at(view, build_yield(action == ACTION_MAKE_GOLD ? BUILD_GOLD : BUILD_SCIENCE),
                        city->queue.count);
    if (view->focus == PANE_QUEUE)
        handle_queue(view, action);
    else if (view->focus == PANE_LAND && action == ACTION_ACCEPT)
        toggle_pinned_hex(view, city->facts.territory.items[chosen]);
    else if (view->focus == PANE_BUILD && action == ACTION_QUEUE)
        queue_at(view, view->builds.items[chosen], city->queue.count);
    else if (view->focus == PANE_BUILD && action == ACTION_ACCEPT)
        return build_now(view, view->builds.items[chosen]);
    return false;
}

/* True to leave the screen. */
static bool handle_input(CityScreen *view, Input input)
{
    const World *world = view->viewpoint->world;
    Hex clicked =
        input.kind == INPUT_CLICK ? camera_hex(&view->camera, world->grid, input.at) : NONE;
    if (clicked != NONE) {
        toggle_pinned_hex(view, clicked);
        return false;
    }
    if (tabs_handle(&view->shown, view->cities.count, input)) {
        view->closes_when_busy = false;
        load_shown_city(view);
        return false;
    }
    if (panes_handle(view->panes, PANE_COUNT, &view->focus, input))
        return false;
    Action action = list_handle(&view->panes[view->focus].list, input);
    if (action == ACTION_RUSH)
        give_city_command(view, (Command){.kind = COMMAND_RUSH});
    else if (action == ACTION_FOCUS)
        give_city_command(
            view, (Command){COMMAND_FOCUS, .subject = step_with_wrap(
                                               (int32_t)viewed_city(view)->focus, 1, FOCUS_COUNT)});
    else if (action == ACTION_EXPLAIN)
        explain_topic(view->ui, world->rules, world_pace(world), input, city_screen_topic(view));
    else
        return action == ACTION_BACK || (handle_pane(view, action) && view->closes_when_busy);
    return false;
}

void show_city(Ui *ui, const Viewpoint *viewpoint, CityId city)
{
    const World *world = viewpoint->world;
    CityScreen view = {.ui = ui, .viewpoint = viewpoint};
    EACH_CITY (each, world)
        if (viewer_knows_secrets_of(world, viewpoint->viewer, each->civ))
            ARRAY_PUSH(view.cities, id_of_city(world, each));
    if (view.cities.count == 0) {
        show_message(ui, "No city",
                     line_of("There is no city to show. A settler founds one with %s.",
                             ui_key(ui, ACTION_FOUND).text)
                         .text);
        return;
    }
    view.shown = most(0, id_list_find(&view.cities, city));
    view.closes_when_busy = city_screen_is_idle(&view);
    load_shown_city(&view);
    for (bool done = false; !done && !ui->quitting;) {
        city_screen_draw(&view);
        Input input = screen_wait(ui, &SCREEN_HELP);
        view.notice = (Line){""};
        done = handle_input(&view, input);
    }
    ARRAY_FREE(view.cities);
    ARRAY_FREE(view.builds);
}
