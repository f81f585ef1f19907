/* How the CPU time of the real program grows with ten times the groups, or ten times the turns. It
 * fails if any job costs more than fifteen times as much. */
#include "support/pseudo_terminal.h"

#include <stdio.h>
#include <sys/resource.h>

enum { FEW = 800, MANY = 8000, MOST_GROWTH = 15, TRIES = 2 };

/* Two realms in opposite corners of the largest map, with their groups in rows along the top. */
static void write_crowd(const char *home, int32_t groups)
{
    enum { ROW = 120 };
    Text ini = {0};
    text_add(&ini, NO_CAMPS "[scenario]\nturns = 100\n[map]\n");
    for (int32_t y = 0; y < MAX_MAP_HEIGHT; y++)
        for (int32_t x = 0; x < MAX_MAP_WIDTH; x++)
            text_add(&ini, "%s.%s", x == 0 ? "row = " : "", x == MAX_MAP_WIDTH - 1 ? "\n" : "");
    text_add(&ini,
             "[civ west]\ncontrol = human\ngold = 100000\n[city alder]\nciv = west\nat = 0,0\n"
             "[civ east]\ngold = 100000\n[city karth]\nciv = east\nat = %d,%d\n",
             MAX_MAP_WIDTH - 1, MAX_MAP_HEIGHT - 1);
    for (int32_t i = 0; i < groups; i++)
        text_add(&ini, "[group g%d]\nciv = %s\nunit = warrior\nat = %d,%d\n", i,
                 i % 2 ? "east" : "west", i / 2 % ROW + i % 2 * (MAX_MAP_WIDTH - ROW),
                 1 + i / 2 / ROW);
    home_write(home, "crowd.ini", text_string(&ini));
    text_free(&ini);
}

static double children_ms(void)
{
    struct rusage used;
    getrusage(RUSAGE_CHILDREN, &used);
    return 1e3 * (double)(used.ru_utime.tv_sec + used.ru_stime.tv_sec) +
           1e-3 * (double)(used.ru_utime.tv_usec + used.ru_stime.tv_usec);
}

typedef struct {
    const char *name;
    const char *const *arguments;
    const char *keys; /* typed on play's first screen; NULL for a command with no screen */
} Trial;

static double cost_of(const Trial *trial, const char *home)
{
    double best = 0;
    for (int32_t i = 0; i < TRIES; i++) {
        double start = children_ms();
        Terminal *terminal =
            terminal_start((TerminalOptions){.arguments = trial->arguments, .home = home});
        if (trial->keys) {
            terminal_await(terminal, "? help");
            terminal_press(terminal, trial->keys);
            if (*trial->keys)
                terminal_await(terminal, "Turn 2");
            terminal_hang_up(terminal);
        }
        int status = terminal_await_exit(terminal);
        if (!trial->keys && status != 0)
            fail_now("%s failed", trial->name);
        terminal_free(terminal);
        double spent = children_ms() - start;
        best = i == 0 || spent < best ? spent : best;
    }
    return best;
}

static bool report(const char *name, double small, double large)
{
    printf("%-32s %9.0f %9.0f %7.1f\n", name, small, large, large / small);
    return large <= MOST_GROWTH * small;
}

#define CROWD "--scenario", "crowd.ini"

int main(void)
{
    const Trial trials[] = {
        {"check", WORDS("check", CROWD)},
        {"sim, 5 turns", WORDS("sim", CROWD, "--turns", "5")},
        {"sim, 50 turns", WORDS("sim", CROWD, "--turns", "50")},
        {"sim, a turn and a save", WORDS("sim", CROWD, "--turns", "1", "--save", "crowd.save")},
        {"play, from that save", WORDS("play", "--load", "crowd.save"), ""},
        {"play, the first screen", WORDS("play", CROWD), ""},
        {"play, ending a turn", WORDS("play", CROWD), "ee"},
    };
    Line few = home_new(), many = home_new();
    write_crowd(few.text, FEW);
    write_crowd(many.text, MANY);
    printf("%-32s %9s %9s %7s\n", "800 groups, then 8,000", "ms", "ms", "growth");
    double small[COUNT_OF(trials)], large[COUNT_OF(trials)];
    bool within = true;
    for (int32_t i = 0; i < COUNT_OF(trials); i++) {
        small[i] = cost_of(&trials[i], few.text);
        large[i] = cost_of(&trials[i], many.text);
        within &= report(trials[i].name, small[i], large[i]);
    }
    within &= report("5 turns, then 50: 800 groups", small[1], small[2]);
    within &= report("5 turns, then 50: 8,000 groups", large[1], large[2]);
    home_remove(few.text);
    home_remove(many.text);
    return within ? EXIT_SUCCESS : EXIT_FAILURE;
}
