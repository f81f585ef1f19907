/* The AI guards its mine, burns an enemy's, and brings the gear home. */
#include "support/fixture.h"

#define ROW "row = . . . . . . . . . . . . . . . . . . . . . .\n"
#define GROUP(id, at) "[group " id "]\nciv = red\nunit = warrior\nat = " at "\n"
#define LAND                                                                                       \
    NO_CAMPS "[map]\n" ROW ROW ROW ROW ROW "[economy]\nfree_groups = 20\npillage_gear = 4\n"       \
             "rebuild_turns = 14\n[cities]\ncapital_radius = 3\n"                                  \
             "[improvement mine]\nextraction = 1.5\n"                                              \
             "[civ red]\ncontrol = auto\nskill = master\nexplored = yes\nmax_soldiers = 0\n"       \
             "[city karth]\nciv = red\nat = 3,2\n[civ blue]\ncontrol = idle\npeople = walled\n"    \
             "[people walled]\neffects = city_strength +900%%, city_health +900\n"                 \
             "[city alder]\nciv = blue\nat = 17,2\n" GROUP("a", "3,2") GROUP("b", "4,2")           \
                 GROUP("c", "4,1") GROUP("d", "4,3")
#define MINE(at) "[hex " at "]\nresource = iron\ndeposit = 200\nimprovement = mine\n"

static void a_rich_mine_gets_a_guard_and_a_poor_one_does_not(void **state)
{
    (void)state;
    for (int32_t rich = 0; rich <= 1; rich++) {
        Fixture *game = fixture_new(
            LAND MINE("8,2") "[city town]\nciv = red\nat = 7,2\n[tactics]\nguarded_flow = %d\n",
            2 - rich);
        play_turns(game, 6);
        const Piece *guard = group_at(game->world, at(game, 8, 2));
        assert_int_equal(guard && guard->post != NONE, rich);
        fixture_free(game);
    }
}

static void with_no_city_to_take_it_raids_and_goes_home_with_its_haul(void **state)
{
    (void)state;
    for (int32_t worth = 10; worth <= 100; worth += 90) {
        Fixture *game = fixture_new(LAND MINE("14,2") "[tactics]\nplan_turn = 1\n"
                                                      "plan_soldiers = 18\nraid_range = 12\n"
                                                      "raid_worth = %d\n",
                                    worth);
        play_turns(game, 25);
        assert_int_equal(tile_at(game->world, at(game, 14, 2))->pillaged, worth == 10);
        assert_int_equal(count_events(game, EVENT_GEAR_DELIVERED), worth == 10);
        fixture_free(game);
    }
}

static void a_scripted_raid_goes_on_to_the_next_mine_unless_it_has_its_haul(void **state)
{
    (void)state;
    for (int32_t haul = 4; haul <= 5; haul++) {
        Fixture *game = fixture_new(LAND MINE("14,2") MINE("20,2") "[tactics]\nhaul = %d\n"
                                                                   "[attack raid]\nciv = red\n"
                                                                   "target = extractor\n"
                                                                   "soldiers = 18\nrepeat = no\n",
                                    haul);
        play_turns(game, 20);
        assert_int_equal(count_events(game, EVENT_GEAR_SEIZED), haul - 3);
        fixture_free(game);
    }
}

/* The leather rate, in seconds, that a master in the player's seat has ordered after four turns. */
static int32_t rate_ordered(const char *more)
{
    const Rules *rules = rules_with(
        line_of("[start]\nleather_gear = 20\ngold = 900\n[equip]\narmy = leather_only\n"
                "leather_equip_rate = 30s\n[autobuild]\nquickest = 200%%\nslowest = 25%%\n"
                "arm_odds = 1000%%\n%s" NO_CAMPS,
                more)
            .text);
    GameSetup setup = setup_default(rules, 1);
    setup.skills[0] = rules_find(rules, KIND_SKILL, "master");
    Fixture *game = fixture_of(rules, &setup);
    play_turns(game, 4);
    int32_t rate = civ_of(game->world, 0)->orders.rates.rates[GEAR_LEATHER] / 1000;
    fixture_free(game);
    rules_release(rules);
    return rate;
}

static void in_the_players_seat_it_eases_off_in_a_calm_and_arms_for_a_wave(void **state)
{
    (void)state;
#define CALM "last_arming = 0\nsaved_gear = 30\n"
    assert_int_equal(rate_ordered(CALM), 120);
    assert_int_equal(
        rate_ordered(CALM "[attack first_wave]\ndelay = 0\nsoldiers = 1\noptional = no\n"), 15);
    assert_int_equal(rate_ordered("last_arming = 200\nsaved_gear = 30\n"), 15);
}

static void it_goes_on_spending_a_saved_stock_until_little_is_left(void **state)
{
    (void)state;
#define SAVED "last_arming = 0\nsaved_gear = 17\n"
    assert_int_equal(rate_ordered(SAVED "gear_pile = 1\n"), 15);
    assert_int_equal(rate_ordered(SAVED "gear_pile = 16\n"), 120);
}

static void it_keeps_its_stock_while_it_raises_a_beacon(void **state)
{
    (void)state;
#define SPENDING                                                                                   \
    "last_arming = 0\nsaved_gear = 0\ngear_pile = 1\nreview = 1\nworth_beacon = 100000\n"
    assert_int_equal(rate_ordered(SPENDING), 15);
    assert_int_equal(rate_ordered(SPENDING
                                  "[building beacon]\nrequires = none\nneeds = none\ntowers = 0\n"
                                  "[attack beacon_rush]\nsoldiers = 999\n"),
                     120);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rich_mine_gets_a_guard_and_a_poor_one_does_not),
        cmocka_unit_test(with_no_city_to_take_it_raids_and_goes_home_with_its_haul),
        cmocka_unit_test(a_scripted_raid_goes_on_to_the_next_mine_unless_it_has_its_haul),
        cmocka_unit_test(in_the_players_seat_it_eases_off_in_a_calm_and_arms_for_a_wave),
        cmocka_unit_test(it_goes_on_spending_a_saved_stock_until_little_is_left),
        cmocka_unit_test(it_keeps_its_stock_while_it_raises_a_beacon),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
