/* Standings, the race for each victory, and charts over time. */
#include "ui/screens/standings_screen.h"

#include "game/score.h"
#include "game/victory.h"
#include "text/goal_text.h"
#include "ui/encyclopedia/linked_text.h"
#include "ui/screens/history_chart.h"
#include "ui/screens/screens.h"
#include "ui/screens/victory_roads.h"
#include "view/known.h"

enum { NAME_COLUMNS = 20, ROWS_FOR_A_CHART = 14 };

static const ScreenHelp SCREEN_HELP = {
    "Standings", IN_MENU,
    "Who leads, how near each victory is, and how the game has gone. {left} and {right} go from "
    "page to page.\n\nEveryone's score is made known as each turn ends. A rival's other figures "
    "stay secret, and show as ?, until the game is over."};

int32_t figure_of(const Viewpoint *viewpoint, CivId civ, Statistic measure)
{
    const World *world = viewpoint->world;
    if (world->outcome.over || viewer_knows_secrets_of(world, viewpoint->viewer, civ))
        return statistic_of(world, civ_of(world, civ), measure);
    int32_t turn = least(history_turns(viewpoint->annals, world), world->turn);
    return turn > 0 && measure_is_known(viewpoint, civ, measure)
               ? history_standing(viewpoint->annals, world, turn, civ, measure)
               : SECRET_FIGURE;
}

Ranking rank_realms(const Viewpoint *viewpoint)
{
    Ranking ranking = {0};
    for (CivId civ = 0; civ < barbarians_of(viewpoint->world); civ++) {
        int32_t tier = civ_of(viewpoint->world, civ)->alive + civ_has_won(viewpoint->world, civ);
        int32_t score = most(-1, figure_of(viewpoint, civ, MEASURE_SCORE));
        ARRAY_PUSH(ranking, (Ranked){civ, -(tier * (NUMBER_LIMIT + 2) + score)});
    }
    ranking_sort(&ranking);
    return ranking;
}

void pen_figure(Pen *pen, int32_t columns, Look look, int32_t figure)
{
    if (figure == SECRET_FIGURE)
        pen_column(pen, -columns, LOOK_FAINT, "?");
    else
        pen_column(pen, -columns, look, "%d", figure);
}

static int32_t columns_of(Statistic measure)
{
    return most(8, text_columns(MEASURE_NAMES[measure]) + 2);
}

static void draw_standing(Pen *pen, const Viewpoint *viewpoint, CivId id)
{
    const World *world = viewpoint->world;
    const Civ *civ = civ_of(world, id);
    const char *remark = id == viewpoint->viewer ? " (you)" : "";
    if (!civ->alive || civ_has_won(world, id))
        remark = civ_has_won(world, id) ? " (won)" : " (out)";
    pen_column(pen, NAME_COLUMNS, civ_look(world, id), "%s%s", civ->name, remark);
    for (Statistic measure = 0; measure < MEASURE_COUNT; measure++)
        pen_figure(pen, columns_of(measure), id == viewpoint->viewer ? LOOK_STRONG : LOOK_PLAIN,
                   figure_of(viewpoint, id, measure));
    pen_newline(pen);
}

void draw_standings(Pen *pen, const Viewpoint *viewpoint, int32_t rows)
{
    pen->x = NAME_COLUMNS;
    for (Statistic measure = 0; measure < MEASURE_COUNT; measure++)
        pen_column(pen, -columns_of(measure), LOOK_FAINT, "%s",
                   capitalized(MEASURE_NAMES[measure]).text);
    pen_newline(pen);
    Ranking ranking = rank_realms(viewpoint);
    int32_t listed = ranking.count < rows ? ranking.count : rows - 2;
    for (int32_t place = 0; place < listed; place++)
        draw_standing(pen, viewpoint, ranking.items[place].id);
    if (listed < ranking.count)
        pen_line(pen, LOOK_FAINT, "and %d more, in the charts", ranking.count - listed);
    ARRAY_FREE(ranking);
}

typedef struct {
    const Ui *ui;
    const Viewpoint *viewpoint;
} StandingsPage;

static void draw_summary(const void *context, Pen *pen)
{
    const StandingsPage *summary = context;
    const World *world = summary->viewpoint->world;
    draw_standings(pen, summary->viewpoint, 1 + MAX_CIVS);
    pen_newline(pen);
    pen_heading(pen, "The race");
    for (int32_t goal = 0; goal < world->rules->objectives.count; goal++) {
        if (!objective_is_shown(world, goal, summary->viewpoint->viewer))
            continue;
        pen_flow_keys(pen, summary->ui, LOOK_PLAIN, objective_line(world, goal).text);
        const Person *person = summary->viewpoint->person;
        TaskProgress task = person
                                ? person_knowledge(person)->goals.items[goal]
                                : objective_task_progress(world, goal, summary->viewpoint->viewer);
        pen_wrap(pen, LOOK_FAINT, "  %s",
                 objective_progress_line(world, goal, summary->viewpoint->viewer, task).text);
    }
    RichText rich = {0};
    if (world->setup.endless)
        rich_text_paragraph(&rich, LOOK_PLAIN, "This game is endless: no one wins it.");
    write_victory_roads(&rich, summary->viewpoint, 2);
    rich_text_draw(&rich, pen, NONE);
    rich_text_free(&rich);
}

/* Page 0 is the table, and the others are the measures. */
static void draw_standings_screen(Ui *ui, const Viewpoint *viewpoint, int32_t page,
                                  ScrollState *scroll)
{
    Line titles[MEASURE_COUNT];
    const char *names[MEASURE_COUNT + 1] = {"Standings"};
    for (Statistic measure = 0; measure < MEASURE_COUNT; measure++) {
        titles[measure] = capitalized(MEASURE_NAMES[measure]);
        names[measure + 1] = titles[measure].text;
    }
    Rect body = ui_page(ui, "Standings   Turn %d", viewpoint->world->turn);
    draw_tabs(&ui->canvas, cut_top(&body, 1), names, COUNT_OF(names), page);
    Pen pen = pen_in(&ui->canvas, body);
    canvas_divider(&ui->canvas, cut_top(&body, 1));
    if (page > 1 + MEASURE_SCORE && viewpoint->viewer != NONE && !viewpoint->world->outcome.over)
        pen_right(&pen, LOOK_FAINT, " your rivals' figures are secret until the end");
    if (page == 0) {
        StandingsPage summary = {ui, viewpoint};
        int32_t rows =
            measure_text(limit_to_readable_width(body).width, draw_summary, &summary) + 1;
        Rect table = cut_top(&body, body.height - rows < ROWS_FOR_A_CHART ? body.height : rows);
        scroll_draw(scroll, &ui->canvas, limit_to_readable_width(table), draw_summary, &summary);
    }
    if (body.height > 0)
        draw_chart(&ui->canvas, body, viewpoint, (Statistic)most(0, page - 1), viewpoint->viewer);
    DRAW_HINTS(ui, {ACTION_RIGHT, "next chart"}, {ACTION_BACK, NULL}, {ACTION_HELP, NULL});
}

void show_charts(Ui *ui, const Viewpoint *viewpoint)
{
    ScrollState scroll = {0};
    for (int32_t page = 0; !ui->quitting;) {
        draw_standings_screen(ui, viewpoint, page, &scroll);
        Input input = screen_wait(ui, &SCREEN_HELP);
        if (input.action == ACTION_BACK)
            break;
        if (!tabs_handle(&page, MEASURE_COUNT + 1, input) && !scroll_handle(&scroll, input))
            page = step_with_wrap(page, step_of(input.action), MEASURE_COUNT + 1);
    }
}
