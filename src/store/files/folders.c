#include "store/files/folders.h"

#include "base/integer_math.h"

#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* The XDG specification says to ignore a relative path. */
static Path xdg_folder(const char *variable, const char *under_home)
{
    const char *chosen = getenv(variable), *home = getenv("HOME");
    if (chosen && *chosen == '/')
        return path_of("%s/hexreach", chosen);
    if (!home || !*home) {
        const struct passwd *user = getpwuid(getuid());
        home = user ? user->pw_dir : ".";
    }
    return path_of("%s/%s/hexreach", home, under_home);
}

Path state_folder(void)
{
    return xdg_folder("XDG_STATE_HOME", ".local/state");
}

Path config_folder(void)
{
    return xdg_folder("XDG_CONFIG_HOME", ".config");
}

/* Of the running program, with links resolved; "" if it is not known. */
static Path program_folder;

/* The file that a shell would run for this command. An empty entry of PATH is the current folder.
 */
static Path find_command(const char *command)
{
    const char *entry = strchr(command, '/') ? NULL : getenv("PATH");
    while (entry) {
        int length = (int)strcspn(entry, ":");
        Path file = path_of("%.*s%s%s", length, entry, length ? "/" : "", command);
        struct stat status;
        if (stat(file.text, &status) == 0 && S_ISREG(status.st_mode) &&
            access(file.text, X_OK) == 0)
            return file;
        entry = entry[length] ? entry + length + 1 : NULL;
    }
    return path_of("%s", command);
}

void locate_program(const char *command)
{
    Path program;
    if (realpath(find_command(command).text, program.text))
        program_folder = folder_above(program.text);
}

Path data_folder(void)
{
    static const char *const NEAR_PROGRAM[] = {"data", "../share/hexreach"};
    Path found;
    for (int32_t i = 0; *program_folder.text && i < COUNT_OF(NEAR_PROGRAM); i++)
        if (realpath(path_of("%s/%s", program_folder.text, NEAR_PROGRAM[i]).text, found.text) &&
            path_exists(path_of("%s/game.ini", found.text).text))
            return found;
    return path_of("%s", PKGDATADIR);
}
