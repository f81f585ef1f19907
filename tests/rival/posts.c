/* Taking posts, answering strikes, and what autobuild does with its soldiers at home. */
#include "support/field.h"

static void assert_at(const Fixture *fixture, const char *piece, int32_t x, int32_t y)
{
    assert_int_equal(piece_named(fixture, piece)->hex, at(fixture, x, y));
}

static void idle_groups_take_posts_of_their_type_by_priority(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(
        BATTLEFIELD POST("first", "melee", "back", "16,1") POST("second", "melee", "back", "16,6")
            POST("tower", "ranged", "front", "18,3") RED("foot", "warrior", 9, "20,6")
                RED("bows", "archer", 9, "22,1"));
    play_turns(fixture, 6);
    assert_at(fixture, "foot", 16, 1);
    assert_at(fixture, "bows", 18, 3);
    assert_int_equal(piece_named(fixture, "foot")->stance, STANCE_FORTIFY);
    fixture_free(fixture);
}

static void a_vacant_front_post_draws_from_the_back_line(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(BATTLEFIELD POST("rear", "melee", "back", "21,3") POST(
        "gate", "melee", "front", "17,3") RED("foot", "warrior", 9, "21,3") "post = rear\n");
    play_turns(fixture, 3);
    assert_at(fixture, "foot", 17, 3);
    fixture_free(fixture);
}

static void a_holder_takes_its_hex_from_a_friend(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(BATTLEFIELD POST("tower", "ranged", "front", "18,3") RED(
        "foot", "warrior", 9, "18,3") RED("bows", "archer", 9, "22,3"));
    play_turns(fixture, 4);
    assert_at(fixture, "bows", 18, 3);
    fixture_free(fixture);
}

static void new_soldiers_refill_a_posted_group(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(BATTLEFIELD "leather_gear = 5\nleather_equip_rate = 10s\n" POST(
        "far", "melee", "front", "12,3") RED("foot", "warrior", 4, "12,3") "post = far\n");
    play_turns(fixture, 1);
    assert_int_equal(piece_named(fixture, "foot")->soldiers, 9);
    fixture_free(fixture);
}

/* Blue burns a farm at 14,3, three hexes from red's post. */
static Fixture *after_a_strike(int32_t radius)
{
    Fixture *fixture =
        fixture_new(OPEN_MAP PLAIN_RULES
                    "[civ blue]\ncontrol = human\n[civ red]\ncontrol = script\n"
                    "[city alder]\nciv = blue\nat = 1,3\n[city karth]\nciv = red\nat = 15,5\n"
                    "[hex 14,3]\nimprovement = farm\n" BLUE("raider", "warrior", 2, "14,3")
                        POST("gate", "melee", "front", "17,3") "radius = %d\n" RED(
                            "guard", "swordsman", 9, "17,3") "post = gate\n[cities]\nrange = 0\n",
                    radius);
    order(fixture, (Command){COMMAND_PILLAGE, .piece = piece_id(fixture, "raider")});
    return fixture;
}

static void a_post_answers_a_strike_within_its_radius_and_returns(void **state)
{
    (void)state;
    Fixture *fixture = after_a_strike(3);
    play_turns(fixture, 3);
    assert_null(piece_named(fixture, "raider"));
    play_turns(fixture, 3);
    assert_at(fixture, "guard", 17, 3);
    fixture_free(fixture);
}

static void a_post_answers_a_striker_that_no_one_sees(void **state)
{
    (void)state;
    const char *const controls[] = {"script", "auto"};
    for (int32_t i = 0; i < COUNT_OF(controls); i++) {
        Fixture *fixture = fixture_new(
            OPEN_MAP PLAIN_RULES
            "[civ blue]\ncontrol = human\n[civ red]\ncontrol = %s\n"
            "[city alder]\nciv = blue\nat = 1,3\n[city karth]\nciv = red\nat = 23,7\n" BLUE(
                "raider", "warrior", 4, "10,3") RED("bait", "warrior", 1, "11,3")
                POST("gate", "melee", "front", "17,3") "radius = 6\n" RED("guard", "swordsman", 20,
                                                                          "17,3") "post = gate\n",
            controls[i]);
        order(fixture, (Command){COMMAND_ATTACK, .piece = piece_id(fixture, "raider"),
                                 .hex = at(fixture, 11, 3)});
        assert_null(piece_named(fixture, "bait"));
        play_turns(fixture, 4);
        assert_null(piece_named(fixture, "raider"));
        play_turns(fixture, 6);
        assert_at(fixture, "guard", 17, 3);
        fixture_free(fixture);
    }
}

static void a_post_ignores_a_strike_beyond_its_radius(void **state)
{
    (void)state;
    Fixture *fixture = after_a_strike(2);
    play_turns(fixture, 4);
    assert_int_equal(count_events(fixture, EVENT_MOVED), 0);
    fixture_free(fixture);
}

static void a_free_group_walks_out_of_a_citys_shot(void **state)
{
    (void)state;
    Fixture *fixture =
        fixture_new(OPEN_MAP PLAIN_RULES
                    "[civ blue]\ncontrol = script\n[civ red]\ncontrol = script\n"
                    "[city alder]\nciv = blue\nat = 1,3\n[city karth]\nciv = red\nat = 20,3\n" RED(
                        "foot", "warrior", 9, "3,3"));
    play_turns(fixture, 5);
    assert_int_equal(count_events(fixture, EVENT_COMBAT), 1);
    fixture_free(fixture);
}

#define AUTO_RED                                                                                   \
    OPEN_MAP PLAIN_RULES                                                                           \
        "[civ blue]\ncontrol = idle\n[civ red]\ncontrol = auto\nexplored = yes\n"                  \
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

static void a_persons_post_drafts_no_group_that_has_other_orders(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(OPEN_MAP PLAIN_RULES "[civ blue]\ncontrol = human\n" BLUE(
        "dug_in", "warrior", 9, "1,3") BLUE("free", "warrior", 9, "2,3"));
    const Post post = {NONE, at(fixture, 6, 3), 0, LINE_FRONT, 2, NONE, .by_hand = true};
    order(fixture, (Command){COMMAND_STANCE, .piece = piece_id(fixture, "dug_in"),
                             .stance = STANCE_FORTIFY});
    order(fixture, (Command){COMMAND_POSTS, .amount = 1, .posts = &post});
    play_turns(fixture, 2);
    assert_int_equal(civ_named(fixture, "blue")->posts.items[0].holder, piece_id(fixture, "free"));
    fixture_free(fixture);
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
        const Post *post = &civ_named(fixture, "red")->posts.items[1];
        assert_int_equal(post->hex, at(fixture, 15, 3));
        assert_int_equal(post->line, seen ? LINE_FRONT : LINE_BACK);
        fixture_free(fixture);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(idle_groups_take_posts_of_their_type_by_priority),
        cmocka_unit_test(a_vacant_front_post_draws_from_the_back_line),
        cmocka_unit_test(a_holder_takes_its_hex_from_a_friend),
        cmocka_unit_test(new_soldiers_refill_a_posted_group),
        cmocka_unit_test(a_post_answers_a_strike_within_its_radius_and_returns),
        cmocka_unit_test(a_post_answers_a_striker_that_no_one_sees),
        cmocka_unit_test(a_post_ignores_a_strike_beyond_its_radius),
        cmocka_unit_test(a_free_group_walks_out_of_a_citys_shot),
        cmocka_unit_test(autobuild_garrisons_its_capital_and_the_city_that_faces_the_enemy),
        cmocka_unit_test(autobuild_keeps_written_posts),
        cmocka_unit_test(autobuild_clears_a_camp_and_frees_its_prisoner),
        cmocka_unit_test(autobuild_relieves_a_city_under_attack),
        cmocka_unit_test(autobuild_sends_its_ships_against_a_landing),
        cmocka_unit_test(the_wounded_rest_and_the_seasoned_are_promoted),
        cmocka_unit_test(with_no_written_attack_it_plans_one_that_can_win),
        cmocka_unit_test(a_persons_post_drafts_no_group_that_has_other_orders),
        cmocka_unit_test(a_city_under_attack_is_relieved_before_a_raid_that_is_only_announced),
        cmocka_unit_test(a_wounded_group_at_sea_comes_ashore_to_rest),
        cmocka_unit_test(a_city_founded_under_the_fog_draws_no_garrison),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
