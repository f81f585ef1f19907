/* Each thing that valid rules describe, yet can never happen, has its warning. */
#include "support/check_messages.h"
#include "support/full_scenario.h"

#define BARRACKS "buildings = barracks\n"

static void sound_rules_have_no_warning(void **state)
{
    (void)state;
    assert_int_equal(report_of("").problems.count, 0);
    assert_int_equal(report_of(EXAMPLE_SCENARIO).problems.count, 0);
}

static void what_no_one_can_build_is_a_warning(void **state)
{
    (void)state;
    assert_check_says("[unit ghost]\ntype = melee",
                      "test.ini:1: warning: no one can build unit 'ghost': it has "
                      "neither 'gear' nor 'cost'");
    assert_check_says("[unit weakling]\ntype = melee\ngear = leather\nstrength = 1",
                      "and warrior has strength");
    assert_check_says(
        "[tech first]\ncost = 1\n[tech second]\ncost = 1\nrequires = first\n[group_type t]\n"
        "[unit early]\ntype = t\ngear = iron\nstrength = 7\nrequires = first\n"
        "[unit late]\ntype = t\ngear = iron\nstrength = 7\nrequires = second",
        "unit 'late': barracks equip the strongest of a type and gear, and early has strength 7");
    assert_check_says("[improvement folly]\nglyph = f\ncolour = red\ngreat = yes",
                      "no great person");
}

static void an_attack_that_cannot_be_raised_is_a_warning(void **state)
{
    (void)state;
    assert_check_says(ISLAND BARRACKS "[attack raid]\nciv = red\ngroups = 2 mounted",
                      ":13: warning: attack 'raid' needs 2 mounted groups, but red has no horses");
    assert_check_says(ISLAND BARRACKS "[attack a]\nciv = red\ngroups = 1 ranged",
                      "red knows no unit");
    assert_check_says(ISLAND BARRACKS "[attack a]\nciv = red\ngroups = 1 naval",
                      "has no autobuild");
    assert_check_says(ISLAND "[attack a]\nciv = red\nsoldiers = 5", "can never have more than 0");
    assert_check_says(ISLAND BARRACKS
                      "[equip]\nmax_soldiers = 300\n[attack a]\nciv = red\nsoldiers = 301",
                      "needs 301 soldiers, but red can never have more than 300");
    assert_check_says(ISLAND BARRACKS "[attack a]\nciv = red\nagainst = red",
                      "red is no enemy of red");
    assert_check_says(ISLAND BARRACKS
                      "[scenario]\nturns = 9\n[attack a]\nciv = red\ndelay = 9 turns",
                      "waits past turn 9");
    assert_check_says("[attack a]", "no one launches attack 'a'");
}

static void what_a_map_makes_hopeless_is_a_warning(void **state)
{
    (void)state;
    assert_check_says(ISLAND BARRACKS "[post far]\nciv = red\ntype = melee\nat = 4,0",
                      ":14: warning: no one can reach post 'far'");
    assert_check_says(ISLAND "[post p]\nciv = red\ntype = melee\nat = 2,0",
                      "but red has no barracks");
    assert_check_says(ISLAND "[civ ghost]", ":10: warning: ghost has no [city] and no [group]");
    assert_check_says(ISLAND "[hex 2,0]\nimprovement = mine", "the mine at 2,0 extracts nothing");
    assert_check_says(ISLAND "[goal g]\ntask = pillage\nat = 2,0", "2,0, which has no improvement");
    assert_check_says("[scenario]\nturns = 9\n[message m]\ntext = x\nturn = 10",
                      "turn 10 never comes");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sound_rules_have_no_warning),
        cmocka_unit_test(what_no_one_can_build_is_a_warning),
        cmocka_unit_test(an_attack_that_cannot_be_raised_is_a_warning),
        cmocka_unit_test(what_a_map_makes_hopeless_is_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
