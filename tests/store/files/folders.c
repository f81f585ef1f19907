/* The user's folders, and the scenarios, mods and tips in them. */
#include "store/files/folders.h"
#include "store/files/scenario_and_mod_list.h"
#include "store/files/tips_shown.h"
#include "support/temp_home.h"

static void folders_follow_the_xdg_variables_unless_they_are_relative(void **state)
{
    (void)state;
    setenv("HOME", "/home/ash", 1);
    setenv("XDG_STATE_HOME", "/var/ash", 1);
    setenv("XDG_CONFIG_HOME", "relative", 1);
    assert_string_equal(state_folder().text, "/var/ash/hexreach");
    assert_string_equal(config_folder().text, "/home/ash/.config/hexreach");
    unsetenv("XDG_STATE_HOME");
    assert_string_equal(state_folder().text, "/home/ash/.local/state/hexreach");
}

static void scenarios_are_found_by_name_or_file(void **state)
{
    (void)state;
    scratch_put("data/scenarios/ford.ini", "");
    scratch_put("data/scenarios/siege.INI", "");
    scratch_put("config/hexreach/scenarios/mine.ini", "");
    scratch_put("ford.ini", "");
    scratch_put("draft.ini", "");
    static const char *const FOUND[][2] = {{"Ford", "data/scenarios/ford.ini"},
                                           {"ford.ini", "ford.ini"},
                                           {"./ford.ini", "./ford.ini"},
                                           {"siege.ini", "data/scenarios/siege.INI"},
                                           {"draft", "draft.ini"}};
    Path path;
    Line why;
    for (int32_t i = 0; i < COUNT_OF(FOUND); i++) {
        assert_true(find_scenario("data", FOUND[i][0], &path, &why));
        assert_string_equal(path.text, FOUND[i][1]);
    }
    assert_true(find_scenario("data", "mine", &path, &why));
    assert_contains(path.text, "config/hexreach/scenarios/mine.ini");
    assert_false(find_scenario("data", "seige", &path, &why));
    assert_contains(why.text, "did you mean 'siege'?");
    assert_false(find_scenario("data", "nothing", &path, &why));
    assert_contains(why.text, "the names are ford, mine, siege");
    assert_false(find_scenario("data", "no/ford.ini", &path, &why));
    assert_contains(why.text, "no/ford.ini: No such file");
}

static void scenarios_are_listed_in_their_own_order(void **state)
{
    (void)state;
    scratch_put("data/scenarios/a.ini", "not a scenario");
    scratch_put("data/scenarios/notes.txt", "");
    scratch_put("data/scenarios/z.ini",
                "[Scenario]\nName = Last stand\ndescription = Hold.\norder = 5 ; first\n");
    ContentList listing = list_scenarios("data");
    assert_int_equal(listing.entries.count, 2);
    assert_string_equal(listing.entries.items[0].name, "Last stand");
    assert_string_equal(listing.entries.items[0].description, "Hold.");
    assert_string_equal(listing.entries.items[1].name, "a");
    content_list_free(&listing);
}

static void the_users_mod_hides_a_shipped_one_of_its_name(void **state)
{
    (void)state;
    scratch_put("data/mods/giants.ini", "; Shipped.\n[game]\n");
    scratch_put("data/mods/quiet.ini", "[game]\n; Not a description.\n");
    scratch_put("data/mods/rude.ini", "; \x1b[2J\n[game]\n");
    scratch_put("config/hexreach/mods/giants/a.ini", "\xEF\xBB\xBF;;;\r\n# Mine. \r\n[game]\r\n");
    ContentList listing = list_mods("data");
    assert_int_equal(listing.entries.count, 3);
    assert_true(listing.entries.items[0].users);
    assert_string_equal(listing.entries.items[0].description, "Mine.");
    assert_string_equal(listing.entries.items[1].description, "");
    assert_string_equal(listing.entries.items[2].description, "");
    Path path;
    Line why;
    assert_true(find_mod("data", "giants", &path, &why));
    assert_string_equal(path.text, listing.entries.items[0].path);
    content_list_free(&listing);
}

static void tips_are_remembered_between_games_until_forgotten(void **state)
{
    (void)state;
    ShownTips one = tips_read(), other = tips_read();
    tip_mark_shown(&one, "camp_seen");
    tip_mark_shown(&other, "wave");
    assert_true(tip_was_shown(&one, "camp_seen"));
    tips_free(&one);
    one = tips_read();
    assert_true(tip_was_shown(&one, "camp_seen") && tip_was_shown(&one, "wave"));
    assert_false(tip_was_shown(&one, "camp"));
    tips_forget(&other);
    tips_free(&one);
    one = tips_read();
    assert_false(tip_was_shown(&one, "wave") || tip_was_shown(&other, "wave"));
    tips_free(&one);
    tips_free(&other);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(folders_follow_the_xdg_variables_unless_they_are_relative),
        SCRATCH_TEST(scenarios_are_found_by_name_or_file),
        SCRATCH_TEST(scenarios_are_listed_in_their_own_order),
        SCRATCH_TEST(the_users_mod_hides_a_shipped_one_of_its_name),
        SCRATCH_TEST(tips_are_remembered_between_games_until_forgotten),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
