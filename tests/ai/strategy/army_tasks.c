/* What autobuild does with its soldiers: garrisons, relief, sorties, rest and plans. */
#include "support/field_scenario.h"

#define AUTO_RED                                                                                   \
    OPEN_MAP PLAIN_RULES                                                                           \
        "[civ blue]\ncontrol = idle\n[civ red]\ncontrol = auto\nskill = veteran\nexplored = yes\n" \
        "[city alder]\nciv = blue\nat = 1,3\n[city karth]\nciv = red\nat = 20,3\n"

static void autobuild_garrisons_its_capital_and_the_city_that_faces_the_enemy(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(AUTO_RED "[city march]\nciv = red\nat = 9,3\n" RED(
        "one", "warrior", 9, "15,3") RED("two", "warrior", 9, "15,4"));
    play_turns(fixture, 8);
    const Civ *red = civ_named(fixture, "red");
    const Hex cities[] = {at(fixture, 20, 3), at(fixture, 9, 3)};
    for (int32_t i = 0; i < COUNT_OF(cities); i++) {
        assert_int_equal(red->posts.items[i].hex, cities[i]);
        assert_int_equal(red->posts.items[i].line, LINE_FRONT);
        assert_int_equal(group_at(fixture->world, cities[i])->post, i);
    }
    fixture_free(fixture);
}

static void autobuild_keeps_written_posts(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(AUTO_RED POST("only", "melee", "back", "12,6"));
    play_turns(fixture, 10);
    assert_int_equal(civ_named(fixture, "red")->posts.count, 1);
    fixture_free(fixture);
}

#define THREE_GROUPS                                                                               \
    RED("one", "swordsman", 9, "20,3")                                                             \
    RED("two", "swordsman", 9, "19,3") RED("three", "swordsman", 9, "19,4")

static void autobuild_clears_a_camp_and_frees_its_prisoner(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(AUTO_RED THREE_GROUPS "[camp den]\nat = 13,3\n" GROUP_OF(
        "barbarians", "keeper", "warrior", 5,
        "13,3") "[group captive]\nciv = barbarians\nunit = worker\nat = 13,3\n");
    play_turns(fixture, 10);
    assert_int_equal(count_events(fixture, EVENT_CAMP_CLEARED), 1);
    assert_int_equal(piece_named(fixture, "captive")->civ, 1);
    fixture_free(fixture);
}

static void autobuild_relieves_a_city_under_attack(void **state)
{
    (void)state;
    Fixture *fixture =
        fixture_new(AUTO_RED THREE_GROUPS "[city march]\nciv = red\nat = 12,3\n" BLUE(
            "host", "warrior", 12, "10,3") "[cities]\nrange = 0\n");
    play_turns(fixture, 9);
    assert_null(piece_named(fixture, "host"));
    fixture_free(fixture);
}

static void autobuild_sends_its_ships_against_a_landing(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(
        PLAIN_RULES
        "[map]\nrow = . , , , , , , , , , , .\n[civ blue]\ncontrol = idle\ntechs = sailing\n"
        "[civ red]\ncontrol = auto\n[city alder]\nciv = blue\nat = 0,0\n[city karth]\nciv = "
        "red\nat = 11,0\n"
        "[cities]\nrange = 0\nsight = 4\n" BLUE("boats", "warrior", 3, "7,0")
            RED("ship", "galley", 5, "10,0"));
    play_turns(fixture, 6);
    assert_null(piece_named(fixture, "boats"));
    fixture_free(fixture);
}

static void the_wounded_rest_and_the_seasoned_are_promoted(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(AUTO_RED RED("hurt", "warrior", 9, "14,3") "health = 15\n" RED(
        "old", "warrior", 9, "20,3") "experience = 1000\n");
    play_turns(fixture, 8);
    assert_true(piece_named(fixture, "hurt")->health >= fixture->rules->tactics.rested_health);
    assert_true(piece_named(fixture, "old")->promotions.count > 1);
    fixture_free(fixture);
}

static void with_no_written_attack_it_plans_one_that_can_win(void **state)
{
    (void)state;
#define PLANNER                                                                                    \
    "[tactics]\nplan_turn = 2 turns\nplan_soldiers = 9\n" AUTO_RED RED("one", "warrior", 9, "20,3")
    Fixture *weak = fixture_new(PLANNER RED("two", "warrior", 9, "19,3"));
    play_turns(weak, 10);
    assert_int_equal(count_events(weak, EVENT_ATTACK_LAUNCHED), 0);
    fixture_free(weak);
    Fixture *strong = fixture_new(PLANNER RED("two", "swordsman", 30, "19,3")
                                      RED("three", "swordsman", 30, "19,4"));
    play_turns(strong, 25);
    assert_int_equal(nth_event(strong, EVENT_ATTACK_LAUNCHED, 0)->subject, NONE);
    assert_int_equal(count_events(strong, EVENT_CITY_TAKEN), 1);
    fixture_free(strong);
}

static void a_city_under_attack_is_relieved_before_a_raid_that_is_only_announced(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(
        OPEN_MAP PLAIN_RULES
        "[civ blue]\ncontrol = script\n[civ red]\ncontrol = auto\n"
        "[city karth]\nciv = red\nat = 20,3\n[city thorn]\nciv = red\nat = 15,3\n"
        "[hex 21,4]\nresource = iron\nimprovement = mine\n[attack raid]\nciv = blue\ntarget = "
        "extractor\ngroups = 1 mounted\n" BLUE("riders", "knight", 99, "8,7")
            BLUE("foot", "warrior", 9, "13,3") RED("keep", "warrior", 9, "20,3")
                RED("spare", "warrior", 9, "18,3"));
    play_turns(fixture, 1);
    assert_true(distance(fixture->world, piece_named(fixture, "spare")->hex, at(fixture, 15, 3)) <=
                1);
    fixture_free(fixture);
}

static void a_wounded_group_at_sea_comes_ashore_to_rest(void **state)
{
    (void)state;
    Fixture *fixture =
        fixture_new(NO_CAMPS "[map]\nrow = . . , , ,\n[civ red]\ncontrol = auto\n"
                             "techs = sailing\n[city karth]\nciv = red\nat = 1,0\n" RED(
                                 "hurt", "warrior", 9, "2,0") "health = 20\n");
    assert_true(piece_is_embarked(fixture->world, piece_named(fixture, "hurt")));
    play_turns(fixture, 4);
    assert_true(piece_named(fixture, "hurt")->health > 20);
    fixture_free(fixture);
}

static void a_city_founded_under_the_fog_draws_no_garrison(void **state)
{
    (void)state;
    for (int32_t seen = 0; seen <= 1; seen++) {
        Fixture *fixture =
            fixture_new(OPEN_MAP PLAIN_RULES
                        "[tactics]\nfrontier = 9\n[civ blue]\ncontrol = human\n[civ red]\ncontrol "
                        "= auto\nexplored = yes\n"
                        "[city karth]\nciv = red\nat = 20,3\n[city thorn]\nciv = red\nat = 15,3\n"
                        "[group folk]\nciv = blue\nunit = settler\nat = 7,3\n"
                        "[group eyes]\nciv = red\nunit = scout\nat = %s\n",
                        seen ? "9,3" : "20,3");
        order(fixture, (Command){COMMAND_FOUND, .piece = piece_id(fixture, "folk")});
        play_turns(fixture, 1);
        bool garrisoned = false;
        EACH (const Post, post, civ_named(fixture, "red")->posts)
            garrisoned |= post->hex == at(fixture, 15, 3) && post->line == LINE_FRONT;
        assert_int_equal(garrisoned, seen);
        fixture_free(fixture);
    }
}

static void a_group_that_arises_in_the_place_of_a_merged_one_waits_a_turn(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(AUTO_RED RED("one", "warrior", 2, "12,3") RED(
        "two", "warrior", 2,
        "13,3") "[trigger help]\nciv = red\nevent = merged\nraise = spearman\n");
    play_turns(fixture, 1);
    assert_int_equal(count_events(fixture, EVENT_MERGED), 1);
    const Piece *late = piece_of(fixture->world, civ_named(fixture, "red")->facts.pieces.items[1]);
    assert_int_equal(late->unit, rule_named(fixture, KIND_UNIT, "spearman"));
    assert_int_equal(late->moves, piece_full_moves(fixture->world, late));
    fixture_free(fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(autobuild_garrisons_its_capital_and_the_city_that_faces_the_enemy),
        cmocka_unit_test(autobuild_keeps_written_posts),
        cmocka_unit_test(a_group_that_arises_in_the_place_of_a_merged_one_waits_a_turn),
        cmocka_unit_test(autobuild_clears_a_camp_and_frees_its_prisoner),
        cmocka_unit_test(autobuild_relieves_a_city_under_attack),
        cmocka_unit_test(autobuild_sends_its_ships_against_a_landing),
        cmocka_unit_test(the_wounded_rest_and_the_seasoned_are_promoted),
        cmocka_unit_test(with_no_written_attack_it_plans_one_that_can_win),
        cmocka_unit_test(a_city_under_attack_is_relieved_before_a_raid_that_is_only_announced),
        cmocka_unit_test(a_wounded_group_at_sea_comes_ashore_to_rest),
        cmocka_unit_test(a_city_founded_under_the_fog_draws_no_garrison),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
