/* The army screen: its gear chain, its equip orders and its pieces. */
#include "game/economy/gear_chain.h"
#include "support/screens_scenario.h"
#include "text/status_text.h"

static void every_equip_order_can_be_given(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(
        REALM("army = iron_then_leather\niron_equip_rate = 60s\nleather_equip_rate = 60s\n",
              "[equip]\nfastest_rate = 30s\n"));
    const EquipOrders *orders = &blue(play)->orders;
    TypeId melee = rule_named(&play->game, KIND_GROUP_TYPE, "melee");
    int32_t share = orders->shares[melee];
    headless_play_press(play, "A<Left>");
    assert_int_equal(orders->rates.army, ARMY_IRON_AND_LEATHER);
    headless_play_press(play, "<Down><Left><Down><Right><Right>");
    assert_int_equal(orders->rates.rates[GEAR_IRON], 120000);
    assert_int_equal(orders->rates.rates[GEAR_LEATHER], 30000);
    headless_play_press(play, "<Right>");
    assert_shows(play, "that fast");
    assert_int_equal(orders->rates.rates[GEAR_LEATHER], 30000);
    headless_play_press(play, "<Down><Right>");
    assert_int_equal(orders->shares[melee], share + 1);
    headless_play_press(play, "<End><Left><Up><Left>");
    assert_int_equal(orders->rally, at(&play->game, 6, 2));
    assert_int_equal(orders->rates.max_soldiers, 9);
    assert_shows(play, "Equipping has stopped");
    headless_play_press(play, "<Right><Right><Right><Right><Right><Right><Right>");
    assert_int_equal(orders->rates.max_soldiers, NONE);
    headless_play_free(play);
}

static void keeping_to_one_type_shuts_out_those_not_yet_known(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(REALM("techs = archery\n", ""));
    const EquipOrders *orders = &blue(play)->orders;
    TypeId mounted = rule_named(&play->game, KIND_GROUP_TYPE, "mounted");
    assert_true(orders->shares[mounted] > 0);
    headless_play_press(play, "A<Down><Down><Down>");
    for (int32_t share = orders->shares[rule_named(&play->game, KIND_GROUP_TYPE, "melee")];
         share > 0; share--)
        headless_play_press(play, "<Left>");
    assert_shows(play, "100% of recruits");
    assert_int_equal(orders->shares[mounted], 0);
    headless_play_free(play);
}

static void the_gear_chain_marks_its_weak_link(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(REALM(
        "techs = all\narmy = iron_only\n", "[hex 2,1]\nresource = iron\nimprovement = mine\n"));
    GearChain chain = gear_chain(play->game.world, blue(play), GEAR_IRON);
    assert_int_equal(chain.bottleneck, BOTTLENECK_WORKSHOP);
    headless_play_press(play, "A");
    assert_shows(play, "->[up to 0.0]");
    assert_shows(play, bottleneck_line(play->game.world, &chain, GEAR_IRON).text);
    assert_shows(play, "You can equip only 0.0 a turn");
    headless_play_free(play);
}

static void a_stock_that_covers_the_weak_link_says_for_how_long(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(
        REALM("techs = all\narmy = iron_only\niron_equip_rate = 1 turn\niron_gear = 30\n", ""));
    headless_play_press(play, "A");
    int32_t stock = blue(play)->gear[GEAR_IRON] / 100;
    assert_shows(play, line_of("%d (-1.0)", stock).text);
    assert_shows(play, line_of("The stock lasts %d turns.", stock).text);
    headless_play_free(play);

    play = headless_play_new(
        REALM("techs = all\narmy = iron_only\niron_equip_rate = 1 turn\niron_gear = 9\n", ""));
    headless_play_press(play, "A");
    assert_shows(play,
                 line_of("[Bottleneck] in %d turns:", blue(play)->gear[GEAR_IRON] / 100).text);
    headless_play_free(play);
}

static void a_mined_deposit_is_not_said_to_need_a_mine(void **state)
{
    (void)state;
    HeadlessPlay *play =
        headless_play_new(REALM("techs = all\narmy = iron_only\n",
                                "[hex 2,1]\nresource = iron\nimprovement = mine\n"
                                "[hex 0,2]\nresource = iron\n"
                                "[city forge]\nciv = blue\nat = 10,2\nbuildings = smithy\n"
                                "[city anvil]\nciv = blue\nat = 8,0\nbuildings = smithy\n"));
    headless_play_press(play, "A");
    assert_shows(play, "needs a Mine on the other Iron");
    headless_play_free(play);
}

static void a_crowd_of_idle_groups_is_pointed_to_the_targets(void **state)
{
    (void)state;
    HeadlessPlay *play =
        headless_play_new(REALM("", "[group b]\nciv = blue\nunit = warrior\nat = 3,2\n"
                                    "[group c]\nciv = blue\nunit = warrior\nat = 4,2\n"));
    headless_play_press(play, "A");
    assert_shows(play, "3 groups have no orders. On the map, J finds them a target");
    headless_play_press(play, "<Tab><Enter>fA");
    assert_hides(play, "finds them a target");
    headless_play_free(play);
}

static void a_piece_is_found_from_the_army_screen(void **state)
{
    (void)state;
    HeadlessPlay *play =
        headless_play_new(REALM("", "[group bow]\nciv = blue\nunit = archer\nat = 9,0\n"));
    headless_play_press(play, "A<Tab><Down><Enter>f");
    assert_int_equal(piece_named(&play->game, "bow")->stance, STANCE_FORTIFY);
    assert_int_equal(piece_named(&play->game, "guard")->stance, STANCE_NONE);
    headless_play_free(play);
}

static void a_quick_workers_piece_counts_down_to_its_last_turn(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(
        REALM("techs = all\n", "[economy]\nroad_turns = 8\n"
                               "[tech haste]\ncost = 9\neffects = work_speed +100%\n"
                               "[group hand]\nciv = blue\nunit = worker\nat = 3,0\n"));
    const Piece *hand = piece_named(&play->game, "hand");
    assert_null(match_command(
        play->game.match,
        &(Command){COMMAND_WORK, 0, id_of_piece(play->game.world, hand), .job = {JOB_ROAD, NONE}}));
    int32_t left = job_turns_left(play->game.world, hand);
    assert_true(left >= 3);
    for (headless_play_resize(play, 160, 50); left > 0; left--) {
        headless_play_press(play, "A");
        assert_shows(play, line_of("Road in %d turn", left).text);
        int32_t turn = play->game.world->turn;
        headless_play_press(play, "<Esc>e");
        if (play->game.world->turn == turn)
            headless_play_press(play, "e");
    }
    assert_int_equal(tile_at(play->game.world, at(&play->game, 3, 0))->road, ROAD_WHOLE);
    headless_play_free(play);
}

static void a_long_goal_is_given_whole(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(REALM(
        "", "[goal host]\ntask = muster\ncount = 90\ndescription = Raise a host so great that "
            "the hills will shake under its feet, and every rival will tremble.\n"));
    headless_play_press(play, "<Esc>A");
    assert_shows(play, "Your goal: Raise");
    assert_shows(play, "tremble.");
    headless_play_free(play);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_equip_order_can_be_given),
        cmocka_unit_test(keeping_to_one_type_shuts_out_those_not_yet_known),
        cmocka_unit_test(the_gear_chain_marks_its_weak_link),
        cmocka_unit_test(a_stock_that_covers_the_weak_link_says_for_how_long),
        cmocka_unit_test(a_mined_deposit_is_not_said_to_need_a_mine),
        cmocka_unit_test(a_crowd_of_idle_groups_is_pointed_to_the_targets),
        cmocka_unit_test(a_piece_is_found_from_the_army_screen),
        cmocka_unit_test(a_quick_workers_piece_counts_down_to_its_last_turn),
        cmocka_unit_test(a_long_goal_is_given_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
