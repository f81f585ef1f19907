#include "cli/sweep_curves.h"

#include "base/integer_math.h"
#include "base/text_table.h"
#include "cli/balance_printing.h"

#include <math.h>
#include <string.h>

enum { AXIS_WIDTH = 31, MAX_FURTHER_CURVES = 5, INDENT = 2 };

typedef struct {
    const SweepPoint *points;
    int32_t count;
    ChangeList changes; /* from the first point to each of the others in turn */
    IdList ends;        /* by point: where its changes end in that list */
    json_t *drawn;      /* the titles of the curves so far */
} Sweep;

static const Change *change_at(const Sweep *sweep, int32_t point, BalanceTopic topic,
                               const char *name)
{
    for (int32_t i = point ? sweep->ends.items[point - 1] : 0; i < sweep->ends.items[point]; i++)
        if (sweep->changes.items[i].topic == topic && !strcmp(sweep->changes.items[i].name, name))
            return &sweep->changes.items[i];
    return NULL;
}

static int32_t axis_column(double value, double low, double high)
{
    double along = high > low ? (value - low) / (high - low) : 0.5;
    return (int32_t)lround(fmin(1, fmax(0, along)) * (AXIS_WIDTH - 1));
}

/* "|   ---o---   |": the value and its interval. */
static Line whisker_line(Estimate estimate, double low, double high)
{
    Line line = line_of("|%*s|", AXIS_WIDTH, "");
    if (estimate.games == 0)
        return line;
    for (int32_t column = axis_column(estimate.low, low, high);
         column <= axis_column(estimate.high, low, high); column++)
        line.text[1 + column] = '-';
    line.text[1 + axis_column(estimate.value, low, high)] = 'o';
    return line;
}

/* False if no game has the figure, or its curve has been drawn. */
static bool print_curve(Sweep *sweep, BalanceTopic topic, const char *name)
{
    Line title = line_of("%s: %s", TOPIC_TITLES[topic], name);
    double low = INFINITY, high = -INFINITY;
    for (int32_t i = 0; i < sweep->count; i++) {
        Estimate at = balance_estimate(sweep->points[i].games, topic, name);
        low = at.games > 0 ? fmin(low, isfinite(at.low) ? at.low : at.value) : low;
        high = at.games > 0 ? fmax(high, isfinite(at.high) ? at.high : at.value) : high;
    }
    if (low > high || json_object_get(sweep->drawn, title.text))
        return false;
    json_object_set_new(sweep->drawn, title.text, json_true());
    low = fmax(0, low);
    printf("\n%s\n", title.text);
    TextTable table = {.alignment = "lrlrrl"};
    Line left = value_line(topic, (Estimate){1, 1, .value = low});
    table_row(&table, "\t\t%s%*s\tchange", left.text, AXIS_WIDTH + 2 - (int)strlen(left.text),
              value_line(topic, (Estimate){1, 1, .value = high}).text);
    for (int32_t i = 0; i < sweep->count; i++) {
        Estimate at = balance_estimate(sweep->points[i].games, topic, name);
        const Change *change = change_at(sweep, i, topic, name);
        table_row(&table, "%s\t%s\t%s\t%s", sweep->points[i].value, value_line(topic, at).text,
                  whisker_line(at, low, high).text, change ? change_cells(change).text : "");
    }
    table_print(&table, INDENT);
    return true;
}

static int compare_by_chance(const void *left, const void *right)
{
    const Change *a = left, *b = right;
    if (a->by_chance != b->by_chance)
        return a->by_chance < b->by_chance ? -1 : 1;
    return a->topic != b->topic ? compare_numbers(a->topic, b->topic) : strcmp(a->name, b->name);
}

static void print_clearest_curves(Sweep *sweep)
{
    ChangeList clear = {0};
    EACH (const Change, change, sweep->changes)
        if (change->clear)
            ARRAY_PUSH(clear, *change);
    ARRAY_SORT(clear, compare_by_chance);
    int32_t printed = 0;
    EACH (const Change, change, clear)
        printed += printed < MAX_FURTHER_CURVES && print_curve(sweep, change->topic, change->name);
    if (clear.count == 0 && sweep->count > 1)
        puts("\nNo figure clearly moved.");
    ARRAY_FREE(clear);
}

void sweep_print_curves(const char *key, const SweepPoint *points, int32_t count)
{
    Sweep sweep = {points, count, .drawn = json_object()};
    int32_t games = 0;
    for (int32_t i = 0; i < count; i++) {
        if (i > 0)
            changes_add(&sweep.changes, points[0].games, points[i].games);
        ARRAY_PUSH(sweep.ends, sweep.changes.count);
        games += points[i].games->games;
    }
    changes_mark_clear(&sweep.changes);
    printf("%s: %s over %s.\nEach o is a value, within its 95%% interval. Changes are from %s, "
           "paired by seed.\n",
           key, count_line(games, "game").text, count_line(count, "value").text, points[0].value);
    print_change_legend();
    print_curve(&sweep, TOPIC_PLAYER, "player");
    print_curve(&sweep, TOPIC_ENDING, "turns");
    print_clearest_curves(&sweep);
    ARRAY_FREE(sweep.changes);
    ARRAY_FREE(sweep.ends);
    json_decref(sweep.drawn);
}
