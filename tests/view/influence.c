/* The influence maps, and sets of marked hexes. */
#include "ai/barbarian/hex_set.h"
#include "game/combat/fight.h"
#include "support/barbarian_scenario.h"

TEST(influence_fades_evenly_with_distance_and_can_be_undone)
{
    Grid grid = grid_new(14, 13);
    Influence map = {0};
    influence_clear(&map, &grid);
    for (int32_t radius = 0; radius <= MAX_INFLUENCE_RADIUS; radius++)
        for (Hex centre = 0; centre < grid.count; centre++) {
            influence_spread(&map, &grid, centre, 1000, radius);
            for (Hex hex = 0; hex < grid.count; hex++)
                assert_int_equal(map.at[hex],
                                 1000 * most(0, radius + 1 - hex_distance(&grid, centre, hex)) /
                                     (radius + 1));
            influence_spread(&map, &grid, centre, -1000, radius);
        }
    influence_free(&map);
    grid_free(&grid);
}

TEST(the_three_maps_show_allies_enemies_and_pillage)
{
    Fixture *game = barbarian_game(
        OPEN_FIELD, RAIDER(whole, warrior, 8, 0, 0) RAIDER(few, warrior, 4, 8, 0)
                        RAIDER(hurt, warrior, 8, 16, 0) "health = 50\n" BLUE(foe, warrior, 8, 0, 8)
                            MINE(14, 8));
    assert_above(heat_at(game, HEAT_ALLIES, 0, 0), heat_at(game, HEAT_ALLIES, 8, 0));
    assert_above(heat_at(game, HEAT_ALLIES, 0, 0), heat_at(game, HEAT_ALLIES, 16, 0));
    assert_int_equal(heat_at(game, HEAT_ALLIES, 0, 8), 0);
    assert_int_equal(heat_at(game, HEAT_ENEMIES, 0, 8),
                     group_power(game->world, piece_named(game, "foe")));
    assert_int_equal(heat_at(game, HEAT_ENEMIES, 0, 0), 0);
    assert_above(heat_at(game, HEAT_PILLAGE, 14, 8), heat_at(game, HEAT_PILLAGE, 10, 8));
    assert_above(heat_at(game, HEAT_PILLAGE, 10, 8), 0);
    fixture_free(game);
}

TEST(a_civilizations_danger_comes_only_from_what_it_sees)
{
    Fixture *game =
        barbarian_game(OPEN_FIELD, BLUE(eye, warrior, 9, 4, 5) RAIDER(seen, warrior, 4, 2, 5)
                                       RAIDER(hidden, warrior, 9, 8, 5));
    Influence danger = {0};
    influence_of_enemies(&danger, game->world, 0);
    assert_above(danger.at[at(game, 2, 5)], 0);
    assert_int_equal(danger.at[at(game, 8, 5)], 0);
    influence_free(&danger);
    fixture_free(game);
}

TEST(marks_are_found_exactly_within_any_radius)
{
    Grid grid = grid_new(70, 7);
    HexSet marks = {0};
    hex_set_clear(&marks, &grid);
    for (Hex hex = 0; hex < grid.count; hex++)
        hex_set_put(&marks, hex, hex % 7 == 0 || hex % 64 == 63);
    for (Hex centre = 0; centre < grid.count; centre++) {
        int32_t radius = centre % 45, count = 0;
        const IdList *found = hex_set_within(&marks, &grid, centre, radius);
        EACH_WITHIN (hex, &grid, centre, radius)
            if (hex % 7 == 0 || hex % 64 == 63)
                assert_int_equal(found->items[count++], hex);
        assert_int_equal(found->count, count);
    }
    hex_set_free(&marks);
    grid_free(&grid);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(influence_fades_evenly_with_distance_and_can_be_undone),
        cmocka_unit_test(the_three_maps_show_allies_enemies_and_pillage),
        cmocka_unit_test(a_civilizations_danger_comes_only_from_what_it_sees),
        cmocka_unit_test(marks_are_found_exactly_within_any_radius),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
