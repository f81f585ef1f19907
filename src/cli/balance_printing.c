/* Lays out the balance report, and the comparison of two. */
#include "base/text_table.h"
#include "cli/balance_figures.h"
#include "rules/section_kinds.h"

#include <math.h>
#include <string.h>

enum { BAR_WIDTH = 24, LENGTH_BANDS = 8, INDENT = 2 };

static const char *const TITLES[TOPIC_COUNT] = {
    [TOPIC_PLAYER] = "Wins of the human seats",
    [TOPIC_VICTORY] = "Victories",
    [TOPIC_DECIDER] = "Goals that won or lost a game",
    [TOPIC_PEOPLE] = "Wins by people",
    [TOPIC_WARLORD] = "Wins by warlord",
    [TOPIC_SKILL] = "Wins by skill",
    [TOPIC_SEAT] = "Wins by order of play",
    [TOPIC_ENDING] = "At the end of a game",
    [TOPIC_RAISED] = "Soldiers raised in a game",
    [TOPIC_KILLS] = "Kills in a game",
    [TOPIC_LOSSES] = "Losses in a game",
    [TOPIC_WAVES] = "Waves in a game",
    [TOPIC_WAVE_SOLDIERS] = "Soldiers sent in a game",
    [TOPIC_GOALS] = "Barbarian goals chosen in a game",
    [TOPIC_BUILDINGS] = "Buildings built in a game",
    [TOPIC_EVENTS] = "Events in a game",
};

typedef struct {
    const char *name;
    double rank; /* the highest comes first */
} NamedFigure;

typedef ARRAY(NamedFigure) FigureList;

static int compare_figures(const void *left, const void *right)
{
    const NamedFigure *a = left, *b = right;
    return a->rank != b->rank ? (a->rank < b->rank) - (a->rank > b->rank)
                              : strcmp(a->name, b->name);
}

/* Adds the names of a topic's figures that `known` lacks. */
static void add_names(FigureList *figures, const BalanceReport *balance, BalanceTopic topic,
                      json_t *known)
{
    const char *name;
    json_t *sums;
    json_object_foreach(balance->topics[topic], name, sums)
    {
        if (!json_object_get(known, name))
            ARRAY_PUSH(*figures, (NamedFigure){name, 0});
    }
}

/* Seats stay in their order, in which 9 comes before 10. */
static void sort_figures(FigureList *figures, const BalanceReport *balance, BalanceTopic topic)
{
    EACH (NamedFigure, figure, *figures)
        figure->rank = topic == TOPIC_SEAT ? -(double)strlen(figure->name)
                                           : balance_estimate(balance, topic, figure->name).value;
    ARRAY_SORT(*figures, compare_figures);
}

static FigureList figures_of(const BalanceReport *balance, BalanceTopic topic)
{
    FigureList figures = {0};
    add_names(&figures, balance, topic, NULL);
    sort_figures(&figures, balance, topic);
    return figures;
}

static Line bar_line(double value, double full)
{
    Line line = {""};
    if (value > 0 && full > 0)
        memset(line.text, '#', (size_t)lround(fmin(value / full, 1) * BAR_WIDTH));
    return line;
}

static Line value_line(BalanceTopic topic, Estimate estimate)
{
    if (estimate.observations == 0)
        return line_of("-");
    return topic_is_share(topic) ? line_of("%.1f%%", estimate.value * 100)
                                 : line_of("%.2f", estimate.value);
}

static void print_shares(const BalanceReport *balance, BalanceTopic topic)
{
    FigureList figures = figures_of(balance, topic);
    TextTable table = {.alignment = "lrrrl"};
    if (figures.count > 0)
        printf("\n%s\n", TITLES[topic]);
    EACH (const NamedFigure, figure, figures) {
        Estimate share = balance_estimate(balance, topic, figure->name);
        table_row(&table, "%s\t%.0f/%.0f\t%s\t(%.1f-%.1f)\t%s", figure->name, share.sum,
                  share.observations, value_line(topic, share).text, share.low * 100,
                  share.high * 100, bar_line(share.value, 1).text);
    }
    table_print(&table, INDENT);
    ARRAY_FREE(figures);
}

/* The length that this share of the games do not exceed. */
static int32_t game_length_percentile(const BalanceReport *balance, double share)
{
    int32_t turns = 0;
    for (int32_t games = 0;
         (games += balance->lengths.items[turns]) < fmax(1, share * balance->games);)
        turns++;
    return turns;
}

static void print_lengths(const BalanceReport *balance)
{
    int32_t shortest = game_length_percentile(balance, 0),
            longest = game_length_percentile(balance, 1);
    printf("\nGame length: mean %.1f turns, median %d; %.1f cities and %.1f groups at the end\n",
           balance_estimate(balance, TOPIC_ENDING, "turns").value,
           game_length_percentile(balance, 0.5),
           balance_estimate(balance, TOPIC_ENDING, "cities").value,
           balance_estimate(balance, TOPIC_ENDING, "groups").value);
    int32_t band = divide_up(longest - shortest + 1, LENGTH_BANDS);
    TextTable table = {.alignment = "rrl"};
    for (int32_t first = shortest; first <= longest; first += band) {
        int32_t last = least(first + band - 1, longest), games = 0;
        for (int32_t turns = first; turns <= last; turns++)
            games += balance->lengths.items[turns];
        table_row(&table, first == last ? "%d" : "%d-%d", first, last);
        table_add_cells(&table, "%d\t%s", games, bar_line(games, balance->games).text);
    }
    table_print(&table, INDENT);
}

static double mean(const BalanceReport *balance, BalanceTopic topic, const char *name)
{
    return balance_estimate(balance, topic, name).value;
}

static void print_units(const BalanceReport *balance)
{
    FigureList units = {0};
    json_t *listed = json_object();
    for (BalanceTopic topic = TOPIC_RAISED; topic <= TOPIC_LOSSES; topic++) {
        add_names(&units, balance, topic, listed);
        json_object_update(listed, balance->topics[topic]);
    }
    sort_figures(&units, balance, TOPIC_RAISED);
    TextTable table = {.alignment = "lrrrrl"};
    if (units.count > 0) {
        puts("\nUnits: soldiers in a game");
        table_row(&table, "\traised\tkills\tlosses\tkills/loss");
    }
    EACH (const NamedFigure, unit, units) {
        double kills = mean(balance, TOPIC_KILLS, unit->name);
        double losses = mean(balance, TOPIC_LOSSES, unit->name);
        table_row(&table, "%s\t%.1f\t%.1f\t%.1f\t%s\t%s", unit->name, unit->rank, kills, losses,
                  losses > 0 ? line_of("%.2f", kills / losses).text : "-",
                  bar_line(unit->rank, units.items[0].rank).text);
    }
    table_print(&table, INDENT);
    json_decref(listed);
    ARRAY_FREE(units);
}

static void print_means(const BalanceReport *balance, BalanceTopic topic)
{
    FigureList figures = figures_of(balance, topic);
    TextTable table = {.alignment = topic == TOPIC_WAVES ? "lrrl" : "lrl"};
    if (figures.count > 0)
        printf("\n%s\n", TITLES[topic]);
    EACH (const NamedFigure, figure, figures) {
        table_row(&table, "%s\t%.2f", figure->name, figure->rank);
        if (topic == TOPIC_WAVES)
            table_add_cells(&table, "of %.1f soldiers",
                            mean(balance, TOPIC_WAVE_SOLDIERS, figure->name) / figure->rank);
        table_add_cells(&table, "%s", bar_line(figure->rank, figures.items[0].rank).text);
    }
    table_print(&table, INDENT);
    ARRAY_FREE(figures);
}

static Line games_line(const BalanceReport *balance)
{
    return line_of("%d game%s, seeds %" JSON_INTEGER_FORMAT " to %" JSON_INTEGER_FORMAT "%s",
                   balance->games, plural(balance->games), balance->first_seed, balance->last_seed,
                   balance->label.text);
}

void balance_print(const BalanceReport *balance)
{
    printf("%s. In brackets: 95%% confidence intervals.\n", games_line(balance).text);
    for (BalanceTopic topic = 0; topic_is_share(topic); topic++)
        print_shares(balance, topic);
    print_lengths(balance);
    print_units(balance);
    print_means(balance, TOPIC_WAVES);
    print_means(balance, TOPIC_GOALS);
    print_means(balance, TOPIC_BUILDINGS);
    print_means(balance, TOPIC_EVENTS);
}

/* Of the long lists of counts, only those that clearly changed are shown. */
static void compare_topic(const BalanceReport *before, const BalanceReport *after,
                          BalanceTopic topic)
{
    FigureList figures = {0};
    add_names(&figures, before, topic, NULL);
    add_names(&figures, after, topic, before->topics[topic]);
    sort_figures(&figures, after, topic);
    double scale = topic_is_share(topic) ? 100 : 1;
    int places = topic_is_share(topic) ? 1 : 2;
    TextTable table = {.alignment = "lrrrrl"};
    EACH (const NamedFigure, figure, figures) {
        Estimate old = balance_estimate(before, topic, figure->name);
        Estimate new = balance_estimate(after, topic, figure->name);
        Estimate change = estimate_change(old, new);
        bool clear = change.observations > 0 && (change.low > 0 || change.high < 0);
        if (!clear && topic > TOPIC_ENDING)
            continue;
        if (table.cells.count == 0) {
            printf("\n%s\n", TITLES[topic]);
            table_row(&table, "\tA\tB\tchange");
        }
        table_row(&table, "%s\t%s\t%s", figure->name, value_line(topic, old).text,
                  value_line(topic, new).text);
        if (change.observations > 1)
            table_add_cells(&table, "%+.*f\t(%+.*f to %+.*f)\t%s", places, change.value * scale,
                            places, change.low * scale, places, change.high * scale,
                            clear ? "*" : "");
    }
    table_print(&table, INDENT);
    ARRAY_FREE(figures);
}

void balance_compare(const BalanceReport *before, const BalanceReport *after)
{
    printf("A: %s\nB: %s\n", games_line(before).text, games_line(after).text);
    puts("In brackets: the 95% confidence interval of the change. A * marks one that leaves\n"
         "out 0, as 1 in 20 will by chance. Counts in a game are listed only with a *.");
    for (BalanceTopic topic = 0; topic < TOPIC_COUNT; topic++)
        compare_topic(before, after, topic);
}
