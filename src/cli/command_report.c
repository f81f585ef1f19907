#include "cli/balance_printing.h"
#include "cli/cli.h"
#include "cli/game_sets.h"

static void label_batches(GameSet *set)
{
    EACH (GameBatch, batch, set->batches) {
        const char *rules = json_string_value(batch->rules);
        const char *setup = json_string_value(batch->setup);
        batch->balance.label =
            line_of(" (%s%s; rules %s%s%s)", batch->file, batch->merged ? " and others" : "",
                    rules ? rules : "not given", setup ? "; " : "", setup ? setup : "");
    }
}

/* Sets a batch beside those of its own set-up, or if there are none, beside each. */
static void compare_batch(const GameSet *first, const GameBatch *after)
{
    bool matched = false;
    EACH (const GameBatch, before, first->batches)
        matched |= same_value(before->setup, after->setup);
    EACH (const GameBatch, before, first->batches)
        if ((!matched || same_value(before->setup, after->setup)) && !ferror(stdout)) {
            printf("%s", *after->balance.label.text ? "\n" : "");
            balance_compare(&before->balance, &after->balance);
        }
}

static void print_report(GameSet *first, GameSet *second)
{
    bool mixed = first->batches.count > 1 || second->batches.count > 1;
    if (mixed) {
        puts("Games whose rules or set-ups differ, or may, are kept apart.");
        label_batches(first);
        label_batches(second);
    }
    EACH (const GameBatch, batch, second->batches)
        compare_batch(first, batch);
    if (second->games > 0)
        return;
    EACH (const GameBatch, batch, first->batches) {
        printf("%s", mixed ? "\n" : "");
        balance_print(&batch->balance);
    }
}

static int run_report(const CommandLine *command_line)
{
    ErrorReport report = {0};
    GameSet first = read_games(&command_line->operands,
                               command_line->versus.count ? GAMES_COMPARED : GAMES_ALONE, &report);
    GameSet second = read_games(&command_line->versus, GAMES_VERSUS, &report);
    int status = report.errors ? EXIT_FAILURE : EXIT_SUCCESS;
    print_and_free_report(&report);
    if (status == EXIT_SUCCESS)
        print_report(&first, &second);
    game_set_free(&first);
    game_set_free(&second);
    return status;
}

const Subcommand REPORT_COMMAND = {
    .name = "report",
    .operands = "FILE...",
    .summary = "Make one balance report from the JSON lines of many sims.",
    .details = "Each FILE holds the output of 'hexreach sim --json'; - is standard input. With\n"
               "--versus it pairs the games of two sets by seed, to show what a mod changed.\n"
               "Games of different rules or set-ups are never pooled: each kind gets a report.",
    .options = WITH(VERSUS),
    .operand_count = {1, INT32_MAX},
    .run = run_report};
