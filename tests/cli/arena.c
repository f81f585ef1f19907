/* `arena`: one fight, and the table of all. */
#include "support/shell_command.h"

#define TWO_UNITS                                                                                  \
    "[combat]\nmelee_damage = 40\nmax_odds = 5\nmelee_lethality = 55%\n"                           \
    "[group_type lone]\n[unit strong]\ntype = lone\nstrength = 30\ncost = 1\nsymbol = S1\n"        \
    "[unit 槍兵]\nname = 長槍兵\ntype = lone\nstrength = 10\ncost = 1\nsymbol = S2\n"

static void the_arena_shows_each_blow_and_the_winner(void **state)
{
    (void)state;
    scratch_put("m.ini", TWO_UNITS);
    const char *fight = output_of("hexreach arena --mod m.ini '5 長槍兵' '7 Strong'");
    assert_contains(fight, "Round  Blow              長槍兵 (attacker)  strong (defender)\n"
                           "    1  attacker strikes  5 > ");
    assert_contains(fight, "The defender wins: 7 of 7 strong left");
    fight = output_of("hexreach arena --terrain hills --fortified warrior warrior");
    assert_contains(fight, "% Hills");
    assert_contains(fight, "% fortified");
    assert_exits("hexreach arena '9 sperman' warrior", 2, "did you mean 'spearman'?");
    assert_exits("hexreach arena '100 warrior' warrior", 2, "from 1 to 99 soldiers");
    assert_exits("hexreach arena 9 warrior 6 archer", 2, "each in quotes");
    assert_exits("hexreach arena worker warrior", 2, "does not fight");
}

static void the_table_lines_up_names_in_any_script(void **state)
{
    (void)state;
    scratch_put("m.ini", TWO_UNITS "[unit a_name_of_20_columns]\ntype = lone\ncost = 1\n");
    const char *table = output_of("LC_ALL=C hexreach arena --mod m.ini");
    assert_contains(table, "\nstrong                S1  +");
    assert_contains(table, "\n槍兵                  S2  ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_arena_shows_each_blow_and_the_winner),
        SCRATCH_TEST(the_table_lines_up_names_in_any_script),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
