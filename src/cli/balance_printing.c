#include "cli/balance_printing.h"

#include "base/text_table.h"
#include "rules/section_kinds.h"

#include <math.h>
#include <string.h>

enum { BAR_WIDTH = 24, LENGTH_BANDS = 8, INDENT = 2 };

const char *const TOPIC_TITLES[TOPIC_COUNT] = {
    [TOPIC_PLAYER] = "Wins of the human seats",
    [TOPIC_VICTORY] = "Victories",
    [TOPIC_DECIDER] = "Goals that won or lost a game",
    [TOPIC_LOST_AT] = "Goals at which the player lost",
    [TOPIC_GOAL_MET] = "Goals met",
    [TOPIC_PEOPLE] = "Wins by people",
    [TOPIC_WARLORD] = "Wins by warlord",
    [TOPIC_SKILL] = "Wins by skill",
    [TOPIC_SEAT] = "Wins by order of play",
    [TOPIC_SKILL_PLACE] = "Mean place by skill or bot",
    [TOPIC_WARLORD_PLACE] = "Mean place by warlord",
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
    double rank;          /* the highest comes first */
    const Change *change; /* in a comparison */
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

/* Seats stay in their order, in which 9 comes before 10; and the lowest place is the best. */
static double rank_of(const BalanceReport *balance, BalanceTopic topic, const char *name)
{
    double value = balance_estimate(balance, topic, name).value;
    return topic == TOPIC_SEAT ? -(double)strlen(name) : topic_is_place(topic) ? -value : value;
}

static void sort_figures(FigureList *figures, const BalanceReport *balance, BalanceTopic topic)
{
    EACH (NamedFigure, figure, *figures)
        figure->rank = rank_of(balance, topic, figure->name);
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

Line value_line(BalanceTopic topic, Estimate estimate)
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
        printf("\n%s\n", TOPIC_TITLES[topic]);
    EACH (const NamedFigure, figure, figures) {
        Estimate share = balance_estimate(balance, topic, figure->name);
        table_row(&table, "%s\t%.0f/%.0f\t%s\t(%.1f-%.1f)\t%s", figure->name, share.sum,
                  share.observations, value_line(topic, share).text, share.low * 100,
                  share.high * 100, bar_line(share.value, 1).text);
    }
    table_print(&table, INDENT);
    ARRAY_FREE(figures);
}

/* An entrant shares the rank of the best whose interval overlaps its own. */
static void print_ranking(const BalanceReport *balance, BalanceTopic topic)
{
    FigureList entrants = figures_of(balance, topic);
    TextTable table = {.alignment = "rlrrl"};
    Estimate above = {.high = -INFINITY};
    for (int32_t i = 0, rank = 0; i < entrants.count && entrants.count > 1; i++) {
        Estimate place = balance_estimate(balance, topic, entrants.items[i].name);
        if (i == 0)
            printf("\nRanking: %s, from 1 for the winner\n",
                   topic == TOPIC_SKILL_PLACE ? "the mean place of each skill or bot"
                                              : "the mean place of each warlord");
        bool apart = i == 0 || place.low > above.high;
        rank = apart ? i + 1 : rank;
        table_row(&table, "%s%d.\t%s\t%.2f", apart ? "" : "=", rank, entrants.items[i].name,
                  place.value);
        if (place.games > 1)
            table_add_cells(&table, "(%.2f-%.2f)", fmax(1, place.low), place.high);
        above = apart ? place : above;
    }
    table_print(&table, INDENT);
    ARRAY_FREE(entrants);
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
        printf("\n%s\n", TOPIC_TITLES[topic]);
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
    print_ranking(balance, TOPIC_SKILL_PLACE);
    print_ranking(balance, TOPIC_WARLORD_PLACE);
    if (balance->unrotated)
        puts("\nEach entrant kept its seat, and seats differ. --rotate gives each a turn in all.");
    print_lengths(balance);
    print_units(balance);
    print_means(balance, TOPIC_WAVES);
    print_means(balance, TOPIC_GOALS);
    print_means(balance, TOPIC_BUILDINGS);
    print_means(balance, TOPIC_EVENTS);
}

Line change_cells(const Change *change)
{
    double scale = topic_is_share(change->topic) ? 100 : 1;
    int places = topic_is_share(change->topic) ? 1 : 2;
    const Estimate *by = &change->difference;
    if (by->games < 2)
        return line_of("\t\t");
    return line_of("%+.*f\t(%+.*f to %+.*f)\t%s", places, by->value * scale, places,
                   by->low * scale, places, by->high * scale,
                   change->clear                 ? "*"
                   : by->low > 0 || by->high < 0 ? "?"
                                                 : "");
}

void print_change_legend(void)
{
    puts("In brackets: the 95% confidence interval of the change. A * marks a change that\n"
         "stands out even among so many figures: chance gives any * to 1 report in 20.\n"
         "A ? marks an interval that leaves out 0, as 1 figure in 20 does by chance.");
}

/* Of the long lists of counts, only those that clearly changed are shown. */
static void print_changes(const ChangeList *changes, const BalanceReport *after, BalanceTopic topic)
{
    FigureList figures = {0};
    EACH (const Change, change, *changes)
        if (change->topic == topic && (change->clear || topic <= TOPIC_ENDING))
            ARRAY_PUSH(figures, (NamedFigure){change->name, 0, change});
    sort_figures(&figures, after, topic);
    TextTable table = {.alignment = "lrrrrl"};
    if (figures.count > 0) {
        printf("\n%s\n", TOPIC_TITLES[topic]);
        table_row(&table, "\tA\tB\tchange");
    }
    EACH (const NamedFigure, figure, figures)
        table_row(&table, "%s\t%s\t%s\t%s", figure->name,
                  value_line(topic, figure->change->before).text,
                  value_line(topic, figure->change->after).text, change_cells(figure->change).text);
    table_print(&table, INDENT);
    ARRAY_FREE(figures);
}

void balance_compare(const BalanceReport *before, const BalanceReport *after)
{
    ChangeList changes = {0};
    int32_t pairs = changes_add(&changes, before, after);
    changes_mark_clear(&changes);
    printf("A: %s\nB: %s\n", games_line(before).text, games_line(after).text);
    if (pairs > 0)
        printf("%s paired by seed. ", count_line(pairs, "game").text);
    else
        printf("No seed is in both; the same seeds would give narrower intervals.\n");
    puts("Counts in a game are listed only with a *.");
    print_change_legend();
    for (BalanceTopic topic = 0; topic < TOPIC_COUNT; topic++)
        print_changes(&changes, after, topic);
    ARRAY_FREE(changes);
}
