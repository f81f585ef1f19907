/* Watchtowers, a wonder's stages, victories from a mod, and the price of cities. */
#include "game/score.h"
#include "game/victory.h"
#include "support/rules_fixture.h"
#include "text/victory_text.h"
#include "world/primitive_edits.h"

enum { BLUE_ID, RED_ID };

#define TOWER(at) "[hex " at "]\ntower = yes\n"
#define FRONTIER                                                                                   \
    MEADOW CITY("alder", "blue", "0,0") CITY("karth", "red", "14,2") TOWER("7,1") TOWER("7,5")

static void move(Fixture *game, const char *piece, int32_t x, int32_t y)
{
    Hex to = at(game, x, y);
    order(game, (Command){COMMAND_MOVE, .piece = id_of_piece(game->world, the(game, piece)),
                          .path = &(IdList){&to, 1, 1}});
}

static CivId holder_at(const Fixture *game, int32_t x, int32_t y)
{
    return tower_at(game->world, at(game, x, y))->holder;
}

static void a_tower_is_held_until_an_enemy_steps_on_it(void **state)
{
    (void)state;
    Fixture *game = board_new(FRONTIER "[towers]\nscore = 30\neffects = learning +50%%\n" BLUE(
        "ours", "warrior", "6,1") RED("theirs", "warrior", "8,1"));
    const Civ *blue = civ_named(game, "blue");
    int32_t score = civ_score(game->world, blue), science = civ_income(game->world, blue, SCIENCE);
    assert_true(civ_explored(game->world, BLUE_ID, at(game, 7, 5)));
    move(game, "ours", 7, 1);
    assert_int_equal(holder_at(game, 7, 1), BLUE_ID);
    assert_int_equal(civ_score(game->world, blue), score + 30);
    assert_int_equal(civ_income(game->world, blue, SCIENCE), with_bonus(science, 50));
    next_turns(game, 1);
    move(game, "ours", 6, 1);
    assert_int_equal(holder_at(game, 7, 1), BLUE_ID);
    end_turn(game);
    move(game, "theirs", 7, 1);
    assert_int_equal(holder_at(game, 7, 1), RED_ID);
    assert_int_equal(nth_event(game, EVENT_TOWER_TAKEN, 1)->other, BLUE_ID);
    assert_int_equal(civ_effect(blue, EFFECT_LEARNING, NONE), 0);
    fixture_free(game);
}

static void a_scout_takes_no_tower(void **state)
{
    (void)state;
    Fixture *game = board_new(FRONTIER BLUE("ours", "scout", "6,1"));
    move(game, "ours", 7, 1);
    assert_int_equal(holder_at(game, 7, 1), NONE);
    fixture_free(game);
}

static void a_victory_asks_for_no_more_towers_than_the_map_has(void **state)
{
    (void)state;
    Fixture *game = board_new(FRONTIER "[victory beacon]\ntowers = 5\n");
    const Rules *rules = game->world->rules;
    assert_contains(victory_needs_line(rules, rules_find(rules, KIND_VICTORY, "beacon")).text,
                    "hold 2 watchtowers");
    fixture_free(game);
}

#define BUILDER                                                                                    \
    FRONTIER "[civ blue]\ntechs = all\n[building beacon_base]\ncost = 200\ntowers = 1\n"           \
             "[building beacon]\nneeds = beacon_tower\n[victory beacon]\nturns = 5\ntowers = 2\n"

static void a_stage_needs_its_towers_and_keeps_its_own_work(void **state)
{
    (void)state;
    Fixture *game = board_new(BUILDER BLUE("ours", "warrior", "6,1") RED("theirs", "warrior", "8,1")
                                  BLUE("sage", "engineer", "1,0"));
    Command base = to_build(game, "alder", "beacon_base");
    const City *city = city_named(game, "alder");
    assert_contains(command_check(game->world, &base), "watchtowers");
    move(game, "ours", 7, 1);
    order(game, base);
    order(game, (Command){COMMAND_GIFT, .piece = id_of_piece(game->world, the(game, "sage"))});
    assert_true(city->production > 0);
    assert_int_equal(build_progress(game->world, city, base.build), 0);
    next_turns(game, 1);
    int32_t work = build_progress(game->world, city, base.build);
    assert_true(work > 0);
    move(game, "ours", 6, 1);
    end_turn(game);
    move(game, "theirs", 7, 1);
    end_turn(game);
    assert_int_equal(city->queue.count, 0);
    assert_int_equal(build_progress(game->world, city, base.build), work);
    fixture_free(game);
}

static void a_wonders_turns_count_only_while_its_towers_are_held(void **state)
{
    (void)state;
    Fixture *game = board_new(
        BUILDER CITY("town", "blue", "3,4") "buildings = beacon_base, beacon_tower, beacon\n" BLUE(
            "one", "warrior", "6,1") BLUE("two", "warrior", "6,5"));
    move(game, "one", 7, 1);
    next_turns(game, 10);
    assert_false(game->world->outcome.over);
    assert_int_equal(towers_lacking(game->world, civ_named(game, "blue")), 1);
    move(game, "two", 7, 5);
    int32_t due = claim_win_turn(game->world, civ_named(game, "blue"));
    assert_int_equal(due, game->world->turn + 5);
    play_turns(game, 20);
    assert_string_equal(ending_of(game->world), "beacon");
    assert_int_equal(game->world->turn, due);
    fixture_free(game);
}

#define RICHES                                                                                     \
    MEADOW CITY("alder", "blue", "0,0") CITY(                                                      \
        "karth", "red", "14,2") "[victory riches]\ngold = 500\nturns = 3\n[civ red]\ngold = 600\n"

static void a_mod_adds_a_victory_that_any_seat_can_claim(void **state)
{
    (void)state;
    Fixture *game = board_new(RICHES);
    play_turns(game, 9);
    const Event *claim = nth_event(game, EVENT_CLAIM_MADE, 0);
    assert_int_equal(claim->civ, RED_ID);
    assert_true(claim->witnesses & civ_bit(BLUE_ID));
    assert_string_equal(ending_of(game->world), "riches");
    assert_int_equal(game->world->outcome.winner, RED_ID);
    assert_int_equal(game->world->turn, claim->arrival);
    fixture_free(game);
}

static void a_claim_fails_with_what_it_needs(void **state)
{
    (void)state;
    Fixture *game = board_new(RICHES "[building walls]\ncost = 100\nrequires = none\n");
    end_turn(game);
    order(game, to_build(game, "karth", "walls"));
    order(game,
          (Command){COMMAND_RUSH, .city = id_of_city(game->world, city_named(game, "karth"))});
    play_turns(game, 5);
    assert_int_equal(count_events(game, EVENT_CLAIM_LOST), 1);
    assert_false(game->world->outcome.over);
    fixture_free(game);
}

static void a_victory_can_need_any_goal(void **state)
{
    (void)state;
    Fixture *game = board_new(
        FRONTIER BLUE("ours", "warrior", "6,1") "[goal climb]\ntask = reach\nat = 7,1\nresult = "
                                                "nothing\n[victory pilgrimage]\ngoal = climb\n");
    next_turns(game, 2);
    move(game, "ours", 7, 1);
    play_turns(game, 1);
    assert_string_equal(ending_of(game->world), "pilgrimage");
    fixture_free(game);
}

static void the_later_of_a_key_in_game_and_the_victorys_own_holds(void **state)
{
    (void)state;
    const char *const mods[] = {"[victory beacon]\nturns = 3\n[game]\nbeacon_turns = 7\n",
                                "[game]\nbeacon_turns = 3\n[victory beacon]\nturns = 7\n"};
    for (int32_t i = 0; i < COUNT_OF(mods); i++) {
        const Rules *rules = rules_with(mods[i]);
        assert_int_equal(wonder_turns(rules), 7);
        rules_release(rules);
    }
}

static int32_t turns_of_resistance(bool garrisoned)
{
    Fixture *game =
        board_new(MEADOW "[cities]\nhealth = 10\nresistance = 6\n" CITY("alder", "blue", "0,0")
                      CITY("karth", "red", "14,2")
                          CITY("town", "red", "5,2") "size = 4\n" BLUE("ours", "swordsman", "4,2"));
    const Civ *blue = civ_named(game, "blue");
    int32_t cities = civ_score(game->world, blue) - civ_soldiers(game->world, blue), turns = 0;
    attack(game, "ours", 5, 2);
    assert_true(civ_score(game->world, blue) - civ_soldiers(game->world, blue) == cities);
    if (!garrisoned)
        order(game,
              (Command){COMMAND_DISBAND, .piece = id_of_piece(game->world, the(game, "ours"))});
    for (; city_named(game, "town")->facts.yields.of[PRODUCTION] == 0; turns++)
        next_turns(game, 1);
    fixture_free(game);
    return turns;
}

static void a_taken_city_resists_and_half_as_long_under_a_garrison(void **state)
{
    (void)state;
    assert_int_equal(turns_of_resistance(false), 6);
    assert_int_equal(turns_of_resistance(true), 3);
}

static void founded_cities_sprawl_and_taken_ones_do_not(void **state)
{
    (void)state;
    Fixture *game = board_new(
        MEADOW "[cities]\nhealth = 10\nfree_cities = 1\nsprawl_effects = learning -10%%\n" CITY(
            "alder", "blue", "0,0") CITY("birch", "blue", "0,5") CITY("cedar", "blue", "9,6")
            CITY("karth", "red", "14,2") CITY("town", "red", "5,2")
                BLUE("ours", "swordsman", "4,2"));
    attack(game, "ours", 5, 2);
    assert_int_equal(civ_named(game, "blue")->facts.cities.count, 4);
    assert_int_equal(civ_effect(civ_named(game, "blue"), EFFECT_LEARNING, NONE), -20);
    fixture_free(game);
}

static void each_realm_has_a_tower_about_as_near_as_any_other(void **state)
{
    (void)state;
    const Rules *rules = rules_with("[towers]\nper_realm = 1.25\ndistance = 7\n");
    for (uint64_t seed = 1; seed <= 10; seed++) {
        GameSetup setup = setup_default(rules, seed);
        Fixture *game = fixture_of(rules, &setup);
        const World *world = game->world;
        assert_int_equal(world->towers.count, 5);
        EACH (const City, capital, world->cities) {
            int32_t nearest = INT32_MAX;
            EACH (const Tower, tower, world->towers)
                nearest = least(nearest, distance(world, capital->hex, tower->hex));
            assert_in_range(nearest, 6, 15);
        }
        fixture_free(game);
    }
    rules_release(rules);
}

static bool claims_early_with(const char *rout)
{
    Fixture *game = board_new(
        MEADOW CITY("alder", "blue", "0,0") "size = 20\n" CITY(
            "karth", "red",
            "14,2") "[victory sway]\nshare = 10%%\nturns = 5\nearliest = 90%%\nrout = %s\n",
        rout);
    next_turns(game, 2);
    bool claims = civ_of(game->world, BLUE_ID)->claim_since > 0;
    assert_int_equal(civ_of(game->world, RED_ID)->claim_since, 0);
    fixture_free(game);
    return claims;
}

static void a_realm_that_is_far_enough_ahead_need_not_wait_to_claim(void **state)
{
    (void)state;
    assert_true(claims_early_with("150%"));
    assert_false(claims_early_with("9000%"));
    assert_false(claims_early_with("0%"));
}

static void the_guard_of_a_tower_stays_on_it_after_a_kill(void **state)
{
    (void)state;
    Fixture *game = board_new(FRONTIER BLUE("ours", "legionary", "7,1")
                                  RED("theirs", "warrior", "8,1") "soldiers = 1\n");
    attack(game, "ours", 8, 1);
    assert_null(piece_named(game, "theirs"));
    assert_at(game, "ours", 7, 1);
    fixture_free(game);
}

static void a_claim_by_capitals_stands_at_the_one_nearest_to_the_rivals(void **state)
{
    (void)state;
    Fixture *game =
        board_new(MEADOW "[civ green]\ncontrol = idle\n[victory conquest]\ncapitals = 50%%\nshare "
                         "= 1%%\nturns = 9\nearliest = 0%%\n"
                         "[cities]\nheavy_blow = 1000\n[unit knight]\nstrength = 900\n" CITY(
                             "alder", "blue", "0,0") CITY("karth", "red", "8,2")
                             CITY("lamp", "green", "14,5") BLUE("ours", "knight", "7,2"));
    attack(game, "ours", 8, 2);
    next_turns(game, 1);
    assert_true(civ_named(game, "blue")->claim_since > 0);
    assert_ptr_equal(city_of(game->world, civ_named(game, "blue")->claim_city),
                     city_named(game, "karth"));
    fixture_free(game);
}

static void a_lead_shortens_the_count_and_its_loss_does_not_put_that_back(void **state)
{
    (void)state;
    Fixture *game = board_new(MEADOW CITY("alder", "blue", "0,0") CITY(
        "karth", "red",
        "14,2") "[victory sway]\nshare = 110%%\nturns = 20\nrout = 160%%\nrout_turns = 4\n");
    VictoryId sway = rule_named(game, KIND_VICTORY, "sway");
    static const struct {
        int32_t score, turns;
    } CASES[] = {{90, 20}, {110, 20}, {135, 12}, {160, 4}, {900, 4}};
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        VictoryProgress progress =
            victory_progress(game->world, sway, BLUE_ID, (const int32_t[]){CASES[i].score, 100});
        assert_int_equal(victory_turns(&game->world->rules->victories.items[sway], &progress),
                         CASES[i].turns);
    }
    next_turns(game, 20);
    city_resize((World *)game->world, civ_of(game->world, BLUE_ID)->capital, 30);
    next_turns(game, 1);
    const Civ *blue = civ_of(game->world, BLUE_ID);
    assert_int_equal(claim_win_turn(game->world, blue), 22 + 4);
    city_resize((World *)game->world, civ_of(game->world, RED_ID)->capital, 21);
    next_turns(game, 4);
    assert_int_equal(claim_win_turn(game->world, blue), 22 + 4);
    assert_false(game->world->outcome.over);
    next_turns(game, 1);
    assert_true(civ_has_won(game->world, BLUE_ID));
    fixture_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_claim_by_capitals_stands_at_the_one_nearest_to_the_rivals),
        cmocka_unit_test(the_guard_of_a_tower_stays_on_it_after_a_kill),
        cmocka_unit_test(a_tower_is_held_until_an_enemy_steps_on_it),
        cmocka_unit_test(a_scout_takes_no_tower),
        cmocka_unit_test(a_victory_asks_for_no_more_towers_than_the_map_has),
        cmocka_unit_test(a_stage_needs_its_towers_and_keeps_its_own_work),
        cmocka_unit_test(a_wonders_turns_count_only_while_its_towers_are_held),
        cmocka_unit_test(a_mod_adds_a_victory_that_any_seat_can_claim),
        cmocka_unit_test(a_claim_fails_with_what_it_needs),
        cmocka_unit_test(a_victory_can_need_any_goal),
        cmocka_unit_test(the_later_of_a_key_in_game_and_the_victorys_own_holds),
        cmocka_unit_test(a_taken_city_resists_and_half_as_long_under_a_garrison),
        cmocka_unit_test(founded_cities_sprawl_and_taken_ones_do_not),
        cmocka_unit_test(each_realm_has_a_tower_about_as_near_as_any_other),
        cmocka_unit_test(a_realm_that_is_far_enough_ahead_need_not_wait_to_claim),
        cmocka_unit_test(a_lead_shortens_the_count_and_its_loss_does_not_put_that_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
