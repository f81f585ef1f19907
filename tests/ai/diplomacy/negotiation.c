/* How the AI bargains with a person, and what it does with gold that a person might abuse. */
#include "support/rules_fixture.h"

enum { BLUE_ID, RED_ID, GREEN_ID };

/* Red is a script with 180 in strength, so it hopes for 54 and asks 54 gold. */
#define TABLE_WITH(diplomacy, red)                                                                 \
    MEADOW "[scenario]\ntruces = yes\nmercenaries = yes\nturns = 100\n[unit warrior]\nsize = "     \
           "10\nstrength = 9\n"                                                                    \
           "[diplomacy]\nterm = 10\nnotice = 2\nrest = 4\nstrength_gold = 1\narmy_hope = 30%%\n"   \
           "wave_hope = 50%%\ntribute_rise = 50%%\nlead = 150%%\nlast_muster = 10\n" diplomacy     \
           "[civ blue]\ngold = 500\nexplored = yes\n[civ red]\ngold = 500\nexplored = yes\n" red   \
               CITY("alder", "blue", "1,3") CITY("karth", "red", "14,3")                           \
                   RED("first", "warrior", "15,1") RED("second", "warrior", "15,5")
#define SCRIPT "control = script\nmax_soldiers = 1\n"
#define TABLE TABLE_WITH("prey = 10000%%\n", SCRIPT)
#define HOST                                                                                       \
    BLUE("a", "swordsman", "12,3") BLUE("b", "swordsman", "13,2") BLUE("c", "swordsman", "13,4")

static Command to_red(CommandKind kind, int32_t gold)
{
    return (Command){kind, .subject = RED_ID, .amount = gold};
}

static Terms reds_terms(const Fixture *game)
{
    return civ_named(game, "red")->terms[BLUE_ID];
}

static void it_takes_its_price_and_not_a_coin_less(void **state)
{
    (void)state;
    for (int32_t gold = 53; gold <= 54; gold++) {
        Fixture *game = board_new(TABLE);
        next_turns(game, 1);
        assert_int_equal(reds_terms(game).gold, -54);
        order(game, to_red(COMMAND_OFFER_TRUCE, gold));
        next_turns(game, 1);
        assert_int_equal(have_truce(game->world, BLUE_ID, RED_ID), gold == 54);
        assert_int_equal(count_events(game, EVENT_TRUCE_REFUSED), gold == 53);
        fixture_free(game);
    }
}

static void each_truce_in_a_chain_is_dearer(void **state)
{
    (void)state;
    Fixture *game = board_new(TABLE);
    next_turns(game, 1);
    order(game, to_red(COMMAND_ACCEPT_TRUCE, 0));
    next_turns(game, 16);
    assert_int_equal(reds_terms(game).gold, -81);
    fixture_free(game);
}

static void it_demands_tribute_as_a_wave_sets_out_and_recalls_it_if_paid(void **state)
{
    (void)state;
    Fixture *game = board_new(TABLE "[attack swoop]\nciv = red\nsoldiers = 20\n");
    next_turns(game, 1);
    assert_int_equal(nth_event(game, EVENT_TRUCE_OFFERED, 0)->amount, -54 - 90);
    assert_int_equal(reds_terms(game).motive, MOTIVE_UPPER_HAND);
    order(game, to_red(COMMAND_ACCEPT_TRUCE, 0));
    next_turns(game, 8);
    assert_int_equal(civ_named(game, "red")->waves.count, 0);
    assert_int_equal(count_events(game, EVENT_COMBAT), 0);
    fixture_free(game);
}

static void it_pays_tribute_only_to_a_real_threat(void **state)
{
    (void)state;
    Fixture *games[] = {board_new(TABLE), board_new(TABLE HOST)};
    for (int32_t threatened = 0; threatened < 2; threatened++) {
        Fixture *game = games[threatened];
        order(game, to_red(COMMAND_OFFER_TRUCE, -50));
        next_turns(game, 1);
        assert_int_equal(have_truce(game->world, BLUE_ID, RED_ID), threatened);
        assert_int_equal(
            nth_event(game, threatened ? EVENT_TRUCE_MADE : EVENT_TRUCE_REFUSED, 0)->subject,
            threatened ? MOTIVE_OUTMATCHED : MOTIVE_UNAFRAID);
        assert_non_null(try_order(game, to_red(COMMAND_OFFER_TRUCE, -50)));
        fixture_free(game);
    }
}

static void it_remembers_who_broke_a_truce(void **state)
{
    (void)state;
    Fixture *game = board_new(TABLE);
    next_turns(game, 1);
    order(game, to_red(COMMAND_ACCEPT_TRUCE, 0));
    order(game, to_red(COMMAND_BREAK_TRUCE, 0));
    next_turns(game, 30);
    order(game, to_red(COMMAND_OFFER_TRUCE, 400));
    next_turns(game, 1);
    assert_int_equal(nth_event(game, EVENT_TRUCE_REFUSED, 0)->subject, MOTIVE_BROKEN_WORD);
    fixture_free(game);
}

static void no_gold_buys_a_truce_through_the_last_battle(void **state)
{
    (void)state;
    Fixture *game = board_new(TABLE);
    next_turns(game, 80);
    assert_int_equal(reds_terms(game).kind, TERMS_PRICE);
    next_turns(game, 1);
    assert_int_equal(reds_terms(game).kind, TERMS_NONE);
    assert_int_equal(reds_terms(game).motive, MOTIVE_LAST_BATTLE);
    fixture_free(game);
}

static void it_breaks_with_one_who_is_about_to_win(void **state)
{
    (void)state;
    Fixture *game = board_new(
        TABLE "[building spire]\nname = Spire\ncost = 30\neffects = beacon\nunique = yes\n");
    next_turns(game, 1);
    order(game, to_red(COMMAND_ACCEPT_TRUCE, 0));
    order(game, to_build(game, "alder", "spire"));
    next_turns(game, 2);
    const Event *broken = nth_event(game, EVENT_TRUCE_BROKEN, 0);
    assert_int_equal(broken->civ, RED_ID);
    assert_int_equal(broken->subject, MOTIVE_NEAR_VICTORY);
    assert_true(broken->amount > 0);
    fixture_free(game);
}

static void it_breaks_with_the_weak_but_not_at_once(void **state)
{
    (void)state;
    Fixture *game = board_new(TABLE_WITH("prey = 120%%\n", SCRIPT));
    next_turns(game, 1);
    order(game, to_red(COMMAND_ACCEPT_TRUCE, 0));
    next_turns(game, 8);
    assert_int_equal(nth_event(game, EVENT_TRUCE_BROKEN, 0)->turn, 8);
    assert_int_equal(nth_event(game, EVENT_TRUCE_BROKEN, 0)->subject, MOTIVE_EASY_PREY);
    fixture_free(game);
}

static void the_weak_combine_against_a_leader(void **state)
{
    (void)state;
    Fixture *game = board_new(TABLE "[civ green]\ncontrol = script\nexplored = yes\n" CITY(
        "glen", "green",
        "8,0") "[building spire]\nname = Spire\ncost = 30\neffects = beacon\nunique = yes\n");
    next_turns(game, 2);
    assert_false(have_truce(game->world, RED_ID, GREEN_ID));
    order(game, to_build(game, "alder", "spire"));
    next_turns(game, 3);
    assert_true(have_truce(game->world, RED_ID, GREEN_ID));
    assert_int_equal(nth_event(game, EVENT_TRUCE_MADE, 0)->subject, MOTIVE_COMMON_ENEMY);
    assert_int_equal(reds_terms(game).motive, MOTIVE_NEAR_VICTORY);
    fixture_free(game);
}

static void it_buys_off_one_front_to_fight_on_another(void **state)
{
    (void)state;
    Fixture *game =
        board_new(TABLE_WITH("back_fear = 100%%\n", SCRIPT) "[civ green]\ncontrol = idle\n" CITY(
            "glen", "green", "8,0") "[attack swoop]\nciv = red\nsoldiers = 20\nagainst = green\n");
    next_turns(game, 1);
    const Event *offer = nth_event(game, EVENT_TRUCE_OFFERED, 0);
    assert_true(offer->other == BLUE_ID && offer->amount > 0);
    assert_int_equal(offer->subject, MOTIVE_OTHER_FRONT);
    fixture_free(game);
}

static void it_hires_mercenaries_for_a_city_that_is_outnumbered(void **state)
{
    (void)state;
    Fixture *game = board_new(TABLE_WITH("mercenary_cost = 2\n", "control = auto\n") HOST);
    next_turns(game, 1);
    const Event *hired = nth_event(game, EVENT_MERCENARIES_HIRED, 0);
    assert_true(hired->civ == RED_ID && distance(game->world, hired->at, at(game, 14, 3)) <= 1);
    fixture_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_takes_its_price_and_not_a_coin_less),
        cmocka_unit_test(each_truce_in_a_chain_is_dearer),
        cmocka_unit_test(it_demands_tribute_as_a_wave_sets_out_and_recalls_it_if_paid),
        cmocka_unit_test(it_pays_tribute_only_to_a_real_threat),
        cmocka_unit_test(it_remembers_who_broke_a_truce),
        cmocka_unit_test(no_gold_buys_a_truce_through_the_last_battle),
        cmocka_unit_test(it_breaks_with_one_who_is_about_to_win),
        cmocka_unit_test(it_breaks_with_the_weak_but_not_at_once),
        cmocka_unit_test(the_weak_combine_against_a_leader),
        cmocka_unit_test(it_buys_off_one_front_to_fight_on_another),
        cmocka_unit_test(it_hires_mercenaries_for_a_city_that_is_outnumbered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
