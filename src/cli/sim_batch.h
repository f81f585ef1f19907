/* The games of `sim` and `sweep`: one for each of a run of seeds, on several threads. */
#ifndef HEXREACH_CLI_SIM_BATCH_H
#define HEXREACH_CLI_SIM_BATCH_H

#include "cli/balance_figures.h"
#include "cli/setup_from_options.h"
#include "cli/sim_game.h"

typedef struct {
    const GameLaunch *launch;
    SimOptions *plan;
    FILE *events; /* or NULL */
    bool prints_json;
    BalanceReport *balance; /* to add each game to, or NULL */
    ProgressBar *progress;
    int32_t finished; /* as the progress bar counts them */
} SimBatch;

/* Returns 0 if so many games can be played to an end, or else EXIT_USAGE after saying why. */
int sim_check_seeds(const CommandLine *command_line, int32_t games);
void sim_plan_from_options(SimOptions *options, const GameLaunch *launch,
                           const CommandLine *command_line);
/* The game `index` seeds after the first. NULL, and why, if it cannot be set up. */
Match *sim_new_match(const GameLaunch *launch, const SimOptions *options, int32_t index, Line *why);
/* Plays --games on --jobs threads. False after saying why. */
bool sim_batch_play(SimBatch *batch, const CommandLine *command_line);

#endif
