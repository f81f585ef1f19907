#include "ui/screens/history_chart.h"

#include "ui/terminal/connecting_lines.h"
#include "ui/widgets/chart_axes.h"
#include "view/known.h"

enum { VALUE_COLUMNS = 7, NAME_COLUMNS = 12, LEAST_ROW_PITCH = 2, LEAST_COLUMN_PITCH = 6 };

typedef struct {
    Canvas *canvas;
    const Viewpoint *viewpoint;
    Statistic measure;
    int32_t turns;
    Rect plot;
    Axis across, up;
} Chart;

bool measure_is_known(const Viewpoint *viewpoint, CivId civ, Statistic measure)
{
    return measure == MEASURE_SCORE || viewpoint->world->outcome.over ||
           viewer_knows_secrets_of(viewpoint->world, viewpoint->viewer, civ);
}

int32_t measure_in(const Viewpoint *viewpoint, int32_t turn, CivId civ, Statistic measure)
{
    return measure == MEASURE_CHANCE
               ? chance_in(viewpoint->chances, turn, civ)
               : history_standing(viewpoint->history, viewpoint->world, turn, civ, measure);
}

Axis measure_axis(const Viewpoint *viewpoint, Statistic measure, int32_t cells, int32_t least_pitch)
{
    enum { QUARTERS = 4 };
    if (measure == MEASURE_CHANCE && cells > QUARTERS)
        return (Axis){0, 100 / QUARTERS, QUARTERS, (cells - 1) / QUARTERS};
    const World *world = viewpoint->world;
    int32_t turns = least(history_turns(viewpoint->history, world), world->turn);
    Range values = {0, measure == MEASURE_CHANCE ? 100 : 0};
    for (CivId civ = 0; civ < barbarians_of(world); civ++)
        for (int32_t turn = 1; turn <= turns && measure_is_known(viewpoint, civ, measure); turn++) {
            int32_t value = measure_in(viewpoint, turn, civ, measure);
            values = (Range){least(values.low, value), most(values.high, value)};
        }
    return axis_fit(values, cells, least_pitch);
}

static int32_t value_at(const Chart *chart, CivId civ, int32_t turn)
{
    return measure_in(chart->viewpoint, clamp(turn, 1, chart->turns), civ, chart->measure);
}

static int32_t row_of(const Chart *chart, int32_t value)
{
    return chart->plot.y + chart->plot.height - 1 - axis_cell(&chart->up, value);
}

static void draw_axes(const Chart *chart)
{
    Rect plot = chart->plot;
    int32_t floor = plot.y + plot.height;
    canvas_divider(chart->canvas, (Rect){plot.x - 1, plot.y, 1, plot.height});
    canvas_divider(chart->canvas, (Rect){plot.x, floor, plot.width, 1});
    canvas_put(chart->canvas, plot.x - 1, floor, CORNER_BOTTOM_LEFT, LOOK_RULE);
    for (int32_t mark = 0; mark <= chart->up.intervals; mark++) {
        int32_t value = axis_value(&chart->up, mark * chart->up.pitch), y = row_of(chart, value);
        Pen pen = pen_in(chart->canvas, (Rect){plot.x - VALUE_COLUMNS, y, VALUE_COLUMNS - 1, 1});
        pen_right(&pen, LOOK_FAINT, "%d%s", value, chart->measure == MEASURE_CHANCE ? "%" : "");
        canvas_put(chart->canvas, plot.x - 1, y, TEE_LEFT, LOOK_RULE);
    }
    Pen pen = pen_in(chart->canvas, (Rect){plot.x - VALUE_COLUMNS, floor + 1,
                                           VALUE_COLUMNS + plot.width + NAME_COLUMNS, 1});
    pen_print(&pen, LOOK_FAINT, "  turn");
    for (int32_t mark = 1; mark <= chart->across.intervals; mark++) {
        int32_t cell = mark * chart->across.pitch;
        canvas_put(chart->canvas, plot.x + cell, floor, TEE_DOWN, LOOK_RULE);
        pen.x = VALUE_COLUMNS + cell;
        pen_print(&pen, LOOK_FAINT, "%d", axis_value(&chart->across, cell));
    }
}

static void draw_line(const Chart *chart, CivId civ)
{
    ARRAY(Point) points = {0};
    int32_t y = row_of(chart, value_at(chart, civ, 1));
    int32_t end = axis_cell(&chart->across, chart->turns);
    ARRAY_PUSH(points, (Point){chart->plot.x, y});
    for (int32_t cell = 1; cell <= end; cell++) {
        int32_t turn = cell == end ? chart->turns : axis_value(&chart->across, cell);
        int32_t next = row_of(chart, value_at(chart, civ, turn));
        if (next == y)
            continue;
        ARRAY_PUSH(points, (Point){chart->plot.x + cell, y});
        ARRAY_PUSH(points, (Point){chart->plot.x + cell, y = next});
    }
    ARRAY_PUSH(points, (Point){chart->plot.x + end + 1, y});
    Polyline polyline = {chart->canvas, chart->plot, civ_look(chart->viewpoint->world, civ), false};
    polyline_draw(&polyline, points.items, points.count);
    ARRAY_FREE(points);
}

/* The row for one of some names, from the top, whose lines end in the given rows. Names that would
 * crowd one another are centred together on their ends, and no other is moved. */
static int32_t name_row(const int32_t *ends, int32_t count, int32_t name)
{
    int32_t top = INT32_MIN; /* the row of the first name, if all above this one touched */
    for (int32_t first = 0; first <= name; first++) {
        int32_t total = 0, highest = INT32_MAX;
        for (int32_t last = first; last < count; last++) {
            total += ends[last] - last + count;
            int32_t crowd = last - first + 1;
            if (last >= name)
                highest = least(highest, (total + crowd / 2) / crowd - count);
        }
        top = most(top, highest);
    }
    return top + name;
}

/* Each at the end of its line, so that no line is known by colour alone. Where names must spread
 * out, the lines bend to meet them. */
static void draw_names(const Chart *chart)
{
    const World *world = chart->viewpoint->world;
    Ranking ranking = {0};
    for (CivId civ = 0; civ < barbarians_of(world); civ++)
        if (measure_is_known(chart->viewpoint, civ, chart->measure))
            ARRAY_PUSH(ranking, (Ranked){civ, -value_at(chart, civ, chart->turns)});
    ranking_sort(&ranking);
    Rect plot = chart->plot;
    int32_t count = least(ranking.count, plot.height), ends[MAX_CIVS];
    int32_t x = plot.x + axis_cell(&chart->across, chart->turns) + 1;
    for (int32_t i = 0; i < count; i++)
        ends[i] = row_of(chart, -ranking.items[i].rank);
    for (int32_t i = 0; i < count; i++) {
        CivId civ = ranking.items[i].id;
        int32_t y = clamp(name_row(ends, count, i), plot.y + i, plot.y + plot.height - count + i);
        const Point bend[] = {{x, ends[i]}, {x + 1, ends[i]}, {x + 1, y}, {x + 2, y}};
        Rect margin = {x + 1, plot.y, 1, plot.height};
        polyline_draw(&(Polyline){chart->canvas, margin, civ_look(world, civ), true}, bend,
                      COUNT_OF(bend));
        Pen pen = pen_in(chart->canvas, (Rect){x + 2, y, NAME_COLUMNS - 2, 1});
        pen_print(&pen, civ_look(world, civ), "%s", civ_of(world, civ)->name);
    }
    ARRAY_FREE(ranking);
}

void draw_chart(Canvas *canvas, Rect area, const Viewpoint *viewpoint, Statistic measure,
                CivId foremost)
{
    const World *world = viewpoint->world;
    Chart chart = {canvas, viewpoint, measure, history_turns(viewpoint->history, world),
                   .plot = area};
    chart.turns = least(chart.turns, world->turn);
    if (chart.turns == 0) {
        Pen pen = pen_in(canvas, rect_centred(area, area.width, 1));
        pen_centre(&pen, LOOK_FAINT, "The chart begins when the first turn has ended.");
        return;
    }
    cut_left(&chart.plot, VALUE_COLUMNS);
    cut_right(&chart.plot, NAME_COLUMNS);
    cut_bottom(&chart.plot, 2);
    chart.up = measure_axis(viewpoint, measure, chart.plot.height, LEAST_ROW_PITCH);
    chart.across = axis_fit((Range){0, chart.turns}, chart.plot.width, LEAST_COLUMN_PITCH);
    draw_axes(&chart);
    for (CivId civ = 0; civ < barbarians_of(world); civ++)
        if (measure_is_known(viewpoint, civ, measure))
            draw_line(&chart, civ);
    draw_names(&chart);
    if (foremost != NONE && measure_is_known(viewpoint, foremost, measure))
        draw_line(&chart, foremost);
}
