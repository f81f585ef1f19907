/* No order makes something out of nothing. */
#include "support/rules_fixture.h"

static void split(Fixture *game, const char *piece, int32_t soldiers, int32_t x, int32_t y)
{
    Command command = to_hex(game, piece, COMMAND_SPLIT, x, y);
    command.amount = soldiers;
    order(game, command);
}

static const Civ *blue(const Fixture *game)
{
    return civ_named(game, "blue");
}

static void a_soldier_split_off_does_not_desert_in_place_of_a_group(void **state)
{
    (void)state;
    Fixture *game =
        board_new(REALM BLUE("old", "warrior", "8,0") BLUE("mid", "warrior", "8,2") BLUE(
            "new", "warrior", "8,4") "[economy]\nfree_groups = 0\n[unit warrior]\nupkeep = 7\n");
    split(game, "old", 1, 9, 0);
    next_turns(game, 1);
    assert_null(piece_named(game, "new"));
    assert_int_equal(civ_soldiers(game->world, blue(game)), 8 + 9);
    fixture_free(game);
}

static void making_a_cheap_group_the_newest_saves_no_upkeep(void **state)
{
    (void)state;
    Fixture *game = board_new(REALM BLUE("cheap", "warrior", "8,0") BLUE(
        "dear", "archer", "8,4") "[economy]\nfree_groups = 1\n[unit warrior]\nupkeep = 1\n[unit "
                                 "archer]\nupkeep = 3\n");
    assert_int_equal(civ_upkeep(game->world, blue(game)).groups, 3);
    split(game, "cheap", 1, 9, 0);
    order(game, to_hex(game, "cheap", COMMAND_MERGE, 9, 0));
    assert_int_equal(civ_upkeep(game->world, blue(game)).groups, 3);
    fixture_free(game);
}

static void soldiers_who_join_a_group_are_not_dug_in_and_have_spent_a_move(void **state)
{
    (void)state;
    Fixture *game = board_new(MEADOW BLUE("many", "warrior", "0,0") "soldiers = 8\n" BLUE(
        "sapper", "warrior", "1,0") "soldiers = 1\nfortified = yes\n");
    int32_t moves = the(game, "many")->moves;
    order(game, to_hex(game, "many", COMMAND_MERGE, 1, 0));
    assert_int_equal(the(game, "sapper")->dug_in, 0);
    assert_int_equal(the(game, "sapper")->moves, moves - MOVE);
    fixture_free(game);
}

static void upgrading_one_by_one_is_no_cheaper(void **state)
{
    (void)state;
    Fixture *game = board_new(REALM BLUE("one", "warrior", "4,3") "soldiers = 1\n" BLUE(
        "nine", "warrior", "2,3") "[economy]\nupgrade_cost = 0.2\n");
    UnitId unit = rule_named(game, KIND_UNIT, "swordsman");
    assert_int_equal(upgrade_cost(game->world, the(game, "one"), unit).gold, 1);
    assert_int_equal(upgrade_cost(game->world, the(game, "nine"), unit).gold, 8);
    fixture_free(game);
}

static void a_rally_teaches_the_parts_of_a_group_no_more_than_the_whole(void **state)
{
    (void)state;
    Fixture *game =
        board_new(REALM BLUE("foot", "warrior", "4,3") BLUE("general", "general", "4,3"));
    int32_t gift = gift_amount(game->world, the(game, "general"));
    split(game, "foot", 3, 5, 3);
    order(game, to_piece(game, "general", COMMAND_GIFT));
    assert_in_range(the(game, "foot")->experience +
                        group_at(game->world, at(game, 5, 3))->experience,
                    gift - 1, gift);
    fixture_free(game);
}

#define STRAY_FARM                                                                                 \
    REALM "[hex 9,5]\nimprovement = farm\n" BLUE("mender", "worker", "9,5")                        \
        BLUE("burners", "warrior", "9,5") "health = 20\n"

static void burn_and_mend(Fixture *game)
{
    order(game, to_piece(game, "burners", COMMAND_PILLAGE));
    order(game, to_work(game, "mender", "repair"));
    next_turns(game, 2);
}

static void a_farm_that_you_mended_holds_no_loot_for_you(void **state)
{
    (void)state;
    Fixture *game = board_new(STRAY_FARM);
    burn_and_mend(game);
    assert_int_equal(nth_event(game, EVENT_PILLAGED, 0)->amount, 10);
    int32_t gold = blue(game)->gold, health = the(game, "burners")->health;
    order(game, to_piece(game, "burners", COMMAND_PILLAGE));
    assert_int_equal(blue(game)->gold, gold);
    assert_int_equal(the(game, "burners")->health, health);
    fixture_free(game);
}

static void it_still_holds_loot_for_an_enemy(void **state)
{
    (void)state;
    Fixture *game = board_new(STRAY_FARM RED("raiders", "horseman", "10,5"));
    burn_and_mend(game);
    order(game, to_piece(game, "burners", COMMAND_DISBAND));
    order(game, to_piece(game, "mender", COMMAND_DISBAND));
    end_turn(game);
    order_move(game, "raiders", 9, 5);
    order(game, to_piece(game, "raiders", COMMAND_PILLAGE));
    assert_int_equal(nth_event(game, EVENT_PILLAGED, 1)->amount, 10);
    fixture_free(game);
}

static void switching_army_modes_does_not_wind_a_timer_back(void **state)
{
    (void)state;
    Fixture *game =
        board_new(REALM "buildings = barracks\n[civ blue]\narmy = iron_and_leather\nleather_gear = "
                        "9\niron_equip_rate = 900s\nleather_equip_rate = 120s\n");
    next_turns(game, 2);
    assert_int_equal(blue(game)->tally.equipped, 1);
    EquipOrders orders = blue(game)->orders;
    orders.rates.army = ARMY_LEATHER_ONLY;
    order(game, (Command){COMMAND_EQUIP, .orders = &orders});
    next_turns(game, 1);
    assert_int_equal(blue(game)->tally.equipped, 1);
    fixture_free(game);
}

/* What is each soldier's is summed over soldiers, and what is the group's over groups. */
enum { SOLDIERS, HEALTH, MOVES, ATTACKS, DUG_IN, RESTED, EXPERIENCE, PROMOTIONS, SAVINGS, TOTALS };

typedef struct {
    int64_t of[TOTALS];
} Totals;

static Totals totals_of(const Fixture *game)
{
    Totals totals = {{0}};
    EACH_ID (id, blue(game)->facts.pieces) {
        const Piece *group = piece_of(game->world, id);
        const int32_t each[] = {
            1, group->health, group->moves, !group->attacked, group->dug_in, !group->acted};
        for (int32_t i = 0; i < COUNT_OF(each); i++)
            totals.of[i] += (int64_t)group->soldiers * each[i];
        totals.of[EXPERIENCE] += group->experience;
        totals.of[PROMOTIONS] += group->promotions.count;
    }
    totals.of[SAVINGS] = 100 * blue(game)->gold + blue(game)->gear[GEAR_IRON];
    return totals;
}

static Command random_order(const Fixture *game, Random *random)
{
    static const CommandKind KINDS[] = {COMMAND_SPLIT, COMMAND_MERGE, COMMAND_MERGE, COMMAND_SWAP,
                                        COMMAND_UPGRADE};
    const IdList *pieces = &blue(game)->facts.pieces;
    Command command = {KINDS[random_below(random, COUNT_OF(KINDS))]};
    command.piece = pieces->items[random_below(random, pieces->count)];
    const Piece *piece = piece_of(game->world, command.piece);
    command.hex = game->world->grid->neighbours[piece->hex][random_below(random, DIRECTIONS)];
    command.amount = 1 + random_below(random, piece->soldiers);
    command.subject = upgrade_target(game->world, piece);
    return command;
}

static void no_shuffling_of_groups_adds_to_any_total(void **state)
{
    (void)state;
    int32_t merges = 0;
    for (uint64_t seed = 1; seed <= 10; seed++) {
        Fixture *game = board_new(
            REALM "[economy]\nfree_groups = 40\n[civ blue]\ngold = 30\niron_gear = 5\n" BLUE(
                "dug", "warrior", "4,3") "soldiers = 2\nfortified = yes\nhealth = "
                                         "37\n" BLUE("old", "warrior",
                                                     "4,2") "soldiers = 5\npromotions = "
                                                            "shock\nexperience = "
                                                            "7\n" BLUE("hurt", "warrior",
                                                                       "5,3") "soldiers "
                                                                              "= "
                                                                              "7\nhealth "
                                                                              "= 51\n");
        Random random = random_stream(seed, 0);
        for (int32_t step = 1; step <= 100; step++) {
            Totals before = totals_of(game);
            try_order(game, random_order(game, &random));
            Totals after = totals_of(game);
            assert_int_equal(after.of[SOLDIERS], before.of[SOLDIERS]);
            for (int32_t i = 0; i < TOTALS; i++)
                if (after.of[i] > before.of[i])
                    fail_now("seed %d, step %d: total %d grew", (int)seed, step, i);
            if (step % 20 == 0)
                next_turns(game, 1);
        }
        merges += count_events(game, EVENT_MERGED);
        fixture_free(game);
    }
    assert_true(merges > 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_soldier_split_off_does_not_desert_in_place_of_a_group),
        cmocka_unit_test(making_a_cheap_group_the_newest_saves_no_upkeep),
        cmocka_unit_test(soldiers_who_join_a_group_are_not_dug_in_and_have_spent_a_move),
        cmocka_unit_test(upgrading_one_by_one_is_no_cheaper),
        cmocka_unit_test(a_rally_teaches_the_parts_of_a_group_no_more_than_the_whole),
        cmocka_unit_test(a_farm_that_you_mended_holds_no_loot_for_you),
        cmocka_unit_test(it_still_holds_loot_for_an_enemy),
        cmocka_unit_test(switching_army_modes_does_not_wind_a_timer_back),
        cmocka_unit_test(no_shuffling_of_groups_adds_to_any_total),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
