#include "cli/cli.h"
#include "cli/setup_from_options.h"
#include "rules/warnings/warnings.h"
#include "store/campaign/campaign.h"
#include "ui/terminal/ui_context.h"

static void print_dump(const Rules *rules)
{
    Text dump = {0};
    rules_dump(rules, &dump);
    fputs(text_string(&dump), stdout);
    text_free(&dump);
}

/* The user's keys and theme keep the game from starting just as its rules do. */
static int check_settings(const CommandLine *command_line)
{
    Ui ui;
    ErrorReport report = {0};
    bool sound = ui_open(&ui, chosen_data_folder(command_line).text, &report);
    ui_close(&ui);
    print_and_free_report(&report);
    return sound ? EXIT_SUCCESS : EXIT_FAILURE;
}

static void print_summary(const IniDocument *read, int32_t warnings)
{
    printf("OK: %d sections in %d file%s", read->sections.count, read->files, plural(read->files));
    if (warnings > 0)
        printf(", with %d warning%s", warnings, plural(warnings));
    putchar('\n');
}

static int check_missions(const GameLaunch *launch)
{
    const CampaignRule *campaign = rules_campaign(launch->rules);
    int32_t errors = 0, warnings = 0;
    for (int32_t place = 0; place < campaign->missions.count; place++) {
        ErrorReport report = {0};
        const Rules *rules = mission_load(&launch->sources, launch->rules, place, NULL, &report);
        if (rules)
            warn_of_impossible(rules, &report);
        errors += report.errors;
        warnings += report.warnings;
        print_and_free_report(&report);
        rules_release(rules);
    }
    if (errors == 0)
        printf("OK: %s%s%s\n", count_line(campaign->missions.count, "mission").text,
               warnings ? ", with " : "", warnings ? count_line(warnings, "warning").text : "");
    return errors ? EXIT_FAILURE : EXIT_SUCCESS;
}

static int run_check(const CommandLine *command_line)
{
    GameLaunch launch;
    int status = launch_load_rules(&launch, command_line);
    if (!command_line->given[OPTION_DUMP] && check_settings(command_line) != EXIT_SUCCESS)
        status = EXIT_FAILURE;
    if (status == 0 && launch_is_campaign(&launch) && !command_line->given[OPTION_DUMP]) {
        status = check_missions(&launch);
    } else if (status == 0) {
        ErrorReport report = {0};
        warn_of_impossible(launch.rules, &report);
        int32_t warnings = launch.warnings + report.warnings;
        print_and_free_report(&report);
        if (command_line->given[OPTION_DUMP])
            print_dump(launch.rules);
        else
            print_summary(&launch.rules->document, warnings);
    }
    launch_free(&launch);
    return status;
}

const Subcommand CHECK_COMMAND = {
    .name = "check",
    .operands = "",
    .summary = "Check the data, mods, a scenario and your settings for mistakes.",
    .details = "It lists every error with its file and line. Once there are none, it warns of\n"
               "what can never happen; warnings leave the exit status at 0.",
    .options = RULE_OPTIONS | WITH(SCENARIO) | WITH(CAMPAIGN) | WITH(DUMP),
    .run = run_check};
