#include "base/text_table.h"
#include "cli/cli.h"
#include "cli/setup_from_options.h"
#include "store/files/folders.h"
#include "store/files/scenario_and_mod_list.h"

#include <errno.h>
#include <string.h>

static void print_listing(const char *title, ContentList list)
{
    TextTable table = {.alignment = "l"};
    printf("%s:%s\n", title, list.entries.count ? "" : " none");
    EACH (const ContentEntry, entry, list.entries)
        table_row(&table, "%s\t%s\t%s", entry->id, entry->users ? "yours" : "shipped",
                  entry->description);
    table_print(&table, 2);
    content_list_free(&list);
}

static int list_mods_and_scenarios(const CommandLine *command_line)
{
    if (command_line->operands.count > 1)
        return usage_error(command_line, "unexpected argument '%s'",
                           command_line->operands.items[1]);
    Path data = chosen_data_folder(command_line);
    print_listing("Mods, for --mod", list_mods(data.text));
    print_listing("\nScenarios, for --scenario", list_scenarios(data.text));
    print_listing("\nCampaigns, for --campaign", list_campaigns(data.text));
    printf("\nYours go in %s/mods, scenarios and campaigns.\n", config_folder().text);
    return EXIT_SUCCESS;
}

/* A bare name goes among the user's mods. Without .ini, the mod is a folder of one file. */
static Path path_for_new_mod(const char *name)
{
    const char *base = strrchr(name, '/');
    Path place = base ? path_of("%s", name) : path_of("%s/mods/%s", config_folder().text, name);
    if (is_ini_name(base ? base + 1 : name))
        return place;
    return base ? path_of("%s%smod.ini", place.text, base[1] ? "/" : "")
                : path_of("%s.ini", place.text);
}

static int write_new(const Path *path, const Text *template)
{
    Line why;
    if (!folder_make(folder_above(path->text).text, &why))
        return failure("%s", why.text);
    FILE *file = fopen(path->text, "wx");
    if (!file && errno == EEXIST)
        return failure("%s already exists, and is left as it is", path->text);
    if (file && (fputs(text_string(template), file) < 0) + (fclose(file) != 0) == 0)
        return EXIT_SUCCESS;
    int status = failure("cannot write %s: %s", path->text, strerror(errno));
    if (file)
        remove(path->text);
    return status;
}

static int create_new_mod(const CommandLine *command_line)
{
    const char *name =
        command_line->operands.count > 1 ? command_line->operands.items[1] : "my_mod";
    if (!*name || (*name == '.' && !strchr(name, '/')))
        return usage_error(command_line, "a mod's name cannot be empty or start with a dot");
    Text template = {0};
    Line why;
    Path source = path_of("%s/templates/mod.ini", chosen_data_folder(command_line).text);
    Path path = path_for_new_mod(name);
    int status = file_read(source.text, MAX_FILE_BYTES, &template, &why)
                     ? write_new(&path, &template)
                     : failure("%s", why.text);
    text_free(&template);
    if (status != 0)
        return status;
    puts(path.text);
    fflush(stdout);
    Text word = {0};
    add_shell_word(&word, name);
    fprintf(stderr, "Edit that file, then try: hexreach check --mod %s\n", word.bytes);
    text_free(&word);
    return EXIT_SUCCESS;
}

static int run_mod(const CommandLine *command_line)
{
    const char *action = command_line->operands.items[0];
    if (strcmp(action, "list") == 0)
        return list_mods_and_scenarios(command_line);
    if (strcmp(action, "new") == 0)
        return create_new_mod(command_line);
    return usage_error(command_line, "mod takes 'new' or 'list', not '%s'", action);
}

const Subcommand MOD_COMMAND = {
    .name = "mod",
    .operands = "new [NAME] | list",
    .summary = "Start a mod from a commented template, or list mods and scenarios.",
    .details = "'new' puts NAME.ini among your mods and prints its path. A NAME with a / is a\n"
               "path: to a file if it ends in .ini, or else to a folder. Nothing is overwritten.",
    .options = WITH(DATA),
    .operand_count = {1, 2},
    .run = run_mod};
