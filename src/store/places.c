#include "store/places.h"

#include "base/number.h"

#include <libgen.h>
#include <pwd.h>
#include <stdlib.h>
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

Path data_folder(void)
{
    static const char *const NEAR_PROGRAM[] = {"data", "../share/hexreach"};
    Path program, found;
    const char *folder = realpath("/proc/self/exe", program.text) ? dirname(program.text) : NULL;
    for (int32_t i = 0; folder && i < COUNT_OF(NEAR_PROGRAM); i++)
        if (realpath(path_of("%s/%s", folder, NEAR_PROGRAM[i]).text, found.text) &&
            path_exists(path_of("%s/game.ini", found.text).text))
            return found;
    return path_of("%s", PKGDATADIR);
}
