/* Setting up a run, or a game to watch. */
#include "store/scores/record.h"
#include "store/scores/setup_by_name.h"
#include "text/victory_text.h"
#include "ui/encyclopedia/encyclopedia.h"
#include "ui/encyclopedia/rule_articles.h"
#include "ui/encyclopedia/run_articles.h"
#include "ui/menus/start_game.h"

#include <inttypes.h>
#include <string.h>

enum {
    SET_START,
    SET_PEOPLE,
    SET_DIFFICULTY,
    SET_OMENS,
    SET_SKILL,
    SET_SIZE,
    SET_MAP,
    SET_CIVS,
    SET_HUMANS,
    SET_ALLIED,
    SET_MODE,
    SET_SEED
};
enum { MAX_PLAYERS = 4, FORM_COLUMNS = 38, PAGE_COLUMNS = 100, PAGE_ROWS = 24, SEED_BYTES = 40 };

static const ScreenHelp SCREEN_HELP = {
    "A new game", IN_MENU | IN_FORM | IN_TOPICS,
    "Choose a setting with {up} and {down}, and change it with {left} and {right}. {accept} starts "
    "the game, but on the seed it lets you type one. The same seed and settings always make the "
    "same world."};

typedef struct {
    const MenuContext *menus;
    const Rules *rules;
    GameSetup setup;
    SkillId skill; /* of every rival */
    bool watching, practice, allied;
    ScoreList scores;
    Form form;
    ListCursor list;
} NewGameMenu;

static void add_setting(NewGameMenu *menu, int32_t field, int32_t index, const char *label,
                        Line value)
{
    ARRAY_PUSH(menu->form, (FormRow){field, index, true, line_of("%s", label), value});
}

/* The rule that a row stands at; its id is NONE if there is none. */
static ArticleId topic_of(const NewGameMenu *menu, int32_t field, int32_t seat)
{
    switch (field) {
    case SET_PEOPLE:
        return (ArticleId){KIND_PEOPLE, menu->setup.peoples[seat]};
    case SET_DIFFICULTY:
        return (ArticleId){KIND_DIFFICULTY, menu->setup.difficulty};
    case SET_SKILL:
        return (ArticleId){KIND_SKILL, menu->skill};
    case SET_SIZE:
        return (ArticleId){KIND_SIZE, menu->setup.size};
    case SET_MAP:
        return (ArticleId){KIND_MAP_TYPE, menu->setup.map};
    default:
        return NO_TOPIC;
    }
}

static void add_rule(NewGameMenu *menu, int32_t field, int32_t seat, const char *label)
{
    ArticleId topic = topic_of(menu, field, seat);
    add_setting(menu, field, seat, label,
                capitalized(topic.id == NONE ? "any" : topic_name(menu->rules, topic)));
}

static void build_form(NewGameMenu *menu)
{
    const GameSetup *setup = &menu->setup;
    menu->form.count = 0;
    ARRAY_PUSH(menu->form,
               (FormRow){SET_START, .label = line_of(menu->watching ? "Watch" : "Start")});
    add_rule(menu, SET_DIFFICULTY, 0, "Difficulty");
    add_rule(menu, SET_SIZE, 0, "Size");
    add_rule(menu, SET_MAP, 0, "Map");
    add_setting(menu, SET_CIVS, 0, "Civilizations", line_of("%d", setup->civs));
    if (!menu->watching) {
        add_setting(menu, SET_MODE, 0, "Mode", line_of(menu->practice ? "Practice" : "One life"));
        add_setting(menu, SET_HUMANS, 0, "Players",
                    line_of("%d%s", setup->humans, setup->humans > 1 ? ", hot seat" : ""));
    }
    if (setup->humans > 1)
        add_setting(menu, SET_ALLIED, 0, "Players are",
                    line_of(menu->allied ? "Allies" : "Rivals"));
    for (CivId seat = 0; seat < setup->humans; seat++)
        add_rule(menu, SET_PEOPLE, seat,
                 setup->humans > 1 ? line_of("People %d", seat + 1).text : "People");
    if (!menu->watching && menu->rules->omens.count > 0)
        add_setting(menu, SET_OMENS, 0, "Omens",
                    setup->omens ? line_of("%d", setup->omens) : line_of("None"));
    add_rule(menu, SET_SKILL, 0, menu->watching ? "Skill" : "Rivals' skill");
    add_setting(menu, SET_SEED, 0, "Seed", line_of("%" PRIu64, setup->seed));
}

static const char *setting_help(const NewGameMenu *menu, int32_t field)
{
    switch (field) {
    case SET_PEOPLE:
        return "A people is drawn by chance. Each has a strength of its own.";
    case SET_CIVS:
        return "How many share the world, and fight over it.";
    case SET_HUMANS:
        return "Two to four people can share this terminal, and take turns at it.";
    case SET_ALLIED:
        return menu->allied ? "They share their sight, and win together."
                            : "Each is on a side of their own, after a peace at the start.";
    case SET_MODE:
        return menu->practice ? "Save and reload as you like. It stays off the score table."
                              : "The run saves itself, and is over when it is lost. It scores.";
    default:
        return "The same seed and settings make the same world. Choose it to type one.";
    }
}

static void write_summary(RichText *rich, const NewGameMenu *menu)
{
    const GameSetup *setup = &menu->setup;
    int32_t turns = menu->rules->sizes.items[setup->size].turns;
    rich_text_paragraph(rich, LOOK_STRONG, "%d civilizations, %d turns, on %d by %d hexes.",
                        setup->civs, turns, setup->width, setup->height);
    rich_text_gap(rich);
    if (menu->watching) {
        rich_text_paragraph(rich, LOOK_PLAIN,
                            "The AI plays every side. You can pause, go back in time, "
                            "ask why, or take one over.");
        return;
    }
    rich_text_paragraph(rich, LOOK_PLAIN, "The ways to win, in %d turns:", turns);
    rich_text_gap(rich);
    EACH (const VictoryRule, victory, menu->rules->victories)
        if (victory->when != WON_BY_GOALS)
            rich_text_fact(
                rich, victory->about.name, "%s",
                *victory->about.description
                    ? victory->about.description
                    : victory_needs_line(menu->rules,
                                         (VictoryId)(victory - menu->rules->victories.items))
                          .text);
}

static int32_t pace_of(const NewGameMenu *menu)
{
    return menu->rules->sizes.items[menu->setup.size].pace;
}

static void write_omens(RichText *rich, const NewGameMenu *menu)
{
    int32_t open = omens_open(&menu->scores, menu->rules), all = menu->rules->omens.count;
    if (menu->setup.omens == 0)
        rich_text_paragraph(rich, LOOK_PLAIN,
                            "Each omen is a hardship on top of those before it, and adds to your "
                            "score.");
    rich_text_paragraph(rich, LOOK_FAINT, "%d of %d are open%s.", open, all,
                        open == all ? ""
                        : open == 0 ? "; a win opens the first"
                                    : line_of("; a win with %d opens the next", open).text);
    rich_text_omens(rich, menu->rules, menu->setup.omens);
}

static void write_setting(RichText *rich, const NewGameMenu *menu, const FormRow *row)
{
    ArticleId topic = topic_of(menu, row->field, row->index);
    rich_text_paragraph(rich, LOOK_TITLE, "%s: %s", row->label.text, row->value.text);
    rich_text_gap(rich);
    if (topic.kind == KIND_PEOPLE && topic.id != NONE) {
        Record record = record_of(&menu->scores, topic_name(menu->rules, topic));
        rich_text_paragraph(rich, LOOK_FAINT, "Your record: %s.", record_line(&record).text);
    }
    if (row->field == SET_OMENS)
        write_omens(rich, menu);
    else if (topic.id == NONE)
        rich_text_paragraph(rich, LOOK_PLAIN, "%s", setting_help(menu, row->field));
    else
        article_write(rich, menu->rules, pace_of(menu), topic);
}

static void draw_new_game_menu(NewGameMenu *menu)
{
    Ui *ui = menu->menus->ui;
    Rect body = ui_page(ui, menu->watching ? "A game to watch" : "New run");
    body = rect_inset(rect_centred(body, PAGE_COLUMNS, PAGE_ROWS), 0, 1);
    build_form(menu);
    form_draw(&menu->form, &menu->list, &ui->canvas, cut_column(&ui->canvas, &body, FORM_COLUMNS),
              true);
    const FormRow *row = &menu->form.items[menu->list.chosen];
    RichText rich = {0};
    if (row->field == SET_START)
        write_summary(&rich, menu);
    else
        write_setting(&rich, menu, row);
    rich_text_show(&rich, &ui->canvas, body);
    DRAW_HINTS(ui, {ACTION_ACCEPT, row->field == SET_SEED ? "type a seed" : "start"},
               {ACTION_DOWN, "settings"}, {only_if(row->steps, ACTION_RIGHT), "change"},
               {ACTION_BACK, NULL}, {ACTION_HELP, NULL});
}

static const DifficultyRule *difficulty_of(const NewGameMenu *menu)
{
    return &menu->rules->difficulties.items[menu->setup.difficulty];
}

static void change_setting(NewGameMenu *menu, const FormRow *row, int32_t step)
{
    const Rules *rules = menu->rules;
    GameSetup *setup = &menu->setup;
    PeopleId *people = &setup->peoples[row->index];
    if (row->field == SET_PEOPLE)
        *people = step_with_wrap(*people + 1, step, rules->peoples.count + 1) - 1;
    else if (row->field == SET_DIFFICULTY)
        setup->difficulty = step_with_wrap(setup->difficulty, step, rules->difficulties.count);
    else if (row->field == SET_OMENS)
        setup->omens = step_with_wrap(setup->omens, step, omens_open(&menu->scores, rules) + 1);
    else if (row->field == SET_SKILL)
        menu->skill = step_with_wrap(menu->skill, step, rules->skills.count);
    else if (row->field == SET_SIZE)
        setup_choose_size(setup, rules, step_with_wrap(setup->size, step, rules->sizes.count));
    else if (row->field == SET_MAP)
        setup->map = step_with_wrap(setup->map, step, rules->map_types.count);
    else if (row->field == SET_CIVS)
        setup->civs = clamp(setup->civs + step, 2, MAX_CIVS);
    else if (row->field == SET_HUMANS)
        setup->humans = step_with_wrap(setup->humans - 1, step, MAX_PLAYERS) + 1;
    else if (row->field == SET_ALLIED)
        menu->allied = !menu->allied;
    else if (row->field == SET_MODE)
        menu->practice = !menu->practice;
    else if (row->field == SET_SEED && setup->seed + (uint64_t)step <= INT64_MAX)
        setup->seed += (uint64_t)step;
    if (row->field == SET_DIFFICULTY)
        menu->skill = difficulty_of(menu)->rival_skill;
    setup->civs = most(setup->civs, setup->humans + menu->allied);
    for (CivId seat = 0; seat < MAX_PLAYERS; seat++) {
        bool human = seat < setup->humans;
        setup->teams[seat] = human && menu->allied && setup->humans > 1 ? 1 : NONE;
        setup->peoples[seat] = human ? setup->peoples[seat] : NONE;
    }
}

static void ask_seed(NewGameMenu *menu)
{
    Line prompt = {"Type a whole number."}, answer = {""};
    while (ask_text(menu->menus->ui, "Seed", prompt.text, &answer, SEED_BYTES) && *answer.text) {
        const char *digits = trim(answer.text);
        uint64_t seed = strtoull(digits, NULL, 10);
        if (!*digits || digits[strspn(digits, "0123456789")]) {
            prompt = line_of("A seed has only digits, such as 7.");
        } else if (seed > INT64_MAX) {
            prompt = line_of("A seed is at most %" PRId64 ".", INT64_MAX);
        } else {
            menu->setup.seed = seed;
            menu->list.chosen = 0;
            return;
        }
    }
}

/* A skill other than the difficulty's is given seat by seat, as --skills would. */
static GameSetup chosen_setup(const NewGameMenu *menu)
{
    const DifficultyRule *difficulty = difficulty_of(menu);
    GameSetup setup = menu->setup;
    for (CivId seat = 0; seat < setup.civs && menu->skill != difficulty->rival_skill; seat++)
        setup.skills[seat] = seat < setup.humans ? difficulty->player_skill : menu->skill;
    return setup;
}

static bool start_new_game(const NewGameMenu *menu)
{
    GameSetup setup = chosen_setup(menu);
    if (!menu->watching)
        return menu_play_game(menu->menus, &menu->menus->sources, menu->rules, &setup,
                              menu->practice ? RUN_PRACTICE : RUN_ONE_LIFE);
    menu_watch_game(menu->menus, &menu->menus->sources, menu->rules, setup);
    return true;
}

void show_new_run(const MenuContext *menus, bool watching)
{
    Ui *ui = menus->ui;
    NewGameMenu menu = {menus, menus->rules, setup_default(menus->rules, fresh_seed()),
                        .watching = watching};
    scores_read(scores_path().text, &menu.scores, &(Line){""});
    menu.setup.humans = !watching;
    menu.skill = difficulty_of(&menu)->rival_skill;
    for (bool done = false; !done && !ui->quitting;) {
        draw_new_game_menu(&menu);
        Input input = screen_wait(ui, &SCREEN_HELP);
        Action action =
            input.item == 0 ? menu_handle(&menu.list, input) : list_handle(&menu.list, input);
        const FormRow *row = &menu.form.items[menu.list.chosen];
        ArticleId topic = topic_of(&menu, row->field, row->index);
        if (action == ACTION_ACCEPT && row->field == SET_SEED)
            ask_seed(&menu);
        else if (action == ACTION_ACCEPT && row->steps && input.action == ACTION_ITEM)
            change_setting(&menu, row, 1);
        else if (action == ACTION_EXPLAIN)
            explain_topic(
                ui, menu.rules, pace_of(&menu), input,
                topic.id != NONE
                    ? topic
                    : concept_topic(row->field == SET_OMENS ? CONCEPT_OMENS : CONCEPT_VICTORY));
        else if (step_of(action))
            change_setting(&menu, row, step_of(action));
        else
            done = action == ACTION_BACK || (action == ACTION_ACCEPT && start_new_game(&menu));
    }
    ARRAY_FREE(menu.form);
    ARRAY_FREE(menu.scores);
}
