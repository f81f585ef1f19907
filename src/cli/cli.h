/* The command line: each command is a Subcommand in a file of its own. */
#ifndef HEXREACH_CLI_CLI_H
#define HEXREACH_CLI_CLI_H

#include "cli/options.h"

extern const Subcommand TITLE_COMMAND, PLAY_COMMAND, WATCH_COMMAND, SIM_COMMAND, SWEEP_COMMAND,
    REPORT_COMMAND, CHECK_COMMAND, ARENA_COMMAND, MOD_COMMAND, EDIT_COMMAND, REPLAY_COMMAND,
    EXPORT_COMMAND, SCORES_COMMAND;

/* All but the title menu; NULL-terminated. */
extern const Subcommand *const SUBCOMMANDS[];

int cli_main(int argc, char **argv);

#endif
