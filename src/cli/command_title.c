#include "cli/cli.h"
#include "cli/setup_from_options.h"

static int run_title(const CommandLine *command_line)
{
    GameLaunch launch;
    int status = launch_find_files(&launch, command_line);
    if (status == 0)
        status = ui_title(&launch.sources);
    launch_free(&launch);
    return status;
}

const Subcommand TITLE_COMMAND = {
    .name = "",
    .operands = "",
    .summary = "A roguelike civilization game on a hex map, in the terminal.",
    .details = "With no command it opens the title menu. Each command has its own --help.",
    .options = RULE_OPTIONS,
    .run = run_title};
