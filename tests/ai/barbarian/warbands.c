/* Chieftains, and those whom they draw. */
#include "support/barbarian_scenario.h"
#include "view/view.h"

#define ODDS "[barbarians]\nwarband_odds = 200%%\nsack_walls = 250%%\nwarband_call = 9\n"
#define CHIEF(soldiers) RAIDER(chief, warrior, soldiers, 3, 5) "tribe = slavers\nchieftain = yes\n"
#define MAN(id, x, y) RAIDER(id, warrior, 8, x, y) "tribe = slavers\n"
#define BAND CHIEF(14) MAN(it, 0, 1) MAN(b, 1, 9) MAN(c, 4, 10) MAN(d, 5, 0)
#define ALDER CITY(alder, 14, 5) "size = 4\n"

static int32_t pull_of(int32_t soldiers, const char *tribe)
{
    return first_decision(OPEN_FIELD,
                          GROUP_OF(barbarians, chief, warrior, 3,
                                   5) "tribe = slavers\nchieftain = yes\n"
                                      "soldiers = %d\n" RAIDER(it, warrior, 4, 9, 5) "tribe = %s\n",
                          soldiers, tribe)
        .utilities[GOAL_WARBAND];
}

TEST(a_stronger_chieftain_draws_harder_and_his_own_tribe_hardest)
{
    assert_above(pull_of(6, "slavers"), 0);
    assert_above(pull_of(12, "slavers"), pull_of(6, "slavers"));
    assert_above(pull_of(12, "slavers"), pull_of(12, "burners"));
}

TEST(a_chieftain_alone_names_no_city)
{
    Fixture *game = barbarian_game(OPEN_FIELD, ODDS CHIEF(14) ALDER);
    play_turns(game, 10);
    assert_int_equal(count_events(game, EVENT_WARBAND_MARCHES), 0);
    fixture_free(game);
}

TEST(a_chieftain_keeps_to_his_stronghold_until_he_has_a_band)
{
#define HOLD                                                                                       \
    ODDS "stronghold_turns = 0\nchieftain_escort = 0\nchieftain_sizes = 9\nwarband_muster = "      \
         "250%%\n" CAMP(den, 2, 5) "tribe = slavers\n" MAN(keeper2, 2, 5) MINE(8, 5) ALDER         \
        "buildings = walls\n" BLUE(guard, warrior, 9, 14, 5)
    Fixture *alone = barbarian_game(OPEN_FIELD, HOLD);
    Fixture *joined = barbarian_game(OPEN_FIELD, HOLD MAN(a, 0, 4) MAN(b, 0, 6));
    play_turns(alone, 6);
    play_turns(joined, 1);
    assert_int_equal(times_goal_chosen(alone, GOAL_WARBAND), 6);
    assert_int_equal(count_events(alone, EVENT_PILLAGED), 0);
    const Event *rising = nth_event(joined, EVENT_STRONGHOLD_RAISED, 0);
    assert_chose(joined, actor_id(joined->world, &rising->actor).text, GOAL_PILLAGE);
    fixture_free(alone);
    fixture_free(joined);
}

TEST(a_warband_costs_its_prey_more_to_buy_off)
{
    Fixture *game = barbarian_game(OPEN_FIELD, ODDS "hire_off = 300%%\n" BAND ALDER
                                                    "[tribe slavers]\nhire = 60\n" SECOND_CIV);
    play_turns(game, 1);
    const Tribe *slavers = tribe_of(game->world, mark_of(rule_named(game, KIND_TRIBE, "slavers")));
    assert_int_equal(hire_price(game->world, slavers, 0), 180);
    assert_int_equal(hire_price(game->world, slavers, 1), 60);
    fixture_free(game);
}

TEST(a_chieftain_does_not_wait_for_his_band_under_fire)
{
    Fixture *game =
        barbarian_game(OPEN_FIELD, ODDS
                       "warband_notice = 9\n[unit archer]\nrange = 4\nsight = 4\n" BAND ALDER BLUE(
                           bows, archer, 9, 7, 5));
    play_turns(game, 1);
    await_orders(game);
    Hex stood = piece_named(game, "chief")->hex;
    order(game, (Command){COMMAND_ATTACK, .piece = piece_id(game, "bows"), .hex = stood});
    play_turns(game, 1);
    assert_int_not_equal(decision_of(game, "chief")->subject, GOAL_WARBAND);
    assert_int_not_equal(game->world->wilds.tribes.items[0].prey, NONE);
    fixture_free(game);
}

TEST(a_warband_is_announced_once_gathers_and_sacks_a_city)
{
    Fixture *game =
        barbarian_game(OPEN_FIELD, ODDS BAND ALDER "[tribe slavers]\nsack_citizens = 2\n");
    play_turns(game, 1);
    assert_int_equal(nth_event(game, EVENT_WARBAND_MARCHES, 0)->amount, 14 + 4 * 8);
    assert_string_equal(intent_line_of_it(game, NONE).text, "follow Maro the Collar");
    for (int32_t turn = 0; turn < 14 && count_events(game, EVENT_CITY_SACKED) == 0; turn++)
        play_turns(game, 1);
    assert_int_equal(nth_event(game, EVENT_CITY_SACKED, 0)->target.lost, 2);
    assert_int_equal(city_named(game, "alder")->civ, 0);
    assert_int_equal(count_events(game, EVENT_WARBAND_MARCHES), 1);
    play_turns(game, 1);
    assert_int_equal(game->world->wilds.tribes.items[0].prey, NONE);
    assert_int_equal(nth_event(game, EVENT_WARBAND_TURNED, 0)->at, city_named(game, "alder")->hex);
    fixture_free(game);
}

#define AT_THE_GATES                                                                               \
    ODDS "warband_notice = %d\nwarband_feast = %d\nwarband_silence = %d\n" RAIDER(                 \
        chief, warrior, 30, 12, 5) "tribe = slavers\nchieftain = yes\n" MAN(it, 12, 4)             \
        MAN(b, 12, 6) MAN(c, 11, 5) ALDER

TEST(a_band_at_the_gates_still_gives_its_warning)
{
    for (int32_t notice = 0; notice <= 3; notice += 3) {
        Fixture *game = barbarian_game(OPEN_FIELD, AT_THE_GATES, notice, 0, 0);
        for (int32_t turn = 0; turn < 12 && count_events(game, EVENT_CITY_SACKED) == 0; turn++)
            play_turns(game, 1);
        const Event *cry = nth_event(game, EVENT_WARBAND_MARCHES, 0);
        assert_int_equal(cry->arrival, cry->turn + notice);
        int32_t first_blow = MAX_TURNS;
        EACH (const Event, event, game->events)
            if (event->kind == EVENT_COMBAT && event->at == cry->at)
                first_blow = least(first_blow, event->turn);
        assert_int_equal(first_blow, cry->arrival);
        fixture_free(game);
    }
}

TEST(a_warband_does_not_go_from_one_city_of_a_realm_to_the_next)
{
    for (int32_t feast = 0; feast <= 30; feast += 30) {
        Fixture *game = barbarian_game(OPEN_FIELD, AT_THE_GATES CITY(birch, 5, 5), 0, feast, 0);
        play_turns(game, 10);
        assert_above(count_events(game, EVENT_CITY_SACKED), 0);
        assert_int_equal(count_events(game, EVENT_WARBAND_MARCHES), feast ? 1 : 2);
        fixture_free(game);
    }
}

TEST(a_chieftain_is_slow_to_name_a_second_city)
{
    Fixture *game = barbarian_game(OPEN_FIELD, AT_THE_GATES CITY(birch, 5, 5), 2, 0, 8);
    play_turns(game, 14);
    assert_int_equal(nth_event(game, EVENT_WARBAND_MARCHES, 1)->turn,
                     nth_event(game, EVENT_WARBAND_MARCHES, 0)->arrival + 9);
    fixture_free(game);
}

TEST(the_same_band_leaves_manned_walls_alone)
{
    Fixture *game = barbarian_game(OPEN_FIELD, ODDS BAND ALDER
                                   "buildings = walls\n" BLUE(guard, warrior, 9, 14, 5));
    play_turns(game, 20);
    assert_int_equal(count_events(game, EVENT_WARBAND_MARCHES), 0);
    assert_int_equal(count_events(game, EVENT_CITY_SACKED), 0);
    fixture_free(game);
}

TEST(a_garrison_is_not_drawn_from_its_camp)
{
    assert_goal(first_decision(OPEN_FIELD, ODDS BAND ALDER CAMP(den, 0, 1)), GOAL_GUARD);
}

TEST(only_the_victim_knows_where_a_warband_is_bound)
{
    Fixture *game =
        barbarian_game(OPEN_FIELD, ODDS BAND ALDER SECOND_CIV GROUP_OF(red, far, worker, 16, 0));
    play_turns(game, 1);
    View view = {0};
    for (CivId civ = 0; civ < 2; civ++) {
        view_build(&view, game->world, civ);
        assert_int_equal(view.world.wilds.tribes.items[0].prey, civ == 0 ? 0 : NONE);
    }
    view_free(&view);
    fixture_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stronger_chieftain_draws_harder_and_his_own_tribe_hardest),
        cmocka_unit_test(a_chieftain_alone_names_no_city),
        cmocka_unit_test(a_chieftain_keeps_to_his_stronghold_until_he_has_a_band),
        cmocka_unit_test(a_warband_is_announced_once_gathers_and_sacks_a_city),
        cmocka_unit_test(a_chieftain_does_not_wait_for_his_band_under_fire),
        cmocka_unit_test(a_warband_costs_its_prey_more_to_buy_off),
        cmocka_unit_test(a_band_at_the_gates_still_gives_its_warning),
        cmocka_unit_test(a_warband_does_not_go_from_one_city_of_a_realm_to_the_next),
        cmocka_unit_test(a_chieftain_is_slow_to_name_a_second_city),
        cmocka_unit_test(the_same_band_leaves_manned_walls_alone),
        cmocka_unit_test(a_garrison_is_not_drawn_from_its_camp),
        cmocka_unit_test(only_the_victim_knows_where_a_warband_is_bound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
