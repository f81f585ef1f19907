/* Making, keeping and breaking truces, with a person on each side. */
#include "support/rules_fixture.h"

#include "world/primitive_edits.h"

enum { BLUE_ID, RED_ID };

#define TERMS                                                                                      \
    "[scenario]\ntruces = yes\npeacetime = 0\n"                                                    \
    "[diplomacy]\nterm = 10\nnotice = 2\nrest = 4\noffer_pause = 3\ncity_distance = 7\n"           \
    "[civ blue]\ngold = 300\n[civ red]\ngold = 300\ncontrol = human\n"
#define TWO_REALMS TERMS REALM

static Command to_red(CommandKind kind, int32_t gold)
{
    return (Command){kind, .subject = RED_ID, .amount = gold};
}

static Command to_blue(CommandKind kind, int32_t gold)
{
    return (Command){kind, .subject = BLUE_ID, .amount = gold};
}

/* Red offers so much gold, and blue accepts in the next turn. */
static void make_truce(Fixture *game, int32_t gold)
{
    end_turn(game);
    order(game, to_blue(COMMAND_OFFER_TRUCE, gold));
    end_turn(game);
    order(game, to_red(COMMAND_ACCEPT_TRUCE, 0));
}

static void a_scenario_has_no_truces_unless_it_allows_them(void **state)
{
    (void)state;
    Fixture *game = board_new(REALM);
    assert_refused(game, to_red(COMMAND_OFFER_TRUCE, 0), "no truces");
    fixture_free(game);
}

static void tribute_is_paid_exactly_and_a_truce_ends_with_its_term(void **state)
{
    (void)state;
    Fixture *game = board_new(TWO_REALMS);
    assert_refused(game, to_red(COMMAND_ACCEPT_TRUCE, 0), "no terms");
    order(game, to_red(COMMAND_OFFER_TRUCE, -120));
    end_turn(game);
    int32_t blue = civ_named(game, "blue")->gold, red = civ_named(game, "red")->gold;
    order(game, to_blue(COMMAND_ACCEPT_TRUCE, 0));
    assert_int_equal(civ_named(game, "blue")->gold, blue + 120);
    assert_int_equal(civ_named(game, "red")->gold, red - 120);
    assert_int_equal(nth_event(game, EVENT_TRUCE_MADE, 0)->civ, RED_ID);
    assert_int_equal(nth_event(game, EVENT_TRUCE_MADE, 0)->arrival, 11);
    next_turns(game, 10);
    assert_false(may_attack(game->world, RED_ID, BLUE_ID));
    next_turns(game, 1);
    assert_true(may_attack(game->world, RED_ID, BLUE_ID));
    assert_int_equal(nth_event(game, EVENT_TRUCE_ENDED, 0)->turn, 12);
    next_turns(game, 3);
    assert_refused(game, to_blue(COMMAND_OFFER_TRUCE, 0), "too recent");
    next_turns(game, 1);
    order(game, to_blue(COMMAND_OFFER_TRUCE, 0));
    fixture_free(game);
}

static void a_truce_stops_blows_shots_captures_and_zones_of_control(void **state)
{
    (void)state;
    Fixture *game = board_new(TWO_REALMS BLUE("ours", "horseman", "7,3")
                                  RED("foe", "warrior", "8,3") RED("digger", "worker", "6,3"));
    make_truce(game, 0);
    assert_refused(game, to_hex(game, "ours", COMMAND_ATTACK, 8, 3), "truce");
    assert_contains(go_straight(game, "ours", WEST, 1), "truce");
    /* Nor is a group a wall. */
    assert_null(go_straight(game, "ours", EAST, 2));
    assert_at(game, "ours", 9, 3);
    assert_true(the(game, "ours")->moves > 0);
    fixture_free(game);
}

static void each_side_leaves_the_land_of_the_other_and_stays_out(void **state)
{
    (void)state;
    Fixture *game =
        board_new(TWO_REALMS BLUE("ours", "warrior", "13,2") BLUE("settlers", "settler", "9,2"));
    assert_int_equal(tile_at(game->world, at(game, 13, 2))->owner, RED_ID);
    make_truce(game, 0);
    assert_int_equal(tile_at(game->world, the(game, "ours")->hex)->owner, NONE);
    go_straight(game, "ours", EAST, 2);
    next_turns(game, 1);
    assert_contains(go_straight(game, "ours", EAST, 1), "closed");
    assert_refused(game, to_piece(game, "settlers", COMMAND_FOUND), "so near");
    fixture_free(game);
}

static void breaking_takes_notice_and_hands_back_the_unearned_tribute(void **state)
{
    (void)state;
    Fixture *game = board_new(TWO_REALMS);
    make_truce(game, 100);
    int32_t gold = civ_named(game, "blue")->gold;
    order(game, to_red(COMMAND_BREAK_TRUCE, 0));
    assert_int_equal(civ_named(game, "blue")->gold, gold - 80);
    assert_int_equal(truces_broken_by(game->world, BLUE_ID), 1);
    assert_refused(game, to_red(COMMAND_BREAK_TRUCE, 0), "by itself");
    next_turns(game, 2);
    assert_false(may_attack(game->world, BLUE_ID, RED_ID));
    next_turns(game, 1);
    assert_true(may_attack(game->world, BLUE_ID, RED_ID));
    assert_int_equal(nth_event(game, EVENT_TRUCE_ENDED, 0)->amount, 1);
    fixture_free(game);
}

static void spending_a_tribute_does_not_spare_the_breaker_its_return(void **state)
{
    (void)state;
    Fixture *game = board_new(TWO_REALMS);
    make_truce(game, 100);
    edit_civ((World *)game->world, BLUE_ID)->gold = 5;
    int32_t theirs = civ_named(game, "red")->gold;
    order(game, to_red(COMMAND_BREAK_TRUCE, 0));
    assert_int_equal(civ_named(game, "blue")->gold, -75);
    assert_int_equal(civ_named(game, "red")->gold, theirs + 80);
    fixture_free(game);
}

static void a_truce_calls_off_a_tribe_that_was_paid_to_fight_for_one_side(void **state)
{
    (void)state;
    Fixture *game = board_new(TWO_REALMS "[camp den]\nat = 7,0\ntribe = reavers\n[tribe "
                                         "reavers]\nname = Reavers\nroster = warrior\nhire = 10\n");
    const Tribe *tribe = &game->world->wilds.tribes.items[0];
    Command hire = {COMMAND_HIRE_TRIBE, .subject = tribe->rule, .amount = RED_ID};
    order(game, hire);
    assert_int_equal(tribe->victim, RED_ID);
    make_truce(game, 0);
    assert_int_equal(tribe->victim, NONE);
    assert_refused(game, hire, "not at war");
    fixture_free(game);
}

static void terms_lapse_with_a_blow_or_once_the_gold_is_spent(void **state)
{
    (void)state;
    Fixture *game =
        board_new(TWO_REALMS BLUE("ours", "warrior", "7,3") RED("foe", "warrior", "8,3"));
    assert_refused(game, to_red(COMMAND_OFFER_TRUCE, 1000), "that much gold");
    order(game, to_red(COMMAND_OFFER_TRUCE, 300));
    assert_refused(game, to_red(COMMAND_OFFER_TRUCE, 10), "so soon");
    order(game, to_build(game, "alder", "worker"));
    order(game, to_city(game, "alder", COMMAND_RUSH));
    end_turn(game);
    assert_refused(game, to_blue(COMMAND_ACCEPT_TRUCE, 0), "no terms");
    order(game, to_blue(COMMAND_NAME_PRICE, 0));
    end_turn(game);
    attack(game, "ours", 8, 3);
    assert_refused(game, to_red(COMMAND_ACCEPT_TRUCE, 0), "no terms");
    fixture_free(game);
}

static void a_truce_turns_waves_back_and_holds_attacks_on_that_side_only(void **state)
{
    (void)state;
    Fixture *game = board_new(
        TWO_REALMS "[civ green]\ncontrol = idle\n" CITY("glen", "green", "8,6")
            RED("first", "warrior", "13,1") RED("second", "warrior", "13,3") RED(
                "third", "warrior",
                "15,1") "[attack now]\nciv = red\nsoldiers = 1\nagainst = blue\n"
                        "[attack later]\nciv = red\nsoldiers = 1\nagainst = blue\ndelay = 2 turns\n"
                        "[attack aside]\nciv = red\nsoldiers = 1\nagainst = green\ndelay = 2 "
                        "turns\n");
    make_truce(game, 0);
    assert_int_equal(civ_named(game, "red")->waves.items[0].state, WAVE_RETURNING);
    next_turns(game, 3);
    assert_int_equal(count_events(game, EVENT_ATTACK_LAUNCHED), 2);
    assert_int_equal(nth_event(game, EVENT_ATTACK_LAUNCHED, 1)->subject,
                     rule_named(game, KIND_ATTACK, "aside"));
    next_turns(game, 9);
    assert_int_equal(nth_event(game, EVENT_ATTACK_LAUNCHED, 2)->turn, 13);
    fixture_free(game);
}

static void terms_are_seen_only_by_the_two_sides(void **state)
{
    (void)state;
    Fixture *game =
        board_new(TWO_REALMS "[civ green]\ncontrol = human\n" CITY("glen", "green", "8,6"));
    order(game, to_red(COMMAND_OFFER_TRUCE, 50));
    assert_int_equal(match_view(game->match, RED_ID)->world.civs.items[BLUE_ID].terms[RED_ID].gold,
                     50);
    assert_int_equal(match_view(game->match, 2)->world.civs.items[BLUE_ID].terms[RED_ID].gold, 0);
    assert_false(nth_event(game, EVENT_TRUCE_OFFERED, 0)->witnesses & civ_bit(2));
    fixture_free(game);
}

static void mercenaries_come_whole_and_each_group_makes_the_next_dearer(void **state)
{
    (void)state;
    Fixture *game = board_new(
        REALM "[scenario]\nmercenaries = yes\n[civ blue]\ngold = 500\n[unit warrior]\nsize = 10\n"
              "[diplomacy]\nmercenary_cost = 2\nmercenary_rise = 50%%\nmercenary_turns = 10\n");
    const Civ *blue = civ_named(game, "blue");
    Command hire = to_city(game, "alder", COMMAND_HIRE);
    hire.subject = rule_named(game, KIND_UNIT, "swordsman");
    assert_refused(game, hire, "No such soldiers");
    hire.subject = rule_named(game, KIND_UNIT, "warrior");
    int32_t gold = blue->gold;
    order(game, hire);
    order(game, hire);
    assert_int_equal(blue->gold, gold - 160 - 240);
    assert_int_equal(soldiers_near(game->world, BLUE_ID, at(game, 3, 3), 1), 20);
    assert_refused(game, hire, "that much gold");
    next_turns(game, 10);
    assert_int_equal(mercenary_price(game->world, blue, hire.subject), 240);
    fixture_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_scenario_has_no_truces_unless_it_allows_them),
        cmocka_unit_test(tribute_is_paid_exactly_and_a_truce_ends_with_its_term),
        cmocka_unit_test(a_truce_stops_blows_shots_captures_and_zones_of_control),
        cmocka_unit_test(each_side_leaves_the_land_of_the_other_and_stays_out),
        cmocka_unit_test(breaking_takes_notice_and_hands_back_the_unearned_tribute),
        cmocka_unit_test(spending_a_tribute_does_not_spare_the_breaker_its_return),
        cmocka_unit_test(a_truce_calls_off_a_tribe_that_was_paid_to_fight_for_one_side),
        cmocka_unit_test(terms_lapse_with_a_blow_or_once_the_gold_is_spent),
        cmocka_unit_test(a_truce_turns_waves_back_and_holds_attacks_on_that_side_only),
        cmocka_unit_test(terms_are_seen_only_by_the_two_sides),
        cmocka_unit_test(mercenaries_come_whole_and_each_group_makes_the_next_dearer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
