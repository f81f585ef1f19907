/* What changes a group: merging, splitting, upgrades, experience and promotions. */
#include "support/rules_fixture.h"

static void a_merge_fills_a_group_and_pools_the_health(void **state)
{
    (void)state;
    Fixture *game = board_new(MEADOW BLUE("giver", "warrior", "0,0") "soldiers = 5\n" BLUE(
        "taker", "warrior", "1,0") "soldiers = 6\nhealth = 30\n");
    int32_t health = the(game, "taker")->health;
    order(game, to_hex(game, "giver", COMMAND_MERGE, 1, 0));
    assert_int_equal(the(game, "giver")->soldiers, 2);
    assert_int_equal(the(game, "taker")->soldiers, 9);
    assert_int_equal(the(game, "taker")->health, (6 * health + 300) / 9);
    next_turns(game, 1);
    assert_refused(game, to_hex(game, "giver", COMMAND_MERGE, 1, 0), "full");
    fixture_free(game);
}

static void only_one_unit_merges(void **state)
{
    (void)state;
    Fixture *game = board_new(MEADOW BLUE("foot", "warrior", "1,0") "soldiers = 2\n" BLUE(
        "bows", "archer", "0,0") "soldiers = 2\n" RED("foe", "warrior", "2,0") "soldiers = 2\n");
    assert_refused(game, to_hex(game, "foot", COMMAND_MERGE, 0, 0), "same unit");
    assert_refused(game, to_hex(game, "foot", COMMAND_MERGE, 2, 0), "your own");
    fixture_free(game);
}

static void a_split_makes_a_group_next_door_that_cannot_act_yet(void **state)
{
    (void)state;
    Fixture *game =
        board_new(MEADOW BLUE("foot", "warrior", "1,0") BLUE("friend", "archer", "0,0"));
    Command split = to_hex(game, "foot", COMMAND_SPLIT, 2, 0);
    split.amount = 9;
    assert_refused(game, split, "both groups");
    split.amount = 4;
    order(game, split);
    const Piece *part = group_at(game->world, split.hex);
    assert_int_equal(the(game, "foot")->soldiers, 5);
    assert_true(part->soldiers == 4 && part->moves == 0);
    split.hex = at(game, 0, 0);
    assert_refused(game, split, "no room");
    fixture_free(game);
}

static void changing_groups_gains_no_second_attack(void **state)
{
    (void)state;
    Fixture *game = board_new(
        MEADOW "[combat]\nline_soldiers = 10\n" BLUE("spent", "outrider", "1,2")
            BLUE("fresh", "outrider", "1,1") "soldiers = 1\n" RED("foe", "warrior", "2,2"));
    attack(game, "spent", 2, 2);
    order(game, to_hex(game, "spent", COMMAND_MERGE, 1, 1));
    assert_refused(game, to_hex(game, "fresh", COMMAND_ATTACK, 2, 2), "already attacked");
    fixture_free(game);
}

static void an_upgrade_costs_gold_and_iron_and_keeps_the_veterans(void **state)
{
    (void)state;
    Fixture *game = board_new(REALM "[civ blue]\ngold = 96\niron_gear = 6\n" BLUE(
        "foot", "warrior", "4,3") "soldiers = 5\npromotions = shock\nexperience = 3\n");
    UnitId swordsman = rule_named(game, KIND_UNIT, "swordsman");
    assert_int_equal(upgrade_target(game->world, the(game, "foot")), swordsman);
    order(game, to_become(game, "foot", COMMAND_UPGRADE, "swordsman"));
    const Piece *foot = the(game, "foot");
    assert_true(foot->unit == swordsman && foot->soldiers == 5 && foot->moves == 0);
    assert_true(foot->promotions.count == 1 && foot->experience == 3);
    assert_int_equal(civ_named(game, "blue")->gold, 100 - 5 * 4);
    assert_int_equal(civ_named(game, "blue")->gear[GEAR_IRON], 100);
    fixture_free(game);
}

static void a_refused_upgrade_says_what_is_lacking(void **state)
{
    (void)state;
    Fixture *game = board_new(
        REALM "[civ blue]\niron_gear = 6\ntechs = bronze_working\n" BLUE("full", "warrior", "4,3")
            BLUE("few", "warrior", "2,3") "soldiers = 5\n" BLUE("abroad", "warrior",
                                                                "8,3") "soldiers = 1\n");
    assert_refused(game, to_become(game, "full", COMMAND_UPGRADE, "swordsman"), "iron gear");
    assert_refused(game,
                   (Command){COMMAND_UPGRADE, .piece = piece_id(game, "full"), .subject = NONE},
                   "iron gear");
    assert_refused(game, to_become(game, "few", COMMAND_UPGRADE, "swordsman"), "gold");
    assert_refused(game, to_become(game, "abroad", COMMAND_UPGRADE, "swordsman"), "borders");
    assert_refused(game, to_become(game, "few", COMMAND_UPGRADE, "legionary"), "yet");
    assert_refused(game, to_become(game, "few", COMMAND_UPGRADE, "pikeman"), "own type");
    fixture_free(game);
}

static void both_sides_learn_from_a_fight_and_more_from_a_kill(void **state)
{
    (void)state;
    Fixture *game = board_new(MEADOW BLUE("first", "warrior", "4,2") BLUE(
        "second", "legionary", "6,2") RED("foe", "warrior", "5,2") RED("rest", "warrior", "15,6"));
    attack(game, "first", 5, 2);
    assert_int_equal(the(game, "first")->experience, 4);
    assert_int_equal(the(game, "foe")->experience, 4);
    attack(game, "second", 5, 2);
    assert_int_equal(the(game, "second")->experience, 7);
    fixture_free(game);
}

static void each_promotion_costs_more_and_heals(void **state)
{
    (void)state;
    Fixture *game = board_new(MEADOW BLUE(
        "foot", "warrior", "4,2") "experience = 59\nhealth = 20\n" RED("foe", "warrior", "5,2"));
    int32_t health = the(game, "foot")->health;
    assert_refused(game, to_become(game, "foot", COMMAND_PROMOTE, "marksmen"), "not open");
    assert_refused(game, to_become(game, "foot", COMMAND_PROMOTE, "stormers"), "not open");
    order(game, to_become(game, "foot", COMMAND_PROMOTE, "shock"));
    assert_int_equal(the(game, "foot")->health, health + 30);
    assert_true(preview(game, "foot", 5, 2).attacker.strength > 800);
    assert_refused(game, to_become(game, "foot", COMMAND_PROMOTE, "shock"), "not open");
    order(game, to_become(game, "foot", COMMAND_PROMOTE, "stormers"));
    assert_int_equal(the(game, "foot")->experience, 29);
    assert_refused(game, to_become(game, "foot", COMMAND_PROMOTE, "bulwark"), "more experience");
    fixture_free(game);
}

static void a_disbanded_group_costs_no_more(void **state)
{
    (void)state;
    Fixture *game = board_new(REALM BLUE("foot", "warrior", "4,3") "[economy]\nfree_groups = 0\n");
    assert_int_equal(civ_profit(game->world, civ_named(game, "blue")), 3);
    order(game, to_piece(game, "foot", COMMAND_DISBAND));
    assert_int_equal(civ_profit(game->world, civ_named(game, "blue")), 4);
    fixture_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_merge_fills_a_group_and_pools_the_health),
        cmocka_unit_test(only_one_unit_merges),
        cmocka_unit_test(a_split_makes_a_group_next_door_that_cannot_act_yet),
        cmocka_unit_test(changing_groups_gains_no_second_attack),
        cmocka_unit_test(an_upgrade_costs_gold_and_iron_and_keeps_the_veterans),
        cmocka_unit_test(a_refused_upgrade_says_what_is_lacking),
        cmocka_unit_test(both_sides_learn_from_a_fight_and_more_from_a_kill),
        cmocka_unit_test(each_promotion_costs_more_and_heals),
        cmocka_unit_test(a_disbanded_group_costs_no_more),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
