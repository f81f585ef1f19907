#include "store/run/daily_run.h"

#include "store/files/folders.h"

#include <fcntl.h>
#include <inttypes.h>
#include <unistd.h>

uint64_t daily_seed(time_t now)
{
    struct tm date;
    gmtime_r(&now, &date);
    return (uint64_t)(date.tm_year + 1900) * 10000 + (uint64_t)(date.tm_mon + 1) * 100 +
           (uint64_t)date.tm_mday;
}

GameSetup daily_setup(const Rules *rules, time_t now)
{
    enum { DAY = 24 * 60 * 60 };
    GameSetup setup = setup_default(rules, daily_seed(now));
    if (rules->twists.count > 0)
        setup_choose_twist(&setup, rules,
                           (TwistId)((uint64_t)(now / DAY) % (uint64_t)rules->twists.count));
    return setup;
}

static Path daily_marker_path(uint64_t seed)
{
    return path_of("%s/dailies/%" PRIu64, state_folder().text, seed);
}

bool daily_was_tried(uint64_t seed)
{
    return path_exists(daily_marker_path(seed).text);
}

/* Of two games that begin at once, only one makes the file. A full disk costs no one their try. */
RunMode daily_claim(uint64_t seed)
{
    Path mark = daily_marker_path(seed);
    Line why;
    folder_make(folder_above(mark.text).text, &why);
    int file = open(mark.text, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (file >= 0)
        close(file);
    return file < 0 && daily_was_tried(seed) ? RUN_ONE_LIFE : RUN_DAILY;
}
