/* What raiders carry home, what a raid costs its victim, and what a recruit costs in growth. */
#include "support/rules_fixture.h"
#include "view/raid_preview.h"

/* Red equips one iron soldier a turn from a mine that gives just that. More of the raider's keys
 * may follow.
 */
#define MINE_RULES                                                                                 \
    "[economy]\npillage_gear = 3\nraid_count_turns = 10\nrebuild_turns = 12\nfree_groups = 20\n"   \
    "[cities]\nrange = 0\n[equip]\narmy = iron_only\niron_equip_rate = 60s\n"
#define MINE "[hex 12,2]\nresource = iron\ndeposit = 500\nimprovement = mine\n"
#define KARTH CITY("karth", "red", "14,2") "buildings = barracks, smithy\n"
#define RED_MINE                                                                                   \
    MEADOW MINE_RULES CITY("alder", "blue", "3,3") KARTH MINE BLUE("raider", "warrior", "12,2")

static void burn(Fixture *game)
{
    order(game, to_piece(game, "raider", COMMAND_PILLAGE));
}

static void raiders_take_the_heap_and_then_the_stock_one_gear_each(void **state)
{
    (void)state;
    static const struct {
        int32_t stock, soldiers, heap, carried, left;
    } CASES[] = {
        {0, 9, 3, 3, 0}, {4, 9, 3, 7, 0}, {20, 9, 3, 9, 14}, {20, 2, 3, 2, 20}, {20, 9, 0, 0, 20}};
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        Fixture *game = board_new(
            REALM
            "[civ red]\niron_gear = %d\n[hex 12,2]\nresource = iron\nimprovement = mine\n" BLUE(
                "raider", "warrior", "12,2") "soldiers = %d\n[economy]\npillage_gear = %d\n",
            CASES[i].stock, CASES[i].soldiers, CASES[i].heap);
        burn(game);
        assert_int_equal(the(game, "raider")->cargo[GEAR_IRON], CASES[i].carried);
        assert_int_equal(civ_named(game, "red")->gear[GEAR_IRON], 100 * CASES[i].left);
        assert_int_equal(count_events(game, EVENT_GEAR_SEIZED), CASES[i].carried > 0);
        fixture_free(game);
    }
}

static void the_share_of_the_stock_that_lies_at_the_extractor_burns_with_it(void **state)
{
    (void)state;
    static const struct {
        const char *more;
        int32_t percent, burnt;
    } CASES[] = {{"", 100, 24},
                 {"", 50, 12},
                 {"", 0, 0},
                 {"[hex 15,2]\nresource = iron\nimprovement = mine\n", 100, 9}};
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        Fixture *game =
            board_new(REALM MINE BLUE("raider", "warrior",
                                      "12,2") "[civ red]\niron_gear = 30\n"
                                              "[economy]\npillage_gear = 3\nstock_burnt = %d%%\n%s",
                      CASES[i].percent, CASES[i].more);
        burn(game);
        assert_int_equal(the(game, "raider")->cargo[GEAR_IRON], 9);
        assert_int_equal(civ_named(game, "red")->gear[GEAR_IRON], 100 * (24 - CASES[i].burnt));
        assert_int_equal(count_events(game, EVENT_GEAR_BURNT), CASES[i].burnt > 0);
        fixture_free(game);
    }
}

static void seized_gear_counts_only_once_it_is_within_the_borders(void **state)
{
    (void)state;
    Fixture *game = board_new(RED_MINE);
    burn(game);
    while (tile_at(game->world, the(game, "raider")->hex)->owner != 0) {
        next_turns(game, 1);
        assert_int_equal(civ_named(game, "blue")->gear[GEAR_IRON], 0);
        order_move(game, "raider", 4, 3);
    }
    next_turns(game, 2);
    assert_int_equal(civ_named(game, "blue")->gear[GEAR_IRON], 300);
    assert_int_equal(the(game, "raider")->cargo[GEAR_IRON], 0);
    assert_int_equal(count_events(game, EVENT_GEAR_DELIVERED), 1);
    fixture_free(game);
}

static void a_load_goes_with_a_group_that_merges(void **state)
{
    (void)state;
    Fixture *game =
        board_new(RED_MINE "soldiers = 4\n" BLUE("friend", "warrior", "11,2") "soldiers = 2\n");
    burn(game);
    order(game, to_hex(game, "raider", COMMAND_MERGE, 11, 2));
    assert_int_equal(the(game, "friend")->cargo[GEAR_IRON], 3);
    fixture_free(game);
}

static void nothing_is_seized_at_a_farm_or_a_mine_that_no_one_owns(void **state)
{
    (void)state;
    Fixture *game = board_new(
        REALM "[economy]\npillage_gear = 3\n[hex 12,2]\nimprovement = farm\n"
              "[hex 8,2]\nresource = iron\nimprovement = mine\n" BLUE("raider", "warrior", "12,2")
                  BLUE("other", "warrior", "8,2"));
    burn(game);
    order(game, to_piece(game, "other", COMMAND_PILLAGE));
    assert_int_equal(count_events(game, EVENT_PILLAGED), 2);
    assert_int_equal(count_events(game, EVENT_GEAR_SEIZED), 0);
    assert_int_equal(civ_named(game, "red")->raids.count, 0);
    fixture_free(game);
}

typedef struct {
    int32_t preview, truth, report;
} RaidCost;

/* Of a raid in turn 2, by two games that differ only in it. */
static RaidCost cost_of_raid(const char *more)
{
    RaidCost cost = {0};
    for (int32_t burns = 0; burns <= 1; burns++) {
        Fixture *game = board_new(RED_MINE "%s[civ blue]\nexplored = yes\n", more);
        next_turns(game, 1);
        RaidPreview preview = raid_preview(&match_view(game->match, 0)->world, 0, at(game, 12, 2));
        assert_int_equal(preview.by_turn, 12);
        cost.preview = preview.soldiers;
        if (burns)
            burn(game);
        next_turns(game, 10);
        cost.truth += civ_named(game, "red")->tally.equipped * (burns ? -1 : 1);
        next_turns(game, 2);
        assert_int_equal(count_events(game, EVENT_RAID_COUNTED), burns);
        cost.report = civ_named(game, "blue")->tally.denied[1];
        fixture_free(game);
    }
    return cost;
}

static void the_preview_and_the_report_give_what_the_raid_costs(void **state)
{
    (void)state;
    RaidCost cost = cost_of_raid("");
    assert_int_equal(cost.truth, 10);
    assert_int_equal(cost.preview, 10);
    assert_in_range(cost.report, 10, 11);
}

static void both_allow_for_a_rate_that_needs_only_half_the_mine(void **state)
{
    (void)state;
    RaidCost cost = cost_of_raid("[civ red]\niron_equip_rate = 120s\n");
    assert_int_equal(cost.truth, 5);
    assert_int_equal(cost.preview, 5);
    assert_in_range(cost.report, 5, 6);
}

static void a_spare_mine_makes_the_raid_cost_nothing(void **state)
{
    (void)state;
    RaidCost cost =
        cost_of_raid("[hex 15,2]\nresource = iron\ndeposit = 500\nimprovement = mine\n");
    assert_in_range(cost.truth, 0, 1);
    assert_int_equal(cost.preview, 0);
    assert_in_range(cost.report, 0, 1);
}

static void the_preview_leaves_out_a_mine_that_is_unexplored_and_says_that_it_may(void **state)
{
    (void)state;
    Fixture *game = board_new(RED_MINE "[hex 15,2]\nresource = iron\nimprovement = mine\n");
    RaidPreview preview = raid_preview(&match_view(game->match, 0)->world, 0, at(game, 12, 2));
    assert_int_equal(preview.soldiers, 10);
    assert_false(preview.knows_land);
    fixture_free(game);
}

static void on_a_generated_map_the_preview_allows_for_what_a_realm_makes_up(void **state)
{
    (void)state;
    const Rules *rules = rules_with("[economy]\nraid_made_up = 0%\n");
    GameSetup setup = setup_default(rules, 1);
    Fixture *game = fixture_of(rules, &setup);
    play_turns(game, 30);
    int32_t soldiers[2] = {0};
    for (int32_t halved = 0; halved <= 1; halved++) {
        ((Rules *)rules)->economy.raid_made_up = 50 * halved;
        for (Hex hex = 0; hex < game->world->tiles.count; hex++)
            soldiers[halved] = most(soldiers[halved], raid_preview(game->world, 0, hex).soldiers);
    }
    assert_true(soldiers[0] >= 6);
    assert_in_range(2 * soldiers[1], soldiers[0] - 1, soldiers[0] + 1);
    fixture_free(game);
    rules_release(rules);
}

/* The food and production that blue's capital stores in ten turns of equipping at a rate. */
static Yields stored(const char *rate, int32_t levy)
{
    Fixture *game =
        board_new(REALM "buildings = barracks\n[cities]\ngrowth_cost = 9000\n"
                        "border_cost = 9000\ncapital_effects = food +19, production +19\n"
                        "[building tannery]\ncost = 9000\n[economy]\nfree_groups = 20\n"
                        "levy = %d%%\n[civ blue]\nleather_gear = 200\n"
                        "army = leather_only\nleather_equip_rate = %s\n",
                  levy, rate);
    order(game, to_build(game, "alder", "tannery"));
    next_turns(game, 12);
    const City before = *city_named(game, "alder");
    next_turns(game, 10);
    const City *after = city_named(game, "alder");
    Yields gained = {{after->food - before.food, after->production - before.production}};
    fixture_free(game);
    return gained;
}

static void each_recruit_costs_a_share_of_a_turns_growth_and_production(void **state)
{
    (void)state;
    static const struct {
        const char *rate;
        int32_t left; /* percent */
    } CASES[] = {{"60s", 80}, {"40s", 70}, {"20s", 40}, {"10s", 0}};
    Yields untaxed = stored("60s", 0);
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        Yields taxed = stored(CASES[i].rate, 20);
        for (Yield yield = FOOD; yield <= PRODUCTION; yield++) {
            assert_true(untaxed.of[yield] >= 190);
            assert_in_range(abs(taxed.of[yield] - percent_of(untaxed.of[yield], CASES[i].left)), 0,
                            2);
        }
    }
}

/* The turns' production that blue's capital stores in 30 turns, in which it equips 40 soldiers. */
static int32_t stored_while_equipping(const char *rate)
{
    Fixture *game = board_new(
        REALM "buildings = barracks\n[cities]\ngrowth_cost = 9000\nborder_cost = 9000\n"
              "capital_effects = production +19\n[building tannery]\ncost = 9000\n"
              "[economy]\nfree_groups = 20\nleather_trickle = 0\nlevy = 40%%\n"
              "[civ blue]\nleather_gear = 40\narmy = leather_only\nleather_equip_rate = %s\n",
        rate);
    order(game, to_build(game, "alder", "tannery"));
    next_turns(game, 30);
    assert_int_equal(civ_named(game, "blue")->tally.equipped, 40);
    const City *city = city_named(game, "alder");
    int32_t turns_of_work = city->production / city->facts.yields.of[PRODUCTION];
    fixture_free(game);
    return turns_of_work;
}

static void cities_lose_no_more_than_all_so_a_burst_costs_less_than_a_trickle(void **state)
{
    (void)state;
    assert_in_range(30 - stored_while_equipping("30s"), 16, 17);
    assert_in_range(30 - stored_while_equipping("6s"), 6, 8);
}

static void the_levy_takes_from_gold_that_is_made_and_a_burst_is_expected_to_pass(void **state)
{
    (void)state;
    Fixture *game = board_new(
        REALM "[cities]\ncapital_effects = production +40\n[economy]\nconversion = 50%%\n");
    const City *city = city_named(game, "alder");
    int32_t production = city->facts.yields.of[PRODUCTION], gold = city->facts.yields.of[GOLD];
    static const struct {
        int32_t levy, kept, turns;
    } CASES[] = {{0, 100, 3}, {150, 50, 6}, {300, 0, 11}};
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        ((Civ *)civ_named(game, "blue"))->levy = CASES[i].levy;
        assert_int_equal(city_income(game->world, city, GOLD),
                         gold + production * CASES[i].kept / 200);
        assert_int_equal(turns_to_produce(game->world, city, 3 * production), CASES[i].turns);
    }
    fixture_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(raiders_take_the_heap_and_then_the_stock_one_gear_each),
        cmocka_unit_test(the_share_of_the_stock_that_lies_at_the_extractor_burns_with_it),
        cmocka_unit_test(seized_gear_counts_only_once_it_is_within_the_borders),
        cmocka_unit_test(a_load_goes_with_a_group_that_merges),
        cmocka_unit_test(nothing_is_seized_at_a_farm_or_a_mine_that_no_one_owns),
        cmocka_unit_test(the_preview_and_the_report_give_what_the_raid_costs),
        cmocka_unit_test(both_allow_for_a_rate_that_needs_only_half_the_mine),
        cmocka_unit_test(a_spare_mine_makes_the_raid_cost_nothing),
        cmocka_unit_test(the_preview_leaves_out_a_mine_that_is_unexplored_and_says_that_it_may),
        cmocka_unit_test(on_a_generated_map_the_preview_allows_for_what_a_realm_makes_up),
        cmocka_unit_test(each_recruit_costs_a_share_of_a_turns_growth_and_production),
        cmocka_unit_test(cities_lose_no_more_than_all_so_a_burst_costs_less_than_a_trickle),
        cmocka_unit_test(the_levy_takes_from_gold_that_is_made_and_a_burst_is_expected_to_pass),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
