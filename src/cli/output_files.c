#include "cli/output_files.h"

#include "cli/setup_from_options.h"
#include "store/files/folders.h"
#include "store/files/scenario_and_mod_list.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

/* A file or folder that the command reads or writes. */
typedef struct {
    Line user;       /* "--mod", "the backup of --save" */
    OptionId option; /* OPTION_COUNT for an operand or a folder of the game's own */
    Path path;
} FileUse;

typedef ARRAY(FileUse) FileUseList;

typedef enum { HOLDS_OTHER, HOLDS_INI, HOLDS_SAVE, HOLDS_SCORES } FileContents;

bool is_standard_output(const char *path)
{
    return strcmp(path, "-") == 0 || is_open_as(path, STDOUT_FILENO);
}

static bool is_regular(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

static bool starts_as_ini(const char *text)
{
    if (strncmp(text, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0)
        text += strlen(BYTE_ORDER_MARK);
    while (text += strspn(text, " \t\r\n"), *text == ';' || *text == '#')
        text += strcspn(text, "\r\n");
    return *text == '[' && isalpha((unsigned char)text[1 + strspn(text + 1, " \t")]);
}

/* By the file's start alone, so that a damaged, newer or unzipped save counts as one too. */
static FileContents contents_of(const char *path)
{
    gzFile file = is_regular(path) ? gzopen(path, "rb") : NULL;
    if (!file)
        return HOLDS_OTHER;
    char start[1 << 16] = "", kind[8] = "";
    gzread(file, start, sizeof start - 1);
    gzclose(file);
    if (starts_as_ini(start))
        return HOLDS_INI;
    const char *envelope = strstr(start, "\"hexreach\"");
    if (!envelope || sscanf(envelope, "\"hexreach\" : \"%7[a-z]", kind) != 1)
        return HOLDS_OTHER;
    return strcmp(kind, "save") == 0     ? HOLDS_SAVE
           : strcmp(kind, "scores") == 0 ? HOLDS_SCORES
                                         : HOLDS_OTHER;
}

/* Takes `ending` off the path, if it is there. */
static bool strip_suffix(Path *path, const char *ending)
{
    size_t length = strlen(path->text), tail = strlen(ending);
    if (length <= tail || strcmp(path->text + length - tail, ending) != 0)
        return false;
    path->text[length - tail] = '\0';
    return true;
}

/* Whether or not that side file exists yet. */
static bool is_beside_save(Path path, bool backups_count)
{
    bool backup = strip_suffix(&path, ".bak"), reel = strip_suffix(&path, ".reel");
    return (reel || (backup && backups_count)) && contents_of(path.text) == HOLDS_SAVE;
}

/* What must not be replaced by any command, or NULL. */
static const char *protected_kind(const FileUse *output)
{
    Path target = path_resolve(output->path.text);
    FileContents contents = contents_of(target.text);
    bool saving = output->option == OPTION_SAVE;
    bool named_ini =
        is_ini_name(path_name(output->path.text)) || is_ini_name(path_name(target.text));
    if (contents == HOLDS_INI || (named_ini && path_exists(target.text)))
        return "an INI file";
    if (contents == HOLDS_SCORES)
        return "the score table";
    if (contents == HOLDS_SAVE && !saving)
        return "a save";
    if (is_beside_save(output->path, !saving) || is_beside_save(target, !saving))
        return "the backup or the replay of a save";
    return NULL;
}

/* Whether `path` is an INI file of that folder, or would become one. */
static bool is_read_from(const char *folder, const char *path)
{
    DIR *files = opendir(folder);
    if (!files)
        return false;
    Path target = path_resolve(path);
    bool found =
        is_ini_name(path_name(target.text)) && same_file(folder, folder_above(target.text).text);
    for (const struct dirent *file; !found && (file = readdir(files));)
        found = is_ini_name(file->d_name) &&
                same_file(path_of("%s/%s", folder, file->d_name).text, path);
    closedir(files);
    return found;
}

static void add_use(FileUseList *uses, const char *role, OptionId option, const char *path)
{
    Line user = line_of("%s%s%s", role, option < OPTION_COUNT ? "--" : "",
                        option < OPTION_COUNT ? OPTIONS[option].name : "");
    if (path)
        ARRAY_PUSH(*uses, (FileUse){user, option, path_of("%s", path)});
}

/* Each word of the command that names a file, such as the bot's own source. */
static void add_bot_files(FileUseList *uses, const char *command)
{
    static const char BREAKS[] = " \t\n'\";&|<>()";
    while (*(command += strspn(command, BREAKS))) {
        int length = (int)strcspn(command, BREAKS);
        Path word = path_of("%.*s", length, command);
        if (is_regular(word.text))
            add_use(uses, "", OPTION_BOT, word.text);
        command += length;
    }
}

/* A mod or scenario that cannot be found is for the command to report. */
static FileUseList inputs_of(const CommandLine *command_line)
{
    FileUseList inputs = {0};
    Path data = chosen_data_folder(command_line), found;
    Line why;
    const char *scenario = command_line->given[OPTION_SCENARIO];
    add_use(&inputs, "", OPTION_DATA, data.text);
    add_use(&inputs, "your settings", OPTION_COUNT, config_folder().text);
    add_use(&inputs, "", OPTION_LOAD, command_line->given[OPTION_LOAD]);
    if (scenario && find_scenario(data.text, scenario, &found, &why))
        add_use(&inputs, "", OPTION_SCENARIO, found.text);
    EACH (const char *, mod, command_line->mods)
        if (find_mod(data.text, *mod, &found, &why))
            add_use(&inputs, "", OPTION_MOD, found.text);
    EACH (const char *, versus, command_line->versus)
        add_use(&inputs, "", OPTION_VERSUS, *versus);
    for (int32_t seat = 0; seat < MAX_CIVS; seat++)
        add_bot_files(&inputs, command_line->bots[seat] ? command_line->bots[seat] : "");
    for (PageFile file = 0; file < PAGE_FILE_COUNT && command_line->given[OPTION_TO]; file++)
        add_use(&inputs, "the page's template", OPTION_COUNT, page_template(data.text, file).text);
    EACH (const char *, operand, command_line->operands)
        add_use(&inputs, "the input", OPTION_COUNT, *operand);
    return inputs;
}

/* Adds a file that will be written to `uses`, and checks it against those before it. */
static int claim_file(const CommandLine *command_line, FileUseList *uses, const char *role,
                      OptionId option, const char *path)
{
    add_use(uses, role, option, path);
    const FileUse *file = &uses->items[uses->count - 1];
    for (const FileUse *other = uses->items; other < file; other++) {
        bool saved_back = file->option == OPTION_SAVE && other->option == OPTION_LOAD &&
                          same_file(command_line->given[OPTION_SAVE], other->path.text);
        if (!saved_back &&
            (same_file(other->path.text, path) || is_read_from(other->path.text, path)))
            return usage_error(command_line, "%s and %s cannot share the file %s", other->user.text,
                               file->user.text, path);
    }
    if (file->option != OPTION_EVENTS && is_open_as(path, STDOUT_FILENO))
        return usage_error(command_line, "standard output and %s cannot share the file %s",
                           file->user.text, path);
    const char *kind = protected_kind(file);
    return kind ? usage_error(command_line, "%s cannot write %s, which is %s", file->user.text,
                              path, kind)
                : 0;
}

/* So that no game is played for a file that could never be written. */
static int check_writable(OptionId option, const char *path)
{
    Path target = path_resolve(path);
    bool in_place = option == OPTION_EVENTS && path_exists(path);
    if (access(in_place ? path : path_of("%s/.", folder_above(target.text).text).text, W_OK) == 0)
        return 0;
    return failure("%s", path_error_line("write", path, strerror(errno)).text);
}

/* Adds the output's files to `uses`. */
static int check_output(const CommandLine *command_line, OptionId option, FileUseList *uses)
{
    const char *path = command_line->given[option];
    struct stat status;
    if (option == OPTION_EVENTS && is_standard_output(path))
        return 0;
    if (strcmp(path, "-") == 0 || !*path)
        return usage_error(command_line, "--%s needs a file%s", OPTIONS[option].name,
                           *path ? "; only --events takes '-'" : "");
    bool special = stat(path, &status) == 0 && !S_ISREG(status.st_mode);
    if (special && S_ISDIR(status.st_mode))
        return failure("%s", path_error_line("write", path, strerror(EISDIR)).text);
    if (special) /* a pipe, or a device such as /dev/null, has nothing to lose */
        return 0;
    int refusal = claim_file(command_line, uses, "", option, path);
    if (!refusal && option == OPTION_SAVE)
        refusal = claim_file(command_line, uses, "the backup of ", option,
                             backup_of(path_resolve(path).text).text);
    return refusal ? refusal : check_writable(option, path);
}

int outputs_check(const CommandLine *command_line)
{
    FileUseList uses = {0};
    int status = 0;
    for (OptionId id = 0; id < OPTION_COUNT && status == 0; id++) {
        if (!has_option(OUTPUT_OPTIONS, id) || !command_line->given[id])
            continue;
        if (uses.count == 0)
            uses = inputs_of(command_line);
        status = check_output(command_line, id, &uses);
    }
    ARRAY_FREE(uses);
    return status;
}
