/* Where and when camps appear, what they raise, and what clearing one gives. */
#include "game/camps.h"
#include "barbarian/scene.h"

#include <string.h>

/* Camps that raise a group every turn. */
#define BUSY "[barbarians]\nspawn_progress = 100\n"
#define LIMITS(low, high) "[barbarians]\nmin_camps = " #low "\nmax_camps = " #high "\n"
#define SECOND_CIV "[civ red]\ncontrol = idle\n"

static const char COAST[] = ". . . . . , ~ ~ ~ ~ ~\n"
                            " . . . . . , ~ ~ ~ ~ ~\n"
                            ". . . . . , ~ ~ ~ ~ ~\n"
                            " . . . . . , ~ ~ ~ ~ ~\n"
                            ". . . . . , ~ ~ ~ ~ ~\n";

static int32_t spawns_of(const Fixture *game, const char *unit)
{
    int32_t count = 0;
    EACH (const Event, event, game->events)
        count += event->kind == EVENT_BARBARIAN_SPAWNED &&
                 event->actor.unit == rule_named(game, KIND_UNIT, unit);
    return count;
}

/* The ids of the units that it raises in some turns, in the order of the rules. Frees the game. */
static Line units_raised(Fixture *game)
{
    Line ids = {""};
    play_turns(game, 25);
    EACH (const UnitRule, unit, game->rules->units)
        if (spawns_of(game, unit->about.id) > 0)
            ids = line_of("%s%s%s", ids.text, *ids.text ? " " : "", unit->about.id);
    fixture_free(game);
    return ids;
}

static int32_t site_weight(const Fixture *game, int32_t x, int32_t y)
{
    Influence map = {0};
    barbarian_heat(&map, game->world, HEAT_CAMP_SITES);
    int32_t weight = map.at[at(game, x, y)];
    influence_free(&map);
    return weight;
}

TEST(entering_a_camp_destroys_it_takes_its_loot_and_frees_its_prisoners)
{
    Fixture *game = scene(OPEN_FIELD, CAMP(den, 8, 5) "loot = 70\n" BLUE(army, warrior, 9, 7, 5)
                                          PRISONER(inside, 8, 5) PRISONER(waiting, 9, 5));
    order_move(game, "army", 8, 5);
    const Civ *blue = civ_named(game, "blue");
    assert_null(camp_at(game->world, at(game, 8, 5)));
    assert_int_equal(tile_at(game->world, at(game, 8, 5))->site, SITE_NONE);
    assert_int_equal(nth_event(game, EVENT_CAMP_CLEARED, 0)->amount, 70);
    assert_int_equal(blue->gold, 70);
    assert_int_equal(blue->tally.camps, 1);
    assert_int_equal(piece_named(game, "inside")->civ, id_of_civ(game->world, blue));
    assert_int_equal(piece_named(game, "waiting")->civ, id_of_civ(game->world, blue));
    fixture_free(game);
}

TEST(a_freed_worker_never_shares_a_hex_with_a_barbarian)
{
    Fixture *game = scene(OPEN_FIELD, CAMP(den, 8, 5) BLUE(army, warrior, 9, 7, 5)
                                          PRISONER(held, 9, 5) RAIDER(jailer, warrior, 4, 9, 5));
    order_move(game, "army", 8, 5);
    assert_int_equal(count_events(game, EVENT_CAMP_CLEARED), 1);
    assert_int_equal(piece_named(game, "held")->civ, barbarians_of(game->world));
    fixture_free(game);
}

TEST(a_prisoner_in_the_next_camp_is_not_freed)
{
    Fixture *game = scene(OPEN_FIELD, CAMP(den, 8, 5) CAMP(lair, 9, 5) BLUE(army, warrior, 9, 7, 5)
                                          PRISONER(held, 9, 5));
    order_move(game, "army", 8, 5);
    assert_int_equal(count_events(game, EVENT_CAMP_CLEARED), 1);
    assert_int_equal(piece_named(game, "held")->civ, barbarians_of(game->world));
    fixture_free(game);
}

TEST(a_looters_effects_raise_the_loot)
{
    Fixture *game = scene(OPEN_FIELD, "[unit warrior]\neffects = loot +50%%\n" CAMP(
                                          den, 8, 5) "loot = 70\n" BLUE(army, warrior, 9, 7, 5));
    order_move(game, "army", 8, 5);
    assert_int_equal(civ_named(game, "blue")->gold, 105);
    fixture_free(game);
}

TEST(only_the_first_camp_of_an_era_holds_a_relic)
{
    Fixture *game = scene(OPEN_FIELD, CAMP(a, 8, 5) CAMP(b, 2, 2) BLUE(first, warrior, 9, 7, 5)
                                          BLUE(second, warrior, 9, 1, 2));
    order_move(game, "first", 8, 5);
    assert_above(civ_named(game, "blue")->relic_offer.count, 0);
    order_move(game, "second", 2, 2);
    assert_int_equal(civ_named(game, "blue")->relics_owed, 0);
    fixture_free(game);
}

TEST(a_camp_left_alone_gathers_loot_up_to_a_limit)
{
    Fixture *game = scene(OPEN_FIELD, "[barbarians]\ncamp_loot = 10\nloot_growth = 4\n"
                                      "loot_limit = 20\n" CAMP(den, 8, 5));
    play_turns(game, 2);
    assert_int_equal(camp_at(game->world, at(game, 8, 5))->loot, 18);
    play_turns(game, 2);
    assert_int_equal(camp_at(game->world, at(game, 8, 5))->loot, 20);
    fixture_free(game);
}

TEST(a_site_is_passable_empty_unowned_land_that_no_one_sees)
{
    Fixture *game = scene(
        ". . . . . . . . . ^ , . . . . . . .\n"
        " . . . . . . . . . . . . . . . . . .\n",
        "[barbarians]\ncamp_land = 0\n[cities]\ncapital_radius = 3\nsight = 1\n" CITY(alder, 0, 0)
            BLUE(watch, warrior, 9, 17, 0) RAIDER(rover, warrior, 4, 12, 0)
                PRISONER(lost, 12, 1) "[hex 7,0]\nruin = yes\n");
    const Point barred[] = {{3, 0}, {7, 0}, {9, 0}, {10, 0}, {12, 0}, {12, 1}, {15, 0}};
    for (int32_t i = 0; i < COUNT_OF(barred); i++)
        assert_int_equal(site_weight(game, barred[i].x, barred[i].y), 0);
    assert_int_equal(site_weight(game, 6, 0), FULL_SITE_WEIGHT);
    assert_int_equal(site_weight(game, 14, 0), FULL_SITE_WEIGHT);
    fixture_free(game);
}

TEST(no_camp_appears_while_every_hex_is_watched)
{
    Fixture *game = scene(". . .\n . . .\n", LIMITS(3, 3) BLUE(watch, warrior, 9, 1, 0));
    play_turns(game, 5);
    assert_int_equal(count_events(game, EVENT_CAMP_SPAWNED), 0);
    fixture_free(game);
}

TEST(nearby_camps_lower_a_sites_weight)
{
    Fixture *game = scene(OPEN_FIELD, CAMP(den, 2, 5));
    assert_above(site_weight(game, 3, 5), 0);
    assert_above(site_weight(game, 6, 5), site_weight(game, 3, 5));
    assert_above(site_weight(game, 16, 5), site_weight(game, 6, 5));
    fixture_free(game);
}

TEST(an_islet_is_an_unlikely_site)
{
    Fixture *game = scene(". , . . . . . . . . . .\n", "[barbarians]\ncamp_land = 10\n");
    assert_int_equal(site_weight(game, 0, 0), FULL_SITE_WEIGHT / 100);
    assert_int_equal(site_weight(game, 5, 0), FULL_SITE_WEIGHT);
    fixture_free(game);
}

/* The army walks out of sight, and the whole strip is near the camp that it cleared. */
TEST(no_camp_returns_near_a_cleared_one_for_fifteen_turns)
{
    Fixture *game =
        scene(". . . . . .\n", LIMITS(1, 1) CAMP(den, 3, 0) BLUE(army, warrior, 9, 2, 0));
    order_move(game, "army", 3, 0);
    play_turns(game, 1);
    order_move(game, "army", 5, 0);
    play_turns(game, 20);
    assert_int_equal(nth_event(game, EVENT_CAMP_SPAWNED, 0)->turn, 17);
    fixture_free(game);
}

TEST(below_the_minimum_a_camp_appears_every_turn_with_a_garrison)
{
    Fixture *game = scene(OPEN_FIELD, LIMITS(2, 2) SECOND_CIV GROUP_OF(red, hermit, worker, 0, 0));
    play_turns(game, 8);
    assert_int_equal(count_events(game, EVENT_CAMP_SPAWNED), 4);
    for (int32_t i = 0; i < 4; i++) {
        const Event *camp = nth_event(game, EVENT_CAMP_SPAWNED, i);
        const Event *garrison = nth_event(game, EVENT_BARBARIAN_SPAWNED, i);
        assert_int_equal(camp->turn, i + 1);
        assert_int_equal(garrison->turn, i + 1);
        assert_int_equal(garrison->at, camp->at);
    }
    fixture_free(game);
}

TEST(camps_come_ever_more_slowly_and_stop_at_the_maximum)
{
    Fixture *game = scene(OPEN_FIELD, LIMITS(0, 30) "camp_chance = 100\n");
    play_turns(game, 250);
    assert_int_equal(count_events(game, EVENT_CAMP_SPAWNED), 30);
    int32_t first_ten = nth_event(game, EVENT_CAMP_SPAWNED, 9)->turn;
    int32_t last_ten = nth_event(game, EVENT_CAMP_SPAWNED, 29)->turn -
                       nth_event(game, EVENT_CAMP_SPAWNED, 19)->turn;
    assert_above(last_ten, 2 * first_ten);
    fixture_free(game);
}

TEST(the_limits_follow_the_difficulty_and_the_living)
{
    Fixture *game =
        scene(OPEN_FIELD,
              LIMITS(2, 4) "[difficulty normal]\ncamps = 150%%\n"
                           "[civ blue]\ncontrol = idle\n"
                           "[civ red]\ncontrol = human\n" GROUP_OF(red, hermit, worker, 0, 0));
    assert_int_equal(camp_limits(game->world).low, 6);
    assert_int_equal(camp_limits(game->world).high, 12);
    order(game, (Command){.kind = COMMAND_RESIGN});
    assert_int_equal(camp_limits(game->world).high, 6);
    fixture_free(game);
}

TEST(a_new_camp_gets_the_best_melee_unit)
{
    Line units = units_raised(
        scene(OPEN_FIELD, LIMITS(3, 3) "[civ blue]\niron_gear = 5\ntechs = archery\n"));
    assert_string_equal(units.text, "swordsman");
}

TEST(a_camp_spends_a_hundred_progress_on_each_group_whoever_is_near)
{
    const char *const company[] = {"", BLUE(army, warrior, 9, 10, 5) CITY(alder, 13, 5),
                                   RAIDER(a, warrior, 4, 8, 5) RAIDER(b, warrior, 4, 9, 5)};
    for (int32_t i = 0; i < COUNT_OF(company); i++) {
        Fixture *game = scene(
            OPEN_FIELD, "[barbarians]\nspawn_progress = 30\n" CAMP(den, 8, 5) "%s", company[i]);
        play_turns(game, 10);
        assert_int_equal(count_events(game, EVENT_BARBARIAN_SPAWNED), 3);
        assert_int_equal(nth_event(game, EVENT_BARBARIAN_SPAWNED, 0)->turn, 4);
        assert_int_equal(nth_event(game, EVENT_BARBARIAN_SPAWNED, 1)->turn, 7);
        fixture_free(game);
    }
}

TEST(progress_covers_its_whole_range)
{
    Fixture *game = scene("^ . ^\n", "[barbarians]\nspawn_progress = 5-9\n" CAMP(den, 1, 0)
                                         RAIDER(it, warrior, 4, 1, 0));
    uint32_t gains = 0;
    for (int32_t turn = 0; turn < 60; turn++) {
        int32_t before = game->world->wilds.camps.items[0].progress;
        play_turns(game, 1);
        gains |= 1U << (game->world->wilds.camps.items[0].progress - before);
    }
    assert_int_equal(gains, 0x1F << 5);
    fixture_free(game);
}

TEST(a_spawn_with_no_room_keeps_its_progress)
{
    Fixture *game =
        scene("^ . . . .\n", "[barbarians]\nspawn_progress = 60\n" CAMP(den, 1, 0)
                                 RAIDER(it, warrior, 4, 1, 0) BLUE(plug, warrior, 4, 2, 0));
    play_turns(game, 2);
    const Camp *camp = camp_at(game->world, at(game, 1, 0));
    assert_int_equal(camp->progress, 120);
    assert_contains(camp_progress_line(game->world, camp).text, "waiting for room");
    order_move(game, "plug", 4, 0);
    play_turns(game, 1);
    assert_int_equal(nth_event(game, EVENT_BARBARIAN_SPAWNED, 0)->at, at(game, 2, 0));
    assert_string_equal(camp_progress_line(game->world, camp).text,
                        "spawn progress 80 of 100; next group in about 1 turn");
    fixture_free(game);
}

TEST(groups_grow_with_the_era)
{
    for (int32_t era = 1; era <= 3; era++) {
        Fixture *game = scene(OPEN_FIELD,
                              BUSY CAMP(den, 8, 5) "[tech lore]\nera = %d\ncost = 1\n"
                                                   "[civ blue]\ntechs = lore\n",
                              era);
        play_turns(game, 1);
        assert_int_equal(nth_event(game, EVENT_BARBARIAN_SPAWNED, 0)->actor.soldiers, 2 + 2 * era);
        fixture_free(game);
    }
}

TEST(a_camp_by_the_sea_launches_a_ship_half_the_time)
{
    Fixture *game = scene(COAST, BUSY CAMP(den, 4, 2));
    play_turns(game, 24);
    assert_in_range(spawns_of(game, "galley"), 6, 18);
    assert_int_equal(spawns_of(game, "galley") + spawns_of(game, "warrior"), 24);
    EACH (const Event, event, game->events)
        if (event->kind == EVENT_BARBARIAN_SPAWNED)
            assert_in_range(distance(game->world, event->at, at(game, 4, 2)), 0, 1);
    fixture_free(game);
}

TEST(naval_chance_can_rule_out_ships_or_land_groups)
{
    assert_string_equal(units_raised(scene(COAST, BUSY "naval_chance = 0\n" CAMP(den, 4, 2))).text,
                        "warrior");
    assert_string_equal(
        units_raised(scene(COAST, BUSY "naval_chance = 100\n" CAMP(den, 4, 2))).text, "galley");
}

TEST(no_ship_is_launched_into_a_pond)
{
    Fixture *game = scene(". . . . . . .\n . . . , , . .\n. . . . . . .\n",
                          BUSY "naval_chance = 100\n" CAMP(den, 2, 1));
    assert_string_equal(units_raised(game).text, "warrior");
}

TEST(a_camp_on_an_island_never_spawns_onto_the_mainland)
{
    Fixture *game = scene(", , , . . .\n , . , . . .\n, , , . . .\n",
                          BUSY "naval_chance = 0\n" CAMP(den, 1, 1));
    play_turns(game, 10);
    assert_int_equal(count_events(game, EVENT_BARBARIAN_SPAWNED), 1);
    assert_int_equal(nth_event(game, EVENT_BARBARIAN_SPAWNED, 0)->at, at(game, 1, 1));
    fixture_free(game);
}

TEST(units_follow_what_any_civilization_can_produce)
{
    const struct {
        const char *red, *raised;
    } cases[] = {
        {"", "warrior"},
        {"techs = bronze_working, archery\n", "axeman spearman archer"},
        {"iron_gear = 1\n", "swordsman"},
        {"[city karth]\nbuildings = smithy\n", "swordsman"},
        {"techs = horseback_riding\n", "warrior"},
        {"techs = horseback_riding\n[hex 1,0]\nresource = horses\nimprovement = pasture\n",
         "warrior horseman"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        const char *red = cases[i].red, *city = strstr(red, "[city");
        Fixture *game = scene(OPEN_FIELD,
                              BUSY "pillage_radius = 0\npillage_limit = 0\n" CAMP(den, 12, 8)
                                  SECOND_CIV "%s%sciv = red\nat = 0,0\n",
                              red, city ? "" : "[city karth]\n");
        assert_string_equal(units_raised(game).text, cases[i].raised);
    }
}

TEST(the_roster_is_worked_out_each_round)
{
    Fixture *game = scene(OPEN_FIELD, BUSY CAMP(den, 14, 8)
                                          CITY(alder, 0, 0) "[tech bronze_working]\ncost = 10\n");
    order(game, (Command){.kind = COMMAND_RESEARCH,
                          .subject = rule_named(game, KIND_TECH, "bronze_working")});
    play_turns(game, 20);
    assert_int_equal(nth_event(game, EVENT_BARBARIAN_SPAWNED, 0)->actor.unit,
                     rule_named(game, KIND_UNIT, "warrior"));
    assert_above(spawns_of(game, "spearman"), 0);
    fixture_free(game);
}

TEST(a_list_in_the_data_fixes_the_roster)
{
    Fixture *game = scene(
        OPEN_FIELD, BUSY "roster = archer, horseman\n" CAMP(den, 8, 5) "[civ blue]\ntechs = all\n");
    assert_string_equal(units_raised(game).text, "archer horseman");
}

TEST(a_civilian_on_the_roster_is_an_error)
{
    Report report = {0};
    assert_null(try_rules("[barbarians]\nroster = warrior, worker\n", &report));
    assert_contains(report.problems.items[0].line.text,
                    "test.ini:2: error: 'worker' is a civilian");
    report_free(&report);
}

/* The scout looks down the strip and comes back, and only then is there a site. */
TEST(a_camp_under_fog_stays_off_the_players_map)
{
    Fixture *game = scene(". . . . . .\n", LIMITS(1, 1) BLUE(eye, scout, 3, 2, 0));
    play_turns(game, 1);
    order_move(game, "eye", 0, 0);
    play_turns(game, 1);
    const Event *camp = nth_event(game, EVENT_CAMP_SPAWNED, 0);
    assert_true(civ_explored(game->world, 0, camp->at));
    assert_int_equal(known_tile(game->world, 0, camp->at)->site, SITE_NONE);
    assert_false(camp->witnesses & civ_bit(0));
    fixture_free(game);
}

TEST(barbarians_stay_in_the_game_with_nothing_left)
{
    Fixture *game = scene(OPEN_FIELD, CAMP(den, 8, 5) BLUE(army, warrior, 9, 7, 5) LIMITS(1, 1));
    order_move(game, "army", 8, 5);
    assert_true(civ_of(game->world, barbarians_of(game->world))->alive);
    play_turns(game, 1);
    assert_int_equal(count_events(game, EVENT_BARBARIAN_SPAWNED), 1);
    fixture_free(game);
}

TEST(a_generated_world_starts_with_an_unseen_camp_near_each_capital)
{
    const Rules *rules = rules_with("");
    Setup setup = setup_default(rules, 7);
    Fixture *game = fixture_of(rules, &setup);
    assert_int_equal(game->world->wilds.camps.count, setup.civs);
    for (CivId civ = 0; civ < setup.civs; civ++) {
        Hex camp = game->world->wilds.camps.items[civ].hex;
        Hex capital = city_of(game->world, civ_of(game->world, civ)->capital)->hex;
        assert_int_equal(distance(game->world, camp, capital), rules->barbarians.start_distance);
        assert_false(hex_is_watched(game->world, camp));
        assert_non_null(group_at(game->world, camp));
    }
    fixture_free(game);
    rules_release(rules);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(entering_a_camp_destroys_it_takes_its_loot_and_frees_its_prisoners),
        cmocka_unit_test(a_freed_worker_never_shares_a_hex_with_a_barbarian),
        cmocka_unit_test(a_prisoner_in_the_next_camp_is_not_freed),
        cmocka_unit_test(a_looters_effects_raise_the_loot),
        cmocka_unit_test(only_the_first_camp_of_an_era_holds_a_relic),
        cmocka_unit_test(a_camp_left_alone_gathers_loot_up_to_a_limit),
        cmocka_unit_test(a_site_is_passable_empty_unowned_land_that_no_one_sees),
        cmocka_unit_test(no_camp_appears_while_every_hex_is_watched),
        cmocka_unit_test(nearby_camps_lower_a_sites_weight),
        cmocka_unit_test(an_islet_is_an_unlikely_site),
        cmocka_unit_test(no_camp_returns_near_a_cleared_one_for_fifteen_turns),
        cmocka_unit_test(below_the_minimum_a_camp_appears_every_turn_with_a_garrison),
        cmocka_unit_test(camps_come_ever_more_slowly_and_stop_at_the_maximum),
        cmocka_unit_test(the_limits_follow_the_difficulty_and_the_living),
        cmocka_unit_test(a_new_camp_gets_the_best_melee_unit),
        cmocka_unit_test(a_camp_spends_a_hundred_progress_on_each_group_whoever_is_near),
        cmocka_unit_test(progress_covers_its_whole_range),
        cmocka_unit_test(a_spawn_with_no_room_keeps_its_progress),
        cmocka_unit_test(groups_grow_with_the_era),
        cmocka_unit_test(a_camp_by_the_sea_launches_a_ship_half_the_time),
        cmocka_unit_test(naval_chance_can_rule_out_ships_or_land_groups),
        cmocka_unit_test(no_ship_is_launched_into_a_pond),
        cmocka_unit_test(a_camp_on_an_island_never_spawns_onto_the_mainland),
        cmocka_unit_test(units_follow_what_any_civilization_can_produce),
        cmocka_unit_test(the_roster_is_worked_out_each_round),
        cmocka_unit_test(a_list_in_the_data_fixes_the_roster),
        cmocka_unit_test(a_civilian_on_the_roster_is_an_error),
        cmocka_unit_test(a_camp_under_fog_stays_off_the_players_map),
        cmocka_unit_test(barbarians_stay_in_the_game_with_nothing_left),
        cmocka_unit_test(a_generated_world_starts_with_an_unseen_camp_near_each_capital),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
