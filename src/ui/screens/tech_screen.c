/* The tech tree. */
#include "ui/encyclopedia/encyclopedia.h"
#include "ui/encyclopedia/topics.h"
#include "ui/screens/screens.h"
#include "ui/screens/tech_tree_drawing.h"

#include <string.h>

static const ScreenHelp SCREEN_HELP = {
    "Techs", IN_MENU | IN_SEARCH | IN_TOPICS,
    "Each tech requires those that lead into it from the left; put the cursor on it to light them "
    "all, and to underline those that it leads to. The number beside a tech is how many turns it "
    "would take, with all that it requires.\n\n"
    "Move with the arrows, and press {accept} to make any tech your goal, however distant: you "
    "learn the way there first. Science is stored, so a change of goal wastes none. {search} finds "
    "a tech by its name or by what it unlocks, and {explain} opens its article."};

static void search_for_tech(TechScreen *view)
{
    Line query = {""};
    if (!ask_text(view->ui, "Find a tech", "Its name, or something that it unlocks:", &query,
                  MAX_NAME_BYTES))
        return;
    for (int32_t pass = 0; pass < 2; pass++) {
        EACH_ID (tech, view->tree.order) {
            RichText words = {0};
            if (pass == 0)
                rich_text_topic(&words, view->rules, (ArticleId){KIND_TECH, tech});
            else
                rich_text_unlocks(&words, view->rules, "", tech);
            bool found = strcasestr(text_string(&words.text), query.text);
            rich_text_free(&words);
            if (found) {
                view->chosen = tech;
                return;
            }
        }
    }
    view->notice = line_of("No tech is called or unlocks '%s'.", query.text);
}

static Point step_for(Input input)
{
    enum { PAGE = 3, ALL = MAX_RULES };
    static const Point STEPS[ACTION_COUNT] = {
        [ACTION_UP] = {0, -1},      [ACTION_DOWN] = {0, 1},        [ACTION_LEFT] = {-1, 0},
        [ACTION_RIGHT] = {1, 0},    [ACTION_PAGE_UP] = {-PAGE, 0}, [ACTION_PAGE_DOWN] = {PAGE, 0},
        [ACTION_FIRST] = {-ALL, 0}, [ACTION_LAST] = {ALL, 0}};
    Point step = STEPS[input.action];
    return input.kind == INPUT_WHEEL ? (Point){step.y, 0} : step;
}

/* False to leave. */
static bool handle_input(TechScreen *view, Input input)
{
    view->notice = (Line){""};
    if (input.action == ACTION_ITEM && input.item != view->chosen)
        view->chosen = input.item;
    else if (input.action == ACTION_ITEM || input.action == ACTION_ACCEPT)
        return !issue_order(
            view->viewpoint,
            (Command){COMMAND_RESEARCH, view->viewpoint->viewer, .subject = view->chosen},
            &view->notice);
    else if (input.action == ACTION_SEARCH)
        search_for_tech(view);
    else if (input.action == ACTION_EXPLAIN)
        explain_topic(view->ui, view->rules, world_pace(view->viewpoint->world), input,
                      (ArticleId){KIND_TECH, view->chosen});
    else
        view->chosen = tree_step(&view->tree, view->chosen, step_for(input));
    return input.action != ACTION_BACK;
}

void show_techs(Ui *ui, const Viewpoint *viewpoint)
{
    if (viewpoint->world->rules->techs.count == 0) {
        show_message(ui, "Techs", "These rules have no techs.");
        return;
    }
    TechScreen view = tech_screen_new(ui, viewpoint);
    do
        tech_screen_draw(&view);
    while (handle_input(&view, screen_wait(ui, &SCREEN_HELP)) && !ui->quitting);
    tech_screen_free(&view);
}
