#include "support/fixture.h"
#include "support/random_rules.h"
#include "support/temp_home.h"

static void rules_that_load_never_break_the_game(void **state)
{
    (void)state;
    enum { SEEDS = 9, TURNS = 20 };
    Text mod = {0};
    int32_t played = 0;
    for (int32_t seed = 1; seed <= SEEDS; seed++) {
        Line why;
        Scrambled end = play_scrambled((uint64_t)seed, TURNS, &mod, &why);
        if (end == SCRAMBLE_BROKE)
            fail_now("seed %d: %s", seed, why.text);
        played += end == SCRAMBLE_PLAYED && mod.length > 0;
    }
    assert_true(played > SEEDS / 2);
    text_free(&mod);
}

static void random_triggers_break_no_game_and_no_save(void **state)
{
    (void)state;
    Text mod = {0};
    for (int32_t seed = 1; seed <= 4; seed++) {
        Line why;
        if (play_random_story((uint64_t)seed, 12, &mod, &why) != SCRAMBLE_PLAYED)
            fail_now("seed %d: %s", seed, why.text);
        assert_contains(mod.bytes, "[trigger t");
    }
    text_free(&mod);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(rules_that_load_never_break_the_game),
                                       SCRATCH_TEST(random_triggers_break_no_game_and_no_save)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
