/* surveys/extreme_rules [FIRST [COUNT [triggers]]]: plays on scrambled rules or triggers, each seed
 * in a process of its own so that a crash or a hang is counted. With a COUNT of 1 it also prints
 * the changes. */
#include "support/random_rules.h"
#include "support/temp_home.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { TURNS = 60, CPU_SECONDS = 20, FIRST_STATUS = 10 };

static _Noreturn void play_in_child(long seed, bool verbose, bool triggers)
{
    Scrambled (*play)(uint64_t, int32_t, Text *, Line *) =
        triggers ? play_random_story : play_scrambled;
    setrlimit(RLIMIT_CPU, &(struct rlimit){CPU_SECONDS, CPU_SECONDS + 1});
    Text mod = {0};
    Line why;
    if (verbose) {
        play((uint64_t)seed, 0, &mod, &why);
        fputs(text_string(&mod), stderr);
    }
    Scrambled end = play((uint64_t)seed, TURNS, &mod, &why);
    if (end != SCRAMBLE_PLAYED)
        fprintf(stderr, "seed %ld: %s\n", seed, why.text);
    _exit(FIRST_STATUS + (int)end);
}

int main(int argc, char **argv)
{
    long first = argc > 1 ? strtol(argv[1], NULL, 10) : 1;
    long count = argc > 2 ? strtol(argv[2], NULL, 10) : 200;
    int played = 0, refused = 0, faults = 0;
    void *scratch = NULL;
    scratch_enter(&scratch);
    for (long seed = first; seed < first + count; seed++) {
        int status = 0;
        if (fork() == 0)
            play_in_child(seed, count == 1, argc > 3);
        wait(&status);
        int end = WIFEXITED(status) ? WEXITSTATUS(status) - FIRST_STATUS : SCRAMBLE_BROKE;
        played += end == SCRAMBLE_PLAYED;
        refused += end == SCRAMBLE_NO_GAME;
        if (end != SCRAMBLE_PLAYED && end != SCRAMBLE_NO_GAME) {
            fprintf(stderr, "seed %ld failed, with signal %d\n", seed,
                    WIFSIGNALED(status) ? WTERMSIG(status) : 0);
            faults++;
        }
    }
    scratch_leave(&scratch);
    printf("games played on scrambled rules: %d\n", played);
    printf("games refused with a reason: %d\n", refused);
    printf("crashes, hangs and broken invariants: %d (0)\n", faults);
    return faults > 0;
}
