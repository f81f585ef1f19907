/* The CPU time of a turn on 80x52 hexes with 8 civilizations, all novices and all masters, and in
 * Freeciv if freeciv-server is installed. Freeciv takes some minutes over 200 turns.
 * Usage: benchmarks/against_freeciv [TURNS [FIRST_SEED]] */
#include "base/timing.h"
#include "store/files/atomic_file.h"
#include "support/fixture.h"
#include "support/pseudo_terminal.h"

#include <fcntl.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { WIDTH = 80, HEIGHT = 52, CIVS = 8, GAMES = 10, NOBODY = 65534, NOT_INSTALLED = 127 };

typedef struct {
    double ms;
    int32_t turns, cities, pieces;
} Run;

/* The mean of several seeds. Set-up is left out. */
static Run play_hexreach(const Rules *rules, const char *skill, int32_t turns, int32_t first)
{
    Run sum = {0};
    for (int32_t seed = first; seed < first + GAMES; seed++) {
        GameSetup setup = setup_default(rules, (uint64_t)seed);
        setup_choose_extent(&setup, rules, WIDTH, HEIGHT);
        setup.civs = CIVS;
        setup.humans = 0;
        setup.endless = true;
        for (CivId civ = 0; civ < CIVS; civ++)
            setup.skills[civ] = rules_find(rules, KIND_SKILL, skill);
        Match *match = match_of(rules, &setup);
        double start = cpu_ms();
        match_play_until(match, turns);
        sum.ms += cpu_ms() - start;
        sum.turns += match_turns_played(match);
        sum.cities += match_world(match)->cities.count;
        EACH (const Piece, piece, match_world(match)->pieces)
            sum.pieces += piece->tag.serial != 0;
        match_free(match);
    }
    return (Run){sum.ms / GAMES, sum.turns / GAMES, sum.cities / GAMES, sum.pieces / GAMES};
}

/* The Lua logs the turn, cities and units as each turn begins. */
static void write_freeciv_script(const char *folder, int32_t turns, int32_t seed)
{
    Line path = line_of("%s/bench.serv", folder);
    FILE *script = fopen(path.text, "w");
    if (!script)
        fail_now("cannot write %s", path.text);
    fprintf(script,
            "set mapsize XYSIZE\nset xsize %d\nset ysize %d\nset topology WRAPX|HEX\n"
            "set aifill %d\nhard\nset barbarians NORMAL\nset mapseed %d\nset gameseed %d\n"
            "set endturn %d\nset victories \"\"\nset autosaves \"\"\nset minplayers 0\n"
            "set timeout -1\n"
            "lua cmd function tally(turn) local cities, units = 0, 0 "
            "for player in players_iterate() do cities = cities + player:num_cities() "
            "units = units + player:num_units() end "
            "log.normal(\"tally: %%d %%d %%d\", turn, cities, units) end "
            "signal.connect(\"turn_begin\", \"tally\")\nstart\n",
            WIDTH, HEIGHT, CIVS, seed, seed, turns);
    fclose(script);
    chmod(path.text, 0644);
}

/* The server listens on the loopback address alone, and refuses to run as root. */
static _Noreturn void become_freeciv(const char *folder)
{
    int log = open(line_of("%s/log", folder).text, O_WRONLY | O_CREAT | O_TRUNC, 0644);
    if (log < 0 || chdir(folder) || !freopen("/dev/null", "r", stdin) ||
        dup2(log, STDOUT_FILENO) < 0 || dup2(log, STDERR_FILENO) < 0 ||
        (geteuid() == 0 && (chown(".", NOBODY, NOBODY) || setgid(NOBODY) || setuid(NOBODY))))
        _exit(EXIT_FAILURE);
    setenv("HOME", folder, true);
    setenv("LC_ALL", "C.UTF-8", true);
    setenv("PATH", line_of("/usr/games:%s", getenv("PATH") ? getenv("PATH") : "").text, true);
    execlp("freeciv-server", "freeciv-server", "--bind", "127.0.0.1", "--port",
           line_of("%d", 50000 + getpid() % 10000).text, "--Announce", "none", "--exit-on-end",
           "--quitidle", "10", "--read", "bench.serv", (char *)NULL);
    _exit(NOT_INSTALLED);
}

static double children_cpu_ms(void)
{
    struct rusage used;
    getrusage(RUSAGE_CHILDREN, &used);
    return (double)(used.ru_utime.tv_sec + used.ru_stime.tv_sec) * 1e3 +
           (double)(used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1e3;
}

static void read_freeciv_log(const char *folder, Run *run)
{
    Text log = {0};
    Line why;
    if (!file_read(line_of("%s/log", folder).text, 1 << 24, &log, &why))
        fail_now("%s", why.text);
    for (char *at = log.bytes; at && (at = strstr(at, ": tally: "));) {
        run->turns = (int32_t)strtol(at + strlen(": tally: "), &at, 10);
        run->cities = (int32_t)strtol(at, &at, 10);
        run->pieces = (int32_t)strtol(at, &at, 10);
    }
    if (!run->turns || !strstr(text_string(&log), line_of("size %d x %d ", WIDTH, HEIGHT).text))
        fail_now("Freeciv did not play the game that was asked for; see %s/log", folder);
    text_free(&log);
}

/* With its start-up. No turns are played if it is not installed. */
static Run run_freeciv(int32_t turns, int32_t seed)
{
    Line folder = home_new();
    write_freeciv_script(folder.text, turns, seed);
    double start = children_cpu_ms();
    fflush(stdout);
    pid_t child = fork();
    if (child == 0)
        become_freeciv(folder.text);
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) < 0 || !WIFEXITED(status) ||
        (WEXITSTATUS(status) != 0 && WEXITSTATUS(status) != NOT_INSTALLED))
        fail_now("freeciv-server failed; see %s/log", folder.text);
    Run run = {.ms = children_cpu_ms() - start};
    if (WEXITSTATUS(status) == 0)
        read_freeciv_log(folder.text, &run);
    home_remove(folder.text);
    return run;
}

/* A game of one turn is taken off, which leaves out the set-up. */
static Run play_freeciv(int32_t turns, int32_t seed)
{
    Run opening = run_freeciv(1, seed);
    if (!opening.turns)
        return opening;
    Run whole = run_freeciv(turns, seed);
    return (Run){whole.ms - opening.ms, whole.turns - opening.turns, whole.cities, whole.pieces};
}

static void print_run(const char *who, Run run)
{
    printf("%s: %.3f ms a turn; %d cities and %d pieces at the end", who, run.ms / run.turns,
           run.cities, run.pieces);
}

int main(int argc, char **argv)
{
    static const struct {
        const char *skill;
        int32_t target;
    } SIDES[] = {{"novice", 1000}, {"master", 250}};
    int32_t turns = argc > 1 ? most(2, (int32_t)strtol(argv[1], NULL, 10)) : 200;
    int32_t seed = argc > 2 ? most(1, (int32_t)strtol(argv[2], NULL, 10)) : 7001;
    Run freeciv = play_freeciv(turns, seed);
    if (freeciv.turns)
        print_run("Freeciv", freeciv);
    puts(freeciv.turns ? "" : "freeciv-server is not installed, so there is no ratio");
    const Rules *rules = rules_with("");
    for (int32_t i = 0; i < COUNT_OF(SIDES); i++) {
        Run run = play_hexreach(rules, SIDES[i].skill, turns, seed);
        print_run(line_of("all %s", SIDES[i].skill).text, run);
        if (freeciv.turns)
            printf("; %.0f times as fast (%d over 200 turns)",
                   freeciv.ms / freeciv.turns / (run.ms / run.turns), SIDES[i].target);
        puts("");
    }
    rules_release(rules);
    return EXIT_SUCCESS;
}
