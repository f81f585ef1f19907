/* The screens of a run: each shows the world truly, and gives the orders that it says. */
#include "game/gear.h"
#include "ui/stage.h"

#include <string.h>

#define REALM(civ, more)                                                                           \
    NO_CAMPS                                                                                       \
    "[map]\nrow = . . . . . . . . . . . . . . . .\nrow = . . n . . . . . . . . . . . . .\n"        \
    "row = . . . . . . . . . . . . . . . .\nrow = . . . . . . . . . . . . . . . .\n"               \
    "[civ blue]\ncontrol = human\nname = Blue\n" civ                                               \
    "[civ red]\ncontrol = idle\nname = Red\ngold = 4321\n"                                         \
    "[city alder]\nname = Alder\nciv = blue\nat = 1,2\nsize = 2\nbuildings = barracks\n"           \
    "[city brook]\nname = Brook\nciv = blue\nat = 6,2\n"                                           \
    "[city karth]\nname = Karth\nciv = red\nat = 14,2\n"                                           \
    "[group guard]\nciv = blue\nunit = warrior\nat = 2,2\n" more

static const Civ *blue(const Stage *stage)
{
    return civ_named(&stage->game, "blue");
}

static const City *alder(const Stage *stage)
{
    return city_named(&stage->game, "alder");
}

static void assert_queue(const Stage *stage, const char *expected)
{
    Line names = {""};
    EACH (const Build, build, alder(stage)->queue)
        names = line_of("%s%s ", names.text, build_name(stage->game.rules, *build));
    assert_string_equal(names.text, expected);
}

static void queue_up(Stage *stage, const char *name)
{
    stage_press(stage, "<End>");
    stage_click(stage, INPUT_CLICK, line_of(" %s ", name).text);
    stage_press(stage, "a");
}

static void an_idle_city_takes_its_advice_with_one_key(void **state)
{
    (void)state;
    Stage *stage = stage_new(REALM("", ""));
    Build advised = advise_build(stage->game.world, &(RealmMind){0}, alder(stage)).build;
    stage_press(stage, "c");
    assert_shows(stage, "* Advised");
    stage_press(stage, "<Enter>");
    assert_hides(stage, "Advised");
    assert_int_equal(alder(stage)->queue.count, 1);
    assert_true(same_build(alder(stage)->queue.items[0], advised));
    stage_free(stage);
}

static void the_queue_is_reordered_without_losing_a_twin(void **state)
{
    (void)state;
    Stage *stage = stage_new(REALM("", ""));
    stage_press(stage, "c");
    queue_up(stage, "Worker");
    stage_press(stage, "a");
    queue_up(stage, "Scouts");
    assert_queue(stage, "Worker Worker Scouts ");
    stage_press(stage, "<Shift-Tab><Down>-");
    assert_queue(stage, "Worker Scouts Worker ");
    stage_press(stage, "<Up>+");
    assert_queue(stage, "Scouts Worker Worker ");
    stage_press(stage, "<End><Enter>");
    assert_queue(stage, "Worker Scouts Worker ");
    stage_press(stage, "xxxx");
    assert_queue(stage, "");
    stage_free(stage);
}

static void rushing_costs_what_is_shown_and_a_refusal_says_why(void **state)
{
    (void)state;
    Stage *stage = stage_new(REALM("gold = 0\n", ""));
    stage_press(stage, "c");
    queue_up(stage, "Worker");
    stage_press(stage, "r");
    assert_shows(stage, command_check(stage->game.world, &(Command){.kind = COMMAND_RUSH}));
    assert_queue(stage, "Worker ");
    stage_free(stage);

    stage = stage_new(REALM("gold = 900\n", ""));
    stage_press(stage, "c");
    queue_up(stage, "Worker");
    int32_t gold = blue(stage)->gold, price = rush_cost(stage->game.world, alder(stage));
    stage_click(stage, INPUT_CLICK, line_of("rush %dg", price).text);
    assert_int_equal(blue(stage)->gold, gold - price);
    assert_queue(stage, "");
    stage_free(stage);
}

static void citizens_are_pinned_by_key_and_by_a_click_on_the_map(void **state)
{
    (void)state;
    Stage *stage = stage_new(REALM("", ""));
    stage_press(stage, "c");
    stage_click(stage, INPUT_CLICK, "n n");
    assert_true(id_list_has(&alder(stage)->pinned, at(&stage->game, 2, 1)));
    assert_shows(stage, "pinned Hills");
    stage_press(stage, "<Enter>f");
    assert_int_equal(alder(stage)->pinned.count, 0);
    assert_int_equal(alder(stage)->focus, FOCUS_FOOD);
    stage_press(stage, "<Right>");
    assert_shows(stage, "Brook   City of Blue");
    stage_press(stage, "<Right>");
    assert_shows(stage, "Alder   Capital of Blue");
    assert_hides(stage, "Karth");
    stage_free(stage);
}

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

static void science_as_a_build_shows_what_it_adds_and_that_it_never_ends(void **state)
{
    (void)state;
    Stage *stage = stage_new(REALM("", ""));
    int32_t before = city_income(stage->game.world, alder(stage), SCIENCE);
    stage_press(stage, "c<End><Up>a");
    assert_queue(stage, "Science ");
    int32_t added = city_income(stage->game.world, alder(stage), SCIENCE) - before;
    assert_true(added > 0);
    assert_shows(stage, line_of("Science: +%d science a turn", added).text);
    assert_shows(stage, line_of("+%d a turn", added).text);
    assert_shows(stage, "never finishes");
    stage_free(stage);
}

static void a_build_ends_a_citys_science_with_one_key(void **state)
{
    (void)state;
    Stage *stage = stage_new(REALM("", ""));
    stage_press(stage, "c<End><Up><Enter>c<End><Up><Up><Enter>");
    assert_queue(stage, "Gold ");
    assert_hides(stage, "Queue");
    stage_press(stage, "c<End><Up><Up><Enter>");
    assert_queue(stage, "Gold ");
    assert_hides(stage, "Queue");
    stage_press(stage, "c<Home><Enter>");
    assert_int_equal(alder(stage)->queue.count, 1);
    assert_true(build_cost(stage->game.world, alder(stage)->queue.items[0]) > 0);
    assert_hides(stage, "Queue");
    stage_free(stage);
}

static void a_defeat_remarks_on_a_hoard_and_not_on_small_change(void **state)
{
    (void)state;
    Stage *stage = stage_new(REALM("gold = 900\n", ""));
    stage_press(stage, ":resign<Enter><Enter>");
    assert_shows(stage, line_of("Your %d gold could have", blue(stage)->gold).text);
    assert_shows(stage, "upgraded groups.");
    stage_free(stage);

    stage = stage_new(REALM("gold = 9\n", ""));
    stage_press(stage, ":resign<Enter><Enter>");
    assert_shows(stage, "The end of the run");
    assert_hides(stage, "gold could have");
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

static void a_distant_tech_is_found_by_what_it_unlocks(void **state)
{
    (void)state;
    Stage *stage =
        stage_new(REALM("", "[tech far]\nname = Far\nera = 3\ncost = 9\nrequires = writing\n"
                            "[building folly]\nname = Folly\ncost = 9\nrequires = far\n"));
    stage_press(stage, "T/zzz<Enter>");
    assert_shows(stage, "No tech is called");
    stage_press(stage, "/folly<Enter><Enter>");
    assert_int_equal(blue(stage)->research, rule_named(&stage->game, KIND_TECH, "far"));
    stage_free(stage);
}

static void a_relic_can_be_put_off_and_then_clicked(void **state)
{
    (void)state;
    Stage *stage = stage_new(REALM("", "[hex 3,2]\nruin = yes\n"));
    stage_point(stage, 2, 2);
    stage_press(stage, "v<Right><Enter><Tab>");
    assert_shows(stage, "You may take one");
    RelicId second = blue(stage)->relic_offer.items[1];
    stage_press(stage, "<Esc>");
    assert_int_equal(blue(stage)->relics.count, 0);
    stage_click(stage, INPUT_CLICK, "Choose a relic");
    for (int32_t clicks = 0; clicks < 2; clicks++)
        stage_click(stage, INPUT_CLICK, stage->game.rules->relics.items[second].about.name);
    assert_true(id_list_has(&blue(stage)->relics, second));
    stage_free(stage);
}

static void a_promotion_is_chosen(void **state)
{
    (void)state;
    Stage *stage = stage_new(REALM("", "experience = 99\n"));
    stage_point(stage, 2, 2);
    stage_press(stage, "vP");
    assert_shows(stage, "Choose a promotion");
    stage_press(stage, "2<Enter>");
    assert_int_equal(piece_named(&stage->game, "guard")->promotions.count, 1);
    assert_int_not_equal(piece_named(&stage->game, "guard")->promotions.items[0], 0);
    stage_free(stage);
}

static void the_log_is_searched_and_leads_to_the_place(void **state)
{
    (void)state;
    Stage *stage = stage_new(REALM("", "[group folk]\nciv = blue\nunit = settler\nat = 10,0\n"));
    stage_point(stage, 10, 0);
    stage_press(stage, "vF");
    stage_point(stage, 1, 2);
    stage_press(stage, "L/nothing like it<Enter>");
    assert_shows(stage, "Nothing to tell");
    stage_press(stage, "/<Ctrl-U>founded<Enter><Enter>c");
    assert_shows(
        stage,
        line_of("%s   City of", city_at(stage->game.world, at(&stage->game, 10, 0))->name).text);
    stage_free(stage);
}

static void the_world_map_goes_only_to_known_cities(void **state)
{
    (void)state;
    Stage *stage = stage_new(REALM("", ""));
    stage_press(stage, "M<Tab>");
    assert_shows(stage, "Brook, size 1");
    stage_press(stage, "<Tab>");
    assert_shows(stage, "Alder, size 2");
    stage_press(stage, "<Tab><Enter>c");
    assert_shows(stage, "Brook   City of");
    stage_free(stage);
}

static void a_rivals_figures_are_secret_until_the_end(void **state)
{
    (void)state;
    Stage *stage = stage_new(REALM("", ""));
    stage_press(stage, "eeC");
    Line gold = line_of("%d", civ_named(&stage->game, "red")->gold);
    assert_shows(
        stage, line_of(" %d  ", civ_score(stage->game.world, civ_named(&stage->game, "red"))).text);
    assert_hides(stage, gold.text);
    stage_press(stage, "<Right>");
    assert_shows(stage, "Red");
    for (Measure measure = MEASURE_CITIES; measure < MEASURE_COUNT; measure++) {
        stage_press(stage, "<Right>");
        assert_shows(stage, "Blue");
        assert_hides(stage, "Red");
        assert_hides(stage, "4000");
    }
    stage_press(stage, "<Esc>:resign<Enter><Enter>");
    assert_shows(stage, "The end of the run");
    assert_shows(stage, gold.text);
    stage_resize(stage, 160, 50);
    assert_shows(stage, "Score by turn");
    stage_free(stage);
}

static void the_encyclopedia_tells_of_a_mods_unit_and_retraces_its_links(void **state)
{
    (void)state;
    Stage *stage =
        stage_new(REALM("", "[unit yeti]\nname = Yeti\ndescription = 100%s fur.\ntype = melee\n"
                            "gear = leather\nstrength = 77\n"));
    stage_press(stage, "/");
    stage_press(stage, "/yet<Enter>");
    assert_shows(stage, "100%s fur.");
    assert_shows(stage, "77 each");
    stage_press(stage, "<Tab><Enter>");
    assert_shows(stage, "Melee  group type");
    stage_press(stage, "<Esc>");
    assert_shows(stage, "Yeti  unit");
    stage_free(stage);
}

static void a_chronicles_wide_map_slides_into_view(void **state)
{
    (void)state;
    Stage *stage =
        stage_new(NO_CAMPS "[map]\nrow = ..................................................^^^\n"
                           "[civ blue]\ncontrol = human\n[city a]\nciv = blue\nat = 1,0\n");
    stage_press(stage, ":resign<Enter><Enter><Enter><End>");
    assert_hides(stage, "^ ^ ^");
    stage_press(stage, "<Right><Right><Right>");
    assert_shows(stage, "^ ^ ^");
    stage_free(stage);
}

static void one_key_sets_what_a_city_makes_after_its_queue(void **state)
{
    (void)state;
    Stage *stage = stage_new(REALM("", ""));
    stage_press(stage, "c");
    queue_up(stage, "Worker");
    stage_press(stage, "<Right><Left>g");
    assert_queue(stage, "Worker Gold ");
    stage_press(stage, "s");
    assert_queue(stage, "Worker Science ");
    stage_free(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_idle_city_takes_its_advice_with_one_key),
        cmocka_unit_test(the_queue_is_reordered_without_losing_a_twin),
        cmocka_unit_test(rushing_costs_what_is_shown_and_a_refusal_says_why),
        cmocka_unit_test(citizens_are_pinned_by_key_and_by_a_click_on_the_map),
        cmocka_unit_test(every_equip_order_can_be_given),
        cmocka_unit_test(keeping_to_one_type_shuts_out_those_not_yet_known),
        cmocka_unit_test(the_gear_chain_marks_its_weak_link),
        cmocka_unit_test(a_stock_that_covers_the_weak_link_says_for_how_long),
        cmocka_unit_test(a_mined_deposit_is_not_said_to_need_a_mine),
        cmocka_unit_test(a_crowd_of_idle_groups_is_pointed_to_the_wave_key),
        cmocka_unit_test(science_as_a_build_shows_what_it_adds_and_that_it_never_ends),
        cmocka_unit_test(a_build_ends_a_citys_science_with_one_key),
        cmocka_unit_test(a_defeat_remarks_on_a_hoard_and_not_on_small_change),
        cmocka_unit_test(a_piece_is_found_from_the_army_screen),
        cmocka_unit_test(a_distant_tech_is_found_by_what_it_unlocks),
        cmocka_unit_test(a_relic_can_be_put_off_and_then_clicked),
        cmocka_unit_test(a_promotion_is_chosen),
        cmocka_unit_test(the_log_is_searched_and_leads_to_the_place),
        cmocka_unit_test(the_world_map_goes_only_to_known_cities),
        cmocka_unit_test(a_rivals_figures_are_secret_until_the_end),
        cmocka_unit_test(the_encyclopedia_tells_of_a_mods_unit_and_retraces_its_links),
        cmocka_unit_test(a_chronicles_wide_map_slides_into_view),
        cmocka_unit_test(one_key_sets_what_a_city_makes_after_its_queue),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
