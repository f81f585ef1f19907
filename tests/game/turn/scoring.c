/* Who can win, and the one score that a game gives. */
#include "game/score.h"
#include "store/scores/score_table.h"
#include "support/rules_fixture.h"

enum { BLUE_ID };

#define GREEN_REALM "[civ green]\ncontrol = human\n" CITY("glen", "green", "14,6")
#define DOUBLE "[scenario]\nturns = 2\n[difficulty normal]\nscore = 200%%\n"

static void a_resigned_realms_beacon_stays_dark(void **state)
{
    (void)state;
    Fixture *game =
        board_new(MEADOW "[cities]\nhealth = 10\n" CITY(
            "alder", "blue", "0,0") "buildings = beacon\n" CITY("birch", "blue", "7,2")
                      CITY("karth", "red", "14,0") RED("host", "swordsman", "8,2") GREEN_REALM);
    order(game, (Command){.kind = COMMAND_RESIGN});
    await_orders(game);
    attack(game, "host", 7, 2);
    assert_int_equal(count_events(game, EVENT_CITY_TAKEN), 1);
    next_turns(game, 12);
    assert_false(game->world->outcome.over);
    assert_int_equal(count_events(game, EVENT_CLAIM_MADE), 1);
    fixture_free(game);
}

static void an_empty_city_earns_its_old_realm_no_kills(void **state)
{
    (void)state;
    Fixture *game = board_new(REALM RED("host", "warrior", "4,3") GREEN_REALM);
    order(game, (Command){.kind = COMMAND_RESIGN});
    await_orders(game);
    attack(game, "host", 3, 3);
    assert_true(civ_named(game, "red")->tally.losses > 0);
    assert_int_equal(civ_named(game, "blue")->tally.kills, 0);
    fixture_free(game);
}

#define TEAMED                                                                                     \
    "[civ blue]\nteam = 1\n[civ green]\ncontrol = human\nteam = 1\n" CITY("glen", "green", "14,6")

static void an_empty_city_keeps_no_watch_for_an_ally(void **state)
{
    (void)state;
    Fixture *game = board_new(REALM TEAMED);
    CivId green = id_of_civ(game->world, civ_named(game, "green"));
    assert_true(civ_sees(game->world, green, at(game, 3, 3)));
    order(game, (Command){.kind = COMMAND_RESIGN});
    assert_false(civ_sees(game->world, green, at(game, 3, 3)));
    fixture_free(game);
}

static void a_resigned_allys_capital_is_not_held_by_its_team(void **state)
{
    (void)state;
    Fixture *game =
        board_new(REALM TEAMED "[victory conquest]\ncapitals = 51%%\n[cities]\nhealth = 10\n[civ "
                               "grey]\ncontrol = idle\n" CITY("ash", "grey", "8,6")
                                   PIECE("host", "green", "swordsman", "13,2"));
    order(game, (Command){.kind = COMMAND_RESIGN});
    await_orders(game);
    while (game->world->active != the(game, "host")->civ)
        end_turn(game);
    attack(game, "host", 14, 2);
    assert_false(civ_named(game, "red")->alive);
    play_turns(game, 1);
    assert_false(game->world->outcome.over);
    fixture_free(game);
}

/* Blue's final score, in percent of its points and its bonus. Frees the game. */
static int32_t scale_of(Fixture *game)
{
    play_turns(game, 2);
    const World *world = game->world;
    assert_true(civ_has_won(world, BLUE_ID));
    int32_t score = final_score(world, BLUE_ID);
    assert_int_equal(statistic_of(world, civ_of(world, BLUE_ID), MEASURE_SCORE), score);
    int32_t plain = civ_score(world, civ_of(world, BLUE_ID)) +
                    game->rules->victories.items[game->world->outcome.victory].score;
    fixture_free(game);
    return 100 * score / plain;
}

static void only_a_rival_led_by_the_ai_earns_the_difficultys_bonus(void **state)
{
    (void)state;
    assert_int_equal(scale_of(board_new(REALM DOUBLE "[civ red]\ncontrol = auto\n")), 200);
    assert_int_equal(scale_of(board_new(REALM DOUBLE "[civ red]\ncontrol = script\n")), 200);
    assert_int_equal(scale_of(board_new(REALM DOUBLE "[civ red]\ncontrol = idle\n")), 100);
    assert_int_equal(scale_of(board_new(REALM "size = 5\n" DOUBLE)), 100);
    assert_int_equal(scale_of(board_new(MEADOW CITY("alder", "blue", "0,0") DOUBLE)), 100);
    assert_int_equal(
        scale_of(
            board_new(REALM DOUBLE "[civ red]\ncontrol = auto\nteam = 1\n[civ blue]\nteam = 1\n")),
        100);
}

static bool is_scored(int32_t civs, int32_t second_team)
{
    const Rules *rules = rules_with("");
    GameSetup setup = setup_default(rules, 1);
    setup.civs = civs;
    setup.teams[0] = 1;
    setup.teams[1] = second_team;
    Match *match = match_of(rules, &setup);
    bool scored = run_counts_for_scores(&(RunInfo){RUN_ONE_LIFE}, match_world(match));
    match_free(match);
    rules_release(rules);
    return scored;
}

static void a_generated_world_with_no_rival_is_off_the_score_table(void **state)
{
    (void)state;
    assert_true(is_scored(2, 2));
    assert_false(is_scored(2, 1));
    assert_false(is_scored(1, NONE));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_resigned_realms_beacon_stays_dark),
        cmocka_unit_test(an_empty_city_earns_its_old_realm_no_kills),
        cmocka_unit_test(an_empty_city_keeps_no_watch_for_an_ally),
        cmocka_unit_test(a_resigned_allys_capital_is_not_held_by_its_team),
        cmocka_unit_test(only_a_rival_led_by_the_ai_earns_the_difficultys_bonus),
        cmocka_unit_test(a_generated_world_with_no_rival_is_off_the_score_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
