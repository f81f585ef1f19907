/* How a run begins and ends: conquest, the Beacon, endurance and the score. */
#include "game/military/attack_conditions.h"
#include "support/rules_fixture.h"

#include "game/score.h"

enum { BLUE_ID, RED_ID, GREEN_ID };

/* Each capital falls to one blow, and blue stands at red's gate. */
#define TWO_REALMS                                                                                 \
    MEADOW "[cities]\nhealth = 10\n" CITY("alder", "blue", "0,0") CITY("karth", "red", "5,2")      \
        BLUE("ours", "swordsman", "4,2")
#define GREEN_REALM "[civ green]\ncontrol = idle\n" CITY("glen", "green", "14,2")
#define GREEN_ARMY(soldiers) PIECE("host", "green", "warrior", "14,2") "soldiers = " soldiers "\n"

static void assert_won(const Fixture *game, CivId civ, const char *victory)
{
    assert_true(game->world->outcome.over);
    assert_int_equal(game->world->outcome.winner, civ);
    assert_string_equal(ending_of(game->world), victory);
    assert_int_equal(count_events(game, EVENT_GAME_OVER), 1);
}

static void each_starts_with_a_capital_gear_a_group_a_scout_and_a_worker(void **state)
{
    (void)state;
    Fixture *game = fixture_new("%s", "");
    const World *world = game->world;
    assert_int_equal(barbarians_of(world), 4);
    assert_int_equal(world->last_turn, 120);
    for (CivId id = 0; id < barbarians_of(world); id++) {
        const Civ *civ = civ_of(world, id);
        const City *capital = city_of(world, civ->capital);
        assert_true(id_list_has(&capital->buildings, rule_named(game, KIND_BUILDING, "barracks")));
        assert_true(id_list_has(&capital->buildings, rule_named(game, KIND_BUILDING, "tannery")));
        assert_int_equal(civ->gear[GEAR_LEATHER], 1200);
        uint32_t roles = 0;
        EACH_ID (piece, civ->facts.pieces)
            roles |= 1U << unit_of(world, piece_of(world, piece))->role;
        assert_int_equal(roles, 1 << ROLE_SOLDIER | 1 << ROLE_SCOUT | 1 << ROLE_WORKER);
    }
    fixture_free(game);
}

static void holding_every_capital_wins_at_once(void **state)
{
    (void)state;
    Fixture *game = board_new(TWO_REALMS RED("host", "warrior", "15,6") "soldiers = 99\n");
    attack(game, "ours", 5, 2);
    assert_won(game, BLUE_ID, "conquest");
    assert_contains(command_check(game->world, &(Command){.kind = COMMAND_END_TURN}), "over");
    fixture_free(game);
}

static void a_realm_falls_with_its_capital(void **state)
{
    (void)state;
    Fixture *game =
        board_new(TWO_REALMS CITY("town", "red", "9,5") RED("guard", "warrior", "9,5")
                      RED("worker", "worker", "9,0") GREEN_REALM "size = 40\n" GREEN_ARMY("9"));
    attack(game, "ours", 5, 2);
    assert_false(civ_named(game, "red")->alive);
    assert_int_equal(city_named(game, "town")->civ, BLUE_ID);
    assert_null(piece_named(game, "guard"));
    assert_null(piece_named(game, "worker"));
    end_turn(game);
    assert_int_equal(game->world->active, BLUE_ID);
    assert_false(game->world->outcome.over);
    fixture_free(game);
}

/* The turns from taking red's capital to winning; NONE if that is not within ten. */
static int32_t turns_to_conquer(const char *others)
{
    Fixture *game = board_new(TWO_REALMS "%s", others);
    attack(game, "ours", 5, 2);
    assert_int_equal(the(game, "ours")->soldiers, 8);
    play_turns(game, 10);
    int32_t turns = game->world->outcome.over ? game->world->turn - 1 : NONE;
    fixture_free(game);
    return turns;
}

#define BY_ARMY                                                                                    \
    "[victory conquest]\ncapitals = 51%\nshare = none\narmy = 200%\nturns = 0\nearliest = 0%\n"

static void most_capitals_win_with_twice_the_soldiers_of_all_rivals(void **state)
{
    (void)state;
    assert_int_equal(turns_to_conquer(BY_ARMY GREEN_REALM GREEN_ARMY("4")), 0);
    assert_int_equal(turns_to_conquer(BY_ARMY GREEN_REALM GREEN_ARMY("5")), NONE);
    assert_int_equal(turns_to_conquer(BY_ARMY GREEN_REALM "[civ grey]\ncontrol = idle\n" CITY(
                         "fourth", "grey", "10,6")),
                     NONE);
}

#define BY_SCORE(turns, earliest)                                                                  \
    "[victory conquest]\nrout = 0%\nshare = 100%\nturns = " turns "\nearliest = " earliest         \
    "\n" GREEN_REALM

static void capitals_win_with_the_score_of_all_rivals(void **state)
{
    (void)state;
    assert_int_equal(turns_to_conquer(BY_SCORE("0", "0%")), 0);
    assert_int_equal(turns_to_conquer(BY_SCORE("0", "0%") "size = 40\n"), NONE);
    assert_int_equal(turns_to_conquer(BY_SCORE("4", "0%")), 5);
    assert_int_equal(turns_to_conquer(BY_SCORE("0", "5%")), 5);
    assert_int_equal(turns_to_conquer(BY_SCORE("4", "5%")), 9);
}

static void the_run_is_lost_with_the_last_human_capital_and_can_be_played_out(void **state)
{
    (void)state;
    Fixture *game = board_new(TWO_REALMS "[civ red]\ncontrol = idle\n" GREEN_REALM);
    order(game, (Command){.kind = COMMAND_RESIGN});
    assert_true(game->world->outcome.over);
    assert_int_equal(game->world->outcome.winner, NONE);
    assert_null(match_command(game->match, &(Command){.kind = COMMAND_PLAY_ON}));
    play_turns(game, game->world->last_turn);
    assert_string_equal(ending_of(game->world), "endurance");
    fixture_free(game);
}

#define BEACON_TOWN                                                                                \
    MEADOW "[cities]\nhealth = 10\n[civ blue]\ntechs = all\n[building beacon]\ncost = 16\n" CITY(  \
        "alder", "blue", "0,0") CITY("town", "blue", "5,2") CITY("karth", "red", "14,2")

static void a_beacon_begun_again_in_another_city_is_announced_again(void **state)
{
    (void)state;
    Fixture *game = board_new(BEACON_TOWN);
    order(game, to_build(game, "town", "beacon"));
    next_turns(game, 1);
    order(game,
          (Command){COMMAND_UNQUEUE, .city = id_of_city(game->world, city_named(game, "town"))});
    order(game, to_build(game, "alder", "beacon"));
    next_turns(game, 1);
    assert_int_equal(nth_event(game, EVENT_WONDER_BEGUN, 1)->at, city_named(game, "alder")->hex);
    fixture_free(game);
}

static void a_beacon_is_announced_and_wins_when_held_ten_turns(void **state)
{
    (void)state;
    Fixture *game = board_new(BEACON_TOWN);
    order(game, to_build(game, "town", "beacon"));
    next_turns(game, 4);
    const Event begun = *nth_event(game, EVENT_WONDER_BEGUN, 0),
                lit = *nth_event(game, EVENT_CLAIM_MADE, 0);
    assert_true(begun.turn < lit.turn && (begun.witnesses & lit.witnesses & civ_bit(RED_ID)));
    assert_int_equal(lit.arrival, lit.turn + 10);
    assert_int_equal(begun.arrival, lit.arrival);
    assert_true(civ_explored(game->world, RED_ID, begun.at));
    play_turns(game, 20);
    assert_won(game, BLUE_ID, "beacon");
    assert_int_equal(game->world->turn, lit.arrival);
    fixture_free(game);
}

static void a_beacon_goes_out_when_its_city_falls(void **state)
{
    (void)state;
    Fixture *game = board_new(BEACON_TOWN RED("foe", "knight", "6,2"));
    order(game, to_build(game, "town", "beacon"));
    next_turns(game, 8);
    end_turn(game);
    attack(game, "foe", 5, 2);
    assert_int_equal(count_events(game, EVENT_CLAIM_LOST), 1);
    play_turns(game, 20);
    assert_false(game->world->outcome.over);
    fixture_free(game);
}

#define SHORT_RUN                                                                                  \
    MEADOW "[scenario]\nturns = 5\n[civ red]\ncontrol = idle\n" CITY("alder", "blue", "0,0")       \
        CITY("karth", "red", "14,2") "size = 9\n"

static void to_hold_out_without_leading_is_a_lesser_ending(void **state)
{
    (void)state;
    Fixture *game = board_new(SHORT_RUN "[game]\nscore_survival = 70\n");
    const World *world = game->world;
    play_turns(game, 4);
    assert_false(world->outcome.over);
    play_turns(game, 1);
    assert_won(game, RED_ID, "endurance");
    assert_int_equal(world->turn, 5);
    assert_true(civ_has_survived(world, BLUE_ID));
    assert_int_equal(final_score(world, BLUE_ID), civ_score(world, civ_of(world, BLUE_ID)) + 70);
    fixture_free(game);
}

static void with_no_human_seat_the_best_score_wins(void **state)
{
    (void)state;
    const Rules *rules = rules_with(NO_CAMPS "[civ blue]\ncontrol = idle\n" SHORT_RUN);
    GameSetup setup = setup_default(rules, 1);
    Fixture *game = fixture_of(rules, &setup);
    play_turns(game, 5);
    assert_won(game, RED_ID, "endurance");
    fixture_free(game);
    rules_release(rules);
}

static void a_victory_adds_its_score_and_difficulty_scales_that(void **state)
{
    (void)state;
    Fixture *game = board_new(
        REALM
        "[scenario]\nturns = 5\n[civ red]\ncontrol = script\n[difficulty normal]\nscore = 200%%\n"
        "[victory endurance]\nscore = 300\nlead = none\nhumans_only = yes\n");
    play_turns(game, 5);
    const World *world = game->world;
    assert_int_equal(final_score(world, BLUE_ID),
                     2 * (civ_score(world, civ_of(world, BLUE_ID)) + 300));
    assert_int_equal(final_score(world, RED_ID),
                     civ_score(world, civ_of(world, RED_ID)) + game->rules->game.score_survival);
    fixture_free(game);
}

static void a_lone_realm_does_not_win_by_default(void **state)
{
    (void)state;
    Fixture *game = board_new(MEADOW CITY("alder", "blue", "0,0"));
    play_turns(game, 3);
    assert_false(game->world->outcome.over);
    fixture_free(game);
}

static void a_realm_with_no_city_lives_while_it_has_pieces(void **state)
{
    (void)state;
    Fixture *game = board_new(MEADOW BLUE("ours", "swordsman", "4,2")
                                  RED("last", "warrior", "5,2") "soldiers = 1\n");
    next_turns(game, 2);
    assert_true(civ_named(game, "red")->alive);
    attack(game, "ours", 5, 2);
    assert_won(game, BLUE_ID, "conquest");
    fixture_free(game);
}

static void the_empty_capital_of_one_who_has_resigned_draws_no_attack(void **state)
{
    (void)state;
    Fixture *game = board_new(
        MEADOW CITY("alder", "blue", "8,3")
            CITY("karth", "red", "1,3") "[civ green]\ncontrol = script\n" PIECE(
                "host", "green", "warrior",
                "14,3") "[attack raid]\nciv = green\ntarget = capital\nagainst = human\n");
    order(game, (Command){.kind = COMMAND_RESIGN});
    play_turns(game, 1);
    assert_int_equal(nth_event(game, EVENT_ATTACK_LAUNCHED, 0)->at, at(game, 1, 3));
    fixture_free(game);
}

static void no_final_assault_is_awaited_from_a_rival_that_is_out(void **state)
{
    (void)state;
#define DOOM "[civ green]\ncontrol = script\n[attack doom]\nciv = green\ntrigger = final\n"
#define HOST                                                                                       \
    BLUE("host", "knight", "13,3")                                                                 \
    "soldiers = 99\n[group doomed]\nciv = green\nunit = warrior\nat = 14,6\n"
    Fixture *game =
        board_new(MEADOW "[cities]\nheavy_blow = 1000\n[scenario]\nturns = 5\n" DOOM HOST CITY(
            "alder", "blue", "1,3") CITY("brook", "green", "14,3"));
    next_turns(game, 1);
    assert_true(awaits_final_assault(game->world, civ_named(game, "blue")));
    attack(game, "host", 14, 3);
    assert_false(awaits_final_assault(game->world, civ_named(game, "blue")));
    fixture_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_starts_with_a_capital_gear_a_group_a_scout_and_a_worker),
        cmocka_unit_test(holding_every_capital_wins_at_once),
        cmocka_unit_test(a_realm_falls_with_its_capital),
        cmocka_unit_test(most_capitals_win_with_twice_the_soldiers_of_all_rivals),
        cmocka_unit_test(capitals_win_with_the_score_of_all_rivals),
        cmocka_unit_test(the_run_is_lost_with_the_last_human_capital_and_can_be_played_out),
        cmocka_unit_test(a_beacon_is_announced_and_wins_when_held_ten_turns),
        cmocka_unit_test(a_beacon_begun_again_in_another_city_is_announced_again),
        cmocka_unit_test(a_beacon_goes_out_when_its_city_falls),
        cmocka_unit_test(to_hold_out_without_leading_is_a_lesser_ending),
        cmocka_unit_test(with_no_human_seat_the_best_score_wins),
        cmocka_unit_test(a_victory_adds_its_score_and_difficulty_scales_that),
        cmocka_unit_test(a_lone_realm_does_not_win_by_default),
        cmocka_unit_test(a_realm_with_no_city_lives_while_it_has_pieces),
        cmocka_unit_test(the_empty_capital_of_one_who_has_resigned_draws_no_attack),
        cmocka_unit_test(no_final_assault_is_awaited_from_a_rival_that_is_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
