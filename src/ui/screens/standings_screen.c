/* Standings, the race for each victory, and charts over time. */
#include "ui/screens/standings_screen.h"

#include "game/score.h"
#include "game/victory.h"
#include "text/goal_text.h"
#include "ui/encyclopedia/linked_text.h"
#include "ui/screens/history_chart.h"
#include "ui/screens/score_parts.h"
#include "ui/screens/screens.h"
#include "ui/screens/victory_roads.h"
#include "view/known.h"

enum { NAME_COLUMNS = 20, CHANCE_COLUMNS = 5, ROWS_FOR_A_CHART = 14 };

const Statistic BRIEF_MEASURES[] = {MEASURE_SCORE, MEASURE_CITIES, MEASURE_SOLDIERS};

static const ScreenHelp SCREEN_HELP = {
    "Standings", IN_MENU,
    "Who leads, how near each victory is, and how the game has gone. {left} and {right} go from "
    "page to page.\n\nEveryone's score is made known as each turn ends. A rival's other figures "
    "stay secret, and show as ?, until the game is over.\n\nA spectator who sees "
    "everything is also given each side's chance of winning, learned from simulated games."};

int32_t figure_of(const Viewpoint *viewpoint, CivId civ, Statistic measure)
{
    const World *world = viewpoint->world;
    int32_t turn = least(history_turns(viewpoint->history, world), world->turn);
    if (measure == MEASURE_CHANCE)
        return measure_in(viewpoint, turn, civ, measure);
    if (world->outcome.over || viewer_knows_secrets_of(world, viewpoint->viewer, civ))
        return statistic_of(world, civ_of(world, civ), measure);
    return turn > 0 && measure_is_known(viewpoint, civ, measure)
               ? history_standing(viewpoint->history, world, turn, civ, measure)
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

static bool shows_chances(const Viewpoint *viewpoint)
{
    return viewpoint->chances && !viewpoint->world->outcome.over;
}

static int32_t name_columns(const Viewpoint *viewpoint)
{
    return NAME_COLUMNS - shows_chances(viewpoint) * CHANCE_COLUMNS;
}

static void draw_standing(Pen *pen, const Viewpoint *viewpoint, CivId id)
{
    const World *world = viewpoint->world;
    const Civ *civ = civ_of(world, id);
    const char *remark = id == viewpoint->viewer ? " (you)" : "";
    if (!civ->alive || civ_has_won(world, id))
        remark = civ_has_won(world, id) ? " (won)" : " (out)";
    pen_column(pen, name_columns(viewpoint), civ_look(world, id), "%s%s", civ->name, remark);
    if (shows_chances(viewpoint))
        pen_column(pen, -CHANCE_COLUMNS, LOOK_STRONG, "%d%%",
                   figure_of(viewpoint, id, MEASURE_CHANCE));
    for (Statistic measure = 0; measure < MEASURE_COUNT; measure++)
        pen_figure(pen, columns_of(measure), id == viewpoint->viewer ? LOOK_STRONG : LOOK_PLAIN,
                   figure_of(viewpoint, id, measure));
    pen_newline(pen);
}

void draw_standings(Pen *pen, const Viewpoint *viewpoint, int32_t rows)
{
    pen->x = name_columns(viewpoint);
    if (shows_chances(viewpoint))
        pen_column(pen, -CHANCE_COLUMNS, LOOK_FAINT, "Win");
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

static void write_names(RichText *rich, const World *world, CivSet civs)
{
    for (CivSet rest = civs; rest; rest &= rest - 1) {
        CivId id = __builtin_ctz(rest);
        rich_text_add(rich, LOOK_PLAIN, "%s",
                      rest == civs        ? ""
                      : rest & (rest - 1) ? ", "
                                          : " and ");
        rich_text_add(rich, civ_look(world, id), "%s", civ_of(world, id)->name);
    }
}

static void write_teams_and_truces(RichText *rich, const World *world)
{
    bool first = true;
    for (CivId id = 0; id < barbarians_of(world); id++) {
        CivSet team = civ_of(world, id)->facts.allies;
        if (team == civ_bit(id) || __builtin_ctz(team) != id)
            continue;
        rich_text_label(rich, first ? "Teams" : " ");
        write_names(rich, world, team);
        first = false;
    }
    first = true;
    EACH (const Truce, truce, world->truces) {
        if (truce->over)
            continue;
        rich_text_label(rich, first ? "Truces" : " ");
        write_names(rich, world, civ_bit(truce->civ) | civ_bit(truce->other));
        rich_text_add(rich, LOOK_PLAIN, ", until turn %d", truce->until);
        if (truce->breaker != NONE)
            rich_text_add(rich, LOOK_WARNING, "; %s has broken it",
                          civ_of(world, truce->breaker)->name);
        first = false;
    }
    rich_text_end(rich);
}

/* A spectator is shown every side's progress toward a goal that is set for all. */
static void draw_goal(Pen *pen, const StandingsPage *summary, int32_t goal)
{
    const Viewpoint *viewpoint = summary->viewpoint;
    const World *world = viewpoint->world;
    bool for_each = viewpoint->viewer == NONE && objective_is_for_every_civ(world, goal);
    pen_flow_keys(pen, summary->ui, LOOK_PLAIN, objective_line(world, goal).text);
    for (CivId id = 0; id < (for_each ? barbarians_of(world) : 1); id++) {
        CivId reader = for_each ? id : viewpoint->viewer;
        TaskProgress task = viewpoint->person
                                ? person_knowledge(viewpoint->person)->goals.items[goal]
                                : objective_task_progress(world, goal, reader);
        if (for_each)
            pen_flow(pen, civ_look(world, id), line_of("  %s", civ_of(world, id)->name).text);
        pen_flow(pen, LOOK_FAINT,
                 line_of("%s%s", for_each ? ": " : "  ",
                         objective_progress_line(world, goal, reader, task).text)
                     .text);
    }
    pen_newline(pen);
}

static void draw_summary(const void *context, Pen *pen)
{
    const StandingsPage *summary = context;
    const Viewpoint *viewpoint = summary->viewpoint;
    const World *world = viewpoint->world;
    draw_standings(pen, viewpoint, 1 + MAX_CIVS);
    pen_newline(pen);
    draw_score_parts(pen, viewpoint);
    pen_newline(pen);
    pen_heading(pen, "The race");
    for (int32_t goal = 0; goal < world->rules->objectives.count; goal++)
        if (objective_is_shown(world, goal, viewpoint->viewer))
            draw_goal(pen, summary, goal);
    RichText rich = {0};
    write_teams_and_truces(&rich, world);
    if (world->setup.endless)
        rich_text_paragraph(&rich, LOOK_PLAIN, "This game is endless: no one wins it.");
    write_victory_roads(&rich, viewpoint, viewpoint->person ? 2 : MAX_CIVS);
    rich_text_draw(&rich, pen, NONE);
    rich_text_free(&rich);
}

void draw_standings_summary(Pen *pen, const Ui *ui, const Viewpoint *viewpoint)
{
    draw_summary(&(StandingsPage){ui, viewpoint}, pen);
}

static int32_t page_count(const Viewpoint *viewpoint)
{
    return 1 + MEASURE_COUNT + (viewpoint->chances != NULL);
}

/* Page 0 is the table, over the first chart. The chances come before the other measures. */
static Statistic measure_of_page(const Viewpoint *viewpoint, int32_t page)
{
    int32_t measure = most(0, page - 1) - (viewpoint->chances != NULL);
    return measure < 0 ? MEASURE_CHANCE : (Statistic)measure;
}

Line measure_title(Statistic measure)
{
    return capitalized(measure == MEASURE_CHANCE ? "chance" : MEASURE_NAMES[measure]);
}

static void draw_standings_screen(Ui *ui, const Viewpoint *viewpoint, int32_t page,
                                  ScrollState *scroll)
{
    Line titles[MEASURE_COUNT + 2];
    const char *names[MEASURE_COUNT + 2] = {"Standings"};
    for (int32_t each = 1; each < page_count(viewpoint); each++) {
        titles[each] = measure_title(measure_of_page(viewpoint, each));
        names[each] = titles[each].text;
    }
    Statistic measure = measure_of_page(viewpoint, page);
    Rect body = ui_page(ui, "Standings   Turn %d", viewpoint->world->turn);
    draw_tabs(&ui->canvas, cut_top(&body, 1), names, page_count(viewpoint), page);
    Pen pen = pen_in(&ui->canvas, body);
    canvas_divider(&ui->canvas, cut_top(&body, 1));
    if (measure != MEASURE_SCORE && viewpoint->viewer != NONE && !viewpoint->world->outcome.over)
        pen_right(&pen, LOOK_FAINT, " your rivals' figures are secret until the end");
    if (page == 0) {
        StandingsPage summary = {ui, viewpoint};
        int32_t rows =
            measure_text(limit_to_readable_width(body).width, draw_summary, &summary) + 1;
        Rect table = cut_top(&body, body.height - rows < ROWS_FOR_A_CHART ? body.height : rows);
        scroll_draw(scroll, &ui->canvas, limit_to_readable_width(table), draw_summary, &summary);
    }
    if (body.height > 0)
        draw_chart(&ui->canvas, body, viewpoint, measure, viewpoint->viewer);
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
        if (!tabs_handle(&page, page_count(viewpoint), input) && !scroll_handle(&scroll, input))
            page = step_with_wrap(page, step_of(input.action), page_count(viewpoint));
    }
}
