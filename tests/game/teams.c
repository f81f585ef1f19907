/* Allies, and the peace with which a game of several persons begins. */
#include "support/rules_fixture.h"

#include "game/score.h"

#define ALLIES MEADOW "[civ blue]\nteam = 1\n[civ green]\ncontrol = human\nteam = 1\n"
#define GREEN(id, unit, at) PIECE(id, "green", unit, at)

static void allies_share_their_sight_and_news_and_enemies_do_not(void **state)
{
    (void)state;
    Fixture *game = board_new(ALLIES CITY("alder", "blue", "1,1") "[tech first]\ncost = 1\n" RED(
        "foe", "warrior", "8,6") GREEN("ally", "warrior", "14,1"));
    CivId red = the(game, "foe")->civ, green = the(game, "ally")->civ;
    assert_true(civ_sees(game->world, game->world->active, at(game, 15, 1)));
    assert_true(civ_sees(game->world, green, at(game, 1, 1)));
    assert_false(civ_explored(game->world, red, at(game, 1, 1)));
    order(game,
          (Command){.kind = COMMAND_RESEARCH, .subject = rule_named(game, KIND_TECH, "first")});
    next_turns(game, 1);
    CivSet told = nth_event(game, EVENT_TECH_LEARNED, 0)->witnesses;
    assert_true((told & civ_bit(green)) && !(told & civ_bit(red)));
    fixture_free(game);
}

static void allies_do_each_other_no_harm(void **state)
{
    (void)state;
    Fixture *game = board_new(ALLIES "[cities]\nrange = 2\n" CITY(
        "glen", "green", "5,3") "[hex 4,2]\nimprovement = farm\n" BLUE("ours", "horseman", "4,2")
                                  GREEN("ally", "warrior", "5,2") GREEN("worker", "worker", "3,2")
                                      RED("foe", "warrior", "15,6"));
    assert_refused(game, to_hex(game, "ours", COMMAND_ATTACK, 5, 2), "your side");
    assert_refused(game, to_piece(game, "ours", COMMAND_PILLAGE), "own side");
    assert_contains(go_straight(game, "ours", WEST, 1), "friend");
    go_straight(game, "ours", EAST, 2);
    assert_at(game, "ours", 6, 2);
    next_turns(game, 1);
    assert_int_equal(count_events(game, EVENT_COMBAT), 0);
    fixture_free(game);
}

static void an_ally_flanks(void **state)
{
    (void)state;
    Fixture *game = board_new(ALLIES BLUE("ours", "warrior", "4,2") RED("foe", "warrior", "5,2")
                                  GREEN("ally", "warrior", "6,2"));
    assert_int_equal(preview(game, "ours", 5, 2).attacker.strength, 880);
    fixture_free(game);
}

static void a_team_wins_with_one_of_it_out_but_that_one_does_not(void **state)
{
    (void)state;
    Fixture *game = board_new(ALLIES CITY("alder", "blue", "1,1") CITY("karth", "red", "8,1")
                                  CITY("glen", "green", "14,1"));
    order(game, (Command){.kind = COMMAND_RESIGN});
    assert_false(game->world->outcome.over);
    order(game, (Command){.kind = COMMAND_RESIGN});
    assert_string_equal(ending_of(game->world), "conquest");
    assert_true(!civ_has_won(game->world, 0) && !civ_has_won(game->world, 1) &&
                civ_has_won(game->world, 2));
    fixture_free(game);
}

#define TRUCE                                                                                      \
    MEADOW "[scenario]\npeacetime = 3 turns\n[cities]\nrange = 2\n" CITY(                          \
        "karth", "red", "5,3") "[hex 4,2]\nimprovement = farm\n" BLUE("ours", "warrior", "4,2")    \
        RED("guard", "warrior", "5,2") RED("worker", "worker", "3,2")

static void in_peacetime_no_realm_harms_another(void **state)
{
    (void)state;
    Fixture *game = board_new(TRUCE);
    for (int32_t left = 3; left > 0; left--) {
        assert_int_equal(peace_turns_left(game->world), left);
        assert_refused(game, to_hex(game, "ours", COMMAND_ATTACK, 5, 2), "peacetime");
        assert_refused(game, to_hex(game, "ours", COMMAND_ATTACK, 4, 3), "nothing to attack");
        assert_refused(game, to_piece(game, "ours", COMMAND_PILLAGE), "peacetime");
        assert_contains(go_straight(game, "ours", WEST, 1), "peacetime");
        next_turns(game, 1);
    }
    assert_int_equal(count_events(game, EVENT_COMBAT), 0);
    attack(game, "ours", 5, 2);
    fixture_free(game);
}

static void barbarians_keep_no_peace(void **state)
{
    (void)state;
    Fixture *game = board_new(TRUCE PIECE("raider", "barbarians", "warrior", "4,1"));
    attack(game, "ours", 4, 1);
    assert_int_equal(count_events(game, EVENT_COMBAT), 1);
    fixture_free(game);
}

static void one_person_has_no_peacetime(void **state)
{
    (void)state;
    Fixture *game = board_new(TRUCE "[civ red]\ncontrol = idle\n");
    assert_int_equal(peace_turns_left(game->world), 0);
    attack(game, "ours", 5, 2);
    fixture_free(game);
}

static void civilizations_move_in_order_and_barbarians_last(void **state)
{
    (void)state;
    Fixture *game = board_new(ALLIES BLUE("a", "warrior", "0,0") RED("b", "warrior", "8,0")
                                  GREEN("c", "warrior", "15,0"));
    next_turns(game, 2);
    for (int32_t i = 0; i < 8; i++) {
        assert_int_equal(nth_event(game, EVENT_TURN_BEGAN, i)->civ, i % 4);
        assert_int_equal(nth_event(game, EVENT_TURN_BEGAN, i)->turn, 1 + i / 4);
    }
    assert_int_equal(barbarians_of(game->world), 3);
    assert_int_equal(turn_clock(game->world), 2 * game->rules->game.turn_length);
    fixture_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(allies_share_their_sight_and_news_and_enemies_do_not),
        cmocka_unit_test(allies_do_each_other_no_harm),
        cmocka_unit_test(an_ally_flanks),
        cmocka_unit_test(a_team_wins_with_one_of_it_out_but_that_one_does_not),
        cmocka_unit_test(in_peacetime_no_realm_harms_another),
        cmocka_unit_test(barbarians_keep_no_peace),
        cmocka_unit_test(one_person_has_no_peacetime),
        cmocka_unit_test(civilizations_move_in_order_and_barbarians_last),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
