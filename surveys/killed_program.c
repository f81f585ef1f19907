/* surveys/killed_program [SEED [KILLS]]: kills the real program again and again in one endless run.
 */
#include "support/kill_and_resume.h"
#include "support/temp_home.h"

int main(int argc, char **argv)
{
    uint64_t seed = argc > 1 ? strtoull(argv[1], NULL, 10) : 1;
    int32_t kills = argc > 2 ? saturate(strtol(argv[2], NULL, 10)) : 500;
    if (scratch_enter(NULL) != 0)
        return EXIT_FAILURE;
    KillTally tally = program_kill_trials(seed, kills);
    printf("kills of the program that lost at most a turn: %d (%d)\n", tally.kills, kills);
    printf("of those, with a write unfinished: %d; a turn back: %d\n", tally.in_a_write,
           tally.one_back);
    printf("turns of that run, which ends with the unbroken one's hash: %d\n", tally.turns);
    return scratch_leave(NULL) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
