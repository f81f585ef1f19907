#include "cli/cli.h"

#include "cli/output_files.h"

#include <locale.h>
#include <signal.h>
#include <string.h>

const Subcommand *const SUBCOMMANDS[] = {
    &PLAY_COMMAND,   &WATCH_COMMAND,  &SIM_COMMAND, &SWEEP_COMMAND, &REPORT_COMMAND,
    &CHECK_COMMAND,  &ARENA_COMMAND,  &MOD_COMMAND, &EDIT_COMMAND,  &REPLAY_COMMAND,
    &EXPORT_COMMAND, &SCORES_COMMAND, NULL};

static void print_help(const Subcommand *command)
{
    printf("Usage: %s [OPTION]...%s%s\n", command_title(command).text,
           *command->operands ? " " : "", command->operands);
    if (command == &TITLE_COMMAND)
        puts("  or:  hexreach COMMAND [OPTION]... [ARGUMENT]...");
    printf("%s\n\n%s\n", command->summary, command->details);
    if (command == &TITLE_COMMAND) {
        puts("\nCommands:");
        for (const Subcommand *const *each = SUBCOMMANDS; *each; each++)
            printf("  %-8s%s\n", (*each)->name, (*each)->summary);
    }
    puts("\nOptions:");
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        const Option *option = &OPTIONS[id];
        Line form = line_of("--%s %s", option->name, option->argument ? option->argument : "");
        if (has_option(command->options | COMMON_OPTIONS, id))
            printf("  %-22s%s\n", form.text, option->help);
    }
    puts("\nExit status: 0 for success, 1 for bad data or a failure, 2 for bad usage.\n"
         "The manuals are hexreach(6) and hexreach-data(5).");
}

/* NULL after saying that there is none. */
static const Subcommand *find_command(const char *name)
{
    Suggestion suggestion = {.word = name};
    for (const Subcommand *const *each = SUBCOMMANDS; *each; each++) {
        if (strcmp((*each)->name, name) == 0)
            return *each;
        suggestion_consider(&suggestion, (*each)->name);
    }
    usage_error(&(CommandLine){.command = &TITLE_COMMAND}, "unknown command '%s'%s", name,
                suggestion_line(&suggestion).text);
    return NULL;
}

static int run_command(const Subcommand *command, int argc, char **argv)
{
    CommandLine command_line;
    int status = command_line_parse(&command_line, command, argc, argv);
    if (status == 0 && command_line.given[OPTION_HELP])
        print_help(command);
    else if (status == 0 && command_line.given[OPTION_VERSION])
        puts("hexreach " PACKAGE_VERSION);
    else if (status == 0 && (status = outputs_check(&command_line)) == 0)
        status = command->run(&command_line);
    command_line_free(&command_line);
    return status;
}

static int dispatch(int argc, char **argv)
{
    if (argc < 2 || argv[1][0] == '-')
        return run_command(&TITLE_COMMAND, argc, argv);
    if (strcmp(argv[1], "help") == 0) {
        const Subcommand *topic = argc > 2 ? find_command(argv[2]) : &TITLE_COMMAND;
        if (topic)
            print_help(topic);
        return topic ? EXIT_SUCCESS : EXIT_USAGE;
    }
    const Subcommand *command = find_command(argv[1]);
    return command ? run_command(command, argc - 1, argv + 1) : EXIT_USAGE;
}

int cli_main(int argc, char **argv)
{
    /* Data is UTF-8 in any locale, and tables are aligned by it. The screen sets its own. */
    if (!setlocale(LC_CTYPE, "C.UTF-8"))
        setlocale(LC_CTYPE, "en_US.UTF-8"); /* macOS may lack the first */
    signal(SIGXFSZ, SIG_IGN); /* so that a limit on file size is reported like a full disk */
    int status = dispatch(argc, argv);
    Line why;
    return status != 0 || stream_flush(stdout, NULL, &why) ? status : failure("%s", why.text);
}
