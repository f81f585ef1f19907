/* A modder's tools: mod, check and arena. */
#include "cli/shell.h"

#include <string.h>

static void a_new_mod_is_found_by_name_and_changes_nothing(void **state)
{
    (void)state;
    messages_of(0, "hexreach mod new mine > path");
    assert_contains(output_of("cat path"), "/config/hexreach/mods/mine.ini\n");
    assert_contains(output_of("hexreach mod list | tr -s ' '"), "\n mine yours My mod");
    output_of("hexreach check --dump > plain");
    assert_contains(messages_of(0, "hexreach check --mod mine --dump | cmp - plain"),
                    "mine.ini: warning: this mod has no section");
}

static void every_example_in_the_template_works(void **state)
{
    (void)state;
    messages_of(0, "hexreach mod new ./folder");
    output_of("sed 's/^;\\([^ ]\\)/\\1/' folder/mod.ini > on.ini");
    assert_contains(output_of("hexreach check --mod on.ini"), "OK");
    assert_contains(output_of("hexreach arena --mod on.ini '9 clubman' '9 warrior'"), "Clubmen");
}

static void a_new_mod_never_replaces_a_file(void **state)
{
    (void)state;
    scratch_put("old.ini", "; work");
    assert_exits("hexreach mod new ./old.ini", 1, "already exists");
    assert_string_equal(output_of("cat old.ini"), "; work");
}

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
        SCRATCH_TEST(a_new_mod_is_found_by_name_and_changes_nothing),
        SCRATCH_TEST(every_example_in_the_template_works),
        SCRATCH_TEST(a_new_mod_never_replaces_a_file),
        SCRATCH_TEST(check_lists_the_errors_of_every_file),
        SCRATCH_TEST(a_later_mod_hides_no_mistake_of_an_earlier),
        SCRATCH_TEST(a_time_in_turns_can_be_replaced_by_a_later_mod),
        SCRATCH_TEST(a_file_that_is_left_unread_is_named),
        SCRATCH_TEST(warnings_leave_the_status_at_0),
        SCRATCH_TEST(a_dump_serves_as_the_data_of_the_same_game),
        SCRATCH_TEST(the_arena_shows_each_blow_and_the_winner),
        SCRATCH_TEST(the_table_lines_up_names_in_any_script),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
