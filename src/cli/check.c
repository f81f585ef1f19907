#include "cli/cli.h"
#include "cli/launch.h"
#include "rules/warnings.h"

static void print_dump(const Rules *rules)
{
    Text dump = {0};
    rules_dump(rules, &dump);
    fputs(text_string(&dump), stdout);
    text_free(&dump);
}

static int run_check(const Invocation *call)
{
    Launch launch;
    int status = launch_load_rules(&launch, call);
    if (status == 0) {
        const Document *read = &launch.rules->document;
        Report report = {0};
        warn_of_impossible(launch.rules, &report);
        report_print(&report, stderr);
        if (call->given[OPTION_DUMP])
            print_dump(launch.rules);
        else
            printf(
                "OK: %d sections in %d file%s%s\n", read->sections.count, read->files,
                plural(read->files),
                report.warnings
                    ? line_of(", with %d warning%s", report.warnings, plural(report.warnings)).text
                    : "");
        report_free(&report);
    }
    launch_free(&launch);
    return status;
}

const Subcommand CHECK_COMMAND = {
    .name = "check",
    .operands = "",
    .summary = "Check the data, mods and a scenario for mistakes.",
    .details = "It lists every error with its file and line. Once there are none, it warns of\n"
               "what can never happen; warnings leave the exit status at 0.",
    .options = RULE_OPTIONS | WITH(SCENARIO) | WITH(DUMP),
    .run = run_check};
