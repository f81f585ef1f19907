/* Taking posts and answering strikes. */
#include "support/field_scenario.h"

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

static void a_skill_may_man_its_posts_with_archers(void **state)
{
    (void)state;
    int32_t percents[2];
    for (int32_t archers = 0; archers < 2; archers++) {
        Fixture *fixture = fixture_new(
            "[difficulty normal]\nrival_skill = master\n[skill master]\nposts_archers = %s\n",
            archers ? "yes" : "no");
        play_turns(fixture, 50);
        int32_t ranged = 0, posts = 0;
        EACH (const Civ, civ, fixture->world->civs)
            EACH (const Post, post, civ->posts) {
                ranged += post->type == rule_named(fixture, KIND_GROUP_TYPE, "ranged");
                posts++;
            }
        percents[archers] = 100 * ranged / most(1, posts);
        fixture_free(fixture);
    }
    assert_true(percents[1] >= percents[0] + 25);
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
        cmocka_unit_test(a_persons_post_drafts_no_group_that_has_other_orders),
        cmocka_unit_test(a_skill_may_man_its_posts_with_archers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
