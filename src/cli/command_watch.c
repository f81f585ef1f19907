#include "cli/cli.h"
#include "cli/setup_from_options.h"

static int run_watch(const CommandLine *command_line)
{
    return launch_on_screen(command_line, 0, ui_watch);
}

const Subcommand WATCH_COMMAND = {
    .name = "watch",
    .operands = "",
    .summary = "Watch the AI play a game on screen.",
    .details = "You can pause, step, look through any side's eyes, ask why a piece did\n"
               "something, reload the INI files and take over a civilization. --record keeps\n"
               "the first game, as far as you watch it.",
    .options = BOT_OPTIONS | GAME_OPTIONS | WITH(PLAYER) | WITH(RECORD),
    .run = run_watch};
