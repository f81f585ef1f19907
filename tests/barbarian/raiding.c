/* The goals that go after something: guard, capture, pillage, sack and prisoner. */
#include "barbarian/scene.h"

#define IT RAIDER(it, warrior, 6, 8, 5)

static int32_t pillage_utility(const char *prize)
{
    return first_decision(OPEN_FIELD, IT "%s", prize).utilities[GOAL_PILLAGE];
}

static int32_t choosing(const Fixture *game, GoalKind goal)
{
    int32_t count = 0;
    EACH (const Event, event, game->events)
        count += event->kind == EVENT_GOAL_CHOSEN && event->subject == (int32_t)goal;
    return count;
}

static Line wish_of_it(const Fixture *game, CivId reader)
{
    const Intent *intent =
        barbarian_intent(&match_state(game->match)->barbarians, game->world, piece_id(game, "it"));
    return intent_line(game->world, intent, reader);
}

TEST(a_group_mans_an_empty_camp_within_three_hexes_and_fortifies)
{
    Fixture *game = scene(OPEN_FIELD, IT CAMP(den, 11, 5) MINE(7, 5));
    play_turns(game, 2);
    assert_int_equal(choosing(game, GOAL_GUARD), 2);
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
    Fixture *game = scene(OPEN_FIELD, RAIDER(far, warrior, 4, 5, 5) RAIDER(near, warrior, 4, 10, 5)
                                          CAMP(den, 8, 5));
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
        Fixture *game = scene(OPEN_FIELD,
                              "[unit warrior]\nsight = 3\n" RAIDER(a, warrior, 4, 5, 5)
                                  RAIDER(b, warrior, 4, 11, 5) "%s",
                              cases[i].target);
        play_turns(game, 1);
        assert_int_equal(choosing(game, cases[i].goal), 1);
        fixture_free(game);
    }
}

TEST(no_pillage_however_rich_empties_a_camp)
{
    Fixture *game = scene(OPEN_FIELD, IT CAMP(den, 8, 5) MINE(7, 5) BUILT(
                                          academy, 9, 5) "[improvement academy]\nscience = 100\n");
    play_turns(game, 5);
    assert_int_equal(choosing(game, GOAL_GUARD), 5);
    assert_above(decision_of(game, "it")->utilities[GOAL_PILLAGE], 0);
    assert_int_equal(count_events(game, EVENT_MOVED), 0);
    fixture_free(game);
}

TEST(a_capture_within_reach_draws_out_a_garrison_and_a_neighbour_takes_its_place)
{
    Fixture *game =
        scene(OPEN_FIELD, RAIDER(spare, warrior, 4, 6, 5) IT CAMP(den, 8, 5) WORKER(bait, 10, 5));
    play_turns(game, 1);
    assert_chose(game, "it", GOAL_CAPTURE);
    assert_int_equal(piece_named(game, "bait")->civ, barbarians_of(game->world));
    assert_at(game, "spare", 8, 5);
    assert_string_equal(wish_of_it(game, NONE).text, "carry off its prisoner");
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
    Fixture *game = scene(OPEN_FIELD, IT WORKER(far, 6, 5) WORKER(near, 9, 5));
    play_turns(game, 1);
    assert_at(game, "it", 9, 5);
    assert_int_equal(count_events(game, EVENT_CAPTURED), 1);
    fixture_free(game);
}

TEST(pillage_ranks_roads_then_improvements_by_yield_then_extractors_and_great_works)
{
    int32_t road = pillage_utility(ROAD(10, 5)), farm = pillage_utility(BUILT(farm, 10, 5));
    int32_t rich = pillage_utility(BUILT(farm, 10, 5) "[improvement farm]\nfood = 4\n");
    assert_above(road, 0);
    assert_above(farm, road);
    assert_above(rich, farm);
    assert_above(pillage_utility(MINE(10, 5)), rich);
    assert_above(pillage_utility(BUILT(citadel, 10, 5)), rich);
}

TEST(nothing_burnt_or_under_a_group_tempts)
{
    assert_int_equal(pillage_utility(MINE(10, 5) "pillaged = yes\n"), 0);
    assert_int_equal(pillage_utility(MINE(10, 5) BLUE(guard, warrior, 1, 10, 5)), 0);
    assert_int_equal(pillage_utility(CITY(alder, 12, 5)), 0);
}

TEST(a_mine_beyond_sight_is_walked_to_and_burnt)
{
    Fixture *game = scene(OPEN_FIELD, IT MINE(15, 5));
    play_turns(game, 4);
    assert_int_equal(choosing(game, GOAL_PILLAGE), 4);
    assert_int_equal(nth_event(game, EVENT_PILLAGED, 0)->at, at(game, 15, 5));
    fixture_free(game);
}

TEST(a_raider_uses_its_victims_roads)
{
    Fixture *game =
        scene(OPEN_FIELD, IT ROAD(8, 5) ROAD(9, 5) ROAD(10, 5) MINE(11, 5) "road = yes\n");
    play_turns(game, 1);
    assert_int_equal(nth_event(game, EVENT_PILLAGED, 0)->at, at(game, 11, 5));
    fixture_free(game);
}

TEST(a_raider_walled_off_from_a_mine_roams_and_later_looks_again)
{
    Fixture *game = scene(". . . ^ . .\n . . . ^ . .\n. . . ^ . .\n . . . . . .\n",
                          RAIDER(it, warrior, 6, 0, 0) MINE(5, 0) BLUE(plug, warrior, 9, 3, 3));
    play_turns(game, 1);
    assert_int_equal(decision_of(game, "it")->utilities[GOAL_PILLAGE], 0);
    order(game, (Command){.kind = COMMAND_DISBAND, .piece = piece_id(game, "plug")});
    play_turns(game, game->rules->barbarians.pillage_respite);
    assert_int_equal(choosing(game, GOAL_PILLAGE), 0);
    play_turns(game, 1);
    assert_chose(game, "it", GOAL_PILLAGE);
    fixture_free(game);
}

TEST(value_is_discounted_for_distance)
{
    assert_above(pillage_utility(MINE(10, 5)), pillage_utility(MINE(13, 5)));
    Fixture *game = scene(OPEN_FIELD, IT MINE(2, 5) MINE(12, 5) BUILT(farm, 7, 5));
    play_turns(game, 1);
    assert_int_equal(decision_of(game, "it")->from, at(game, 12, 5));
    fixture_free(game);
}

TEST(a_raider_slips_around_a_strong_front_to_burn_the_mine_behind_it)
{
    Fixture *game =
        scene(OPEN_FIELD, RAIDER(it, warrior, 6, 4, 5) BLUE(front, swordsman, 9, 8, 5) MINE(12, 5));
    for (int32_t turn = 0; turn < 9 && count_events(game, EVENT_PILLAGED) == 0; turn++) {
        play_turns(game, 1);
        assert_above(distance_from(game, "it", 8, 5), 2);
    }
    assert_int_equal(count_events(game, EVENT_PILLAGED), 1);
    fixture_free(game);
}

TEST(the_smallest_band_burns_a_mine_under_the_walls_of_a_city_with_no_army)
{
    Fixture *game = scene(OPEN_FIELD, RAIDER(it, warrior, 4, 3, 5) CITY(alder, 12, 5) MINE(11, 5));
    play_turns(game, 6);
    assert_int_equal(count_events(game, EVENT_PILLAGED), 1);
    fixture_free(game);
}

TEST(a_raider_that_a_city_shoots_on_its_last_stretch_presses_on)
{
    Fixture *game =
        scene(". . . . . .\n", RAIDER(it, warrior, 3, 0, 0) CITY(alder, 4, 0) MINE(3, 0));
    play_turns(game, 3);
    assert_int_equal(count_events(game, EVENT_COMBAT), 2);
    assert_int_equal(count_events(game, EVENT_PILLAGED), 1);
    fixture_free(game);
}

TEST(a_raider_is_not_turned_aside_by_a_slightly_better_prize)
{
    for (int32_t resolve = 0; resolve <= 25; resolve += 25) {
        Fixture *game = scene(OPEN_FIELD,
                              "[barbarians]\npillage_resolve = %d\npillage_great = 620\n" RAIDER(
                                  it, warrior, 6, 2, 5) BUILT(citadel, 10, 5) MINE(11, 5),
                              resolve);
        play_turns(game, 2);
        assert_int_equal(decision_of(game, "it")->from, at(game, resolve ? 10 : 11, 5));
        fixture_free(game);
    }
}

TEST(riders_burn_a_mine_and_are_gone_in_the_same_turn)
{
    Fixture *game =
        scene(OPEN_FIELD, RAIDER(it, horseman, 4, 7, 5) MINE(8, 5) BLUE(guard, spearman, 9, 10, 5));
    play_turns(game, 1);
    assert_int_equal(count_events(game, EVENT_PILLAGED), 1);
    assert_int_equal(distance_from(game, "it", 10, 5), 4);
    fixture_free(game);
}

TEST(a_wish_names_only_what_the_reader_can_see)
{
    Fixture *game = scene(
        OPEN_FIELD, RAIDER(it, warrior, 6, 4, 5) CITY(alder, 12, 5)
                        MINE(11, 5) "[civ blue]\nname = Blue\n[civ red]\ncontrol = idle\n" GROUP_OF(
                            red, hermit, worker, 16, 0));
    assert_null(
        barbarian_intent(&match_state(game->match)->barbarians, game->world, piece_id(game, "it")));
    play_turns(game, 1);
    assert_string_equal(wish_of_it(game, 0).text, "pillage your mine");
    assert_string_equal(wish_of_it(game, NONE).text, "pillage the mine of Blue");
    assert_string_equal(wish_of_it(game, 1).text, "find something to burn");
    fixture_free(game);
}

#define HORDE RAIDER(it, swordsman, 30, 8, 5)

TEST(a_city_is_sacked_for_gold_and_not_taken_and_then_left_alone)
{
    Fixture *game = scene(OPEN_FIELD, HORDE CITY(alder, 10, 5) "[civ blue]\ngold = 200\n");
    play_turns(game, 10);
    assert_int_equal(count_events(game, EVENT_CITY_SACKED), 1);
    assert_above(nth_event(game, EVENT_CITY_SACKED, 0)->amount, 0);
    assert_int_equal(city_named(game, "alder")->civ, 0);
    fixture_free(game);
}

TEST(a_gang_sacks_a_city_that_none_of_them_would_try_alone)
{
#define LEADER RAIDER(it, swordsman, 8, 8, 5) CITY(alder, 10, 5)
    assert_int_equal(first_decision(OPEN_FIELD, LEADER).utilities[GOAL_SACK], 0);
    Fixture *game = scene(OPEN_FIELD, LEADER RAIDER(b, swordsman, 8, 9, 3) RAIDER(
                                          c, swordsman, 8, 9, 7) RAIDER(bows, bowman, 8, 12, 5));
    play_turns(game, 4);
    assert_int_equal(count_events(game, EVENT_CITY_SACKED), 1);
    fixture_free(game);
}

TEST(sacking_needs_odds_well_in_favour)
{
    assert_int_equal(first_decision(OPEN_FIELD, IT CITY(alder, 9, 5)).utilities[GOAL_SACK], 0);
    assert_int_equal(
        first_decision(OPEN_FIELD, HORDE CITY(alder, 9, 5) BLUE(relief, swordsman, 30, 10, 5))
            .utilities[GOAL_SACK],
        0);
}

TEST(a_group_that_waits_by_an_open_city_says_why)
{
    Fixture *game = scene(OPEN_FIELD, IT CITY(alder, 12, 5) "name = Alder\n");
    play_turns(game, 1);
    assert_chose(game, "it", GOAL_WANDER);
    assert_contains(wish_of_it(game, 0).text, "gather to sack Alder");
    fixture_free(game);
}

TEST(archers_alone_do_not_besiege_a_city)
{
#define BOWS RAIDER(it, bowman, 30, 8, 5) CITY(alder, 10, 5)
    assert_int_equal(first_decision(OPEN_FIELD, BOWS).utilities[GOAL_SACK], 0);
    assert_goal(first_decision(OPEN_FIELD, BOWS RAIDER(b, warrior, 4, 13, 5)), GOAL_SACK);
}

TEST(a_storm_is_pressed_harder_as_the_walls_come_down)
{
    Fixture *game = scene(OPEN_FIELD, RAIDER(it, warrior, 20, 8, 5) CITY(alder, 9, 5));
    play_turns(game, 1);
    int32_t first = decision_of(game, "it")->utilities[GOAL_SACK];
    play_turns(game, 1);
    assert_above(first, 0);
    assert_above(decision_of(game, "it")->utilities[GOAL_SACK], first * 5 / 4);
    fixture_free(game);
}

TEST(sacking_is_far_below_pillage_and_capture)
{
    Event decision = first_decision(OPEN_FIELD, HORDE CITY(alder, 9, 5) ROAD(6, 5) WORKER(w, 7, 5));
    assert_above(decision.utilities[GOAL_SACK], decision.utilities[GOAL_WANDER]);
    assert_above(decision.utilities[GOAL_PILLAGE], 2 * decision.utilities[GOAL_SACK]);
    assert_above(decision.utilities[GOAL_CAPTURE], 2 * decision.utilities[GOAL_SACK]);
}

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
    Fixture *game = scene(OPEN_FIELD, PRISONER(it, 8, 5) CAMP(full, 10, 5) PRISONER(old, 10, 5)
                                          CAMP(near, 3, 5) CAMP(far, 16, 5));
    play_turns(game, 5);
    assert_at(game, "it", 3, 5);
    assert_at(game, "old", 10, 5);
    fixture_free(game);
}

TEST(with_no_room_within_ten_hexes_prisoners_wait_by_the_nearest_camp)
{
    Fixture *game = scene(". . . . . . . . . . . . . . . . . .\n",
                          CAMP(full, 0, 0) PRISONER(old, 0, 0) PRISONER(a, 4, 0) PRISONER(b, 5, 0)
                              CAMP(far, 17, 0));
    play_turns(game, 4);
    int32_t steps = count_events(game, EVENT_MOVED);
    assert_int_equal(distance_from(game, "a", 0, 0) + distance_from(game, "b", 0, 0), 3);
    play_turns(game, 3);
    assert_int_equal(count_events(game, EVENT_MOVED), steps);
    fixture_free(game);
}

TEST(of_two_prisoners_the_one_that_set_out_for_a_free_camp_keeps_it)
{
    Fixture *game = scene(OPEN_FIELD, CAMP(full, 11, 5) PRISONER(old, 11, 5) CAMP(free, 2, 5)
                                          PRISONER(a, 10, 5) PRISONER(b, 12, 5));
    play_turns(game, 4);
    assert_at(game, "a", 2, 5);
    assert_at(game, "b", 12, 5);
    fixture_free(game);
}

TEST(a_prisoner_waits_for_a_blocked_pass_to_clear)
{
    Fixture *game = scene(". . . . . . . . .\n"
                          " ^ ^ ^ ^ ^ ^ ^ . ^\n"
                          "^ ^ ^ ^ ^ ^ ^ . ^\n",
                          CAMP(full, 0, 0) PRISONER(old, 0, 0) PRISONER(it, 1, 0) CAMP(free, 8, 0)
                              WORKER(w, 7, 1));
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
    Fixture *game = scene(". . . . , .\n", PRISONER(it, 0, 0) CAMP(den, 5, 0));
    play_turns(game, 4);
    assert_at(game, "it", 3, 0);
    fixture_free(game);
}

TEST(a_prisoner_far_from_any_camp_finds_its_way_around_a_bay)
{
    Fixture *game = scene(". . . . , , , . . .\n"
                          " . , , , , , , , , .\n"
                          ". . . . . . . . . .\n",
                          "[barbarians]\nprisoner_radius = 1\n" PRISONER(it, 3, 0) CAMP(den, 7, 0));
    play_turns(game, 12);
    assert_at(game, "it", 7, 0);
    fixture_free(game);
}

TEST(with_no_camp_a_prisoner_stays)
{
    Fixture *game = scene(OPEN_FIELD, PRISONER(it, 8, 5));
    play_turns(game, 3);
    assert_int_equal(choosing(game, GOAL_PRISONER), 3);
    assert_at(game, "it", 8, 5);
    fixture_free(game);
}

TEST(a_captor_drags_its_prisoner_home)
{
    Fixture *game =
        scene(OPEN_FIELD, IT WORKER(bait, 9, 5) CAMP(den, 1, 5) RAIDER(held, warrior, 4, 1, 5));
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
        cmocka_unit_test(
            pillage_ranks_roads_then_improvements_by_yield_then_extractors_and_great_works),
        cmocka_unit_test(nothing_burnt_or_under_a_group_tempts),
        cmocka_unit_test(a_mine_beyond_sight_is_walked_to_and_burnt),
        cmocka_unit_test(a_raider_uses_its_victims_roads),
        cmocka_unit_test(a_raider_walled_off_from_a_mine_roams_and_later_looks_again),
        cmocka_unit_test(value_is_discounted_for_distance),
        cmocka_unit_test(a_raider_slips_around_a_strong_front_to_burn_the_mine_behind_it),
        cmocka_unit_test(a_wish_names_only_what_the_reader_can_see),
        cmocka_unit_test(the_smallest_band_burns_a_mine_under_the_walls_of_a_city_with_no_army),
        cmocka_unit_test(a_raider_that_a_city_shoots_on_its_last_stretch_presses_on),
        cmocka_unit_test(a_raider_is_not_turned_aside_by_a_slightly_better_prize),
        cmocka_unit_test(riders_burn_a_mine_and_are_gone_in_the_same_turn),
        cmocka_unit_test(a_gang_sacks_a_city_that_none_of_them_would_try_alone),
        cmocka_unit_test(a_city_is_sacked_for_gold_and_not_taken_and_then_left_alone),
        cmocka_unit_test(sacking_needs_odds_well_in_favour),
        cmocka_unit_test(a_group_that_waits_by_an_open_city_says_why),
        cmocka_unit_test(archers_alone_do_not_besiege_a_city),
        cmocka_unit_test(a_storm_is_pressed_harder_as_the_walls_come_down),
        cmocka_unit_test(sacking_is_far_below_pillage_and_capture),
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
