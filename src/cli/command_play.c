#include "cli/cli.h"
#include "cli/setup_from_options.h"

static int run_play(const CommandLine *command_line)
{
    if (option_value(command_line, OPTION_HUMANS, 1) == 0)
        return usage_error(command_line,
                           "play needs a human seat; 'hexreach watch' shows the AI alone");
    return launch_on_screen(command_line, 1, ui_play);
}

const Subcommand PLAY_COMMAND = {
    .name = "play",
    .operands = "",
    .summary = "Start a run, straight on the map.",
    .details = "The run saves itself, and the title menu continues it. Two or more human\n"
               "seats take turns at one terminal.",
    .options = BOT_OPTIONS | GAME_OPTIONS | WITH(CAMPAIGN) | WITH(PRACTICE),
    .run = run_play};
