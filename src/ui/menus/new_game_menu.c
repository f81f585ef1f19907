/* Setting up a run, or a game to watch. */
#include "store/scores/setup_by_name.h"
#include "ui/encyclopedia/encyclopedia.h"
#include "ui/encyclopedia/rule_articles.h"
#include "ui/menus/start_game.h"

#include <inttypes.h>
#include <string.h>

enum {
    SET_START,
    SET_PEOPLE,
    SET_DIFFICULTY,
    SET_SIZE,
    SET_MAP,
    SET_CIVS,
    SET_HUMANS,
    SET_ALLIED,
    SET_MODE,
    SET_SEED
};
enum { MAX_PLAYERS = 4, FORM_COLUMNS = 38, PAGE_COLUMNS = 100, PAGE_ROWS = 24, SEED_BYTES = 40 };

static const Manual MANUAL = {
    "A new game", IN_MENU | IN_FORM | IN_TOPICS,
    "Choose a setting with {up} and {down}, and change it with {left} and {right}. {accept} starts "
    "the game, but on the seed it lets you type one. The same seed and settings always make the "
    "same world."};

typedef struct {
    const Lobby *lobby;
    const Rules *rules;
    Setup setup;
    bool watching, practice, allied;
    Form form;
    List list;
} Plan;

static void add_setting(Plan *plan, int32_t field, int32_t index, const char *label, Line value)
{
    ARRAY_PUSH(plan->form, (FormRow){field, index, true, line_of("%s", label), value});
}

/* The rule that a row stands at; its id is NONE if there is none. */
static Topic topic_of(const Plan *plan, int32_t field, int32_t seat)
{
    switch (field) {
    case SET_PEOPLE:
        return (Topic){KIND_PEOPLE, plan->setup.peoples[seat]};
    case SET_DIFFICULTY:
        return (Topic){KIND_DIFFICULTY, plan->setup.difficulty};
    case SET_SIZE:
        return (Topic){KIND_SIZE, plan->setup.size};
    case SET_MAP:
        return (Topic){KIND_MAP_TYPE, plan->setup.map};
    default:
        return NO_TOPIC;
    }
}

static void add_rule(Plan *plan, int32_t field, int32_t seat, const char *label)
{
    Topic topic = topic_of(plan, field, seat);
    add_setting(plan, field, seat, label,
                capitalized(topic.id == NONE ? "any" : topic_name(plan->rules, topic)));
}

static void build_form(Plan *plan)
{
    const Setup *setup = &plan->setup;
    plan->form.count = 0;
    ARRAY_PUSH(plan->form,
               (FormRow){SET_START, .label = line_of(plan->watching ? "Watch" : "Start")});
    add_rule(plan, SET_DIFFICULTY, 0, "Difficulty");
    add_rule(plan, SET_SIZE, 0, "Size");
    add_rule(plan, SET_MAP, 0, "Map");
    add_setting(plan, SET_CIVS, 0, "Civilizations", line_of("%d", setup->civs));
    if (!plan->watching) {
        add_setting(plan, SET_MODE, 0, "Mode", line_of(plan->practice ? "Practice" : "One life"));
        add_setting(plan, SET_HUMANS, 0, "Players",
                    line_of("%d%s", setup->humans, setup->humans > 1 ? ", hot seat" : ""));
    }
    if (setup->humans > 1)
        add_setting(plan, SET_ALLIED, 0, "Players are",
                    line_of(plan->allied ? "Allies" : "Rivals"));
    for (CivId seat = 0; seat < setup->humans; seat++)
        add_rule(plan, SET_PEOPLE, seat,
                 setup->humans > 1 ? line_of("People %d", seat + 1).text : "People");
    add_setting(plan, SET_SEED, 0, "Seed", line_of("%" PRIu64, setup->seed));
}

static const char *meaning_of(const Plan *plan, int32_t field)
{
    switch (field) {
    case SET_PEOPLE:
        return "A people is drawn by chance. Each has a strength of its own.";
    case SET_CIVS:
        return "How many share the world, and fight over it.";
    case SET_HUMANS:
        return "Two to four people can share this terminal, and take turns at it.";
    case SET_ALLIED:
        return plan->allied ? "They share their sight, and win together."
                            : "Each is on a side of their own, after a peace at the start.";
    case SET_MODE:
        return plan->practice ? "Save and reload as you like. It stays off the score table."
                              : "The run saves itself, and is over when it is lost. It scores.";
    default:
        return "The same seed and settings make the same world. Choose it to type one.";
    }
}

static void write_summary(Prose *prose, const Plan *plan)
{
    const Setup *setup = &plan->setup;
    int32_t turns = plan->rules->sizes.items[setup->size].turns;
    prose_say(prose, LOOK_STRONG, "%d civilizations, %d turns, on %d by %d hexes.", setup->civs,
              turns, setup->width, setup->height);
    prose_gap(prose);
    if (plan->watching) {
        prose_say(prose, LOOK_PLAIN,
                  "The AI plays every side. You can pause, go back in time, "
                  "ask why, or take one over.");
        return;
    }
    prose_say(prose, LOOK_PLAIN, "There are three ways to win.");
    prose_gap(prose);
    prose_fact(prose, "Conquest", "Take your rivals' capitals.");
    prose_fact(prose, "Beacon", "Research and build this wonder, then defend it.");
    prose_fact(prose, "Endurance", "Hold your capital through the final assault, to turn %d.",
               turns);
}

static int32_t pace_of(const Plan *plan)
{
    return plan->rules->sizes.items[plan->setup.size].pace;
}

static void write_setting(Prose *prose, const Plan *plan, const FormRow *row)
{
    Topic topic = topic_of(plan, row->field, row->index);
    prose_say(prose, LOOK_TITLE, "%s: %s", row->label.text, row->value.text);
    prose_gap(prose);
    if (topic.id == NONE)
        prose_say(prose, LOOK_PLAIN, "%s", meaning_of(plan, row->field));
    else
        article_write(prose, plan->rules, pace_of(plan), topic);
}

static void draw(Plan *plan)
{
    Ui *ui = plan->lobby->ui;
    Rect body = ui_page(ui, plan->watching ? "A game to watch" : "New run");
    body = rect_inset(rect_centred(body, PAGE_COLUMNS, PAGE_ROWS), 0, 1);
    build_form(plan);
    form_draw(&plan->form, &plan->list, &ui->canvas, cut_column(&ui->canvas, &body, FORM_COLUMNS),
              true);
    const FormRow *row = &plan->form.items[plan->list.chosen];
    Prose prose = {0};
    if (row->field == SET_START)
        write_summary(&prose, plan);
    else
        write_setting(&prose, plan, row);
    prose_show(&prose, &ui->canvas, body);
    DRAW_HINTS(ui, {ACTION_ACCEPT, row->field == SET_SEED ? "type a seed" : "start"},
               {ACTION_DOWN, "settings"}, {only_if(row->steps, ACTION_RIGHT), "change"},
               {ACTION_BACK, NULL}, {ACTION_HELP, NULL});
}

static void change(Plan *plan, const FormRow *row, int32_t step)
{
    const Rules *rules = plan->rules;
    Setup *setup = &plan->setup;
    PeopleId *people = &setup->peoples[row->index];
    if (row->field == SET_PEOPLE)
        *people = cycled(*people + 1, step, rules->peoples.count + 1) - 1;
    else if (row->field == SET_DIFFICULTY)
        setup->difficulty = cycled(setup->difficulty, step, rules->difficulties.count);
    else if (row->field == SET_SIZE)
        setup_choose_size(setup, rules, cycled(setup->size, step, rules->sizes.count));
    else if (row->field == SET_MAP)
        setup->map = cycled(setup->map, step, rules->map_types.count);
    else if (row->field == SET_CIVS)
        setup->civs = clamp(setup->civs + step, 2, MAX_CIVS);
    else if (row->field == SET_HUMANS)
        setup->humans = cycled(setup->humans - 1, step, MAX_PLAYERS) + 1;
    else if (row->field == SET_ALLIED)
        plan->allied = !plan->allied;
    else if (row->field == SET_MODE)
        plan->practice = !plan->practice;
    else if (row->field == SET_SEED && setup->seed + (uint64_t)step <= INT64_MAX)
        setup->seed += (uint64_t)step;
    setup->civs = most(setup->civs, setup->humans + plan->allied);
    for (CivId seat = 0; seat < MAX_PLAYERS; seat++) {
        bool human = seat < setup->humans;
        setup->teams[seat] = human && plan->allied && setup->humans > 1 ? 1 : NONE;
        setup->peoples[seat] = human ? setup->peoples[seat] : NONE;
    }
}

static void ask_seed(Plan *plan)
{
    Line prompt = {"Type a whole number."}, answer = {""};
    while (ask_text(plan->lobby->ui, "Seed", prompt.text, &answer, SEED_BYTES) && *answer.text) {
        const char *digits = trim(answer.text);
        uint64_t seed = strtoull(digits, NULL, 10);
        if (!*digits || digits[strspn(digits, "0123456789")]) {
            prompt = line_of("A seed has only digits, such as 7.");
        } else if (seed > INT64_MAX) {
            prompt = line_of("A seed is at most %" PRId64 ".", INT64_MAX);
        } else {
            plan->setup.seed = seed;
            plan->list.chosen = 0;
            return;
        }
    }
}

static bool start(const Plan *plan)
{
    if (!plan->watching)
        return lobby_play(plan->lobby, &plan->lobby->sources, plan->rules, &plan->setup,
                          plan->practice ? RUN_PRACTICE : RUN_ONE_LIFE);
    lobby_watch(plan->lobby, &plan->lobby->sources, plan->rules, plan->setup);
    return true;
}

void show_new_run(const Lobby *lobby, bool watching)
{
    Ui *ui = lobby->ui;
    Plan plan = {lobby, lobby->rules, setup_default(lobby->rules, fresh_seed()),
                 .watching = watching};
    plan.setup.humans = !watching;
    for (bool done = false; !done && !ui->quitting;) {
        draw(&plan);
        Input input = screen_wait(ui, &MANUAL);
        Action action =
            input.item == 0 ? menu_handle(&plan.list, input) : list_handle(&plan.list, input);
        const FormRow *row = &plan.form.items[plan.list.chosen];
        Topic topic = topic_of(&plan, row->field, row->index);
        if (action == ACTION_ACCEPT && row->field == SET_SEED)
            ask_seed(&plan);
        else if (action == ACTION_ACCEPT && row->steps && input.action == ACTION_ITEM)
            change(&plan, row, 1);
        else if (action == ACTION_EXPLAIN)
            explain(ui, plan.rules, pace_of(&plan), input,
                    topic.id == NONE ? concept_topic(CONCEPT_VICTORY) : topic);
        else if (step_of(action))
            change(&plan, row, step_of(action));
        else
            done = action == ACTION_BACK || (action == ACTION_ACCEPT && start(&plan));
    }
    ARRAY_FREE(plan.form);
}
