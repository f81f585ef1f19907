/* Choosing among the scenarios and mods that are shipped or the user's own. */
#include "store/files/scenario_and_mod_list.h"
#include "store/scores/setup_by_name.h"
#include "ui/encyclopedia/linked_text.h"
#include "ui/map/draw_map.h"
#include "ui/menus/start_game.h"

#include <string.h>
#include <sys/stat.h>

enum { LIST_COLUMNS = 22, WIDE_LIST_COLUMNS = 34, TEXT_ROWS = 6 };
enum { DO_PLAY, DO_PRACTISE, DO_WATCH };

static const char TUTORIAL[] = "tutorial";

static const Manual SCENARIOS = {
    "Scenarios", IN_MENU,
    "Each scenario has its own map or rules, and its own goal. {accept} plays, practises or "
    "watches one.\n\nYour own go in the folder that is named at the bottom. 'hexreach "
    "check FILE' finds their mistakes."};

static const Manual MODS = {
    "Mods", IN_MENU,
    "A mod changes the rules of new runs, scenarios and games to watch, until you quit. {accept} "
    "turns one on or off; where two disagree, the later to be turned on wins. The daily run and "
    "the tutorial use none, and a saved run keeps those that it began with."};

typedef struct {
    const Lobby *lobby;
    const Manual *manual;
    const char *folder; /* among the user's */
    Listing listing;
    List list;
    const Listed *previewed;
    Match *preview; /* the start of that scenario, or NULL if it draws no map */
} Catalogue;

/* Its place among those in use, or NONE. */
static int32_t mod_place(const RuleSources *sources, const char *path)
{
    for (int32_t i = 0; i < sources->mods.count; i++)
        if (strcmp(sources->mods.items[i], path) == 0)
            return i;
    return NONE;
}

static void draw_listed(const void *context, Pen *pen, int32_t item)
{
    const Catalogue *catalogue = context;
    const Listed *listed = &catalogue->listing.entries.items[item];
    bool on = mod_place(&catalogue->lobby->sources, listed->path) != NONE;
    if (catalogue->manual == &MODS)
        pen_print(pen, on ? LOOK_GOOD : LOOK_FAINT, on ? "[x] " : "[ ] ");
    pen_print(pen, LOOK_PLAIN, "%s", listed->name);
}

static void load_preview(Catalogue *catalogue, const Listed *listed)
{
    RuleSources sources = catalogue->lobby->sources;
    sources.scenario = listed->path;
    Report report = {0};
    const Rules *rules = rules_load(&sources, &report);
    report_free(&report);
    match_free(catalogue->preview);
    catalogue->preview = NULL;
    catalogue->previewed = listed;
    if (rules && rules_have_map(rules)) {
        Setup setup = setup_default(rules, 1);
        catalogue->preview = match_new(rules, &setup, &(Line){""});
    }
    rules_release(rules);
}

/* As its player will first see it. One with several players shows none of them anything. */
static void draw_preview(Canvas *canvas, Rect area, const World *world)
{
    CivSet seats = human_seats(world);
    if (__builtin_popcount(seats) != 1)
        return;
    MapScene scene = map_scene(world, __builtin_ctz(seats));
    Point pitch = SHAPES[ZOOM_NORMAL].pitch;
    bool fits = (world->grid->width + 1) * pitch.x <= area.width &&
                world->grid->height * pitch.y < area.height;
    Camera camera = {.zoom = fits ? ZOOM_NORMAL : ZOOM_OVERVIEW};
    camera_place(&camera, world->grid, area);
    CityId capital = civ_of(world, scene.viewer)->capital;
    if (capital != NONE)
        camera_centre(&camera, world->grid, city_of(world, capital)->hex);
    map_draw(canvas, &camera, &scene);
}

static void draw_description(Catalogue *catalogue, Rect area)
{
    Canvas *canvas = &catalogue->lobby->ui->canvas;
    const Listed *listed = &catalogue->listing.entries.items[catalogue->list.chosen];
    if (catalogue->manual == &SCENARIOS && catalogue->previewed != listed)
        load_preview(catalogue, listed);
    Prose prose = {0};
    prose_add(&prose, LOOK_TITLE, "%s%s", listed->name, listed->users ? " (your own)" : "");
    if (catalogue->preview) {
        const World *world = match_world(catalogue->preview);
        int32_t seats = __builtin_popcount(human_seats(world));
        prose_add(&prose, LOOK_FAINT, "  %d turns%s", world->last_turn,
                  seats > 1 ? line_of(", %d players", seats).text : "");
        draw_preview(canvas, cut_bottom(&area, area.height - TEXT_ROWS), world);
    }
    prose_gap(&prose);
    prose_say(&prose, LOOK_PLAIN, "%s", listed->description);
    prose_show(&prose, canvas, readable(area));
}

static void draw(Catalogue *catalogue)
{
    Ui *ui = catalogue->lobby->ui;
    Rect body = ui_page(ui, "%s", catalogue->manual->title);
    Pen pen = pen_in(&ui->canvas, cut_footer(&ui->canvas, &body, 1));
    pen_line(&pen, LOOK_FAINT, "Your own go in %s/%s", config_folder().text, catalogue->folder);
    Rect names =
        cut_column(&ui->canvas, &body, body.width > 110 ? WIDE_LIST_COLUMNS : LIST_COLUMNS);
    list_draw(&catalogue->list, &ui->canvas, names, true, draw_listed, catalogue);
    if (catalogue->list.count > 0)
        draw_description(catalogue, body);
    DRAW_HINTS(ui,
               {only_if(catalogue->list.count > 0, ACTION_ACCEPT),
                catalogue->manual == &MODS ? "on or off" : "play or watch"},
               {ACTION_BACK, NULL}, {ACTION_HELP, NULL});
}

/* NULL when the player leaves. */
static const Listed *pick(Catalogue *catalogue)
{
    Ui *ui = catalogue->lobby->ui;
    catalogue->list.count = catalogue->listing.entries.count;
    while (!ui->quitting) {
        draw(catalogue);
        Action action = list_handle(&catalogue->list, screen_wait(ui, catalogue->manual));
        if (action == ACTION_BACK)
            break;
        if (action == ACTION_ACCEPT && catalogue->list.count > 0)
            return &catalogue->listing.entries.items[catalogue->list.chosen];
    }
    return NULL;
}

static void start_scenario(const Lobby *lobby, const char *path, RunMode mode, bool watching)
{
    RuleSources sources = lobby->sources;
    sources.scenario = path;
    if (mode == RUN_TUTORIAL)
        sources.mods.count = 0;
    const Rules *rules = lobby_load(lobby, &sources);
    if (!rules)
        return;
    Setup setup = setup_default(rules, mode == RUN_TUTORIAL ? 1 : fresh_seed());
    if (watching)
        lobby_watch(lobby, &sources, rules, setup);
    else
        lobby_play(lobby, &sources, rules, &setup, mode);
    rules_release(rules);
}

RunMode scenario_mode(const RuleSources *sources)
{
    Path tutorial;
    Line why;
    struct stat played, taught;
    bool teaches = find_scenario(sources->data, TUTORIAL, &tutorial, &why) &&
                   stat(tutorial.text, &taught) == 0 && stat(sources->scenario, &played) == 0 &&
                   played.st_dev == taught.st_dev && played.st_ino == taught.st_ino;
    return teaches ? RUN_TUTORIAL : RUN_SCENARIO;
}

void play_tutorial(const Lobby *lobby)
{
    Path path;
    Line why;
    if (find_scenario(lobby->sources.data, TUTORIAL, &path, &why))
        start_scenario(lobby, path.text, RUN_TUTORIAL, false);
    else
        show_message(lobby->ui, "No tutorial", why.text);
}

void show_scenarios(const Lobby *lobby)
{
    Choice ways[] = {
        [DO_PLAY] = {.label = {"Play"}, .detail = {"One life. It goes on the score table."}},
        [DO_PRACTISE] = {.label = {"Practise"}, .detail = {"Save and reload as you like."}},
        [DO_WATCH] = {.label = {"Watch"}, .detail = {"The AI plays every side."}},
    };
    Catalogue catalogue = {lobby, &SCENARIOS, "scenarios",
                           .listing = list_scenarios(lobby->sources.data)};
    for (const Listed *listed; (listed = pick(&catalogue));) {
        if (strcmp(listed->id, TUTORIAL) == 0) {
            play_tutorial(lobby);
            continue;
        }
        int32_t way =
            ask_choice(lobby->ui, listed->name, &(ChoiceList){ways, COUNT_OF(ways), 0}, 0);
        if (way != NONE)
            start_scenario(lobby, listed->path, way == DO_PRACTISE ? RUN_PRACTICE : RUN_SCENARIO,
                           way == DO_WATCH);
    }
    match_free(catalogue.preview);
    listing_free(&catalogue.listing);
}

/* Changes nothing unless the rules then load. */
static void toggle_mod(Lobby *lobby, const char *path)
{
    RuleSources trial = {.data = lobby->sources.data, .scenario = lobby->sources.scenario};
    EACH (const char *, mod, lobby->sources.mods)
        if (strcmp(*mod, path) != 0)
            ARRAY_PUSH(trial.mods, *mod);
    if (trial.mods.count == lobby->sources.mods.count)
        ARRAY_PUSH(trial.mods, arena_text(&lobby->paths, path, strlen(path)));
    const Rules *rules = lobby_load(lobby, &trial);
    if (!rules) {
        ARRAY_FREE(trial.mods);
        return;
    }
    rules_release(lobby->rules);
    ARRAY_FREE(lobby->sources.mods);
    lobby->rules = rules;
    lobby->sources = trial;
}

void show_mods(Lobby *lobby)
{
    Catalogue catalogue = {lobby, &MODS, "mods", .listing = list_mods(lobby->sources.data)};
    for (const Listed *listed; (listed = pick(&catalogue));)
        toggle_mod(lobby, listed->path);
    listing_free(&catalogue.listing);
}
