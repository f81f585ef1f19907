/* The equip dial on the map, and what the player is told of a raid before and after. */
#include "support/play_scenario.h"
#include "ui/screens/equip_dial.h"

#define PLAIN NO_CAMPS "[map]\n" ROW ROW ROW ROW "[city karth]\nciv = red\nat = 14,2\n" HOME
#define BARRACKS                                                                                   \
    PLAIN "buildings = barracks\n[civ red]\ncontrol = idle\n" PIECE(                               \
        "hero", "blue", "warrior",                                                                 \
        "3,2") "[economy]\nlevy = 20%\nleather_trickle = 0\nfree_groups = "                        \
               "20\n[equip]\nfastest_rate = 20s\n"                                                 \
               "[civ blue]\ncontrol = human\narmy = leather_only\nleather_equip_rate = 60s\n"

static void one_key_turns_the_dial_and_gives_its_price(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(BARRACKS "leather_gear = 90\n");
    headless_play_resize(play, 120, 40);
    assert_shows(play, "1.0 soldiers a turn, cities -20%");
    headless_play_press(play, "++");
    assert_int_equal(civ_named(&play->game, "blue")->orders.rates.rates[GEAR_LEATHER], 30000);
    assert_shows(play, "Equipping 2.0 a turn slows cities by 40%. By turn 11: 29 soldiers");
    headless_play_press(play, "+++");
    assert_shows(play, "No barracks can equip soldiers faster.");
    headless_play_press(play, "--------");
    assert_shows(play, "That is the slowest rate.");
    headless_play_free(play);
}

static void one_key_equips_the_stock_at_top_speed_and_then_eases_off(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(
        PLAIN "buildings = barracks\n[civ red]\ncontrol = idle\n[equip]\nfastest_rate = 6s\n"
              "[economy]\nlevy = 40%\nleather_trickle = 0\nfree_groups = 20\ngear_limit = 30\n"
              "[civ blue]\ncontrol = human\narmy = leather_only\nleather_equip_rate = 600s\n"
              "leather_gear = 30\n");
    const Duration *rate = &civ_named(&play->game, "blue")->orders.rates.rates[GEAR_LEATHER];
    assert_shows(play, "30 gear, full: * arms");
    headless_play_press(play, "*");
    assert_int_equal(*rate, 6000);
    assert_shows(play, "Your stock lasts 3 turns: 3.0 a turn in all, which slows cities by 50%.");
    while (play->game.world->turn < 5)
        headless_play_press(play, "e");
    assert_shows(play, "No gear left: * eases");
    headless_play_press(play, "*");
    assert_int_equal(*rate, 240000);
    headless_play_free(play);
}

static void iron_that_the_mix_cannot_use_is_not_counted_on(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(
        PLAIN "buildings = barracks\n[civ red]\ncontrol = idle\n[economy]\nleather_trickle = 0\n"
              "[civ blue]\ncontrol = human\ntechs = archery, bronze_working\niron_gear = 20\n");
    headless_play_resize(play, 120, 40);
    headless_play_press(play, "A");
    assert_shows(play, "By turn 11: 20 soldiers");
    headless_play_press(play, "<Down><Down><Down><Left><Left><Left><Down><Left><Left><Left>");
    assert_shows(play, "By turn 11: 1 soldier;");
    assert_shows(play, "No type in your mix can use it yet.");
    headless_play_free(play);
}

static void the_dial_owns_up_to_a_lack_of_gear(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(BARRACKS "leather_gear = 5\n");
    headless_play_press(play, "+");
    assert_shows(play, "You can equip only 0.5 a turn");
    headless_play_free(play);
}

static void the_forecast_is_for_the_turn_in_which_the_wave_is_due(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(
        BARRACKS "leather_gear = 90\n"
                 "[civ green]\ncontrol = script\n[attack raid]\nciv = green\ntarget = "
                 "1,1\nsoldiers = 9\n" PIECE("raider", "green", "warrior", "11,0"));
    headless_play_resize(play, 120, 40);
    while (play->game.world->turn == 1)
        headless_play_press(play, "e");
    const World *world = play->game.world;
    int32_t due = civ_named(&play->game, "green")->waves.items[0].arrival;
    headless_play_press(play, "<Esc>++");
    int32_t expected =
        civ_soldiers(world, civ_named(&play->game, "blue")) + 2 * (due - world->turn);
    assert_shows(play, line_of("By turn %d: %d soldiers against a wave of 9.", due, expected).text);
    assert_shows(play, line_of("Turn %d: %d against 9", due, expected).text);
    headless_play_free(play);
}

static void a_raid_is_previewed_and_its_load_is_shown(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(
        PLAIN "[civ blue]\ncontrol = human\nexplored = yes\n[civ red]\ncontrol = idle\narmy = "
              "iron_only\niron_equip_rate = 60s\niron_gear = 2\n"
              "[economy]\npillage_gear = 3\nraid_count_turns = 9\nrebuild_turns = 9\n"
              "[improvement mine]\nextraction = 1\n" PIECE(
                  "hero", "blue", "warrior",
                  "12,2") "[hex 12,2]\nresource = iron\ndeposit = 99\nimprovement = mine\n");
    headless_play_resize(play, 160, 40);
    select_at(play, 12, 2);
    assert_shows(play, "If burnt: about 9 iron soldiers");
    headless_play_press(play, "R");
    assert_shows(play, "about 9 iron soldiers fewer by turn 10.");
    headless_play_press(play, "<Esc>p");
    assert_shows(play, "seized 5 of red's iron gear");
    select_at(play, 12, 2);
    assert_shows(play, "Carries 5 iron gear home");
    assert_hides(play, "If burnt");
    headless_play_free(play);
}

static void a_better_armed_wave_is_weighed_in_ones_own_soldiers(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(
        BARRACKS "leather_gear = 3\n[unit warrior]\nstrength = 8\n[unit swordsman]\nstrength = 24\n"
                 "[attack raid]\nciv = green\ntarget = 1,1\nsoldiers = 9\ngroups = mixed\n"
                 "[civ green]\ncontrol = script\n" PIECE("raider", "green", "swordsman", "12,0"));
    headless_play_resize(play, 120, 50);
    while (play->game.world->turn < 2)
        headless_play_press(play, "e");
    assert_shows(play, "against 9");
    assert_shows(play, "who fight like 27");
    headless_play_free(play);
}

static void the_levy_that_is_still_owed_is_shown_after_the_dial_is_eased(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(BARRACKS "leather_gear = 90\n");
    headless_play_resize(play, 120, 50);
    headless_play_press(play, "*");
    while (play->game.world->turn < 4)
        headless_play_press(play, "e");
    assert_hides(play, "Past recruits cost");
    headless_play_press(play, "*");
    assert_shows(
        play,
        line_of("Past recruits cost %d%%", levy_due(civ_named(&play->game, "blue")->levy)).text);
    assert_shows(play, "% now, for past recruits)");
    headless_play_free(play);
}

static void a_crowded_panel_keeps_the_forecast(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(
        BARRACKS "leather_gear = 90\n"
                 "[civ green]\ncontrol = script\n[attack raid]\nciv = green\ntarget = "
                 "1,1\nsoldiers = 9\n" PIECE("raider", "green", "warrior", "11,0"));
    while (play->game.world->turn == 1)
        headless_play_press(play, "e");
    for (int32_t rows = MIN_ROWS; rows < 2 * MIN_ROWS; rows++) {
        headless_play_resize(play, MIN_COLUMNS, rows);
        assert_shows(play, "against 9");
    }
    assert_shows(play, "full: * arms");
    headless_play_free(play);
}

static void the_top_line_counts_the_gold_that_a_relic_pays_each_turn(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(
        FIELD_OF_PLAY HOME
        "[relic purse]\nname = Purse\n[trigger purse]\nrelic = purse\nrepeat = yes\ngold = 40\n"
        "[trigger gift]\nturn = 1\nrelics = purse\n");
    int32_t before = civ_named(&play->game, "blue")->gold,
            rate = gold_each_turn(play->game.world, 0);
    assert_int_equal(rate, 40 + civ_profit(play->game.world, civ_named(&play->game, "blue")));
    assert_shows(play, line_of("Gold %d %+d", before, rate).text);
    headless_play_free(play);
}

static void the_panel_says_when_the_gold_will_run_out(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(
        PLAIN "buildings = barracks, folly\n[building folly]\ncost = 9\nupkeep = 30\n[civ "
              "red]\ncontrol = idle\n[civ blue]\ncontrol = human\ngold = 100\n");
    headless_play_resize(play, 120, 50);
    int32_t turns = turns_to_debt(play->game.world,
                                  id_of_civ(play->game.world, civ_named(&play->game, "blue")));
    assert_in_range(turns, 2, 5);
    assert_shows(play, line_of("Gold runs out in %d turns", turns).text);
    play_turns(&play->game, turns - 1);
    assert_true(civ_named(&play->game, "blue")->gold >= 0);
    play_turns(&play->game, 2);
    assert_true(civ_named(&play->game, "blue")->gold < 0);
    headless_play_free(play);
}

static void a_full_stock_that_the_mix_cannot_use_is_not_urged_on_the_player(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(
        PLAIN "buildings = barracks\n[civ red]\ncontrol = idle\n[economy]\ngear_limit = 30\n"
              "[civ blue]\ncontrol = human\ntechs = archery, bronze_working\niron_gear = 40\n");
    assert_true(stock_is_full(play->game.world, civ_named(&play->game, "blue")));
    headless_play_press(play, "A<Down><Down><Down><Left><Left><Left><Down><Left><Left><Left><Esc>");
    assert_false(stock_is_full(play->game.world, civ_named(&play->game, "blue")));
    headless_play_free(play);
}

static void a_build_that_recruits_have_stopped_is_given_no_date(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(
        PLAIN
        "buildings = barracks\n[civ red]\ncontrol = idle\n"
        "[civ blue]\ncontrol = human\narmy = leather_only\nleather_gear = 90\ntechs = pottery\n");
    headless_play_resize(play, 120, 50);
    const Civ *blue = civ_named(&play->game, "blue");
    Build granary = build_building(rule_named(&play->game, KIND_BUILDING, "granary"));
    assert_null(person_command(match_person(play->game.match, id_of_civ(play->game.world, blue)),
                               (Command){COMMAND_BUILD, .city = blue->capital, .build = granary}));
    headless_play_press(play, "*");
    assert_shows(play, "Granary in ");
    while (play->game.world->turn < 3)
        headless_play_press(play, "e");
    assert_shows(play, "Granary halted");
    headless_play_press(play, "c");
    assert_shows(play, "halted to arm");
    headless_play_free(play);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_panel_says_when_the_gold_will_run_out),
        cmocka_unit_test(the_top_line_counts_the_gold_that_a_relic_pays_each_turn),
        cmocka_unit_test(one_key_turns_the_dial_and_gives_its_price),
        cmocka_unit_test(one_key_equips_the_stock_at_top_speed_and_then_eases_off),
        cmocka_unit_test(the_dial_owns_up_to_a_lack_of_gear),
        cmocka_unit_test(iron_that_the_mix_cannot_use_is_not_counted_on),
        cmocka_unit_test(the_forecast_is_for_the_turn_in_which_the_wave_is_due),
        cmocka_unit_test(a_raid_is_previewed_and_its_load_is_shown),
        cmocka_unit_test(a_better_armed_wave_is_weighed_in_ones_own_soldiers),
        cmocka_unit_test(the_levy_that_is_still_owed_is_shown_after_the_dial_is_eased),
        cmocka_unit_test(a_crowded_panel_keeps_the_forecast),
        cmocka_unit_test(a_full_stock_that_the_mix_cannot_use_is_not_urged_on_the_player),
        cmocka_unit_test(a_build_that_recruits_have_stopped_is_given_no_date),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
