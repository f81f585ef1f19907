/* The battle plan, and the single attacks that are offered. */
#include "support/play_scenario.h"

#include <string.h>

#define BOWS PIECE("bow", "blue", "archer", "3,1")
#define FOE PIECE("foe", "red", "warrior", "5,2") "soldiers = 6\n"
#define SKIRMISH FIELD_OF_PLAY BOWS PIECE("mate", "blue", "warrior", "3,3") FOE

static BattleAdvice advice_for(HeadlessPlay *play)
{
    BattleAdvice advice = {0};
    person_advise_battle(match_person(play->game.match, 0), BATTLE_HOLD, NONE, &advice);
    return advice;
}

static void a_plan_is_shown_and_changes_nothing_until_it_is_accepted(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(SKIRMISH);
    uint64_t before = match_hash(play->game.match);
    assert_shows(play, "K plan");
    headless_play_press(play, "K");
    assert_shows(play, "Your attacks, exactly");
    assert_shows(play, "1 Ar9>");
    assert_shows(play, "Enter carry it out");
    headless_play_press(play, "lzf<Esc>");
    assert_hides(play, "Your attacks, exactly");
    assert_int_equal(match_hash(play->game.match), before);
    headless_play_free(play);
}

static void an_accepted_plan_costs_each_side_what_it_showed(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(SKIRMISH PIECE("more", "red", "warrior", "5,3"));
    BattleAdvice advice = advice_for(play);
    headless_play_press(play, "K");
    assert_shows(play,
                 line_of("They lose %5d%9d", advice.forecast.killed, advice.forecast.dealt).text);
    headless_play_press(play, "<Enter>");
    const CivTotals *totals = &civ_named(&play->game, "blue")->tally;
    assert_true(totals->kills > 0);
    assert_int_equal(totals->kills, advice.forecast.killed);
    assert_int_equal(totals->losses, advice.forecast.died);
    battle_advice_free(&advice);
    headless_play_free(play);
}

static void the_agenda_offers_the_plan_once_when_several_groups_can_strike(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(SKIRMISH);
    headless_play_resize(play, 120, 45);
    headless_play_click(play, INPUT_CLICK, "Battle plan: ");
    assert_shows(play, "Enter carry it out");
    headless_play_press(play, "<Esc>");
    assert_hides(play, "Battle plan: ");
    headless_play_free(play);
}

static void a_plan_stops_when_a_move_shows_an_enemy_that_spoils_it(void **state)
{
    (void)state;
    HeadlessPlay *play =
        headless_play_new(FIELD_OF_PLAY FOE PIECE("hidden", "red", "knight", "7,2"));
    headless_play_press(play, "K<Enter>");
    assert_shows(play, "another enemy in sight");
    assert_at(play, "hero", 4, 2);
    assert_false(hero(play)->attacked);
    headless_play_free(play);
}

static void garrisons_guards_and_escorts_keep_their_hexes(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(
        FIELD_OF_PLAY "[city alder]\nciv = blue\nat = 3,2\n[cities]\nrange = 1\n" PIECE(
            "guard", "blue", "warrior", "3,1") PIECE("escort", "blue", "warrior", "3,3")
            PIECE("folk", "blue", "settler", "3,3")
                PIECE("foe", "red", "warrior", "5,2") "soldiers = 2\n");
    assert_shows(play, "K plan");
    select_at(play, 3, 1);
    headless_play_press(play, "d<Enter>");
    select_at(play, 3, 3);
    headless_play_press(play, "BK");
    assert_shows(play, "The best plan is to hold");
    headless_play_free(play);
}

static void a_group_is_not_drawn_off_its_hill_into_the_reply(void **state)
{
    (void)state;
#define HILL                                                                                       \
    NO_CAMPS "[map]\n" ROW ROW "row = . . . n . . . . . . . . . . . .\n" ROW                       \
             "[civ blue]\ncontrol = human\nexplored = yes\n[civ red]\ncontrol = idle\n" PIECE(     \
                 "hero", "blue", "warrior", "3,2")                                                 \
                 PIECE("bait", "red", "warrior", "5,2") "soldiers = 4\n"
    HeadlessPlay *play = headless_play_new(HILL);
    assert_shows(play, "Enter attack");
    headless_play_free(play);

    play = headless_play_new(HILL PIECE("left", "red", "warrior", "5,1")
                                 PIECE("right", "red", "warrior", "5,3"));
    assert_hides(play, "Enter attack");
    assert_hides(play, "can attack");
    headless_play_free(play);
}

static void an_army_too_large_for_one_battle_wants_no_hex_twice(void **state)
{
    (void)state;
    Text ini = {0};
    text_add(&ini, "%s", FIELD_OF_PLAY);
    for (int32_t i = 0; i < 24; i++)
        text_add(&ini, PIECE("own%d", "blue", "horseman", "%d,%d"), i, 4 + i / 4 + (i >= 12) * 3,
                 i % 4);
    for (int32_t y = 0; y < 4; y++)
        text_add(&ini, PIECE("foe%d", "red", "warrior", "8,%d"), y, y);
    HeadlessPlay *play = headless_play_new(text_string(&ini));
    BattleAdvice advice = advice_for(play);
    assert_true(advice.plan.count > 16);
    EACH (const PlannedOrder, order, advice.plan)
        for (const PlannedOrder *other = advice.plan.items; other < order; other++)
            assert_int_not_equal(other->to, order->to);
    battle_advice_free(&advice);
    text_free(&ini);
    headless_play_free(play);
}

static void an_army_at_a_city_that_it_can_take_storms_it(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(
        FIELD_OF_PLAY "[city far]\nciv = red\nat = 0,4\n" PIECE("a", "blue", "knight", "12,1")
            PIECE("b", "blue", "knight", "12,2") PIECE("c", "blue", "knight", "12,3"));
    for (int32_t i = 0; i < 4 && city_named(&play->game, "karth")->civ != 0; i++)
        headless_play_press(play, i ? "eeK<Enter>" : "K<Enter>");
    assert_int_equal(city_named(&play->game, "karth")->civ, 0);
    headless_play_free(play);
}

static void with_no_enemy_near_the_key_says_so(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(FIELD_OF_PLAY);
    assert_hides(play, "K plan");
    headless_play_press(play, "K");
    assert_shows(play, "There is no battle to plan");
    headless_play_free(play);
}

static void a_plan_says_when_a_city_may_fall(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(
        FIELD_OF_PLAY HOME "[cities]\nhealth = 1\n" PIECE("bows", "blue", "archer", "0,0")
            PIECE("foe", "red", "man_at_arms", "2,1") PIECE("more", "red", "man_at_arms", "1,2"));
    headless_play_resize(play, 120, 40);
    headless_play_press(play, "K");
    assert_shows(play, "A city may fall");
    headless_play_free(play);
}

static void the_plan_leaves_a_group_on_a_journey_to_its_orders(void **state)
{
    (void)state;
    HeadlessPlay *play =
        headless_play_new(FIELD_OF_PLAY PIECE("foe", "red", "warrior", "6,1") "soldiers = 2\n");
    headless_play_press(play, "llllllll<Enter>e");
    assert_int_equal(hero(play)->stance, STANCE_GO);
    BattleAdvice advice = advice_for(play);
    assert_int_equal(advice.plan.count, 0);
    assert_int_equal(advice.attacks.count, 1);
    battle_advice_free(&advice);
    headless_play_free(play);
}

static void a_journey_gives_way_to_the_defence_of_a_city(void **state)
{
    (void)state;
    HeadlessPlay *play =
        headless_play_new(FIELD_OF_PLAY "[city glen]\nciv = blue\nat = 6,4\n" PIECE(
            "foe", "red", "warrior", "6,1") "soldiers = 2\n");
    headless_play_press(play, "llllllll<Enter>");
    while (play->game.world->turn < 2)
        headless_play_press(play, "e");
    assert_int_equal(hero(play)->stance, STANCE_GO);
    BattleAdvice advice = advice_for(play);
    assert_int_equal(advice.plan.count, 1);
    battle_advice_free(&advice);
    headless_play_free(play);
}

#define STRONG_FOE PIECE("foe", "red", "axeman", "5,2")

static void pressing_takes_a_fight_that_holding_declines(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(FIELD_OF_PLAY STRONG_FOE);
    headless_play_press(play, "K");
    assert_shows(play, "> Hold");
    assert_shows(play, "Fall back      the same");
    assert_shows(play, "0 attacks");
    headless_play_press(play, "K");
    assert_shows(play, "> Press");
    assert_shows(play, "1 attack");
    headless_play_press(play, "<Enter>");
    assert_true(civ_named(&play->game, "blue")->tally.kills > 0);
    headless_play_free(play);
}

static void falling_back_makes_for_a_city_and_can_be_clicked(void **state)
{
    (void)state;
    HeadlessPlay *play =
        headless_play_new(FIELD_OF_PLAY "[city alder]\nciv = blue\nat = 0,2\n" STRONG_FOE);
    headless_play_press(play, "K");
    headless_play_click(play, INPUT_CLICK, "Fall back");
    assert_shows(play, "> Fall back");
    headless_play_press(play, "<Enter>");
    assert_int_equal(distance(play->game.world, hero(play)->hex, at(&play->game, 0, 2)), 1);
    assert_false(hero(play)->attacked);
    headless_play_free(play);
}

static void a_surprise_that_costs_nothing_needs_no_second_yes(void **state)
{
    (void)state;
    HeadlessPlay *play =
        headless_play_new(FIELD_OF_PLAY FOE PIECE("hidden", "red", "warrior", "7,2"));
    assert_false(civ_sees(play->game.world, 0, at(&play->game, 7, 2)));
    headless_play_press(play, "K<Enter>");
    assert_true(civ_sees(play->game.world, 0, at(&play->game, 7, 2)));
    assert_hides(play, "another enemy in sight");
    assert_true(hero(play)->attacked);
    headless_play_free(play);
}

static void a_plan_names_the_city_that_it_strikes(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(
        FIELD_OF_PLAY
        "[city tor]\nname = Tor\nciv = red\nat = 8,2\n" PIECE("a", "blue", "knight", "7,2"));
    headless_play_press(play, "KK");
    assert_shows(play, "Kn9>Tor");
    headless_play_free(play);
}

static void the_plans_open_on_pressing_only_if_that_is_worse_in_no_way(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(
        FIELD_OF_PLAY "[city far]\nciv = red\nat = 0,4\n" PIECE("a", "blue", "knight", "12,2"));
    headless_play_press(play, "K");
    assert_shows(play, "> Hold");
    headless_play_free(play);

    play = headless_play_new(FIELD_OF_PLAY PIECE("bow", "blue", "archer", "7,1") PIECE(
        "foe", "red", "warrior",
        "10,1") "soldiers = 1\n[unit archer]\nsight = 4\n[tactics]\npost_drive = 1000%\n");
    select_at(play, 7, 1);
    headless_play_press(play, "f");
    headless_play_press(play, "K");
    assert_shows(play, "> Press");
    headless_play_free(play);
}

static void a_press_can_be_given_one_target_after_another(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(
        FIELD_OF_PLAY PIECE("bow", "blue", "archer", "4,2") PIECE("east", "red", "warrior", "5,2")
            PIECE("west", "red", "warrior", "2,2") "[combat]\nline_soldiers = 99\n");
    for (int32_t x = 2; x <= 5; x += 3) {
        BattleAdvice advice = {0};
        Hex target = at(&play->game, x, 2);
        person_advise_battle(match_person(play->game.match, 0), BATTLE_PRESS, target, &advice);
        assert_int_equal(planned_blows(&advice), 2);
        EACH (const PlannedOrder, order, advice.plan)
            assert_int_equal(order->target, target);
        battle_advice_free(&advice);
    }
    headless_play_press(play, "Kt");
    assert_shows(play, "Press on the 9 Warriors");
    headless_play_press(play, "tt");
    assert_shows(play, "Press: close with");
    headless_play_free(play);
}

static void a_plan_says_how_much_of_a_wave_it_cannot_see(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(
        FIELD_OF_PLAY HOME BOWS "[attack raid]\nciv = green\ntarget = 1,1\nsoldiers = all\n[civ "
                                "green]\ncontrol = script\n" PIECE("van", "green", "warrior", "6,2")
                                    PIECE("rear", "green", "warrior", "15,4"));
    for (int32_t turn = 0; turn < 8 && !strstr(headless_play_text(play), "unseen are not"); turn++)
        headless_play_press(play, "<Esc>eeK");
    assert_shows(play, "~9 unseen are not counted");
    headless_play_free(play);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_plan_names_the_city_that_it_strikes),
        cmocka_unit_test(pressing_takes_a_fight_that_holding_declines),
        cmocka_unit_test(falling_back_makes_for_a_city_and_can_be_clicked),
        cmocka_unit_test(a_surprise_that_costs_nothing_needs_no_second_yes),
        cmocka_unit_test(a_plan_says_when_a_city_may_fall),
        cmocka_unit_test(a_plan_is_shown_and_changes_nothing_until_it_is_accepted),
        cmocka_unit_test(an_accepted_plan_costs_each_side_what_it_showed),
        cmocka_unit_test(the_agenda_offers_the_plan_once_when_several_groups_can_strike),
        cmocka_unit_test(a_plan_stops_when_a_move_shows_an_enemy_that_spoils_it),
        cmocka_unit_test(garrisons_guards_and_escorts_keep_their_hexes),
        cmocka_unit_test(a_group_is_not_drawn_off_its_hill_into_the_reply),
        cmocka_unit_test(an_army_too_large_for_one_battle_wants_no_hex_twice),
        cmocka_unit_test(an_army_at_a_city_that_it_can_take_storms_it),
        cmocka_unit_test(with_no_enemy_near_the_key_says_so),
        cmocka_unit_test(the_plan_leaves_a_group_on_a_journey_to_its_orders),
        cmocka_unit_test(a_journey_gives_way_to_the_defence_of_a_city),
        cmocka_unit_test(the_plans_open_on_pressing_only_if_that_is_worse_in_no_way),
        cmocka_unit_test(a_press_can_be_given_one_target_after_another),
        cmocka_unit_test(a_plan_says_how_much_of_a_wave_it_cannot_see),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
