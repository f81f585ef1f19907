/* `check`, over several files. */
#include "support/shell_command.h"

#include <string.h>

static void check_lists_the_errors_of_every_file(void **state)
{
    (void)state;
    scratch_put("mod/units.ini", "\n[unit spearman]\nstrenght = 9\nmoves = 1,5\n");
    scratch_put("story.ini", "[map]\nrow = . ?\n");
    scratch_put("config/hexreach/keys.ini", "[keys vi]\nend_trun = e\n");
    const char *said = messages_of(1, "hexreach check --mod mod --scenario story.ini");
    assert_contains(said, "mod/units.ini:3: error: unknown key 'strenght' in [unit spearman]; did "
                          "you mean 'strength'?\nmod/units.ini:4: error: ");
    assert_contains(said, "\nstory.ini:2: error: ");
    assert_contains(said, "keys.ini:2: error: ");
}

static void a_later_mod_hides_no_mistake_of_an_earlier(void **state)
{
    (void)state;
    scratch_put("typo.ini", "[unit spearman]\nstrength = 1O\n");
    scratch_put("needs.ini", "[tech pikes]\ncost = 9\n[unit spearman]\nrequires = pikes\n");
    scratch_put("later.ini",
                "[tech pikes]\nremove = yes\n[unit spearman]\nstrength = 9\nrequires = none\n");
    assert_exits("hexreach check --mod typo.ini --mod later.ini", 1, "typo.ini:2: error: ");
    messages_of(0, "hexreach check --mod needs.ini --mod later.ini");
}

static void a_time_in_turns_can_be_replaced_by_a_later_mod(void **state)
{
    (void)state;
    scratch_put("slow.ini", "[game]\nattack_check = 2 turns\n");
    scratch_put("fast.ini", "[game]\nattack_check = 5s\n");
    assert_contains(output_of("hexreach check --dump --mod slow.ini --mod fast.ini"),
                    "\nattack_check = 5s\n");
}

static void a_file_that_is_left_unread_is_named(void **state)
{
    (void)state;
    scratch_put("mod/a.ini", "[unit spearman]\n");
    scratch_put("mod/units/b.ini", "[unit spearman]\n");
    scratch_put("mod/pictures/c.png", "");
    const char *said = messages_of(0, "hexreach check --mod mod --scenario duel --scenario duel");
    assert_contains(said, "mod/units: warning: a folder within a folder is not read");
    assert_contains(said, "only the last --scenario");
    assert_null(strstr(said, "pictures"));
}

static void warnings_leave_the_status_at_0(void **state)
{
    (void)state;
    scratch_put("m.ini", "[attack orphan]\n");
    assert_contains(messages_of(0, "hexreach check --mod m.ini"), "m.ini:1: warning: no one");
    scratch_put("empty.ini", "");
    assert_contains(output_of("hexreach check --mod m.ini --mod empty.ini 2>/dev/null"),
                    "with 2 warnings");
}

static void a_dump_serves_as_the_data_of_the_same_game(void **state)
{
    (void)state;
    const char *game = "--size 24x16 --turns 15 --events -";
    output_of("mkdir all && hexreach check --mod elephants --dump > all/rules.ini");
    output_of("hexreach check --data all --dump | cmp - all/rules.ini");
    output_of("hexreach sim --mod elephants %s > a && hexreach sim --data all %s | cmp - a", game,
              game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(check_lists_the_errors_of_every_file),
        SCRATCH_TEST(a_later_mod_hides_no_mistake_of_an_earlier),
        SCRATCH_TEST(a_time_in_turns_can_be_replaced_by_a_later_mod),
        SCRATCH_TEST(a_file_that_is_left_unread_is_named),
        SCRATCH_TEST(warnings_leave_the_status_at_0),
        SCRATCH_TEST(a_dump_serves_as_the_data_of_the_same_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
