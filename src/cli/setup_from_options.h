/* From options to the rules and the setup of a game. Each function that returns an int returns 0,
 * or an exit status after saying what is wrong. */
#ifndef HEXREACH_CLI_SETUP_FROM_OPTIONS_H
#define HEXREACH_CLI_SETUP_FROM_OPTIONS_H

#include "bot/bots.h"
#include "cli/options.h"
#include "store/files/atomic_file.h"
#include "ui/entry_points.h"

/* Free it with launch_free(), whatever was returned. */
typedef struct {
    RuleSources sources;
    Arena paths;
    const Rules *rules; /* NULL with --load */
    int32_t warnings;   /* given while loading them */
    GameSetup setup;
    BotOptions bots;
} GameLaunch;

/* That of --data, or the program's own. */
Path chosen_data_folder(const CommandLine *command_line);

/* Each of these three does all that the one before does. */
int launch_find_files(GameLaunch *launch, const CommandLine *command_line);
int launch_load_rules(GameLaunch *launch, const CommandLine *command_line);
/* `seed` and `humans` hold unless an option says otherwise. */
int launch_set_up(GameLaunch *launch, const CommandLine *command_line, uint64_t seed,
                  int32_t humans);
int32_t launch_seat_count(const GameLaunch *launch);
void launch_free(GameLaunch *launch);

/* Whether it is of a whole campaign, and not of one game. */
static inline bool launch_is_campaign(const GameLaunch *launch)
{
    return launch->sources.campaign && !launch->sources.scenario;
}

/* Sets up a game on a fresh seed, and hands it to a screen. */
int launch_on_screen(const CommandLine *command_line, int32_t humans,
                     int (*screen)(const GameRequest *));

#endif
