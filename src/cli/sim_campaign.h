/* `sim --campaign`: the AI plays its missions in order, until one is lost. */
#ifndef HEXREACH_CLI_SIM_CAMPAIGN_H
#define HEXREACH_CLI_SIM_CAMPAIGN_H

#include "cli/setup_from_options.h"
#include "cli/sim_game.h"

/* Returns the exit status. `events` may be NULL. */
int sim_campaign(const CommandLine *command_line, const GameLaunch *launch,
                 const SimOptions *options, FILE *events);

#endif
