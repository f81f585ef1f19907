/* Choosing among the scenarios and mods that are shipped or the user's own. */
#include "store/files/scenario_and_mod_list.h"
#include "store/scores/setup_by_name.h"
#include "ui/encyclopedia/linked_text.h"
#include "ui/map/draw_map.h"
#include "ui/menus/start_game.h"

#include <string.h>

enum { LIST_COLUMNS = 22, WIDE_LIST_COLUMNS = 34, TEXT_ROWS = 6 };
enum { DO_PLAY, DO_PRACTISE, DO_WATCH };

static const char TUTORIAL[] = "tutorial";

static const ScreenHelp SCENARIOS = {
    "Scenarios", IN_MENU,
    "Each scenario has its own map or rules, and its own goal. {accept} plays, practises or "
    "watches one.\n\nYour own go in the folder that is named at the bottom. 'hexreach "
    "check FILE' finds their mistakes."};

static const ScreenHelp MODS = {
    "Mods", IN_MENU,
    "A mod changes the rules of new runs, scenarios and games to watch, until you quit. {accept} "
    "turns one on or off; where two disagree, the later to be turned on wins. The daily run and "
    "the tutorial use none, and a saved run keeps those that it began with."};

typedef struct {
    const MenuContext *menus;
    const ScreenHelp *screen_help;
    const char *folder; /* among the user's */
    ContentList contents;
    ListCursor list;
    const ContentEntry *previewed;
    Match *preview; /* the start of that scenario, or NULL if it draws no map */
} ContentMenu;

/* The mod's place among those in use, or NONE. */
static int32_t mod_place(const RuleSources *sources, const char *path)
{
    for (int32_t i = 0; i < sources->mods.count; i++)
        if (strcmp(sources->mods.items[i], path) == 0)
            return i;
    return NONE;
}

static void draw_listed(const void *context, Pen *pen, int32_t item)
{
    const ContentMenu *menu = context;
    const ContentEntry *listed = &menu->contents.entries.items[item];
    bool on = mod_place(&menu->menus->sources, listed->path) != NONE;
    if (menu->screen_help == &MODS)
        pen_print(pen, on ? LOOK_GOOD : LOOK_FAINT, on ? "[x] " : "[ ] ");
    pen_print(pen, LOOK_PLAIN, "%s", listed->name);
}

static void load_preview(ContentMenu *menu, const ContentEntry *listed)
{
    RuleSources sources = menu->menus->sources;
    sources.scenario = listed->path;
    ErrorReport report = {0};
    const Rules *rules = rules_load(&sources, &report);
    report_free(&report);
    match_free(menu->preview);
    menu->preview = NULL;
    menu->previewed = listed;
    if (rules && rules_have_map(rules)) {
        GameSetup setup = setup_default(rules, 1);
        menu->preview = match_new(rules, &setup, &(Line){""});
    }
    rules_release(rules);
}

/* As the scenario's player will first see it. One with several players shows none of them anything.
 */
static void draw_preview(Canvas *canvas, Rect area, Match *match)
{
    CivSet seats = human_seats(match_world(match));
    if (__builtin_popcount(seats) != 1)
        return;
    const World *world = &match_view(match, __builtin_ctz(seats))->world;
    MapScene scene = map_scene(world, __builtin_ctz(seats));
    Point pitch = HEX_SHAPES[ZOOM_NORMAL].pitch;
    bool fits = (world->grid->width + 1) * pitch.x <= area.width &&
                world->grid->height * pitch.y < area.height;
    Camera camera = {.zoom = fits ? ZOOM_NORMAL : ZOOM_OVERVIEW};
    camera_place(&camera, world->grid, area);
    CityId capital = civ_of(world, scene.viewer)->capital;
    if (capital != NONE)
        camera_centre(&camera, world->grid, city_of(world, capital)->hex);
    map_draw(canvas, &camera, &scene);
}

static void draw_description(ContentMenu *menu, Rect area)
{
    Canvas *canvas = &menu->menus->ui->canvas;
    const ContentEntry *listed = &menu->contents.entries.items[menu->list.chosen];
    if (menu->screen_help == &SCENARIOS && menu->previewed != listed)
        load_preview(menu, listed);
    RichText rich = {0};
    rich_text_add(&rich, LOOK_TITLE, "%s%s", listed->name, listed->users ? " (your own)" : "");
    if (menu->preview) {
        const World *world = match_world(menu->preview);
        int32_t seats = __builtin_popcount(human_seats(world));
        rich_text_add(&rich, LOOK_FAINT, "  %d turns%s", world->last_turn,
                      seats > 1 ? line_of(", %d players", seats).text : "");
        draw_preview(canvas, cut_bottom(&area, area.height - TEXT_ROWS), menu->preview);
    }
    rich_text_gap(&rich);
    rich_text_paragraph(&rich, LOOK_PLAIN, "%s", listed->description);
    rich_text_show(&rich, canvas, limit_to_readable_width(area));
}

static void draw_content_menu(ContentMenu *menu)
{
    Ui *ui = menu->menus->ui;
    Rect body = ui_page(ui, "%s", menu->screen_help->title);
    Pen pen = pen_in(&ui->canvas, cut_footer(&ui->canvas, &body, 1));
    pen_line(&pen, LOOK_FAINT, "Your own go in %s/%s", config_folder().text, menu->folder);
    Rect names =
        cut_column(&ui->canvas, &body, body.width > 110 ? WIDE_LIST_COLUMNS : LIST_COLUMNS);
    list_draw(&menu->list, &ui->canvas, names, true, draw_listed, menu);
    if (menu->list.count > 0)
        draw_description(menu, body);
    DRAW_HINTS(ui,
               {only_if(menu->list.count > 0, ACTION_ACCEPT),
                menu->screen_help == &MODS ? "on or off" : "play or watch"},
               {ACTION_BACK, NULL}, {ACTION_HELP, NULL});
}

/* NULL when the player leaves. */
static const ContentEntry *pick_entry(ContentMenu *menu)
{
    Ui *ui = menu->menus->ui;
    menu->list.count = menu->contents.entries.count;
    while (!ui->quitting) {
        draw_content_menu(menu);
        Action action = list_handle(&menu->list, screen_wait(ui, menu->screen_help));
        if (action == ACTION_BACK)
            break;
        if (action == ACTION_ACCEPT && menu->list.count > 0)
            return &menu->contents.entries.items[menu->list.chosen];
    }
    return NULL;
}

static void start_scenario(const MenuContext *menus, const char *path, RunMode mode, bool watching)
{
    RuleSources sources = menus->sources;
    sources.scenario = path;
    if (mode == RUN_TUTORIAL)
        sources.mods.count = 0;
    const Rules *rules = menu_load_rules(menus->ui, &sources);
    if (!rules)
        return;
    GameSetup setup = setup_default(rules, mode == RUN_TUTORIAL ? 1 : fresh_seed());
    if (watching)
        menu_watch_game(menus, &sources, rules, setup);
    else
        menu_play_game(menus, &sources, rules, &setup, mode);
    rules_release(rules);
}

RunMode scenario_mode(const RuleSources *sources)
{
    Path tutorial;
    Line why;
    bool teaches = find_scenario(sources->data, TUTORIAL, &tutorial, &why) &&
                   same_file(tutorial.text, sources->scenario);
    return teaches ? RUN_TUTORIAL : RUN_SCENARIO;
}

void play_tutorial(const MenuContext *menus)
{
    Path path;
    Line why;
    if (find_scenario(menus->sources.data, TUTORIAL, &path, &why))
        start_scenario(menus, path.text, RUN_TUTORIAL, false);
    else
        show_message(menus->ui, "No tutorial", why.text);
}

void show_scenarios(const MenuContext *menus)
{
    MenuChoice ways[] = {
        [DO_PLAY] = {.label = {"Play"}, .detail = {"One life. It goes on the score table."}},
        [DO_PRACTISE] = {.label = {"Practise"}, .detail = {"Save and reload as you like."}},
        [DO_WATCH] = {.label = {"Watch"}, .detail = {"The AI plays every side."}},
    };
    ContentMenu menu = {menus, &SCENARIOS, "scenarios",
                        .contents = list_scenarios(menus->sources.data)};
    for (const ContentEntry *listed; (listed = pick_entry(&menu));) {
        if (strcmp(listed->id, TUTORIAL) == 0) {
            play_tutorial(menus);
            continue;
        }
        int32_t way =
            ask_choice(menus->ui, listed->name, &(MenuChoiceList){ways, COUNT_OF(ways), 0}, 0);
        if (way != NONE)
            start_scenario(menus, listed->path, way == DO_PRACTISE ? RUN_PRACTICE : RUN_SCENARIO,
                           way == DO_WATCH);
    }
    match_free(menu.preview);
    content_list_free(&menu.contents);
}

/* Changes nothing unless the rules then load. */
static void toggle_mod(MenuContext *menus, const char *path)
{
    RuleSources trial = {.data = menus->sources.data, .scenario = menus->sources.scenario};
    EACH (const char *, mod, menus->sources.mods)
        if (strcmp(*mod, path) != 0)
            ARRAY_PUSH(trial.mods, *mod);
    if (trial.mods.count == menus->sources.mods.count)
        ARRAY_PUSH(trial.mods, arena_string(&menus->paths, path));
    const Rules *rules = menu_load_rules(menus->ui, &trial);
    if (!rules) {
        ARRAY_FREE(trial.mods);
        return;
    }
    rules_release(menus->rules);
    ARRAY_FREE(menus->sources.mods);
    menus->rules = rules;
    menus->sources = trial;
}

void show_mods(MenuContext *menus)
{
    ContentMenu menu = {menus, &MODS, "mods", .contents = list_mods(menus->sources.data)};
    for (const ContentEntry *listed; (listed = pick_entry(&menu));)
        toggle_mod(menus, listed->path);
    content_list_free(&menu.contents);
}
