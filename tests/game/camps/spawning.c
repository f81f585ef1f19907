/* What camps raise, and how often. */
#include "game/camps/camp_lifecycle.h"
#include "support/barbarian_scenario.h"
#include "text/status_text.h"

#include <string.h>

/* Camps that raise a group every turn. */
#define BUSY "[barbarians]\nspawn_progress = 100\n"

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

TEST(a_new_camp_gets_the_best_melee_unit)
{
    Line units = units_raised(
        barbarian_game(OPEN_FIELD, LIMITS(3, 3) "[civ blue]\niron_gear = 5\ntechs = archery\n"));
    assert_string_equal(units.text, "swordsman");
}

TEST(a_camp_spends_a_hundred_progress_on_each_group_whoever_is_near)
{
    const char *const company[] = {"", BLUE(army, warrior, 9, 10, 5) CITY(alder, 13, 5),
                                   RAIDER(a, warrior, 4, 8, 5) RAIDER(b, warrior, 4, 9, 5)};
    for (int32_t i = 0; i < COUNT_OF(company); i++) {
        Fixture *game = barbarian_game(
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
    Fixture *game = barbarian_game("^ . ^\n", "[barbarians]\nspawn_progress = 5-9\n" CAMP(den, 1, 0)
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
    Fixture *game = barbarian_game("^ . . . .\n",
                                   "[barbarians]\nspawn_progress = 60\n" CAMP(den, 1, 0)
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
        Fixture *game = barbarian_game(
            OPEN_FIELD,
            BUSY "group_sizes = 4, 6, 8\n" CAMP(den, 8, 5) "[tech lore]\nera = %d\ncost = 1\n"
                                                           "[civ blue]\ntechs = lore\n",
            era);
        play_turns(game, 1);
        assert_int_equal(nth_event(game, EVENT_BARBARIAN_SPAWNED, 0)->actor.soldiers, 2 + 2 * era);
        fixture_free(game);
    }
}

TEST(a_camp_by_the_sea_launches_a_ship_half_the_time)
{
    Fixture *game = barbarian_game(COAST, BUSY CAMP(den, 4, 2));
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
    assert_string_equal(
        units_raised(barbarian_game(COAST, BUSY "naval_chance = 0\n" CAMP(den, 4, 2))).text,
        "warrior");
    assert_string_equal(
        units_raised(barbarian_game(COAST, BUSY "naval_chance = 100\n" CAMP(den, 4, 2))).text,
        "galley");
}

TEST(no_ship_is_launched_into_a_pond)
{
    Fixture *game = barbarian_game(". . . . . . .\n . . . , , . .\n. . . . . . .\n",
                                   BUSY "naval_chance = 100\n" CAMP(den, 2, 1));
    assert_string_equal(units_raised(game).text, "warrior");
}

TEST(a_camp_on_an_island_never_spawns_onto_the_mainland)
{
    Fixture *game = barbarian_game(", , , . . .\n , . , . . .\n, , , . . .\n",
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
        Fixture *game =
            barbarian_game(OPEN_FIELD,
                           BUSY "pillage_radius = 0\npillage_limit = 0\n" CAMP(den, 12, 8)
                               SECOND_CIV "%s%sciv = red\nat = 0,0\n",
                           red, city ? "" : "[city karth]\n");
        assert_string_equal(units_raised(game).text, cases[i].raised);
    }
}

TEST(the_roster_is_worked_out_each_round)
{
    Fixture *game = barbarian_game(
        OPEN_FIELD, BUSY CAMP(den, 14, 8) CITY(alder, 0, 0) "[tech bronze_working]\ncost = 10\n");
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
    Fixture *game = barbarian_game(
        OPEN_FIELD, BUSY "roster = archer, horseman\n" CAMP(den, 8, 5) "[civ blue]\ntechs = all\n");
    assert_string_equal(units_raised(game).text, "archer horseman");
}

TEST(a_civilian_on_the_roster_is_an_error)
{
    ErrorReport report = {0};
    assert_null(try_rules("[barbarians]\nroster = warrior, worker\n", &report));
    assert_contains(report.problems.items[0].line.text,
                    "test.ini:2: error: 'worker' is a civilian");
    report_free(&report);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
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
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
