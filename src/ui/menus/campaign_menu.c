/* A campaign's screen: the missions so far, the briefing for the next, and what is carried over. */
#include "store/campaign/campaign.h"
#include "store/files/scenario_and_mod_list.h"
#include "store/scores/setup_by_name.h"
#include "text/goal_text.h"
#include "ui/menus/start_game.h"
#include "ui/play/play.h"

#include <string.h>

enum { LIST_COLUMNS = 26 };

static const ScreenHelp SCREEN_HELP = {
    "A campaign", IN_MENU,
    "Win a mission to open the next. Seasoned groups, gold and what you have chosen go with you. A "
    "mission that is lost can be tried again.\n\nYou may go back to a mission that you have won. "
    "If "
    "you win it again, the campaign goes on from there."};

typedef struct {
    Ui *ui;
    const GameRequest *request;
    json_t *progress;
    IdList places; /* the missions won, and then the next, or NONE for the epilogue */
    ListCursor list;
    TextList names; /* of those */
    Arena arena;
    int32_t shown; /* the item whose `start` is loaded, or NONE */
    Match *start;  /* NULL if that mission has errors */
    ScrollState scroll;
} CampaignMenu;

static const json_t *stage_for(const CampaignMenu *menu, int32_t place)
{
    return stage_before(menu->request->rules, menu->progress, place);
}

static Match *start_mission(const CampaignMenu *menu, int32_t place, Text *problems)
{
    const GameRequest *request = menu->request;
    ErrorReport report = {0};
    const Rules *rules =
        mission_load(request->sources, request->rules, place, stage_for(menu, place), &report);
    EACH (const Problem, problem, report.problems)
        text_add(problems, "%s\n", problem->line.text);
    report_free(&report);
    if (!rules)
        return NULL;
    GameSetup setup = mission_setup(rules, request->rules, &request->setup, request->setup.seed);
    Line why = {""};
    Match *match = match_new(rules, &setup, &why);
    text_add(problems, "%s", why.text);
    rules_release(rules);
    return match;
}

static void list_mission(CampaignMenu *menu, int32_t place)
{
    Line name =
        place == NONE
            ? line_of("Epilogue")
            : scenario_name(
                  mission_path(menu->request->sources->campaign, menu->request->rules, place).text);
    ARRAY_PUSH(menu->places, place);
    ARRAY_PUSH(menu->names, arena_string(&menu->arena, name.text));
}

/* False if its progress cannot be read. */
static bool read_progress(CampaignMenu *menu)
{
    const Rules *rules = menu->request->rules;
    Line note;
    json_decref(menu->progress);
    menu->progress = campaign_progress_read(rules, &note);
    if (*note.text)
        show_message(menu->ui, rules_campaign(rules)->about.name, note.text);
    if (!menu->progress)
        return false;
    menu->places.count = menu->names.count = 0;
    for (int32_t place = 0; place < rules_campaign(rules)->missions.count; place++)
        if (stage_for(menu, place + 1) != stage_for(menu, place))
            list_mission(menu, place);
    list_mission(menu, next_mission(rules, menu->progress));
    menu->list = (ListCursor){.count = menu->places.count, .chosen = menu->places.count - 1};
    menu->shown = NONE;
    return true;
}

static void draw_mission_row(const void *context, Pen *pen, int32_t item)
{
    const CampaignMenu *menu = context;
    bool is_won = item < menu->places.count - 1;
    pen_print(pen, is_won ? LOOK_GOOD : LOOK_STRONG, "%s %s",
              menu->places.items[item] == NONE ? "  " : line_of("%d.", item + 1).text,
              menu->names.items[item]);
}

static void draw_carried(const World *world, Pen *pen)
{
    const Rules *rules = world->rules;
    CivId player = story_owner(world, NONE);
    pen_heading(pen, "You set out with");
    pen_wrap(pen, LOOK_PLAIN, "%d gold", civ_of(world, player)->gold);
    EACH (const GroupRule, group, rules->groups) {
        bool is_carried = strncmp(group->about.id, CARRIED_VETERAN, strlen(CARRIED_VETERAN)) == 0;
        if (group->civ != player ||
            !(is_carried || (group->promotions.count > 0 && !group->about.on_cue)))
            continue;
        Line line =
            line_of("%s", *group->name ? group->name : rules->units.items[group->unit].about.name);
        if (group->promotions.count == 0)
            line = line_of("%s, who have seen battle", line.text);
        EACH_ID (id, group->promotions)
            line = line_of("%s%s%s", line.text, id_index ? ", " : ": ",
                           rules->promotions.items[id].about.name);
        pen_wrap(pen, LOOK_PLAIN, "%s", line.text);
    }
}

static void draw_briefing(const void *context, Pen *pen)
{
    const CampaignMenu *menu = context;
    const CampaignRule *campaign = rules_campaign(menu->request->rules);
    int32_t place = menu->places.items[menu->list.chosen];
    pen_wrap(pen, LOOK_TITLE, "%s\n", menu->names.items[menu->list.chosen]);
    if (place == NONE || !menu->start) {
        pen_wrap(pen, LOOK_PLAIN, "%s",
                 place != NONE         ? "This mission has errors."
                 : *campaign->epilogue ? campaign->epilogue
                                       : "The campaign is won.");
        return;
    }
    const World *world = match_world(menu->start);
    const MissionRule *mission = mission_rule(menu->request->rules, place);
    pen_wrap(pen, LOOK_PLAIN, "%s\n",
             mission && *mission->briefing ? mission->briefing
                                           : world->rules->scenario.about.description);
    pen_heading(pen, "Your goals");
    for (int32_t goal = 0; goal < world->rules->objectives.count; goal++)
        if (objective_is_shown(world, goal, story_owner(world, NONE)))
            pen_flow_keys(pen, menu->ui, LOOK_PLAIN,
                          line_of("%s\n", objective_line(world, goal).text).text);
    pen_newline(pen);
    draw_carried(world, pen);
}

static void draw_campaign_menu(CampaignMenu *menu)
{
    Ui *ui = menu->ui;
    int32_t place = menu->places.items[menu->list.chosen];
    if (menu->shown != menu->list.chosen) {
        Text problems = {0};
        match_free(menu->start);
        menu->start = place == NONE ? NULL : start_mission(menu, place, &problems);
        menu->shown = menu->list.chosen;
        menu->scroll = (ScrollState){0};
        text_free(&problems);
    }
    Rect body = ui_page(ui, "%s", rules_campaign(menu->request->rules)->about.name);
    list_draw(&menu->list, &ui->canvas, cut_column(&ui->canvas, &body, LIST_COLUMNS), true,
              draw_mission_row, menu);
    scroll_draw(&menu->scroll, &ui->canvas, limit_to_readable_width(body), draw_briefing, menu);
    DRAW_HINTS(ui, {only_if(place != NONE, ACTION_ACCEPT), "play"}, {ACTION_UP, "earlier"},
               {only_if(menu->scroll.length > menu->scroll.rows, ACTION_PAGE_DOWN), "read on"},
               {ACTION_BACK, NULL}, {ACTION_HELP, NULL});
}

/* False if the mission is to be started anew. */
static bool resume_mission(CampaignMenu *menu, int32_t place)
{
    const char *id = json_string_value(json_object_get(menu->progress, "run"));
    SaveList runs = run_list();
    bool is_open = false;
    for (int32_t i = 0; id && i < runs.count; i++)
        is_open |= strcmp(runs.items[i].id, id) == 0 &&
                   json_integer_value(json_object_get(menu->progress, "run_mission")) == place;
    ARRAY_FREE(runs);
    if (!is_open)
        return false;
    enum { GO_ON, START_ANEW };
    MenuChoiceList choices = {0};
    ARRAY_PUSH(choices, (MenuChoice){.label = line_of("Go on with it")});
    ARRAY_PUSH(choices, (MenuChoice){.label = line_of("Start it anew")});
    int32_t chosen = ask_choice(menu->ui, "You left this mission half played", &choices, GO_ON);
    ARRAY_FREE(choices);
    OpenRun run = {0};
    if (chosen == GO_ON && open_save_or_backup(menu->ui, id, false, &run))
        play_run(menu->ui, &run, menu->request->turns);
    return chosen != START_ANEW;
}

static void play_mission(CampaignMenu *menu, int32_t place)
{
    const GameRequest *request = menu->request;
    Text problems = {0};
    Match *match = start_mission(menu, place, &problems);
    if (!match)
        show_message(menu->ui, "This mission cannot start", text_string(&problems));
    text_free(&problems);
    if (!match)
        return;
    RuleSources sources = *request->sources;
    Path path = mission_path(sources.campaign, request->rules, place);
    sources.scenario = path.text;
    OpenRun run = begin_run_from(&sources, match, request->practice ? RUN_PRACTICE : RUN_SCENARIO);
    json_object_set_new(menu->progress, "run", json_string(run_id(run.run).text));
    json_object_set_new(menu->progress, "run_mission", json_integer(place));
    Line why;
    if (!campaign_progress_write(request->rules, menu->progress, &why))
        show_message(menu->ui, "Progress cannot be saved", why.text);
    play_run(menu->ui, &run, request->turns);
}

void play_campaign(Ui *ui, const GameRequest *request)
{
    CampaignMenu menu = {.ui = ui, .request = request};
    for (bool is_open = read_progress(&menu); is_open && !ui->quitting;) {
        draw_campaign_menu(&menu);
        Input input = screen_wait(ui, &SCREEN_HELP);
        bool pages = input.action == ACTION_PAGE_DOWN || input.action == ACTION_PAGE_UP;
        Action action = pages && scroll_handle(&menu.scroll, input)
                            ? ACTION_NONE
                            : list_handle(&menu.list, input);
        int32_t place = menu.places.items[menu.list.chosen];
        is_open = action != ACTION_BACK;
        if (action != ACTION_ACCEPT || place == NONE)
            continue;
        if (!resume_mission(&menu, place) && !ui->quitting)
            play_mission(&menu, place);
        is_open = !ui->quitting && read_progress(&menu);
    }
    match_free(menu.start);
    json_decref(menu.progress);
    ARRAY_FREE(menu.places);
    ARRAY_FREE(menu.names);
    arena_free(&menu.arena);
}

void show_campaigns(const MenuContext *menus)
{
    ContentList list = list_campaigns(menus->sources.data);
    MenuChoiceList choices = {0};
    EACH (const ContentEntry, entry, list.entries)
        ARRAY_PUSH(choices, (MenuChoice){.label = line_of("%s", entry->name),
                                         .detail = line_of("%s", entry->description)});
    int32_t chosen =
        choices.count > 1 ? ask_choice(menus->ui, "Campaigns", &choices, 0) : choices.count - 1;
    if (choices.count == 0)
        show_message(menus->ui, "Campaigns",
                     "There is none in the game's data, or in your own folder 'campaigns'.");
    RuleSources sources = menus->sources;
    sources.scenario = NULL;
    sources.campaign = chosen == NONE ? NULL : list.entries.items[chosen].path;
    const Rules *rules = sources.campaign ? menu_load_rules(menus->ui, &sources) : NULL;
    if (rules)
        play_campaign(menus->ui, &(GameRequest){&sources, rules, setup_default(rules, fresh_seed()),
                                                .turns = NONE});
    rules_release(rules);
    ARRAY_FREE(choices);
    content_list_free(&list);
}
