/* `hexreach sweep`: the games that it plays, and the curves that it draws. */
#include "support/shell_command.h"

#include <string.h>

#define GAME "--size 20x14 --civs 2 --turns 8 --games 3"
#define UNTIMED "sed 's/\"cpu_ms.*\"goal\"//'"

static void its_lines_are_those_of_sim_value_by_value(void **state)
{
    (void)state;
    scratch_put("a.ini", "[unit warrior]\nstrength = 5\n");
    scratch_put("b.ini", "[unit warrior]\nstrength = 30\n");
    output_of("for mod in a b; do hexreach sim " GAME " --json --mod $mod.ini; done | " UNTIMED
              " > sim");
    output_of("hexreach sweep --vary 'Unit warrior.strength = 5, 30' " GAME
              " --jobs 2 --json | " UNTIMED " | cmp - sim");
}

static void the_curve_is_the_same_from_files_of_split_seeds(void **state)
{
    (void)state;
    const char *sweep = "hexreach sweep --vary scenario.turns=2,4,6";
    const char *game = "--size 20x14 --civs 2";
    const char *curve = output_of("%s %s --games 4 | tee whole", sweep, game);
    assert_contains(curve, "[scenario] turns: 12 games over 3 values.");
    assert_contains(curve, "  4  4.00  |               o               |   +2.00");
    output_of("for seed in 3 1; do %s %s --games 2 --seed $seed --json > $seed; done", sweep, game);
    output_of("%s 3 1 | cmp - whole", sweep);
    assert_exits("hexreach sweep --vary scenario.turns=2,5 1", 1, "has the rules of '5'");
    assert_exits("hexreach sweep --vary scenario.turns=2,4 1 --games 9", 2,
                 "--games is for playing");
}

static void a_value_with_commas_goes_in_quotes(void **state)
{
    (void)state;
    assert_contains(
        output_of("hexreach sweep --vary 'start.techs=\"archery, pottery\",archery' " GAME),
        "6 games over 2 values");
}

static void a_mistake_is_refused_before_any_game(void **state)
{
    (void)state;
    assert_exits("hexreach sweep", 2, "needs --vary");
    assert_exits("hexreach sweep --vary strength=1,2", 2, "needs --vary");
    assert_exits("hexreach sweep --vary 'unit warrior.strength=8,,9'", 2,
                 "value 2 of --vary is empty");
    assert_exits("hexreach sweep --vary a.b=1 --vary c.d=2", 2, "takes one key");
    assert_exits("hexreach sweep --vary 'unit warior.strength=8'", 1, "did you mean 'warrior'?");
    assert_exits("hexreach sweep --vary 'unit warrior.strenght=8'", 1, "did you mean 'strength'?");
    assert_exits("hexreach sweep --json --vary 'unit warrior.strength=8,much'", 1, "much");
    assert_exits("hexreach sweep --vary \"game.x=$(seq -s, 101)\"", 2, "at most 100 values");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(its_lines_are_those_of_sim_value_by_value),
        SCRATCH_TEST(the_curve_is_the_same_from_files_of_split_seeds),
        SCRATCH_TEST(a_value_with_commas_goes_in_quotes),
        SCRATCH_TEST(a_mistake_is_refused_before_any_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
