/* The CPU time of setting up and playing games of masters, from the smallest to the largest.
 * Usage: benchmarks/ai_turns [FIRST_SEED] */
#include "base/timing.h"
#include "support/fixture.h"

#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct {
    int32_t width, height, civs;
    int32_t turns; /* 0 to play to a result */
    int32_t games;
} Trial;

static const Trial TRIALS[] = {{16, 12, 2, 0, 40},  {36, 24, 3, 0, 40},   {48, 32, 4, 0, 40},
                               {80, 52, 8, 80, 10}, {80, 52, 8, 200, 10}, {256, 160, 16, 300, 3}};

typedef struct {
    double set_up, playing, worst; /* ms */
    int32_t turns, cities, groups;
} Cost;

static void time_game(const Rules *rules, const Trial *trial, uint64_t seed, Cost *cost)
{
    GameSetup setup = setup_default(rules, seed);
    setup_choose_extent(&setup, rules, trial->width, trial->height);
    setup.civs = trial->civs;
    setup.humans = 0;
    setup.endless = trial->turns > 0;
    double start = cpu_ms();
    Match *match = match_of(rules, &setup);
    cost->set_up += cpu_ms() - start;
    for (int32_t turn = 1;
         match_status(match) != MATCH_OVER && turn - 1 != (trial->turns ? trial->turns : NONE);
         turn++) {
        start = cpu_ms();
        match_play_until(match, turn);
        double spent = cpu_ms() - start;
        cost->playing += spent;
        cost->worst = spent > cost->worst ? spent : cost->worst;
        cost->turns++;
    }
    cost->cities += match_world(match)->cities.count;
    EACH (const Piece, piece, match_world(match)->pieces)
        cost->groups += piece_is_group(piece);
    match_free(match);
}

/* Returns the CPU time of all children so far, in ms. */
static double run_standard_game(uint64_t seed, struct rusage *used)
{
    pid_t child = fork();
    if (child == 0) {
        if (freopen("/dev/null", "w", stdout))
            execl(BUILD_DIR "/hexreach", "hexreach", "sim", "--humans", "0", "--skills",
                  "master,master,master,master", "--seed",
                  line_of("%llu", (unsigned long long)seed).text, (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) < 0 || status != 0)
        fail_now("hexreach sim failed");
    getrusage(RUSAGE_CHILDREN, used);
    return (double)(used->ru_utime.tv_sec + used->ru_stime.tv_sec) * 1e3 +
           (double)(used->ru_utime.tv_usec + used->ru_stime.tv_usec) / 1e3;
}

/* The real program, from launch to exit. It comes first, since a child starts with this one's
 * memory. */
static void measure_standard_games(uint64_t first)
{
    enum { GAMES = 20 };
    struct rusage used = {0};
    double total = 0, worst = 0;
    for (uint64_t seed = first; seed < first + GAMES; seed++) {
        double spent = run_standard_game(seed, &used) - total;
        total += spent;
        worst = spent > worst ? spent : worst;
    }
    printf("a standard game of masters: mean %.0f ms, most %.0f ms (under 400); "
           "at most %.1f MB (under 20)\n",
           total / GAMES, worst, (double)used.ru_maxrss / 1000);
}

int main(int argc, char **argv)
{
    uint64_t first = argc > 1 ? strtoull(argv[1], NULL, 10) : 1;
    measure_standard_games(first);
    const Rules *rules = rules_with(ALL_MASTERS);
    printf("%-8s %5s %6s %10s %9s %9s %9s %7s %7s\n", "map", "civs", "turns", "set-up ms",
           "game ms", "turn ms", "worst ms", "cities", "groups");
    for (const Trial *trial = TRIALS; trial < TRIALS + COUNT_OF(TRIALS); trial++) {
        Cost cost = {0};
        for (int32_t game = 0; game < trial->games; game++)
            time_game(rules, trial, first + (uint64_t)game, &cost);
        printf("%-8s %5d %6d %10.1f %9.1f %9.3f %9.2f %7d %7d\n",
               line_of("%dx%d", trial->width, trial->height).text, trial->civs,
               cost.turns / trial->games, cost.set_up / trial->games, cost.playing / trial->games,
               cost.playing / cost.turns, cost.worst, cost.cities / trial->games,
               cost.groups / trial->games);
    }
    rules_release(rules);
    return 0;
}
