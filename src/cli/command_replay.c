#include "cli/cli.h"
#include "cli/setup_from_options.h"

static int run_replay(const CommandLine *command_line)
{
    return ui_replay(chosen_data_folder(command_line).text, command_line->operands.items[0]);
}

const Subcommand REPLAY_COMMAND = {
    .name = "replay",
    .operands = "FILE",
    .summary = "View a recorded game.",
    .details = "Every finished run leaves a replay, and --record writes one in sim and watch.",
    .options = WITH(DATA),
    .operand_count = {1, 1},
    .run = run_replay};
