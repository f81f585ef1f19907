/* Any bytes as a scenario, which is played if it loads. Most changed bytes only make an error, so
 * half the mutations replace a number. */
#include "fuzz.h"

enum { TURNS_PLAYED = 8 };

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t length, size_t room, unsigned seed)
{
    Random random = random_stream(seed, 0);
    return random_chance(&random, 50) ? mutate_number(bytes, length, room, length, &random)
                                      : LLVMFuzzerMutate(bytes, length, room);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    const Rules *rules = rules_modded(bytes, length);
    if (!rules)
        return 0;
    GameSetup setup = setup_default(rules, 1);
    setup_choose_extent(&setup, rules, 24, 16);
    Line why;
    Match *match = match_new(rules, &setup, &why);
    if (match) {
        exercise(match, TURNS_PLAYED);
        save_and_load(match);
    }
    match_free(match);
    rules_release(rules);
    return 0;
}
