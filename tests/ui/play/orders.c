/* Every order that a piece or the army can be given from the play screen. */
#include "support/play_scenario.h"

static void a_long_way_shows_its_turns_and_is_walked_by_itself(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(FIELD_OF_PLAY);
    headless_play_press(play, "lllll");
    assert_shows(play, "(Wa9) * | 1 | * | 2 > 3 <");
    assert_shows(play, "Arrives in 3 turns");
    headless_play_press(play, "<Enter>");
    assert_at(play, "hero", 5, 2);
    headless_play_press(play, "eee");
    assert_at(play, "hero", 8, 2);
    headless_play_free(play);
}

static void one_undo_takes_back_a_move_and_its_standing_order(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(FIELD_OF_PLAY PIECE("eye", "blue", "scout", "6,1")
                                               PIECE("ear", "blue", "scout", "6,3"));
    uint64_t before = match_hash(play->game.match);
    headless_play_press(play, "llll<Enter>");
    assert_int_equal(hero(play)->stance, STANCE_GO);
    headless_play_press(play, "Z");
    assert_int_equal(match_hash(play->game.match), before);
    headless_play_press(play, "Z");
    assert_shows(play, "nothing to undo");
    headless_play_free(play);
}

static void a_settler_is_shown_a_site_and_founds_a_city_there(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(FIELD_OF_PLAY PIECE("folk", "blue", "settler", "6,2"));
    assert_shows(play, "[ ]");
    assert_shows(play, "F found city");
    assert_shows(play, "This is the best site");
    headless_play_press(play, "a");
    assert_shows(play, "not the best");
    headless_play_press(play, "F");
    assert_non_null(city_at(play->game.world, at(&play->game, 6, 2)));
    headless_play_free(play);
}

static void groups_split_swap_merge_and_disband(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(FIELD_OF_PLAY);
    const World *world = play->game.world;
    headless_play_press(play, "S3<Enter><Enter>");
    assert_int_equal(hero(play)->soldiers, 6);
    assert_int_equal(group_at(world, at(&play->game, 4, 2))->soldiers, 3);
    headless_play_press(play, "e");
    select_at(play, 3, 2);
    headless_play_press(play, "lg");
    assert_at(play, "hero", 4, 2);
    headless_play_press(play, "e");
    select_at(play, 3, 2);
    headless_play_press(play, "m");
    assert_int_equal(hero(play)->soldiers, 9);
    select_at(play, 4, 2);
    headless_play_press(play, "D<Esc>");
    assert_non_null(hero(play));
    headless_play_press(play, "D<Enter>");
    assert_null(hero(play));
    headless_play_free(play);
}

static void a_worker_is_offered_the_first_job_that_it_can_do(void **state)
{
    (void)state;
    HeadlessPlay *play =
        headless_play_new(FIELD_OF_PLAY HOME PIECE("hand", "blue", "worker", "2,1"));
    headless_play_press(play, "w<Enter>");
    assert_int_equal(piece_named(&play->game, "hand")->job.improvement,
                     rule_named(&play->game, KIND_IMPROVEMENT, "farm"));
    headless_play_free(play);
}

static void a_post_is_held_and_given_up(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(FIELD_OF_PLAY);
    headless_play_press(play, "lld<Enter>");
    assert_shows(play, "{F}");
    headless_play_press(play, "e");
    assert_at(play, "hero", 5, 2);
    select_at(play, 5, 2);
    assert_shows(play, "guards a front post");
    headless_play_press(play, "X");
    assert_int_equal(civ_named(&play->game, "blue")->posts.count, 0);
    headless_play_press(play, "l<Enter>");
    assert_at(play, "hero", 6, 2);
    headless_play_free(play);
}

static void a_planned_wave_sets_out_and_leads_itself(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(FIELD_OF_PLAY);
    headless_play_press(play, "W<Enter>");
    assert_shows(play, "to strike at karth");
    headless_play_press(play, "x<Enter>");
    assert_shows(play, "'x' is not a whole number");
    headless_play_press(play, "W<Enter><Enter>e");
    assert_shows(play, "Your waves");
    assert_shows(play, "E pass turns");
    assert_int_not_equal(hero(play)->wave, 0);
    headless_play_press(play, "ee");
    assert_true(hex_point(play->game.world->grid, hero(play)->hex).x > 3);
    headless_play_free(play);
}

static void a_second_group_follows_the_first_with_three_keys(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(FIELD_OF_PLAY PIECE("mate", "blue", "warrior", "1,2"));
    headless_play_press(play, "<Shift-Right><Enter><Tab>gg<Enter>");
    assert_int_equal(piece_named(&play->game, "mate")->destination, at(&play->game, 7, 2));
    headless_play_free(play);
}

static void a_group_sent_to_a_far_friend_stops_beside_it(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(FIELD_OF_PLAY PIECE("mate", "blue", "warrior", "6,2"));
    headless_play_press(play, "lllg");
    assert_int_equal(distance(play->game.world, hero(play)->hex, at(&play->game, 6, 2)), 1);
    headless_play_free(play);
}

static void a_key_in_the_list_of_orders_gives_its_order(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(FIELD_OF_PLAY);
    headless_play_press(play, "<Enter>");
    assert_shows(play, "Sentry");
    assert_hides(play, "Promote");
    headless_play_press(play, "s");
    assert_int_equal(hero(play)->stance, STANCE_SENTRY);
    headless_play_free(play);
}

static void a_refused_order_says_why(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(FIELD_OF_PLAY);
    Command found = {.kind = COMMAND_FOUND, .piece = piece_id(&play->game, "hero")};
    headless_play_press(play, "F");
    assert_shows(play, command_check(play->game.world, &found));
    headless_play_point(play, 2, 4);
    headless_play_press(play, "<Enter>");
    assert_shows(play, "Nothing can cross that.");
    headless_play_press(play, "q");
    assert_shows(play, "q does nothing here");
    headless_play_free(play);
}

static void workers_and_scouts_run_themselves_unless_told_otherwise(void **state)
{
    (void)state;
    const Rules *rules = rules_with(NO_CAMPS "[start]\nunits = scout, worker\n");
    GameSetup setup = setup_default(rules, 1);
    for (int32_t told = 0; told < 2; told++) {
        HeadlessPlay *play = headless_play_of(match_of(rules, &setup), RUN_ONE_LIFE);
        const World *world = play->game.world;
        const IdList *pieces = &civ_of(world, 0)->facts.pieces;
        if (told) {
            Point scout = hex_point(world->grid, piece_of(world, pieces->items[0])->hex);
            select_at(play, scout.x, scout.y);
            headless_play_press(play, " ");
        }
        headless_play_press(play, "e<Enter>");
        assert_int_equal(piece_of(world, pieces->items[0])->stance,
                         told ? STANCE_NONE : STANCE_EXPLORE);
        assert_int_equal(piece_of(world, pieces->items[1])->stance, STANCE_AUTOMATE);
        headless_play_free(play);
    }
    rules_release(rules);
}

static void a_worker_led_by_hand_stays_so_in_a_saved_game(void **state)
{
    (void)state;
    const Rules *rules = rules_with(NO_CAMPS "[start]\nunits = worker\n");
    GameSetup setup = setup_default(rules, 1);
    HeadlessPlay *play = headless_play_of(match_of(rules, &setup), RUN_PRACTICE);
    Point capital = hex_point(play->game.world->grid,
                              city_of(play->game.world, civ_of(play->game.world, 0)->capital)->hex);
    select_at(play, capital.x, capital.y);
    assert_shows(play, "Will work by itself");
    headless_play_press(play, " ee<F5>hand<Enter><F9><Enter>");
    assert_shows(play, "Worker");
    assert_hides(play, "Will work by itself");
    headless_play_free(play);
    rules_release(rules);
}

static void a_wave_is_called_off_called_home_or_halted(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(FIELD_OF_PLAY HOME);
    const Civ *blue = civ_named(&play->game, "blue");
    headless_play_press(play, "W");
    headless_play_point(play, 14, 2);
    headless_play_press(play, "<Enter><Backspace>99<Enter>W<Enter>ee");
    assert_int_equal(blue->waves.count, 0);
    headless_play_press(play, "W");
    headless_play_point(play, 14, 2);
    headless_play_press(play, "<Enter><Enter>eeeeee");
    int32_t furthest = hex_point(play->game.world->grid, hero(play)->hex).x;
    headless_play_press(play, "W<Down><Enter>ee");
    assert_true(hex_point(play->game.world->grid, hero(play)->hex).x < furthest);
    assert_int_not_equal(hero(play)->wave, 0);
    headless_play_press(play, "W<End><Enter>");
    assert_int_equal(hero(play)->wave, 0);
    headless_play_free(play);
}

static void a_group_pillages_upgrades_and_rests(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(FIELD_OF_PLAY "health = 20\n" HOME PIECE(
        "old", "blue", "warrior",
        "2,1") "[hex 3,2]\nimprovement = farm\n[cities]\ncapital_radius = 1\n");
    select_at(play, 3, 2);
    headless_play_press(play, "p");
    assert_true(tile_at(play->game.world, hero(play)->hex)->pillaged);
    select_at(play, 3, 2);
    headless_play_press(play, "r");
    assert_int_equal(hero(play)->stance, STANCE_HEAL);
    select_at(play, 2, 1);
    assert_shows(play, "U upgrade: ");
    headless_play_press(play, "U<Enter>");
    assert_int_not_equal(piece_named(&play->game, "old")->unit, hero(play)->unit);
    headless_play_free(play);
}

static void a_great_person_gives_its_gift_or_builds(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(FIELD_OF_PLAY HOME PIECE(
        "giver", "blue", "merchant", "2,1") PIECE("maker", "blue", "merchant", "0,1"));
    int32_t gold = civ_named(&play->game, "blue")->gold;
    headless_play_press(play, "G<Enter>");
    assert_true(civ_named(&play->game, "blue")->gold > gold);
    headless_play_press(play, "w<Enter>");
    assert_int_not_equal(tile_at(play->game.world, at(&play->game, 0, 1))->improvement, NONE);
    headless_play_free(play);
}

static void the_rally_point_is_set_and_removed(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(FIELD_OF_PLAY);
    headless_play_press(play, "Yll<Enter><Esc>");
    assert_int_equal(civ_named(&play->game, "blue")->orders.rally, at(&play->game, 5, 2));
    assert_shows(play, "{R}");
    headless_play_press(play, "Yll<Enter>");
    assert_int_equal(civ_named(&play->game, "blue")->orders.rally, NONE);
    headless_play_free(play);
}

static void a_move_into_an_allys_city_is_refused(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(
        NO_CAMPS "[map]\nrow = . . . . . . . .\nrow = . . . . . . . .\n"
                 "[civ blue]\ncontrol = human\nteam = 1\n[civ green]\ncontrol = idle\nteam = 1\n"
                 "[city fenn]\nciv = green\nat = 3,0\n" PIECE("hero", "blue", "warrior", "1,0"));
    headless_play_press(play, "ll");
    assert_shows(play, "No piece can stop in");
    assert_hides(play, "Arrives");
    headless_play_free(play);
}

static void a_settler_is_shown_no_site_that_it_cannot_reach(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(
        NO_CAMPS
        "[map]\nrow = . . ^ . . . . . . . . .\nrow = . . ^ . . . . . . . . .\n[civ blue]\ncontrol "
        "= human\nexplored = yes\n[city alder]\nciv = blue\nat = 0,0\n" PIECE("folk", "blue",
                                                                              "settler", "1,1"));
    headless_play_press(play, "a");
    assert_shows(play, "No known land within reach");
    headless_play_free(play);
}

static void help_answers_in_a_question_a_list_and_a_confirmation(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(FIELD_OF_PLAY);
    headless_play_press(play, "H?");
    assert_shows(play, "Move the cursor to a hex");
    headless_play_press(play, "<Esc>ll<Enter>?");
    assert_shows(play, "move through the list");
    headless_play_press(play, "<Esc><Esc>D?");
    assert_shows(play, "Enter or y agrees");
    headless_play_press(play, "<Enter>");
    assert_non_null(hero(play));
    headless_play_free(play);
}

static void a_group_is_sent_into_a_city_that_holds_only_a_worker(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(
        FIELD_OF_PLAY
        "[city alder]\nciv = blue\nat = 2,2\n" PIECE("hand", "blue", "worker", "2,2"));
    select_at(play, 3, 2);
    headless_play_press(play, "h<Enter>");
    assert_int_equal(piece_named(&play->game, "hero")->hex, at(&play->game, 2, 2));
    headless_play_free(play);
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
        cmocka_unit_test(a_move_into_an_allys_city_is_refused),
        cmocka_unit_test(a_settler_is_shown_no_site_that_it_cannot_reach),
        cmocka_unit_test(workers_and_scouts_run_themselves_unless_told_otherwise),
        cmocka_unit_test(a_worker_led_by_hand_stays_so_in_a_saved_game),
        cmocka_unit_test(a_wave_is_called_off_called_home_or_halted),
        cmocka_unit_test(a_group_pillages_upgrades_and_rests),
        cmocka_unit_test(a_great_person_gives_its_gift_or_builds),
        cmocka_unit_test(the_rally_point_is_set_and_removed),
        cmocka_unit_test(help_answers_in_a_question_a_list_and_a_confirmation),
        cmocka_unit_test(a_group_is_sent_into_a_city_that_holds_only_a_worker),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
