/* Standings, the race for each victory, and charts over time. */
#include "ui/screens/standings_screen.h"

#include "game/score_and_beacon.h"
#include "game/story/goals_and_messages.h"
#include "text/goal_text.h"
#include "ui/encyclopedia/linked_text.h"
#include "ui/screens/history_chart.h"
#include "ui/screens/screens.h"
#include "view/known.h"

enum { NAME_COLUMNS = 20, ROWS_FOR_A_CHART = 14 };

static const Manual MANUAL = {
    "Standings", IN_MENU,
    "Who leads, how near each victory is, and how the game has gone. {left} and {right} go from "
    "page to page.\n\nEveryone's score is made known as each turn ends. A rival's other figures "
    "stay secret, and show as ?, until the game is over."};

int32_t figure_of(const Vantage *vantage, CivId civ, Measure measure)
{
    const World *world = vantage->world;
    if (world->outcome.over || viewer_is_privy(world, vantage->viewer, civ))
        return measure_of(world, civ_of(world, civ), measure);
    int32_t turn = least(annals_turns(vantage->annals, world), world->turn);
    return turn > 0 && measure_is_known(vantage, civ, measure)
               ? annals_standing(vantage->annals, world, turn, civ, measure)
               : SECRET_FIGURE;
}

Ranking rank_realms(const Vantage *vantage)
{
    Ranking ranking = {0};
    for (CivId civ = 0; civ < barbarians_of(vantage->world); civ++) {
        int32_t tier = civ_of(vantage->world, civ)->alive + civ_has_won(vantage->world, civ);
        int32_t score = most(-1, figure_of(vantage, civ, MEASURE_SCORE));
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

static int32_t columns_of(Measure measure)
{
    return most(8, text_columns(MEASURE_NAMES[measure]) + 2);
}

static void draw_standing(Pen *pen, const Vantage *vantage, CivId id)
{
    const World *world = vantage->world;
    const Civ *civ = civ_of(world, id);
    const char *remark = id == vantage->viewer ? " (you)" : "";
    if (!civ->alive || civ_has_won(world, id))
        remark = civ_has_won(world, id) ? " (won)" : " (out)";
    pen_column(pen, NAME_COLUMNS, civ_look(world, id), "%s%s", civ->name, remark);
    for (Measure measure = 0; measure < MEASURE_COUNT; measure++)
        pen_figure(pen, columns_of(measure), id == vantage->viewer ? LOOK_STRONG : LOOK_PLAIN,
                   figure_of(vantage, id, measure));
    pen_newline(pen);
}

void draw_standings(Pen *pen, const Vantage *vantage, int32_t rows)
{
    pen->x = NAME_COLUMNS;
    for (Measure measure = 0; measure < MEASURE_COUNT; measure++)
        pen_column(pen, -columns_of(measure), LOOK_FAINT, "%s",
                   capitalized(MEASURE_NAMES[measure]).text);
    pen_newline(pen);
    Ranking ranking = rank_realms(vantage);
    int32_t listed = ranking.count < rows ? ranking.count : rows - 2;
    for (int32_t place = 0; place < listed; place++)
        draw_standing(pen, vantage, ranking.items[place].id);
    if (listed < ranking.count)
        pen_line(pen, LOOK_FAINT, "and %d more, in the charts", ranking.count - listed);
    ARRAY_FREE(ranking);
}

static void write_conquest(Prose *prose, const World *world)
{
    int32_t held[MAX_CIVS + 1] = {0}, capitals = 0;
    EACH (const Civ, civ, world->civs)
        if (civ->capital != NONE) {
            held[city_of(world, civ->capital)->civ]++;
            capitals++;
        }
    prose_label(prose, "Conquest");
    bool taken = false;
    for (CivId civ = 0; civ < barbarians_of(world); civ++)
        if (held[civ] > 1) {
            prose_add(prose, civ_look(world, civ), "%s holds %d of %d capitals. ",
                      civ_of(world, civ)->name, held[civ], capitals);
            taken = true;
        }
    if (!taken)
        prose_add(prose, LOOK_PLAIN, "No capital has been taken.");
}

static void write_beacons(Prose *prose, const World *world)
{
    prose_label(prose, "Beacon");
    bool begun = false;
    EACH (const Civ, civ, world->civs) {
        if (civ->beacon == NONE)
            continue;
        Look look = civ_look(world, id_of_civ(world, civ));
        const char *city = city_of(world, civ->beacon)->name;
        if (civ->beacon_lit)
            prose_add(prose, look, "%s has lit it at %s, and wins in turn %d. ", civ->name, city,
                      beacon_due(world, civ));
        else
            prose_add(prose, look, "%s is building it at %s. ", civ->name, city);
        begun = true;
    }
    if (!begun)
        prose_add(prose, LOOK_PLAIN, "No one is building it.");
}

static void write_race(Prose *prose, const World *world)
{
    if (world->setup.endless) {
        prose_say(prose, LOOK_PLAIN, "This game is endless: no one wins it.");
    } else if (story_allows_usual_victories(world->rules)) {
        write_conquest(prose, world);
        write_beacons(prose, world);
        prose_fact(prose, human_seats(world) ? "Endurance" : "Score", "%s at the end of turn %d.",
                   human_seats(world) ? "Won by holding your capital" : "The best score wins",
                   world->last_turn);
    }
}

typedef struct {
    const Ui *ui;
    const Vantage *vantage;
} Summary;

static void draw_summary(const void *context, Pen *pen)
{
    const Summary *summary = context;
    const World *world = summary->vantage->world;
    draw_standings(pen, summary->vantage, 1 + MAX_CIVS);
    pen_newline(pen);
    pen_heading(pen, "The race");
    for (int32_t goal = 0; goal < world->rules->objectives.count; goal++) {
        if (!objective_is_shown(world, goal, summary->vantage->viewer))
            continue;
        pen_flow_keys(pen, summary->ui, LOOK_PLAIN, objective_line(world, goal).text);
        pen_wrap(pen, LOOK_FAINT, "  %s", objective_progress_line(world, goal).text);
    }
    Prose prose = {0};
    write_race(&prose, world);
    prose_draw(&prose, pen, NONE);
    prose_free(&prose);
}

/* Page 0 is the table, and the others are the measures. */
static void draw(Ui *ui, const Vantage *vantage, int32_t page, Scroll *scroll)
{
    Line titles[MEASURE_COUNT];
    const char *names[MEASURE_COUNT + 1] = {"Standings"};
    for (Measure measure = 0; measure < MEASURE_COUNT; measure++) {
        titles[measure] = capitalized(MEASURE_NAMES[measure]);
        names[measure + 1] = titles[measure].text;
    }
    Rect body = ui_page(ui, "Standings   Turn %d", vantage->world->turn);
    draw_tabs(&ui->canvas, cut_top(&body, 1), names, COUNT_OF(names), page);
    Pen pen = pen_in(&ui->canvas, body);
    canvas_rule(&ui->canvas, cut_top(&body, 1));
    if (page > 1 + MEASURE_SCORE && vantage->viewer != NONE && !vantage->world->outcome.over)
        pen_right(&pen, LOOK_FAINT, " your rivals' figures are secret until the end");
    if (page == 0) {
        Summary summary = {ui, vantage};
        int32_t rows = measure_text(readable(body).width, draw_summary, &summary) + 1;
        Rect table = cut_top(&body, body.height - rows < ROWS_FOR_A_CHART ? body.height : rows);
        scroll_draw(scroll, &ui->canvas, readable(table), draw_summary, &summary);
    }
    if (body.height > 0)
        draw_chart(&ui->canvas, body, vantage, (Measure)most(0, page - 1), vantage->viewer);
    DRAW_HINTS(ui, {ACTION_RIGHT, "next chart"}, {ACTION_BACK, NULL}, {ACTION_HELP, NULL});
}

void show_charts(Ui *ui, const Vantage *vantage)
{
    Scroll scroll = {0};
    for (int32_t page = 0; !ui->quitting;) {
        draw(ui, vantage, page, &scroll);
        Input input = screen_wait(ui, &MANUAL);
        if (input.action == ACTION_BACK)
            break;
        if (!tabs_handle(&page, MEASURE_COUNT + 1, input) && !scroll_handle(&scroll, input))
            page = cycled(page, step_of(input.action), MEASURE_COUNT + 1);
    }
}
