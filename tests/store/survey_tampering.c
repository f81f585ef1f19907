/* survey_tampering [FIRST_SEED [COUNT]]: tampers with COUNT games. Given a seed, it names each
 * change on standard error first, to show which one a sanitizer's report is about. */
#include "store/tamper.h"
#include "support/fixture.h"

int main(int argc, char **argv)
{
    int32_t first = argc > 1 ? most(0, saturate(strtol(argv[1], NULL, 10))) : 1;
    int32_t count = argc > 2 ? saturate(strtol(argv[2], NULL, 10)) : 20000;
    const Rules *rules = rules_with("");
    TamperTally tally = {0};
    int32_t broken = 0;
    Line why;
    for (; !tamper_trials(rules, (Range){first + tally.tried, first + count - 1},
                          argc > 1 ? stderr : NULL, &tally, &why);
         broken++)
        puts(why.text);
    printf("tampered states that are refused, or play on soundly: %d (%d)\n", tally.tried - broken,
           count);
    printf("of those, refused: %d\n", tally.refused);
    rules_release(rules);
    return broken ? EXIT_FAILURE : EXIT_SUCCESS;
}
