#include "cli/cli.h"
#include "cli/setup_from_options.h"
#include "store/scores/setup_by_name.h"

static int run_edit(const CommandLine *command_line)
{
    if (!*command_line->operands.items[0])
        return usage_error(command_line, "edit needs FILE");
    GameLaunch launch;
    int status = launch_set_up(&launch, command_line, fresh_seed(), 1);
    NewScenario start = {launch.setup, command_line->given[OPTION_SEED] ||
                                           command_line->given[OPTION_MAP] ||
                                           command_line->given[OPTION_CIVS]};
    bool chosen = start.generated || command_line->given[OPTION_SIZE];
    if (status == 0)
        status = ui_edit(&(EditRequest){&launch.sources, launch.rules,
                                        command_line->operands.items[0], chosen ? &start : NULL});
    launch_free(&launch);
    return status;
}

const Subcommand EDIT_COMMAND = {
    .name = "edit",
    .operands = "FILE",
    .summary = "Make or change a scenario, on its map.",
    .details = "A FILE that does not exist starts blank at --size, or from the world that --seed,\n"
               "--map or --civs generate; with none of those, the editor asks. A name with no\n"
               "slash and no .ini is that of a scenario in your own folder.",
    .options = RULE_OPTIONS | WITH(SEED) | WITH(SIZE) | WITH(MAP) | WITH(CIVS),
    .operand_count = {1, 1},
    .run = run_edit};
