/* The geography of generated maps, and how a mod changes it. */
#include "support/generated_maps.h"
#include "support/map_audit.h"

/* The changes may add or empty a terrain, so it is looked up in the same rules. */
static int32_t hexes_of(const char *terrain, const char *type, const char *changes)
{
    const Rules *rules = rules_with(changes);
    GameSetup setup = setup_of(rules, type, 1);
    MapAudit audit = audit_map(rules, &setup);
    assert_true(audit.valid);
    int32_t hexes = audit.terrains[rules_find(rules, KIND_TERRAIN, terrain)];
    rules_release(rules);
    return hexes;
}

static void a_seed_always_gives_its_own_map(void **state)
{
    GameSetup setup = setup_default(*state, 7), next = setup_default(*state, 8);
    GeneratedMap maps[] = {generate(*state, &setup), generate(*state, &setup),
                           generate(*state, &next)};
    size_t size = sizeof(Tile) * setup.width * setup.height;
    assert_memory_equal(maps[0].tiles, maps[1].tiles, size);
    assert_memory_equal(maps[0].starts, maps[1].starts, sizeof maps[0].starts);
    assert_memory_not_equal(maps[0].tiles, maps[2].tiles, size);
    for (int32_t i = 0; i < COUNT_OF(maps); i++)
        generated_map_free(&maps[i]);
}

static void resources_lie_on_their_terrains_with_their_deposits(void **state)
{
    const Rules *rules = *state;
    GameSetup setup = setup_default(rules, 3);
    GeneratedMap map = generate(rules, &setup);
    for (Hex hex = 0; hex < setup.width * setup.height; hex++) {
        Range deposit = {0, 0};
        if (map.tiles[hex].resource != NONE) {
            const ResourceRule *resource = &rules->resources.items[map.tiles[hex].resource];
            assert_true(id_list_has(&resource->terrains, map.tiles[hex].terrain));
            deposit = resource->deposit;
        }
        assert_in_range(map.deposits[hex], 100 * deposit.low, 100 * deposit.high);
    }
    generated_map_free(&map);
}

/* Percent of water in the middle ninth of a map, or else along its edges. */
static int32_t water_share(const Rules *rules, const char *type, bool middle)
{
    GameSetup setup = setup_of(rules, type, 1);
    GeneratedMap map = generate(rules, &setup);
    int32_t hexes = 0, water = 0;
    for (int32_t y = 0; y < setup.height; y++)
        for (int32_t x = 0; x < setup.width; x++)
            if (middle ? x * 3 / setup.width == 1 && y * 3 / setup.height == 1
                       : x % (setup.width - 1) == 0 || y % (setup.height - 1) == 0) {
                hexes++;
                water += rules->terrains.items[map.tiles[y * setup.width + x].terrain].water;
            }
    generated_map_free(&map);
    return water * 100 / most(1, hexes);
}

static void each_type_has_its_shape(void **state)
{
    assert_in_range(water_share(*state, "continent", false), 95, 100);
    assert_in_range(water_share(*state, "continent", true), 0, 40);
    assert_in_range(water_share(*state, "inland_sea", false), 0, 15);
    assert_in_range(water_share(*state, "inland_sea", true), 75, 100);
    assert_true(hexes_of("mountain", "highlands", "") > 2 * hexes_of("mountain", "continent", ""));
}

static void no_range_walls_land_off(void **state)
{
    (void)state;
    const Rules *rules =
        rules_with("[map_type highlands]\nland = 100%\nlakes = 0\nmountains = 50%\n");
    for (int32_t seed = 0; seed < 10; seed++) {
        GameSetup setup = setup_of(rules, "highlands", seed);
        GeneratedMap map = generate(rules, &setup);
        Geography *geography = geography_new(rules, setup.width, setup.height, map.tiles);
        assert_int_equal(geography->region_sizes.count, 1);
        assert_true(geography->region_sizes.items[0] < geography->grid.count * 2 / 3);
        geography_release(geography);
        generated_map_free(&map);
    }
    rules_release(rules);
}

static void a_shorter_detour_opens_more_passes(void **state)
{
    (void)state;
    assert_true(hexes_of("mountain", "highlands", "[map_type highlands]\npass_detour = 3\n") <
                hexes_of("mountain", "highlands", "[map_type highlands]\npass_detour = 30\n"));
}

static void a_new_terrain_appears_in_its_climate(void **state)
{
    (void)state;
#define JUNGLE "[terrain jungle]\nletter = j\nglyph = %%%\nfood = 1\n"
    assert_int_equal(hexes_of("jungle", "continent", JUNGLE), 0);
    assert_in_range(hexes_of("jungle", "continent",
                             JUNGLE "relief = lowland\nwarmth = 60-100\nwetness = 60-90\n"),
                    20, 200);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seed_always_gives_its_own_map),
        cmocka_unit_test(resources_lie_on_their_terrains_with_their_deposits),
        cmocka_unit_test(each_type_has_its_shape),
        cmocka_unit_test(no_range_walls_land_off),
        cmocka_unit_test(a_shorter_detour_opens_more_passes),
        cmocka_unit_test(a_new_terrain_appears_in_its_climate),
    };
    return cmocka_run_group_tests(tests, load_rules, release_rules);
}
