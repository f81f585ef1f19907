/* surveys/save_round_trips [FIRST_SEED [COUNT]]: resumes COUNT games, and kills two and a half
 * times as many.
 */
#include "support/save_round_trips.h"
#include "support/temp_home.h"

#include <inttypes.h>

int main(int argc, char **argv)
{
    uint64_t first = argc > 1 ? strtoull(argv[1], NULL, 10) : 1;
    int32_t count = argc > 2 ? saturate(strtol(argv[2], NULL, 10)) : 200;
    const Rules *rules = rules_with("");
    if (scratch_enter(NULL) != 0)
        return EXIT_FAILURE;
    Line why;
    int32_t alike = 0, points[SAVE_POINTS] = {0};
    for (uint64_t seed = first; seed < first + (uint64_t)count; seed++) {
        SavePoint point;
        if (resume_trial(rules, seed, MAX_TURNS, &point, &why))
            alike++;
        else
            printf("seed %" PRIu64 ": %s\n", seed, why.text);
        points[point]++;
    }
    printf("resumed games that end with the unbroken game's hash: %d (%d)\n", alike, count);
    printf("of those saves, in the middle of a person's turn: %d\n", points[SAVED_MID_TURN]);

    KillTally tally;
    int32_t kills = count * 5 / 2;
    bool whole = kill_trials(rules, first, kills, &tally, &why);
    if (!whole)
        printf("kill %d: %s\n", tally.kills, why.text);
    printf("kills that lost at most a turn: %d (%d)\n", tally.kills - !whole, kills);
    printf("of those, with a write unfinished: %d; a turn back: %d; runs finished meanwhile: %d\n",
           tally.in_a_write, tally.one_back, tally.finished_runs);
    rules_release(rules);
    return scratch_leave(NULL) == 0 && whole && alike == count ? EXIT_SUCCESS : EXIT_FAILURE;
}
