/* The goals that weigh strength: attack, flee and heal. */
#include "support/barbarian_scenario.h"

#include <string.h>

#define IT RAIDER(it, warrior, 9, 8, 5)
#define BOWS RAIDER(it, archer, 9, 8, 5)
#define ARMY BLUE(a, swordsman, 9, 10, 5) BLUE(b, swordsman, 9, 10, 4) BLUE(c, swordsman, 9, 10, 6)

static int32_t utility(GoalKind goal, const char *text)
{
    return first_decision(OPEN_FIELD, "%s", text).utilities[goal];
}

/* Plays a turn and frees the game. */
static void assert_strikes(Fixture *game, const char *victim)
{
    play_turns(game, 1);
    assert_string_equal(actor_id(game->world, &nth_event(game, EVENT_COMBAT, 0)->target).text,
                        victim);
    fixture_free(game);
}

static void order_attack(Fixture *game, const char *attacker, const char *target)
{
    await_orders(game);
    order(game, (Command){.kind = COMMAND_ATTACK,
                          .piece = piece_id(game, attacker),
                          .hex = piece_named(game, target)->hex});
}

TEST(attack_is_zero_with_no_enemy_in_the_groups_own_sight)
{
    assert_int_equal(
        utility(GOAL_ATTACK, IT BLUE(foe, warrior, 2, 11, 5) RAIDER(spy, warrior, 1, 12, 5)), 0);
    assert_int_equal(
        first_decision(". f .\n", RAIDER(it, warrior, 9, 0, 0) BLUE(foe, warrior, 2, 2, 0))
            .utilities[GOAL_ATTACK],
        0);
}

TEST(distance_within_sight_does_not_change_attack)
{
    int32_t adjacent = utility(GOAL_ATTACK, IT BLUE(foe, warrior, 4, 9, 5));
    assert_above(adjacent, 0);
    assert_int_equal(utility(GOAL_ATTACK, IT BLUE(foe, warrior, 4, 10, 5)), adjacent);
    assert_int_equal(
        utility(GOAL_ATTACK, "[unit warrior]\nsight = 4\n" IT BLUE(foe, warrior, 4, 12, 5)),
        adjacent);
}

TEST(attack_rises_with_safety_and_falls_with_danger)
{
#define DUEL IT BLUE(foe, warrior, 4, 9, 5)
    int32_t alone = utility(GOAL_ATTACK, DUEL);
    assert_above(utility(GOAL_ATTACK, DUEL CAMP(den, 6, 5) RAIDER(ally, warrior, 9, 6, 5)), alone);
    assert_above(alone, utility(GOAL_ATTACK, DUEL BLUE(more, warrior, 9, 12, 5)));
}

TEST(attack_allows_for_the_targets_terrain_and_city)
{
    static const char PAIR[] = RAIDER(it, warrior, 9, 0, 0) BLUE(foe, warrior, 2, 1, 0);
    int32_t open = first_decision(". .\n", "%s", PAIR).utilities[GOAL_ATTACK];
    assert_above(open, first_decision(". n\n", "%s", PAIR).utilities[GOAL_ATTACK]);
    assert_above(open,
                 first_decision(". .\n", "%s" CITY(alder, 1, 0), PAIR).utilities[GOAL_ATTACK]);
}

TEST(attack_is_higher_for_ranged_groups)
{
    for (int32_t soldiers = 1; soldiers <= 9; soldiers += 4) {
        Line foe = line_of(GROUP_OF(blue, foe, warrior, 10, 5) "soldiers = %d\n", soldiers);
        assert_above(utility(GOAL_ATTACK, line_of(BOWS "%s", foe.text).text),
                     utility(GOAL_ATTACK, line_of(IT "%s", foe.text).text));
    }
}

TEST(attack_is_zero_for_a_bad_trade)
{
    assert_int_equal(utility(GOAL_ATTACK, IT BLUE(foe, swordsman, 9, 9, 5)), 0);
    assert_int_equal(utility(GOAL_ATTACK, IT BLUE(foe, warrior, 9, 9, 5) "fortified = yes\n"), 0);
}

TEST(archers_shoot_the_weakest_in_range_without_moving)
{
    assert_strikes(barbarian_game(OPEN_FIELD,
                                  "[unit archer]\nsight = 3\n" BOWS BLUE(strong, warrior, 6, 6, 5)
                                      BLUE(weak, warrior, 6, 10,
                                           5) "health = 50\n" BLUE(far, warrior, 1, 8, 2)),
                   "weak");
}

TEST(melee_falls_on_the_weakest_near_by)
{
    assert_strikes(
        barbarian_game(OPEN_FIELD, IT BLUE(strong, warrior, 6, 7, 5) BLUE(weak, warrior, 2, 10, 5)),
        "weak");
}

TEST(a_group_closes_in_when_no_target_is_in_reach)
{
    const char *const units[] = {"warrior", "archer"};
    for (int32_t i = 0; i < COUNT_OF(units); i++) {
        Fixture *game = barbarian_game(
            OPEN_FIELD,
            "[unit %s]\nsight = 4\n[group it]\nciv = barbarians\nunit = %s\nat = 8,5\n" BLUE(
                foe, warrior, 3, 12, 5),
            units[i], units[i]);
        play_turns(game, 1);
        assert_chose(game, "it", GOAL_ATTACK);
        assert_int_equal(distance_from(game, "it", 12, 5), 2);
        assert_strikes(game, "foe");
    }
}

TEST(each_piece_decides_on_the_board_that_the_last_one_left)
{
    Fixture *game =
        barbarian_game(OPEN_FIELD, IT RAIDER(late, warrior, 9, 10, 5) BLUE(foe, warrior, 1, 9, 5));
    play_turns(game, 1);
    assert_null(piece_named(game, "foe"));
    assert_int_equal(decision_of(game, "late")->utilities[GOAL_ATTACK], 0);
    assert_int_equal(decision_of(game, "late")->utilities[GOAL_FLEE], 0);
    fixture_free(game);
}

TEST(archers_shoot_before_the_others_charge)
{
    Fixture *game = barbarian_game(OPEN_FIELD, IT RAIDER(bows, archer, 9, 11, 5)
                                                   BLUE(foe, warrior, 9, 9, 5) "fortified = yes\n");
    play_turns(game, 1);
    assert_string_equal(actor_id(game->world, &nth_event(game, EVENT_COMBAT, 0)->actor).text,
                        "bows");
    fixture_free(game);
}

TEST(an_archer_steps_back_from_melee_before_it_shoots)
{
    Fixture *game = barbarian_game(OPEN_FIELD, BOWS BLUE(foe, warrior, 3, 9, 5));
    play_turns(game, 1);
    assert_int_equal(distance(game->world, nth_event(game, EVENT_COMBAT, 0)->from, at(game, 9, 5)),
                     2);
    fixture_free(game);
}

TEST(a_garrison_answers_its_attacker_rather_than_a_weaker_bystander)
{
    Fixture *game = barbarian_game(OPEN_FIELD, IT CAMP(den, 8, 5) BLUE(foe, archer, 4, 10, 5)
                                                   BLUE(idler, warrior, 1, 6, 5));
    order_attack(game, "foe", "it");
    play_turns(game, 1);
    assert_int_equal(nth_event(game, EVENT_COMBAT, 1)->at, at(game, 10, 5));
    fixture_free(game);
}

TEST(a_garrison_holds_its_camp_against_an_army)
{
    assert_goal(first_decision(OPEN_FIELD, RAIDER(it, warrior, 4, 8, 5) CAMP(den, 8, 5) ARMY),
                GOAL_GUARD);
}

TEST(a_ship_shoots_at_the_shore)
{
    assert_strikes(
        barbarian_game("~ ~ , , . .\n", RAIDER(it, galley, 4, 2, 0) BLUE(foe, warrior, 4, 4, 0)),
        "foe");
}

TEST(a_lone_archer_does_not_flee_from_nothing)
{
    Event alone = first_decision(OPEN_FIELD, RAIDER(it, archer, 4, 8, 5));
    assert_int_equal(alone.utilities[GOAL_FLEE], 0);
    assert_goal(alone, GOAL_WANDER);
    assert_goal(
        first_decision(OPEN_FIELD, RAIDER(it, archer, 4, 8, 5) BLUE(far, warrior, 9, 12, 5)),
        GOAL_WANDER);
    assert_int_equal(utility(GOAL_FLEE, BOWS "health = 15\n"), 0);
}

TEST(flight_rises_with_danger_and_wounds_and_falls_with_safety)
{
#define THREAT BLUE(foe, swordsman, 9, 10, 5)
    int32_t plain = utility(GOAL_FLEE, IT THREAT);
    assert_above(plain, 0);
    assert_above(utility(GOAL_FLEE, IT ARMY), plain);
    assert_above(utility(GOAL_FLEE, IT "health = 60\n" THREAT), plain);
    assert_above(plain,
                 utility(GOAL_FLEE, IT THREAT CAMP(den, 7, 5) RAIDER(ally, warrior, 9, 7, 5)));
}

TEST(archers_flee_from_melee_next_to_them)
{
    Event bows = first_decision(OPEN_FIELD, BOWS BLUE(foe, warrior, 9, 9, 5));
    assert_goal(bows, GOAL_FLEE);
    assert_above(bows.utilities[GOAL_FLEE], 3 * utility(GOAL_FLEE, IT BLUE(foe, warrior, 9, 9, 5)));
    assert_above(bows.utilities[GOAL_FLEE],
                 3 * utility(GOAL_FLEE, BOWS BLUE(foe, archer, 9, 9, 5)));
}

TEST(raiders_drop_their_loot_and_scatter_when_an_army_turns_up)
{
    Fixture *game = barbarian_game(OPEN_FIELD, RAIDER(it, warrior, 4, 8, 5) BUILT(farm, 8, 5) ARMY);
    play_turns(game, 1);
    assert_chose(game, "it", GOAL_FLEE);
    assert_int_equal(distance_from(game, "it", 10, 5), 4);
    fixture_free(game);
}

TEST(only_the_fear_of_certain_death_outranks_a_capture_within_reach)
{
#define BAIT WORKER(bait, 9, 5) ARMY
    assert_goal(first_decision(OPEN_FIELD, RAIDER(it, warrior, 4, 8, 5) BAIT), GOAL_CAPTURE);
    assert_goal(first_decision(OPEN_FIELD, "[combat]\nheal = 0\n" RAIDER(it, warrior, 4, 8,
                                                                         5) "health = 15\n" BAIT),
                GOAL_FLEE);
}

TEST(an_easy_kill_outranks_a_road_but_not_a_mine_or_an_empty_camp)
{
#define PREY IT BLUE(foe, warrior, 2, 9, 5)
    assert_goal(first_decision(OPEN_FIELD, PREY ROAD(7, 5)), GOAL_ATTACK);
    assert_goal(first_decision(OPEN_FIELD, PREY MINE(7, 5)), GOAL_PILLAGE);
    assert_goal(first_decision(OPEN_FIELD, PREY CAMP(den, 6, 5)), GOAL_GUARD);
}

TEST(a_garrison_does_not_sally_into_an_army)
{
    Fixture *game =
        barbarian_game(OPEN_FIELD, IT CAMP(den, 8, 5) BLUE(foe, archer, 4, 10, 5)
                                       BLUE(a, swordsman, 9, 11, 5) BLUE(b, swordsman, 9, 10, 4));
    order_attack(game, "foe", "it");
    play_turns(game, 1);
    assert_chose(game, "it", GOAL_GUARD);
    assert_above(decision_of(game, "it")->utilities[GOAL_ATTACK], 0);
    fixture_free(game);
}

TEST(archers_flee_into_an_empty_camp)
{
    Fixture *game = barbarian_game(OPEN_FIELD, RAIDER(it, archer, 4, 8, 5)
                                                   BLUE(foe, swordsman, 9, 9, 5) CAMP(den, 7, 5));
    play_turns(game, 1);
    assert_chose(game, "it", GOAL_FLEE);
    assert_at(game, "it", 7, 5);
    fixture_free(game);
}

TEST(flight_makes_for_cover_or_for_allies)
{
    static const char CHASE[] = RAIDER(it, warrior, 4, 3, 2) BLUE(foe, swordsman, 9, 4, 2);
    Fixture *cover = barbarian_game(
        ". . . . . .\n . . . . . .\n. . . . . .\n . . . . . .\n. . f . . .\n", "%s", CHASE);
    Fixture *ally =
        barbarian_game(". . . . . .\n . . . . . .\n. . . . . .\n . . . . . .\n. . . . . .\n",
                       "%s" CAMP(den, 1, 0) RAIDER(friend, warrior, 4, 1, 0), CHASE);
    play_turns(cover, 1);
    play_turns(ally, 1);
    assert_at(cover, "it", 2, 4);
    assert_int_equal(distance_from(ally, "it", 1, 0), 1);
    fixture_free(cover);
    fixture_free(ally);
}

TEST(a_group_with_no_better_place_fortifies)
{
    Fixture *game =
        barbarian_game("f . . .\n", RAIDER(it, warrior, 4, 0, 0) BLUE(foe, swordsman, 9, 2, 0));
    play_turns(game, 1);
    assert_chose(game, "it", GOAL_FLEE);
    assert_at(game, "it", 0, 0);
    assert_int_equal(piece_named(game, "it")->stance, STANCE_FORTIFY);
    fixture_free(game);
}

TEST(a_group_under_fire_answers_or_leaves)
{
    const char *const victims[] = {"soldiers = 9\n", "soldiers = 3\n",
                                   "soldiers = 9\nhealth = 50\n"};
    for (int32_t i = 0; i < COUNT_OF(victims); i++) {
        Fixture *game = barbarian_game(
            ". . . n . . .\n",
            GROUP_OF(barbarians, it, warrior, 3, 0) "%s" BLUE(bows, archer, 6, 5, 0), victims[i]);
        order_attack(game, "bows", "it");
        play_turns(game, 1);
        assert_true(count_events(game, EVENT_COMBAT) == 2 || distance_from(game, "it", 5, 0) > 2);
        fixture_free(game);
    }
}

TEST(a_cornered_archer_shoots_back)
{
    Fixture *game =
        barbarian_game(". . .\n", RAIDER(it, archer, 9, 0, 0) BLUE(foe, warrior, 9, 1, 0));
    order_attack(game, "foe", "it");
    play_turns(game, 1);
    assert_chose(game, "it", GOAL_ATTACK);
    fixture_free(game);
}

TEST(a_garrison_shoots_from_its_camp_but_sallies_only_when_attacked)
{
    assert_strikes(barbarian_game(OPEN_FIELD, BOWS CAMP(den, 8, 5) BLUE(foe, warrior, 9, 9, 5)),
                   "foe");
    Fixture *game = barbarian_game(OPEN_FIELD, IT CAMP(den, 8, 5) BLUE(foe, archer, 4, 10, 5));
    play_turns(game, 1);
    assert_chose(game, "it", GOAL_GUARD);
    order_attack(game, "foe", "it");
    play_turns(game, 1);
    assert_chose(game, "it", GOAL_ATTACK);
    fixture_free(game);
}

TEST(healing_is_zero_when_whole_and_rises_with_wounds_from_above_wandering)
{
    Event scratched = first_decision(OPEN_FIELD, "[combat]\nheal = 1\n" IT "health = 98\n");
    assert_int_equal(utility(GOAL_HEAL, IT), 0);
    assert_goal(scratched, GOAL_HEAL);
    assert_above(utility(GOAL_HEAL, IT "health = 40\n"), scratched.utilities[GOAL_HEAL]);
}

TEST(anything_tempting_outbids_healing)
{
    const struct {
        const char *bait;
        GoalKind goal;
    } cases[] = {{ROAD(16, 5), GOAL_PILLAGE},
                 {WORKER(w, 10, 5), GOAL_CAPTURE},
                 {CAMP(den, 11, 5), GOAL_GUARD},
                 {BLUE(foe, scout, 1, 9, 5), GOAL_ATTACK}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++)
        assert_goal(first_decision(OPEN_FIELD, IT "health = 25\n%s", cases[i].bait), cases[i].goal);
}

TEST(a_wounded_group_withdraws_then_rests_until_whole)
{
    Fixture *game = barbarian_game(OPEN_FIELD, IT "health = 60\n" BLUE(foe, warrior, 6, 12, 5));
    play_turns(game, 1);
    Hex refuge = piece_named(game, "it")->hex;
    assert_above(distance_from(game, "it", 12, 5), 4);
    for (int32_t turn = 0; turn < 10 && decision_of(game, "it")->subject == GOAL_HEAL; turn++) {
        assert_int_equal(piece_named(game, "it")->hex, refuge);
        play_turns(game, 1);
    }
    assert_chose(game, "it", GOAL_WANDER);
    assert_int_equal(decision_of(game, "it")->actor.health, FULL_HEALTH);
    fixture_free(game);
}

TEST(a_group_that_arises_during_their_turn_can_be_struck)
{
    /* The raised group is the ninth piece, beyond the room that a list first has. */
    Fixture *game = barbarian_game(
        OPEN_FIELD, "%s",
        BOWS RAIDER(club, warrior, 9, 9, 4) BLUE(foe, warrior, 1, 10,
                                                 5) WORKER(a, 0, 0) WORKER(b, 1, 0) WORKER(c, 2, 0)
            WORKER(d, 3,
                   0) "[trigger rise]\nciv = blue\nevent = combat\nraise = scout\nsoldiers = 1\n");
    const Piece *pieces = game->world->pieces.items;
    play_turns(game, 1);
    assert_int_equal(nth_event(game, EVENT_COMBAT, 1)->target.unit,
                     rule_named(game, KIND_UNIT, "scout"));
    assert_ptr_equal(game->world->pieces.items, pieces);
    fixture_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(attack_is_zero_with_no_enemy_in_the_groups_own_sight),
        cmocka_unit_test(distance_within_sight_does_not_change_attack),
        cmocka_unit_test(attack_rises_with_safety_and_falls_with_danger),
        cmocka_unit_test(attack_allows_for_the_targets_terrain_and_city),
        cmocka_unit_test(attack_is_higher_for_ranged_groups),
        cmocka_unit_test(attack_is_zero_for_a_bad_trade),
        cmocka_unit_test(archers_shoot_the_weakest_in_range_without_moving),
        cmocka_unit_test(melee_falls_on_the_weakest_near_by),
        cmocka_unit_test(a_group_closes_in_when_no_target_is_in_reach),
        cmocka_unit_test(each_piece_decides_on_the_board_that_the_last_one_left),
        cmocka_unit_test(archers_shoot_before_the_others_charge),
        cmocka_unit_test(an_archer_steps_back_from_melee_before_it_shoots),
        cmocka_unit_test(a_garrison_answers_its_attacker_rather_than_a_weaker_bystander),
        cmocka_unit_test(a_garrison_holds_its_camp_against_an_army),
        cmocka_unit_test(a_ship_shoots_at_the_shore),
        cmocka_unit_test(a_group_that_arises_during_their_turn_can_be_struck),
        cmocka_unit_test(a_lone_archer_does_not_flee_from_nothing),
        cmocka_unit_test(flight_rises_with_danger_and_wounds_and_falls_with_safety),
        cmocka_unit_test(archers_flee_from_melee_next_to_them),
        cmocka_unit_test(raiders_drop_their_loot_and_scatter_when_an_army_turns_up),
        cmocka_unit_test(only_the_fear_of_certain_death_outranks_a_capture_within_reach),
        cmocka_unit_test(an_easy_kill_outranks_a_road_but_not_a_mine_or_an_empty_camp),
        cmocka_unit_test(a_garrison_does_not_sally_into_an_army),
        cmocka_unit_test(archers_flee_into_an_empty_camp),
        cmocka_unit_test(flight_makes_for_cover_or_for_allies),
        cmocka_unit_test(a_group_with_no_better_place_fortifies),
        cmocka_unit_test(a_group_under_fire_answers_or_leaves),
        cmocka_unit_test(a_cornered_archer_shoots_back),
        cmocka_unit_test(a_garrison_shoots_from_its_camp_but_sallies_only_when_attacked),
        cmocka_unit_test(healing_is_zero_when_whole_and_rises_with_wounds_from_above_wandering),
        cmocka_unit_test(anything_tempting_outbids_healing),
        cmocka_unit_test(a_wounded_group_withdraws_then_rests_until_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
