/* Great people: how they are earned, what they build and what they give. */
#include "support/rules_fixture.h"

static const Civ *blue(const Fixture *game)
{
    return civ_named(game, "blue");
}

static const UnitRule *born(const Fixture *game, int32_t index)
{
    return &game->rules->units.items[nth_event(game, EVENT_GREAT_BORN, index)->actor.unit];
}

static void cities_earn_great_people_of_each_kind_ever_more_slowly(void **state)
{
    (void)state;
    Fixture *game = board_new(REALM "buildings = shrine\n[building shrine]\neffects = great_points "
                                    "+5\n[cities]\ngreat_cost = 10\ngreat_step = 10\n");
    next_turns(game, 12);
    static const int32_t TURNS[] = {2, 6, 12};
    for (int32_t i = 0; i < COUNT_OF(TURNS); i++) {
        assert_int_equal(nth_event(game, EVENT_GREAT_BORN, i)->turn, TURNS[i]);
        assert_int_equal(born(game, i)->earned_by, EARNED_BY_CITIES);
        assert_ptr_not_equal(born(game, i), born(game, (i + 1) % COUNT_OF(TURNS)));
    }
    fixture_free(game);
}

static void battle_earns_great_people_too(void **state)
{
    (void)state;
    Fixture *game = board_new(REALM "[combat]\ngreat_cost = 3\n" BLUE("foot", "swordsman", "8,2")
                                  RED("foe", "warrior", "9,2") "soldiers = 3\n");
    attack(game, "foot", 9, 2);
    next_turns(game, 1);
    assert_int_equal(count_events(game, EVENT_GREAT_BORN), 1);
    assert_int_equal(born(game, 0)->earned_by, EARNED_BY_BATTLE);
    assert_int_equal(nth_event(game, EVENT_GREAT_BORN, 0)->at, city_named(game, "alder")->hex);
    fixture_free(game);
}

static void a_great_improvement_is_built_at_once_and_can_be_burnt(void **state)
{
    (void)state;
    Fixture *game = board_new(REALM "[improvement academy]\nscience = 5\n" BLUE(
        "sage", "sage", "4,3") RED("raider", "horseman", "6,3"));
    assert_refused(game, to_work(game, "sage", "citadel"), "only its own");
    order(game, to_work(game, "sage", "academy"));
    assert_null(piece_named(game, "sage"));
    assert_int_equal(civ_income(game->world, blue(game), SCIENCE), 6);
    end_turn(game);
    go_straight(game, "raider", WEST, 2);
    order(game, to_piece(game, "raider", COMMAND_PILLAGE));
    assert_int_equal(civ_income(game->world, blue(game), SCIENCE), 1);
    fixture_free(game);
}

/* A game just after a great person of this unit gave a gift of 10 an era. */
static Fixture *after_gift(const char *unit, const char *more)
{
    Fixture *game = board_new(REALM BLUE("great", "%s", "4,3") "[unit %s]\ngift_amount = 10\n%s",
                              unit, unit, more);
    order(game, to_piece(game, "great", COMMAND_GIFT));
    assert_null(piece_named(game, "great"));
    return game;
}

static void each_gift_is_given_once(void **state)
{
    (void)state;
    Fixture *games[] = {after_gift("sage", ""), after_gift("merchant", ""),
                        after_gift("engineer", ""), after_gift("armourer", "")};
    assert_int_equal(blue(games[0])->science, 1 + 10);
    assert_int_equal(blue(games[1])->gold, 4 + 10);
    assert_int_equal(city_named(games[2], "alder")->production, 10);
    assert_int_equal(blue(games[3])->gear[GEAR_IRON], 1000);
    for (int32_t i = 0; i < COUNT_OF(games); i++)
        fixture_free(games[i]);
}

static void a_general_rallies_those_near_and_gifts_grow_with_the_era(void **state)
{
    (void)state;
    Fixture *game = after_gift(
        "general",
        "[civ blue]\ntechs = tactics\n" BLUE("near", "warrior", "6,3") "health = 20\n" BLUE(
            "far", "warrior", "7,3") "health = 20\n");
    assert_true(the(game, "near")->health == FULL_HEALTH && the(game, "near")->experience == 20);
    assert_true(the(game, "far")->health < FULL_HEALTH && the(game, "far")->experience == 0);
    fixture_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cities_earn_great_people_of_each_kind_ever_more_slowly),
        cmocka_unit_test(battle_earns_great_people_too),
        cmocka_unit_test(a_great_improvement_is_built_at_once_and_can_be_burnt),
        cmocka_unit_test(each_gift_is_given_once),
        cmocka_unit_test(a_general_rallies_those_near_and_gifts_grow_with_the_era),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
