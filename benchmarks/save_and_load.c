/* benchmarks/save_and_load [SEED [REPEATS]]: the median CPU time of saving and loading games at
 * turn 110. */
#include "base/timing.h"
#include "support/save_round_trips.h"
#include "support/temp_home.h"

#include <sys/stat.h>

enum { LATE_TURN = 110 };

static int32_t microseconds_since(double start)
{
    return (int32_t)((cpu_ms() - start) * 1000);
}

static void print_median(const char *what, const char *game, IdList *times, int32_t target_ms)
{
    id_list_sort(times);
    int32_t median = times->items ? times->items[times->count / 2] : 0;
    printf("%s a late %s game: %.2f ms (under %d)\n", what, game, median / 1000.0, target_ms);
    ARRAY_FREE(*times);
}

static void measure(const char *game, const Rules *rules, GameSetup setup, int32_t repeats,
                    int32_t target_ms)
{
    setup.endless = true;
    Fixture *fixture = fixture_of(rules, &setup);
    match_play_until(fixture->match, LATE_TURN);
    Run *run = run_begin(RUN_PRACTICE, false);
    IdList saves = {0}, loads = {0}, handovers = {0};
    Line why;
    for (int32_t i = 0; i < repeats; i++) {
        double start = cpu_ms();
        bool saved = save_write("bench.save", fixture->match, NULL, &why);
        ARRAY_PUSH(saves, microseconds_since(start));

        start = cpu_ms();
        Match *loaded = saved ? save_read("bench.save", NULL, &why) : NULL;
        ARRAY_PUSH(loads, microseconds_since(start));

        start = cpu_ms();
        run_save(run, fixture->match, NULL);
        ARRAY_PUSH(handovers, microseconds_since(start));
        if (!loaded || !run_flush(run, &why))
            fail_now("%s", why.text);
        match_free(loaded);
    }
    print_median("saving", game, &saves, target_ms);
    print_median("loading", game, &loads, target_ms);
    print_median("a key's wait for the autosave of", game, &handovers, 5);
    struct stat status = {0};
    stat("bench.save", &status);
    printf("size of the save of a late %s game: %.1f kB\n", game, (double)status.st_size / 1000);
    run_close(run);
    fixture_free(fixture);
}

int main(int argc, char **argv)
{
    uint64_t seed = argc > 1 ? strtoull(argv[1], NULL, 10) : 1;
    int32_t repeats = argc > 2 ? most(1, saturate(strtol(argv[2], NULL, 10))) : 21;
    const Rules *rules = rules_with("");
    if (scratch_enter(NULL) != 0)
        return EXIT_FAILURE;
    GameSetup setup = setup_default(rules, seed);
    measure("standard", rules, setup, repeats, 10);
    setup_choose_extent(&setup, rules, MAX_MAP_WIDTH, MAX_MAP_HEIGHT);
    setup.civs = MAX_CIVS;
    measure("256x160", rules, setup, repeats, 150);
    rules_release(rules);
    return scratch_leave(NULL) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
