/* What `check` finds, and allows, in a mission's triggers and cities. */
#include "support/check_messages.h"
#include "support/fixture.h"

static void check_finds_what_can_never_fire(void **state)
{
    (void)state;
    assert_check_says(ISLAND "[flag f]\n[trigger t]\nif = f > 1\n[trigger u]\nset = f",
                      "test.ini:12: warning: trigger 't' never fires: nothing that can fire sets "
                      "the flag so that 'f > 1'");
    assert_check_says(ISLAND "[group g]\nciv = red\nunit = warrior\nat = 0,0\n[trigger t]\nevent = "
                             "moved\npiece = g\nspawn = g",
                      "trigger 't' never fires: nothing that can fire before it spawns 'g'");
    assert_check_says(ISLAND "[goal g]\ntask = survive\n[trigger t]\ngoal = g\nopen = g",
                      "trigger 't' never fires: nothing that can fire opens goal 'g'");
    assert_check_says(
        ISLAND "[trigger t]\nfire = t",
        "trigger 't' never fires: whatever names it in 'fire' or 'choice' never fires");
    assert_check_says(ISLAND "[trigger t]\ntask = reach\nat = 3,0",
                      "trigger 't' never fires: it is about 3,0, which is impassable");
    assert_check_says(ISLAND "[scenario]\nturns = 9\n[trigger late]\nturn = 10",
                      "turn 10 never comes");
}

static void check_allows_for_what_triggers_do(void **state)
{
    (void)state;
    ErrorReport report =
        report_of(ISLAND "[flag f]\n[trigger a]\nif = f >= 3\nwhere = 0,0\nset_improvement = "
                         "farm\ntechs = archery\nraise = archer\nlaunch = x\n"
                         "[trigger b]\nrepeat = yes\nset = f + 1\n[attack x]\ntarget = "
                         "2,0\n[attack y]\nciv = red\ntarget = 2,0\ngroups = 1 ranged\n"
                         "[goal burn]\ntask = pillage\nat = 0,0\n");
    report_print(&report, stderr);
    assert_int_equal(report.problems.count, 0);
}

static void check_warns_of_a_city_that_will_starve(void **state)
{
    (void)state;
    assert_check_says(ISLAND "size = 9",
                      "test.ini:10: warning: city 'karth' will starve: its 9 citizens eat 18 food");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(check_finds_what_can_never_fire),
        cmocka_unit_test(check_allows_for_what_triggers_do),
        cmocka_unit_test(check_warns_of_a_city_that_will_starve),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
