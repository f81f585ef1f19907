/* Every order that a piece or the army can be given from the play screen. */
#include "support/play_scenario.h"

static void a_long_way_shows_its_turns_and_is_walked_by_itself(void **state)
{
    (void)state;
    Stage *stage = stage_new(FIELD_OF_PLAY);
    stage_press(stage, "lllll");
    assert_shows(stage, "(Wa9) * | 1 | * | 2 > 3 <");
    assert_shows(stage, "Arrives in 3 turns");
    stage_press(stage, "<Enter>");
    assert_at(stage, "hero", 5, 2);
    stage_press(stage, "eee");
    assert_at(stage, "hero", 8, 2);
    stage_free(stage);
}

static void one_undo_takes_back_a_move_and_its_standing_order(void **state)
{
    (void)state;
    Stage *stage = stage_new(FIELD_OF_PLAY PIECE("eye", "blue", "scout", "6,1")
                                 PIECE("ear", "blue", "scout", "6,3"));
    uint64_t before = match_hash(stage->game.match);
    stage_press(stage, "llll<Enter>");
    assert_int_equal(hero(stage)->stance, STANCE_GO);
    stage_press(stage, "Z");
    assert_int_equal(match_hash(stage->game.match), before);
    stage_press(stage, "Z");
    assert_shows(stage, "nothing to undo");
    stage_free(stage);
}

static void a_settler_is_shown_a_site_and_founds_a_city_there(void **state)
{
    (void)state;
    Stage *stage = stage_new(FIELD_OF_PLAY PIECE("folk", "blue", "settler", "6,2"));
    assert_shows(stage, "[ ]");
    assert_shows(stage, "F found city");
    assert_shows(stage, "This is the best site");
    stage_press(stage, "a");
    assert_shows(stage, "not the best");
    stage_press(stage, "F");
    assert_non_null(city_at(stage->game.world, at(&stage->game, 6, 2)));
    stage_free(stage);
}

static void groups_split_swap_merge_and_disband(void **state)
{
    (void)state;
    Stage *stage = stage_new(FIELD_OF_PLAY);
    const World *world = stage->game.world;
    stage_press(stage, "S3<Enter><Enter>");
    assert_int_equal(hero(stage)->soldiers, 6);
    assert_int_equal(group_at(world, at(&stage->game, 4, 2))->soldiers, 3);
    stage_press(stage, "e");
    select_at(stage, 3, 2);
    stage_press(stage, "lg");
    assert_at(stage, "hero", 4, 2);
    stage_press(stage, "e");
    select_at(stage, 3, 2);
    stage_press(stage, "m");
    assert_int_equal(hero(stage)->soldiers, 9);
    select_at(stage, 4, 2);
    stage_press(stage, "D<Esc>");
    assert_non_null(hero(stage));
    stage_press(stage, "D<Enter>");
    assert_null(hero(stage));
    stage_free(stage);
}

static void a_worker_is_offered_the_first_job_that_it_can_do(void **state)
{
    (void)state;
    Stage *stage = stage_new(FIELD_OF_PLAY HOME PIECE("hand", "blue", "worker", "2,1"));
    stage_press(stage, "w<Enter>");
    assert_int_equal(piece_named(&stage->game, "hand")->job.improvement,
                     rule_named(&stage->game, KIND_IMPROVEMENT, "farm"));
    stage_free(stage);
}

static void a_post_is_held_and_given_up(void **state)
{
    (void)state;
    Stage *stage = stage_new(FIELD_OF_PLAY);
    stage_press(stage, "lld<Enter>");
    assert_shows(stage, "{F}");
    stage_press(stage, "e");
    assert_at(stage, "hero", 5, 2);
    select_at(stage, 5, 2);
    assert_shows(stage, "guards a front post");
    stage_press(stage, "X");
    assert_int_equal(civ_named(&stage->game, "blue")->posts.count, 0);
    stage_press(stage, "l<Enter>");
    assert_at(stage, "hero", 6, 2);
    stage_free(stage);
}

static void a_planned_wave_sets_out_and_leads_itself(void **state)
{
    (void)state;
    Stage *stage = stage_new(FIELD_OF_PLAY);
    stage_press(stage, "W<Enter>");
    assert_shows(stage, "to strike at karth");
    stage_press(stage, "x<Enter>");
    assert_shows(stage, "'x' is not a whole number");
    stage_press(stage, "W<Enter><Enter>e");
    assert_shows(stage, "Your waves");
    assert_shows(stage, "E pass turns");
    assert_int_not_equal(hero(stage)->wave, 0);
    stage_press(stage, "ee");
    assert_true(hex_point(stage->game.world->grid, hero(stage)->hex).x > 3);
    stage_free(stage);
}

static void a_second_group_follows_the_first_with_three_keys(void **state)
{
    (void)state;
    Stage *stage = stage_new(FIELD_OF_PLAY PIECE("mate", "blue", "warrior", "1,2"));
    stage_press(stage, "<Shift-Right><Enter><Tab>gg<Enter>");
    assert_int_equal(piece_named(&stage->game, "mate")->destination, at(&stage->game, 7, 2));
    stage_free(stage);
}

static void a_group_sent_to_a_far_friend_stops_beside_it(void **state)
{
    (void)state;
    Stage *stage = stage_new(FIELD_OF_PLAY PIECE("mate", "blue", "warrior", "6,2"));
    stage_press(stage, "lllg");
    assert_int_equal(distance(stage->game.world, hero(stage)->hex, at(&stage->game, 6, 2)), 1);
    stage_free(stage);
}

static void a_key_in_the_list_of_orders_gives_its_order(void **state)
{
    (void)state;
    Stage *stage = stage_new(FIELD_OF_PLAY);
    stage_press(stage, "<Enter>");
    assert_shows(stage, "Sentry");
    assert_hides(stage, "Promote");
    stage_press(stage, "s");
    assert_int_equal(hero(stage)->stance, STANCE_SENTRY);
    stage_free(stage);
}

static void a_refused_order_says_why(void **state)
{
    (void)state;
    Stage *stage = stage_new(FIELD_OF_PLAY);
    Command found = {.kind = COMMAND_FOUND, .piece = piece_id(&stage->game, "hero")};
    stage_press(stage, "F");
    assert_shows(stage, command_check(stage->game.world, &found));
    stage_point(stage, 2, 4);
    stage_press(stage, "<Enter>");
    assert_shows(stage, "Nothing can cross that.");
    stage_press(stage, "q");
    assert_shows(stage, "q does nothing here");
    stage_free(stage);
}

static void workers_and_scouts_run_themselves_unless_told_otherwise(void **state)
{
    (void)state;
    const Rules *rules = rules_with(NO_CAMPS "[start]\nunits = scout, worker\n");
    Setup setup = setup_default(rules, 1);
    for (int32_t told = 0; told < 2; told++) {
        Stage *stage = stage_of(match_of(rules, &setup), RUN_ONE_LIFE);
        const World *world = stage->game.world;
        const IdList *pieces = &civ_of(world, 0)->facts.pieces;
        if (told) {
            Point scout = hex_point(world->grid, piece_of(world, pieces->items[0])->hex);
            select_at(stage, scout.x, scout.y);
            stage_press(stage, " ");
        }
        stage_press(stage, "e<Enter>");
        assert_int_equal(piece_of(world, pieces->items[0])->stance,
                         told ? STANCE_NONE : STANCE_EXPLORE);
        assert_int_equal(piece_of(world, pieces->items[1])->stance, STANCE_AUTOMATE);
        stage_free(stage);
    }
    rules_release(rules);
}

static void a_worker_led_by_hand_stays_so_in_a_saved_game(void **state)
{
    (void)state;
    const Rules *rules = rules_with(NO_CAMPS "[start]\nunits = worker\n");
    Setup setup = setup_default(rules, 1);
    Stage *stage = stage_of(match_of(rules, &setup), RUN_PRACTICE);
    Point capital =
        hex_point(stage->game.world->grid,
                  city_of(stage->game.world, civ_of(stage->game.world, 0)->capital)->hex);
    select_at(stage, capital.x, capital.y);
    assert_shows(stage, "Will work by itself");
    stage_press(stage, " ee<F5>hand<Enter><F9><Enter>");
    assert_shows(stage, "Worker");
    assert_hides(stage, "Will work by itself");
    stage_free(stage);
    rules_release(rules);
}

static void a_wave_is_called_off_called_home_or_halted(void **state)
{
    (void)state;
    Stage *stage = stage_new(FIELD_OF_PLAY HOME);
    const Civ *blue = civ_named(&stage->game, "blue");
    stage_press(stage, "W");
    stage_point(stage, 14, 2);
    stage_press(stage, "<Enter><Enter>W<Enter>ee");
    assert_int_equal(blue->waves.count, 0);
    stage_press(stage, "W");
    stage_point(stage, 14, 2);
    stage_press(stage, "<Enter><Enter>eeeeee");
    int32_t furthest = hex_point(stage->game.world->grid, hero(stage)->hex).x;
    stage_press(stage, "W<Down><Enter>ee");
    assert_true(hex_point(stage->game.world->grid, hero(stage)->hex).x < furthest);
    assert_int_not_equal(hero(stage)->wave, 0);
    stage_press(stage, "W<End><Enter>");
    assert_int_equal(hero(stage)->wave, 0);
    stage_free(stage);
}

static void a_group_pillages_upgrades_and_rests(void **state)
{
    (void)state;
    Stage *stage = stage_new(FIELD_OF_PLAY "health = 20\n" HOME PIECE(
        "old", "blue", "warrior",
        "2,1") "[hex 3,2]\nimprovement = farm\n[cities]\ncapital_radius = 1\n");
    select_at(stage, 3, 2);
    stage_press(stage, "p");
    assert_true(tile_at(stage->game.world, hero(stage)->hex)->pillaged);
    select_at(stage, 3, 2);
    stage_press(stage, "r");
    assert_int_equal(hero(stage)->stance, STANCE_HEAL);
    select_at(stage, 2, 1);
    assert_shows(stage, "U upgrade: ");
    stage_press(stage, "U<Enter>");
    assert_int_not_equal(piece_named(&stage->game, "old")->unit, hero(stage)->unit);
    stage_free(stage);
}

static void a_great_person_gives_its_gift_or_builds(void **state)
{
    (void)state;
    Stage *stage = stage_new(FIELD_OF_PLAY HOME PIECE("giver", "blue", "merchant", "2,1")
                                 PIECE("maker", "blue", "merchant", "0,1"));
    int32_t gold = civ_named(&stage->game, "blue")->gold;
    stage_press(stage, "G<Enter>");
    assert_true(civ_named(&stage->game, "blue")->gold > gold);
    stage_press(stage, "w<Enter>");
    assert_int_not_equal(tile_at(stage->game.world, at(&stage->game, 0, 1))->improvement, NONE);
    stage_free(stage);
}

static void the_rally_point_is_set_and_removed(void **state)
{
    (void)state;
    Stage *stage = stage_new(FIELD_OF_PLAY);
    stage_press(stage, "Yll<Enter><Esc>");
    assert_int_equal(civ_named(&stage->game, "blue")->orders.rally, at(&stage->game, 5, 2));
    assert_shows(stage, "{R}");
    stage_press(stage, "Yll<Enter>");
    assert_int_equal(civ_named(&stage->game, "blue")->orders.rally, NONE);
    stage_free(stage);
}

static void a_settler_is_shown_no_site_that_it_cannot_reach(void **state)
{
    (void)state;
    Stage *stage = stage_new(
        NO_CAMPS
        "[map]\nrow = . . ^ . . . . . . . . .\nrow = . . ^ . . . . . . . . .\n[civ blue]\ncontrol "
        "= human\nexplored = yes\n[city alder]\nciv = blue\nat = 0,0\n" PIECE("folk", "blue",
                                                                              "settler", "1,1"));
    stage_press(stage, "a");
    assert_shows(stage, "No known land within reach");
    stage_free(stage);
}

static void help_answers_in_a_question_a_list_and_a_confirmation(void **state)
{
    (void)state;
    Stage *stage = stage_new(FIELD_OF_PLAY);
    stage_press(stage, "H?");
    assert_shows(stage, "Move the cursor to a hex");
    stage_press(stage, "<Esc>ll<Enter>?");
    assert_shows(stage, "move through the list");
    stage_press(stage, "<Esc><Esc>D?");
    assert_shows(stage, "Enter or y agrees");
    stage_press(stage, "<Enter>");
    assert_non_null(hero(stage));
    stage_free(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_long_way_shows_its_turns_and_is_walked_by_itself),
        cmocka_unit_test(one_undo_takes_back_a_move_and_its_standing_order),
        cmocka_unit_test(a_settler_is_shown_a_site_and_founds_a_city_there),
        cmocka_unit_test(groups_split_swap_merge_and_disband),
        cmocka_unit_test(a_worker_is_offered_the_first_job_that_it_can_do),
        cmocka_unit_test(a_post_is_held_and_given_up),
        cmocka_unit_test(a_planned_wave_sets_out_and_leads_itself),
        cmocka_unit_test(a_second_group_follows_the_first_with_three_keys),
        cmocka_unit_test(a_group_sent_to_a_far_friend_stops_beside_it),
        cmocka_unit_test(a_key_in_the_list_of_orders_gives_its_order),
        cmocka_unit_test(a_refused_order_says_why),
        cmocka_unit_test(a_settler_is_shown_no_site_that_it_cannot_reach),
        cmocka_unit_test(workers_and_scouts_run_themselves_unless_told_otherwise),
        cmocka_unit_test(a_worker_led_by_hand_stays_so_in_a_saved_game),
        cmocka_unit_test(a_wave_is_called_off_called_home_or_halted),
        cmocka_unit_test(a_group_pillages_upgrades_and_rests),
        cmocka_unit_test(a_great_person_gives_its_gift_or_builds),
        cmocka_unit_test(the_rally_point_is_set_and_removed),
        cmocka_unit_test(help_answers_in_a_question_a_list_and_a_confirmation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
