#include "cli/cli.h"
#include "cli/setup_from_options.h"

static int run_export(const CommandLine *command_line)
{
    const char *to = command_line->given[OPTION_TO];
    if (!to)
        return usage_error(command_line,
                           "export needs --to FILE, which ends in .html, .cast or .txt");
    int32_t format = export_format_of(to);
    if (format == NONE)
        return usage_error(command_line,
                           "--to takes a file that ends in .html, .cast or .txt, not '%s'", to);
    if (command_line->given[OPTION_SECONDS] && format != EXPORT_CAST)
        return usage_error(command_line, "--seconds is the length of a .cast, which '%s' is not",
                           to);
    Path data = chosen_data_folder(command_line);
    return ui_export(
        &(ExportRequest){command_line->operands.items[0], to, (ExportFormat)format, data.text,
                         option_value(command_line, OPTION_SECONDS, USUAL_CAST_SECONDS)});
}

const Subcommand EXPORT_COMMAND = {
    .name = "export",
    .operands = "REPLAY",
    .summary = "Turn a replay into a web page, an asciicast or its story.",
    .details = "The ending of --to chooses: .html is one page that needs no network, .cast is the\n"
               "director's cut for asciinema, and .txt is the story as plain text.",
    .options = WITH(DATA) | WITH(TO) | WITH(SECONDS),
    .operand_count = {1, 1},
    .run = run_export};
