/* The army screen: its gear chain, its equip orders and its pieces. */
#include "game/economy/gear_chain.h"
#include "support/screens_scenario.h"
#include "text/status_text.h"

static void every_equip_order_can_be_given(void **state)
{
    (void)state;
    Stage *stage = stage_new(
        REALM("army = iron_then_leather\niron_equip_rate = 60s\nleather_equip_rate = 60s\n",
              "[equip]\nfastest_rate = 30s\n"));
    const EquipOrders *orders = &blue(stage)->orders;
    TypeId melee = rule_named(&stage->game, KIND_GROUP_TYPE, "melee");
    int32_t share = orders->shares[melee];
    stage_press(stage, "A<Left>");
    assert_int_equal(orders->rates.army, ARMY_IRON_AND_LEATHER);
    stage_press(stage, "<Down><Left><Down><Right><Right>");
    assert_int_equal(orders->rates.rates[GEAR_IRON], 120000);
    assert_int_equal(orders->rates.rates[GEAR_LEATHER], 30000);
    stage_press(stage, "<Right>");
    assert_shows(stage, "that fast");
    assert_int_equal(orders->rates.rates[GEAR_LEATHER], 30000);
    stage_press(stage, "<Down><Right>");
    assert_int_equal(orders->shares[melee], share + 1);
    stage_press(stage, "<End><Left><Up><Left>");
    assert_int_equal(orders->rally, at(&stage->game, 6, 2));
    assert_int_equal(orders->rates.max_soldiers, 9);
    assert_shows(stage, "Equipping has stopped");
    stage_press(stage, "<Right><Right><Right><Right><Right><Right><Right>");
    assert_int_equal(orders->rates.max_soldiers, NONE);
    stage_free(stage);
}

static void keeping_to_one_type_shuts_out_those_not_yet_known(void **state)
{
    (void)state;
    Stage *stage = stage_new(REALM("techs = archery\n", ""));
    const EquipOrders *orders = &blue(stage)->orders;
    TypeId mounted = rule_named(&stage->game, KIND_GROUP_TYPE, "mounted");
    assert_true(orders->shares[mounted] > 0);
    stage_press(stage, "A<Down><Down><Down>");
    for (int32_t share = orders->shares[rule_named(&stage->game, KIND_GROUP_TYPE, "melee")];
         share > 0; share--)
        stage_press(stage, "<Left>");
    assert_shows(stage, "100% of recruits");
    assert_int_equal(orders->shares[mounted], 0);
    stage_free(stage);
}

static void the_gear_chain_marks_its_weak_link(void **state)
{
    (void)state;
    Stage *stage = stage_new(REALM("techs = all\narmy = iron_only\n",
                                   "[hex 2,1]\nresource = iron\nimprovement = mine\n"));
    GearChain chain = gear_chain(stage->game.world, blue(stage), GEAR_IRON);
    assert_int_equal(chain.bottleneck, BOTTLENECK_WORKSHOP);
    stage_press(stage, "A");
    assert_shows(stage, "->[up to 0.0]");
    assert_shows(stage, bottleneck_line(stage->game.world, &chain, GEAR_IRON).text);
    assert_shows(stage, "Expect 0.0");
    stage_free(stage);
}

static void a_stock_that_covers_the_weak_link_says_for_how_long(void **state)
{
    (void)state;
    Stage *stage = stage_new(
        REALM("techs = all\narmy = iron_only\niron_equip_rate = 1 turn\niron_gear = 30\n", ""));
    stage_press(stage, "A");
    int32_t stock = blue(stage)->gear[GEAR_IRON] / 100;
    assert_shows(stage, line_of("%d (-1.0)", stock).text);
    assert_shows(stage, line_of("The stock lasts %d turns.", stock).text);
    stage_free(stage);

    stage = stage_new(
        REALM("techs = all\narmy = iron_only\niron_equip_rate = 1 turn\niron_gear = 9\n", ""));
    stage_press(stage, "A");
    assert_shows(stage,
                 line_of("[Bottleneck] in %d turns:", blue(stage)->gear[GEAR_IRON] / 100).text);
    stage_free(stage);
}

static void a_mined_deposit_is_not_said_to_need_a_mine(void **state)
{
    (void)state;
    Stage *stage = stage_new(REALM("techs = all\narmy = iron_only\n",
                                   "[hex 2,1]\nresource = iron\nimprovement = mine\n"
                                   "[hex 0,2]\nresource = iron\n"
                                   "[city forge]\nciv = blue\nat = 10,2\nbuildings = smithy\n"
                                   "[city anvil]\nciv = blue\nat = 8,0\nbuildings = smithy\n"));
    stage_press(stage, "A");
    assert_shows(stage, "needs a Mine on the other Iron");
    stage_free(stage);
}

static void a_crowd_of_idle_groups_is_pointed_to_the_wave_key(void **state)
{
    (void)state;
    Stage *stage = stage_new(REALM("", "[group b]\nciv = blue\nunit = warrior\nat = 3,2\n"
                                       "[group c]\nciv = blue\nunit = warrior\nat = 4,2\n"));
    stage_press(stage, "A");
    assert_shows(stage, "3 groups have no orders. On the map, H marches them and W sends a wave.");
    stage_press(stage, "<Tab><Enter>fA");
    assert_hides(stage, "as a wave");
    stage_free(stage);
}

static void a_piece_is_found_from_the_army_screen(void **state)
{
    (void)state;
    Stage *stage = stage_new(REALM("", "[group bow]\nciv = blue\nunit = archer\nat = 9,0\n"));
    stage_press(stage, "A<Tab><Down><Enter>f");
    assert_int_equal(piece_named(&stage->game, "bow")->stance, STANCE_FORTIFY);
    assert_int_equal(piece_named(&stage->game, "guard")->stance, STANCE_NONE);
    stage_free(stage);
}

static void a_quick_workers_piece_counts_down_to_its_last_turn(void **state)
{
    (void)state;
    Stage *stage =
        stage_new(REALM("techs = all\n", "[economy]\nroad_turns = 8\n"
                                         "[tech haste]\ncost = 9\neffects = work_speed +100%\n"
                                         "[group hand]\nciv = blue\nunit = worker\nat = 3,0\n"));
    const Piece *hand = piece_named(&stage->game, "hand");
    assert_null(match_command(stage->game.match,
                              &(Command){COMMAND_WORK, 0, id_of_piece(stage->game.world, hand),
                                         .job = {JOB_ROAD, NONE}}));
    int32_t left = job_turns_left(stage->game.world, hand);
    assert_true(left >= 3);
    for (stage_resize(stage, 160, 50); left > 0; left--) {
        stage_press(stage, "A");
        assert_shows(stage, line_of("Road in %d turn", left).text);
        int32_t turn = stage->game.world->turn;
        stage_press(stage, "<Esc>e");
        if (stage->game.world->turn == turn)
            stage_press(stage, "e");
    }
    assert_int_equal(tile_at(stage->game.world, at(&stage->game, 3, 0))->road, ROAD_WHOLE);
    stage_free(stage);
}

static void a_long_goal_is_given_whole(void **state)
{
    (void)state;
    Stage *stage = stage_new(REALM(
        "", "[goal host]\ntask = muster\ncount = 90\ndescription = Raise a host so great that "
            "the hills will shake under its feet, and every rival will tremble.\n"));
    stage_press(stage, "<Esc>A");
    assert_shows(stage, "Your goal: Raise");
    assert_shows(stage, "tremble.");
    stage_free(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_equip_order_can_be_given),
        cmocka_unit_test(keeping_to_one_type_shuts_out_those_not_yet_known),
        cmocka_unit_test(the_gear_chain_marks_its_weak_link),
        cmocka_unit_test(a_stock_that_covers_the_weak_link_says_for_how_long),
        cmocka_unit_test(a_mined_deposit_is_not_said_to_need_a_mine),
        cmocka_unit_test(a_crowd_of_idle_groups_is_pointed_to_the_wave_key),
        cmocka_unit_test(a_piece_is_found_from_the_army_screen),
        cmocka_unit_test(a_quick_workers_piece_counts_down_to_its_last_turn),
        cmocka_unit_test(a_long_goal_is_given_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
