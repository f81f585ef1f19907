/* The title menu. */
#include "store/run/save_list.h"
#include "ui/encyclopedia/encyclopedia.h"
#include "ui/encyclopedia/topics.h"
#include "ui/map/draw_map.h"
#include "ui/menus/start_game.h"
#include "ui/widgets/large_letters.h"

typedef enum {
    ENTRY_CONTINUE,
    ENTRY_NEW,
    ENTRY_DAILY,
    ENTRY_TUTORIAL,
    ENTRY_CAMPAIGN,
    ENTRY_SCENARIOS,
    ENTRY_WATCH,
    ENTRY_SCORES,
    ENTRY_MODS,
    ENTRY_EDITOR,
    ENTRY_OPTIONS,
    ENTRY_ENCYCLOPEDIA,
    ENTRY_QUIT,
    ENTRY_COUNT
} MenuEntry;

static const struct {
    const char *label, *about;
    void (*open)(const MenuContext *menus); /* NULL for those in open_menu_entry() */
} ENTRIES[ENTRY_COUNT] = {
    {"Continue", "", show_saves},
    {"New run", "A new world and one life. New to Hexreach? Try the tutorial first."},
    {"Daily run", "The same world for everyone, all of today.", show_daily},
    {"Tutorial", "Learn by playing, in about ten minutes.", play_tutorial},
    {"Campaign", "A story in missions, which teaches the deeper game.", show_campaigns},
    {"Scenarios", "Drawn maps, each with a goal of its own.", show_scenarios},
    {"Watch", "Watch the AI play a whole game, and ask it why."},
    {"Scores", "Your finished runs, their chronicles and replays, and your feats.", show_scores},
    {"Mods", "Choose changes to the rules."},
    {"Editor", "Make a scenario of your own, on the map.", show_editor},
    {"Options", "Colours for a light or dark terminal, and keys with or without vi's."},
    {"Encyclopedia", "How the game works, and every unit, tech and relic."},
    {"Quit", ""},
};

enum {
    MENU_COLUMNS = 20,
    MENU_INDENT = 5,
    TITLE_ROWS = BANNER_ROWS + ENTRY_COUNT + 6,
    TITLE_COLUMNS = 72
};

static const ScreenHelp SCREEN_HELP = {
    "Hexreach", IN_MENU,
    "You hold a young realm on an unknown map. Barbarians raid it from camps in the fog, and rival "
    "warlords send their soldiers in waves. Conquer them, raise a wonder, or lead at the last "
    "turn.\n\n"
    "Choose with {up} and {down} or the mouse, and press {accept}. The bottom line of every screen "
    "shows the keys that apply, and {back} always backs out."};

typedef struct {
    MenuContext menus;
    MenuEntry first; /* there may be nothing to continue */
    Line latest;     /* of the runs to continue */
    ListCursor list;
    Match *landscape; /* behind the menu, once it has been drawn */
} TitleMenu;

static void look_for_saves(TitleMenu *title)
{
    SaveList runs = run_list(), named = practice_list();
    MenuEntry first = runs.count + named.count > 0 ? ENTRY_CONTINUE : ENTRY_NEW;
    if (first != title->first)
        title->list.chosen = 0;
    title->first = first;
    title->list.count = (int32_t)(ENTRY_COUNT - first);
    title->latest = line_of("Go on with a saved game.");
    if (runs.count > 0 && !runs.items[0].damaged)
        title->latest = line_of("%s: turn %d of %d.", runs.items[0].label.title,
                                runs.items[0].label.turn, runs.items[0].label.last_turn);
    ARRAY_FREE(runs);
    ARRAY_FREE(named);
}

static MenuEntry entry_at(const TitleMenu *title, int32_t item)
{
    return (MenuEntry)((int32_t)title->first + item);
}

static void draw_entry(const void *context, Pen *pen, int32_t item)
{
    const TitleMenu *title = context;
    MenuEntry entry = entry_at(title, item);
    int32_t mods = entry == ENTRY_MODS ? title->menus.sources.mods.count : 0;
    pen->x = MENU_INDENT;
    pen_print(pen, item == title->list.chosen ? LOOK_STRONG : LOOK_PLAIN, "%s%s",
              ENTRIES[entry].label, mods ? line_of(" (%d on)", mods).text : "");
}

/* A world's coast, which is the same every time. False if these rules cannot make one. */
static bool draw_landscape(TitleMenu *title)
{
    enum { SEED = 1 };
    Canvas *canvas = &title->menus.ui->canvas;
    GameSetup setup = setup_default(title->menus.rules, SEED);
    Line why;
    if (!title->landscape)
        title->landscape = match_new(title->menus.rules, &setup, &why);
    if (!title->landscape)
        return false;
    const World *world = match_world(title->landscape);
    MapScene scene = map_scene(world, NONE);
    scene.scenic = true;
    Camera camera = {.middle = {canvas->width, canvas->height}};
    camera.zoom = canvas->width > world->grid->width * HEX_SHAPES[ZOOM_NORMAL].pitch.x
                      ? ZOOM_CLOSE
                      : ZOOM_NORMAL;
    camera_place(&camera, world->grid, canvas_area(canvas));
    map_draw(canvas, &camera, &scene);
    return true;
}

static void draw_honeycomb(Canvas *canvas)
{
    static const char PATTERN[4][5] = {" / \\", "|   ", " \\ /", "  | "};
    for (int32_t y = 0; y < canvas->height; y++)
        for (int32_t x = 0; x < canvas->width; x++)
            canvas_put(canvas, x, y, (uint32_t)PATTERN[y % 4][x % 4], LOOK_FOG_GRID);
}

static void draw_title_menu(TitleMenu *title)
{
    Ui *ui = title->menus.ui;
    Rect screen = ui_clear(ui);
    cut_bottom(&screen, 1);
    if (!canvas_is_painted(&ui->canvas) || !draw_landscape(title))
        draw_honeycomb(&ui->canvas);
    Rect card = rect_centred(screen, TITLE_COLUMNS, TITLE_ROWS + 1);
    canvas_fill(&ui->canvas, card, LOOK_PLAIN);
    Pen pen = pen_in(&ui->canvas, cut_top(&card, BANNER_ROWS + 4));
    pen_newline(&pen);
    draw_banner(&pen, LOOK_TITLE, BANNER_TITLE);
    pen_newline(&pen);
    pen_centre(&pen, LOOK_FAINT, "One realm, one life, one hour.");
    Rect menu = cut_top(&card, ENTRY_COUNT + 1);
    menu = (Rect){menu.x + (menu.width - MENU_COLUMNS) / 2, menu.y, MENU_COLUMNS, ENTRY_COUNT};
    list_draw(&title->list, &ui->canvas, menu, true, draw_entry, title);
    MenuEntry entry = entry_at(title, title->list.chosen);
    pen = pen_in(&ui->canvas, card);
    pen_centre(&pen, LOOK_PLAIN, "%s",
               entry == ENTRY_CONTINUE ? title->latest.text : ENTRIES[entry].about);
    DRAW_HINTS(ui, {ACTION_ACCEPT, "choose"}, {ACTION_DOWN, "next"}, {ACTION_BACK, "quit"},
               {ACTION_HELP, NULL});
}

static void open_menu_entry(MenuContext *menus, MenuEntry entry)
{
    if (ENTRIES[entry].open)
        ENTRIES[entry].open(menus);
    else if (entry == ENTRY_NEW || entry == ENTRY_WATCH)
        show_new_run(menus, entry == ENTRY_WATCH);
    else if (entry == ENTRY_MODS)
        show_mods(menus);
    else if (entry == ENTRY_OPTIONS)
        show_options(menus->ui);
    else if (entry == ENTRY_ENCYCLOPEDIA)
        browse_encyclopedia(menus->ui, menus->rules, 100, concept_topic(CONCEPT_BASICS));
    else
        menus->ui->quitting = true;
}

static void run_menu(TitleMenu *title)
{
    Ui *ui = title->menus.ui;
    look_for_saves(title);
    while (!ui->quitting) {
        draw_title_menu(title);
        Input input = screen_wait(ui, &SCREEN_HELP);
        Action action = menu_handle(&title->list, input);
        int32_t quit = title->list.count - 1;
        /* One Esc too many from a deeper screen must not end the program. */
        ui->quitting |= action == ACTION_BACK && title->list.chosen == quit;
        if (action == ACTION_BACK)
            title->list.chosen = quit;
        if (action != ACTION_ACCEPT)
            continue;
        open_menu_entry(&title->menus, entry_at(title, title->list.chosen));
        if (!ui->quitting)
            look_for_saves(title);
    }
}

bool show_title(Ui *ui, const RuleSources *sources)
{
    TitleMenu title = {.menus = {ui, {.data = sources->data, .scenario = sources->scenario}}};
    MenuContext *menus = &title.menus;
    EACH (const char *, mod, sources->mods)
        ARRAY_PUSH(menus->sources.mods, *mod);
    ui_clear(ui);
    menus->rules = menu_load_rules(menus->ui, sources);
    bool loaded = menus->rules;
    if (loaded)
        run_menu(&title);
    else
        text_add(&ui->exit_message,
                 "hexreach: the rules have errors; 'hexreach check' lists them\n");
    if (title.landscape)
        match_free(title.landscape);
    rules_release(menus->rules);
    ARRAY_FREE(menus->sources.mods);
    arena_free(&menus->paths);
    return loaded;
}
