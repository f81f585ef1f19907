/* Where captured civilians go. */
#include "support/barbarian_scenario.h"

#define IT RAIDER(it, warrior, 6, 8, 5)

TEST(prisoner_is_a_civilians_only_goal_and_no_groups)
{
    Event civilian = first_decision(OPEN_FIELD, PRISONER(it, 8, 5) CAMP(den, 6, 5) MINE(9, 5)
                                                    BLUE(foe, warrior, 9, 10, 5));
    for (GoalKind goal = 0; goal < GOAL_COUNT; goal++)
        assert_int_equal(civilian.utilities[goal] > 0, goal == GOAL_PRISONER);
    assert_int_equal(first_decision(OPEN_FIELD, IT).utilities[GOAL_PRISONER], 0);
}

TEST(a_prisoner_walks_to_the_nearest_camp_with_no_civilian)
{
    Fixture *game = barbarian_game(OPEN_FIELD, PRISONER(it, 8, 5) CAMP(full, 10, 5) PRISONER(
                                                   old, 10, 5) CAMP(near, 3, 5) CAMP(far, 16, 5));
    play_turns(game, 5);
    assert_at(game, "it", 3, 5);
    assert_at(game, "old", 10, 5);
    fixture_free(game);
}

TEST(with_no_room_within_ten_hexes_prisoners_wait_by_the_nearest_camp)
{
    Fixture *game = barbarian_game(". . . . . . . . . . . . . . . . . .\n",
                                   CAMP(full, 0, 0) PRISONER(old, 0, 0) PRISONER(a, 4, 0)
                                       PRISONER(b, 5, 0) CAMP(far, 17, 0));
    play_turns(game, 4);
    int32_t steps = count_events(game, EVENT_MOVED);
    assert_int_equal(distance_from(game, "a", 0, 0) + distance_from(game, "b", 0, 0), 3);
    play_turns(game, 3);
    assert_int_equal(count_events(game, EVENT_MOVED), steps);
    fixture_free(game);
}

TEST(of_two_prisoners_the_one_that_set_out_for_a_free_camp_keeps_it)
{
    Fixture *game =
        barbarian_game(OPEN_FIELD, CAMP(full, 11, 5) PRISONER(old, 11, 5) CAMP(free, 2, 5)
                                       PRISONER(a, 10, 5) PRISONER(b, 12, 5));
    play_turns(game, 4);
    assert_at(game, "a", 2, 5);
    assert_at(game, "b", 12, 5);
    fixture_free(game);
}

TEST(a_prisoner_waits_for_a_blocked_pass_to_clear)
{
    Fixture *game = barbarian_game(". . . . . . . . .\n"
                                   " ^ ^ ^ ^ ^ ^ ^ . ^\n"
                                   "^ ^ ^ ^ ^ ^ ^ . ^\n",
                                   CAMP(full, 0, 0) PRISONER(old, 0, 0) PRISONER(it, 1, 0)
                                       CAMP(free, 8, 0) WORKER(w, 7, 1));
    play_turns(game, 1);
    order_move(game, "w", 7, 0);
    play_turns(game, 3);
    assert_at(game, "it", 3, 0);
    play_turns(game, 2);
    assert_at(game, "it", 1, 0);
    fixture_free(game);
}

TEST(a_prisoner_cut_off_from_every_camp_waits_on_the_shore)
{
    Fixture *game = barbarian_game(". . . . , .\n", PRISONER(it, 0, 0) CAMP(den, 5, 0));
    play_turns(game, 4);
    assert_at(game, "it", 3, 0);
    fixture_free(game);
}

TEST(a_prisoner_far_from_any_camp_finds_its_way_around_a_bay)
{
    Fixture *game =
        barbarian_game(". . . . , , , . . .\n"
                       " . , , , , , , , , .\n"
                       ". . . . . . . . . .\n",
                       "[barbarians]\nprisoner_radius = 1\n" PRISONER(it, 3, 0) CAMP(den, 7, 0));
    play_turns(game, 12);
    assert_at(game, "it", 7, 0);
    fixture_free(game);
}

TEST(with_no_camp_a_prisoner_stays)
{
    Fixture *game = barbarian_game(OPEN_FIELD, PRISONER(it, 8, 5));
    play_turns(game, 3);
    assert_int_equal(times_goal_chosen(game, GOAL_PRISONER), 3);
    assert_at(game, "it", 8, 5);
    fixture_free(game);
}

TEST(a_captor_drags_its_prisoner_home)
{
    Fixture *game = barbarian_game(OPEN_FIELD, IT WORKER(bait, 9, 5) CAMP(den, 1, 5)
                                                   RAIDER(held, warrior, 4, 1, 5));
    for (int32_t turn = 0; turn < 4; turn++) {
        play_turns(game, 1);
        assert_int_equal(piece_named(game, "it")->hex, piece_named(game, "bait")->hex);
    }
    play_turns(game, 1);
    assert_at(game, "bait", 1, 5);
    fixture_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(prisoner_is_a_civilians_only_goal_and_no_groups),
        cmocka_unit_test(a_prisoner_walks_to_the_nearest_camp_with_no_civilian),
        cmocka_unit_test(with_no_room_within_ten_hexes_prisoners_wait_by_the_nearest_camp),
        cmocka_unit_test(of_two_prisoners_the_one_that_set_out_for_a_free_camp_keeps_it),
        cmocka_unit_test(a_prisoner_waits_for_a_blocked_pass_to_clear),
        cmocka_unit_test(a_prisoner_cut_off_from_every_camp_waits_on_the_shore),
        cmocka_unit_test(a_prisoner_far_from_any_camp_finds_its_way_around_a_bay),
        cmocka_unit_test(with_no_camp_a_prisoner_stays),
        cmocka_unit_test(a_captor_drags_its_prisoner_home),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
