/* The charts of the standings, as SVG. */
#include "ui/export/page_parts.h"
#include "ui/screens/history_chart.h"
#include "ui/screens/standings_screen.h"
#include "ui/widgets/chart_axes.h"

/* In the units of the drawing. The page's script takes the plot's place from its rectangle. */
static const Rect PLOT = {40, 8, 348, 171};
enum { WIDTH = 400, HEIGHT = 200, LEAST_PITCH = 28, LABEL_GAP = 5, LABEL_HEIGHT = 11 };

typedef struct {
    const WatchScreen *viewer;
    Viewpoint viewpoint;
    Range turns;
} Charts;

static double x_of(const Charts *charts, int64_t turn)
{
    return PLOT.x + (double)(turn - charts->turns.low) * PLOT.width /
                        most(1, charts->turns.high - charts->turns.low);
}

static int32_t y_of(const Axis *up, int32_t value)
{
    return PLOT.y + PLOT.height - 1 - axis_cell(up, value);
}

static void add_axes(Text *out, const Charts *charts, const Axis *up, const char *unit)
{
    for (int32_t mark = 0; mark <= up->intervals; mark++) {
        int32_t value = axis_value(up, mark * up->pitch), y = y_of(up, value);
        text_add(out,
                 "<path class=\"rule\" d=\"M%d %dh%d\"/><text x=\"%d\" y=\"%d\" "
                 "text-anchor=\"end\">%d%s</text>",
                 PLOT.x, y, PLOT.width, PLOT.x - LABEL_GAP, y + LABEL_HEIGHT / 3, value, unit);
    }
    Axis along =
        axis_fit((Range){0, charts->turns.high - charts->turns.low}, PLOT.width, 2 * LEAST_PITCH);
    for (int64_t turn = along.step; turn <= charts->turns.high; turn += along.step)
        if (turn >= charts->turns.low)
            text_add(out, "<text x=\"%.0f\" y=\"%d\" text-anchor=\"middle\">%d</text>",
                     x_of(charts, turn), PLOT.y + PLOT.height + LABEL_GAP + LABEL_HEIGHT,
                     (int)turn);
}

static void add_chart(Text *out, const Charts *charts, Statistic measure)
{
    const World *world = charts->viewpoint.world;
    bool is_chance = measure == MEASURE_CHANCE;
    Line title = is_chance ? line_of("Chance of winning") : measure_title(measure);
    Axis up = measure_axis(&charts->viewpoint, measure, PLOT.height, LEAST_PITCH);
    text_add(out,
             "<figure><figcaption>%s</figcaption><svg viewBox=\"0 0 %d %d\" role=\"img\" "
             "aria-label=\"%s, turn by turn\">",
             title.text, WIDTH, HEIGHT, title.text);
    add_axes(out, charts, &up, is_chance ? "%" : "");
    for (CivId civ = 0; civ < barbarians_of(world); civ++) {
        text_add(out, "\n<polyline stroke=\"%s\" points=\"",
                 ink_of(charts->viewer, civ_look(world, civ)).text);
        for (int32_t turn = charts->turns.low; turn <= charts->turns.high;
             turn += 1 + (charts->turns.high - turn) / WIDTH)
            text_add(out, "%.1f,%d ", x_of(charts, turn),
                     y_of(&up, measure_in(&charts->viewpoint, turn, civ, measure)));
        text_add(out, "\"/>");
    }
    text_add(out,
             "\n<path class=\"now\" d=\"M0 %dv%d\"/><rect x=\"%d\" y=\"%d\" width=\"%d\" "
             "height=\"%d\"/></svg></figure>\n",
             PLOT.y, PLOT.height, PLOT.x, PLOT.y, PLOT.width, PLOT.height);
}

void add_charts_html(Text *out, const WatchScreen *viewer)
{
    Charts charts = {viewer, viewer_viewpoint(viewer), timeline_known_turns(viewer->timeline)};
    charts.turns.high =
        least(charts.turns.high, history_turns(charts.viewpoint.history, viewer->world));
    if (charts.viewpoint.chances)
        add_chart(out, &charts, MEASURE_CHANCE);
    for (Statistic measure = 0; measure < MEASURE_COUNT; measure++)
        add_chart(out, &charts, measure);
}
