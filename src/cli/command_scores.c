#include "base/text_table.h"
#include "cli/cli.h"

#include "store/scores/score_table.h"

#include <inttypes.h>
#include <time.h>

static Line date_of(int64_t seconds)
{
    time_t moment = (time_t)seconds;
    struct tm parts;
    Line date = {"?"};
    if (localtime_r(&moment, &parts))
        strftime(date.text, sizeof date.text, "%Y-%m-%d", &parts);
    return date;
}

static void print_scores(const ScoreList *scores)
{
    TextTable table = {.alignment = "rrlllrrl"};
    table_row(&table, "#\tScore\tDate\tRealm\tDifficulty\tSeed\tTurns\tFate");
    for (int32_t i = 0; i < scores->count; i++) {
        const Score *score = &scores->items[i];
        table_row(&table, "%d\t%d\t%s\t%s\t%s\t%" PRIu64 "\t%d", i + 1, score->points,
                  date_of(score->finished).text, score->civ, score_hardship(score).text,
                  score->recipe.seed, score->turns);
        table_add_cells(&table, "%s%s%s%s%s", score->scenario, *score->scenario ? ": " : "",
                        score->fate, score->mode == RUN_DAILY ? " (daily)" : "",
                        score->modded ? " (modded)" : "");
    }
    table_print(&table, 0);
}

static int run_scores_command(const CommandLine *command_line)
{
    (void)command_line;
    ScoreList scores = {0};
    Line why;
    bool whole = scores_read(scores_path().text, &scores, &why);
    if (scores.count > 0)
        print_scores(&scores);
    else if (whole)
        puts("No scores yet: finish a run to set one.");
    ARRAY_FREE(scores);
    return whole ? EXIT_SUCCESS : failure("%s", why.text);
}

const Subcommand SCORES_COMMAND = {.name = "scores",
                                   .operands = "",
                                   .summary = "Print the score table.",
                                   .details = "Practice runs, and runs that the AI helped with, "
                                              "are not on it.",
                                   .run = run_scores_command};
