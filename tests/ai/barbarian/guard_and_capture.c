/* The goals that claim a place or a civilian near by: guard and capture. */
#include "support/barbarian_scenario.h"

#define IT RAIDER(it, warrior, 6, 8, 5)

TEST(a_group_mans_an_empty_camp_within_three_hexes_and_fortifies)
{
    Fixture *game = barbarian_game(OPEN_FIELD, IT CAMP(den, 11, 5) MINE(7, 5));
    play_turns(game, 2);
    assert_int_equal(times_goal_chosen(game, GOAL_GUARD), 2);
    assert_at(game, "it", 11, 5);
    assert_int_equal(piece_named(game, "it")->stance, STANCE_FORTIFY);
    fixture_free(game);
}

TEST(guard_is_zero_for_a_camp_that_is_far_manned_or_out_of_reach)
{
    assert_int_equal(first_decision(OPEN_FIELD, IT CAMP(den, 12, 5)).utilities[GOAL_GUARD], 0);
    assert_int_equal(first_decision(OPEN_FIELD, IT CAMP(den, 9, 5) RAIDER(held, warrior, 4, 9, 5))
                         .utilities[GOAL_GUARD],
                     0);
    assert_int_equal(first_decision(". . , . .\n", RAIDER(it, warrior, 4, 1, 0) CAMP(den, 3, 0))
                         .utilities[GOAL_GUARD],
                     0);
}

TEST(only_the_nearer_of_two_groups_runs_for_an_empty_camp)
{
    Fixture *game = barbarian_game(OPEN_FIELD, RAIDER(far, warrior, 4, 5, 5)
                                                   RAIDER(near, warrior, 4, 10, 5) CAMP(den, 8, 5));
    play_turns(game, 1);
    assert_at(game, "near", 8, 5);
    assert_int_equal(decision_of(game, "far")->utilities[GOAL_GUARD], 0);
    fixture_free(game);
}

TEST(a_claim_holds_while_its_target_is_still_on_the_way)
{
    const struct {
        const char *target;
        GoalKind goal;
    } cases[] = {{CAMP(den, 8, 5), GOAL_GUARD},
                 {WORKER(bait, 8, 5), GOAL_CAPTURE},
                 {MINE(8, 5), GOAL_PILLAGE}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Fixture *game = barbarian_game(OPEN_FIELD,
                                       "[unit warrior]\nsight = 3\n" RAIDER(a, warrior, 4, 5, 5)
                                           RAIDER(b, warrior, 4, 11, 5) "%s",
                                       cases[i].target);
        play_turns(game, 1);
        assert_int_equal(times_goal_chosen(game, cases[i].goal), 1);
        fixture_free(game);
    }
}

TEST(no_pillage_however_rich_empties_a_camp)
{
    Fixture *game =
        barbarian_game(OPEN_FIELD, IT CAMP(den, 8, 5) MINE(7, 5) BUILT(
                                       academy, 9, 5) "[improvement academy]\nscience = 100\n");
    play_turns(game, 5);
    assert_int_equal(times_goal_chosen(game, GOAL_GUARD), 5);
    assert_above(decision_of(game, "it")->utilities[GOAL_PILLAGE], 0);
    assert_int_equal(count_events(game, EVENT_MOVED), 0);
    fixture_free(game);
}

TEST(a_capture_within_reach_draws_out_a_garrison_and_a_neighbour_takes_its_place)
{
    Fixture *game = barbarian_game(OPEN_FIELD, RAIDER(spare, warrior, 4, 6, 5) IT CAMP(den, 8, 5)
                                                   WORKER(bait, 10, 5));
    play_turns(game, 1);
    assert_chose(game, "it", GOAL_CAPTURE);
    assert_int_equal(piece_named(game, "bait")->civ, barbarians_of(game->world));
    assert_at(game, "spare", 8, 5);
    assert_string_equal(intent_line_of_it(game, NONE).text, "carry off its prisoner");
    fixture_free(game);
}

TEST(capture_is_highest_within_reach_high_in_sight_and_otherwise_zero)
{
    static const char SEEING[] = "[unit warrior]\nsight = 3\n" IT;
    Event reach = first_decision(OPEN_FIELD, "%s" WORKER(bait, 10, 5) MINE(8, 5), SEEING);
    Event sight = first_decision(OPEN_FIELD, "%s" WORKER(bait, 11, 5) BUILT(farm, 7, 5), SEEING);
    Event hidden = first_decision(OPEN_FIELD, "%s" WORKER(bait, 12, 5), SEEING);
    assert_goal(reach, GOAL_CAPTURE);
    assert_goal(sight, GOAL_CAPTURE);
    assert_above(reach.utilities[GOAL_CAPTURE], 2 * sight.utilities[GOAL_CAPTURE]);
    assert_int_equal(hidden.utilities[GOAL_CAPTURE], 0);
}

TEST(a_civilian_with_a_guard_or_in_a_city_is_no_prey)
{
    assert_int_equal(first_decision(OPEN_FIELD, IT WORKER(w, 9, 5) BLUE(guard, warrior, 1, 9, 5))
                         .utilities[GOAL_CAPTURE],
                     0);
    assert_int_equal(
        first_decision(OPEN_FIELD, IT WORKER(w, 9, 5) CITY(alder, 9, 5)).utilities[GOAL_CAPTURE],
        0);
}

TEST(the_nearest_civilian_is_taken)
{
    Fixture *game = barbarian_game(OPEN_FIELD, IT WORKER(far, 6, 5) WORKER(near, 9, 5));
    play_turns(game, 1);
    assert_at(game, "it", 9, 5);
    assert_int_equal(count_events(game, EVENT_CAPTURED), 1);
    fixture_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_group_mans_an_empty_camp_within_three_hexes_and_fortifies),
        cmocka_unit_test(guard_is_zero_for_a_camp_that_is_far_manned_or_out_of_reach),
        cmocka_unit_test(only_the_nearer_of_two_groups_runs_for_an_empty_camp),
        cmocka_unit_test(a_claim_holds_while_its_target_is_still_on_the_way),
        cmocka_unit_test(no_pillage_however_rich_empties_a_camp),
        cmocka_unit_test(
            a_capture_within_reach_draws_out_a_garrison_and_a_neighbour_takes_its_place),
        cmocka_unit_test(capture_is_highest_within_reach_high_in_sight_and_otherwise_zero),
        cmocka_unit_test(a_civilian_with_a_guard_or_in_a_city_is_no_prey),
        cmocka_unit_test(the_nearest_civilian_is_taken),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
