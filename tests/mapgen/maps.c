/* Generated maps: their starts, their geography, and rules that a mod has changed. */
#include "mapgen/audit.h"
#include "support/fixture.h"
#include "world/world.h"

#include <string.h>

static Setup setup_of(const Rules *rules, const char *type, uint64_t seed)
{
    Setup setup = setup_default(rules, seed);
    setup.map = rules_find(rules, KIND_MAP_TYPE, type);
    return setup;
}

static Landscape generate(const Rules *rules, const Setup *setup)
{
    Landscape map;
    Line why;
    if (!landscape_generate(&map, rules, setup, &why))
        fail_now("%s", why.text);
    return map;
}

/* The changes may add or empty a terrain, so it is looked up in the same rules. */
static int32_t hexes_of(const char *terrain, const char *type, const char *changes)
{
    const Rules *rules = rules_with(changes);
    Setup setup = setup_of(rules, type, 1);
    Audit audit = audit_map(rules, &setup);
    assert_true(audit.valid);
    int32_t hexes = audit.terrains[rules_find(rules, KIND_TERRAIN, terrain)];
    rules_release(rules);
    return hexes;
}

static void starts_are_fair_supplied_and_in_reach(void **state)
{
    const Rules *rules = *state;
    for (int32_t seed = 0; seed < 60; seed++) {
        Setup setup = setup_default(rules, seed);
        setup_choose_size(&setup, rules, seed % rules->sizes.count);
        setup.map = seed % rules->map_types.count;
        Audit audit = audit_map(rules, &setup);
        assert_true(audit.valid);
        assert_true(rules->map_types.items[setup.map].overseas ? audit.by_sea : audit.by_land);
        assert_in_range(audit.fairness, 85, 100);
        assert_in_range(audit.supply[SUPPLY_HIDES], 1, 2);
        assert_in_range(audit.supply[SUPPLY_IRON], 2, 4);
        assert_true(audit.distance >= rules->world.start_distance);
        assert_true(audit.cities >= 3);
        assert_true(audit.ruins >= setup.civs);
    }
}

/* Starts placed by even shares of land alone average 55% and up to 23 hexes. */
static void no_start_is_hemmed_in_or_left_alone(void **state)
{
    enum { MAPS = 12 };
    const Rules *rules = *state;
    for (MapTypeId type = 0; type < rules->map_types.count; type++) {
        int32_t exposure = 0, room = 0, solitude = 0;
        for (int32_t seed = 0; seed < MAPS; seed++) {
            Setup setup = setup_default(rules, seed);
            setup_choose_size(&setup, rules, seed % rules->sizes.count);
            setup.map = type;
            Audit audit = audit_map(rules, &setup);
            exposure += audit.exposure;
            room += audit.room;
            solitude += audit.solitude;
        }
        assert_in_range(exposure / MAPS, 68, 100);
        assert_in_range(room / MAPS, 68, 100);
        assert_true(solitude / MAPS <= rules->world.rival_distance + 1);
    }
}

static void iron_is_sometimes_at_the_capital_and_sometimes_beyond(void **state)
{
    uint32_t distances = 0;
    for (int32_t seed = 0; seed < 20; seed++) {
        Setup setup = setup_default(*state, seed);
        distances |= 1U << audit_map(*state, &setup).supply[SUPPLY_IRON];
    }
    assert_int_equal(distances, 1 << 2 | 1 << 3 | 1 << 4);
}

static void every_start_has_a_second_herd_for_a_second_city(void **state)
{
    const Rules *rules = *state;
    for (int32_t seed = 0; seed < 20; seed++) {
        Setup setup = setup_default(rules, seed);
        setup.map = seed % rules->map_types.count;
        Landscape map = generate(rules, &setup);
        Grid grid = grid_new(setup.width, setup.height);
        for (CivId civ = 0; civ < setup.civs; civ++) {
            int32_t herds = 0;
            EACH_WITHIN (hex, &grid, map.starts[civ], 6)
                herds += tile_supply(rules, map.tiles[hex]) == SUPPLY_HIDES;
            assert_true(herds >= 2);
        }
        grid_free(&grid);
        landscape_free(&map);
    }
}

static void a_seed_always_gives_its_own_map(void **state)
{
    Setup setup = setup_default(*state, 7), next = setup_default(*state, 8);
    Landscape maps[] = {generate(*state, &setup), generate(*state, &setup),
                        generate(*state, &next)};
    size_t size = sizeof(Tile) * setup.width * setup.height;
    assert_memory_equal(maps[0].tiles, maps[1].tiles, size);
    assert_memory_equal(maps[0].starts, maps[1].starts, sizeof maps[0].starts);
    assert_memory_not_equal(maps[0].tiles, maps[2].tiles, size);
    for (int32_t i = 0; i < COUNT_OF(maps); i++)
        landscape_free(&maps[i]);
}

static void resources_lie_on_their_terrains_with_their_deposits(void **state)
{
    const Rules *rules = *state;
    Setup setup = setup_default(rules, 3);
    Landscape map = generate(rules, &setup);
    for (Hex hex = 0; hex < setup.width * setup.height; hex++) {
        Range deposit = {0, 0};
        if (map.tiles[hex].resource != NONE) {
            const ResourceRule *resource = &rules->resources.items[map.tiles[hex].resource];
            assert_true(id_list_has(&resource->terrains, map.tiles[hex].terrain));
            deposit = resource->deposit;
        }
        assert_in_range(map.deposits[hex], 100 * deposit.low, 100 * deposit.high);
    }
    landscape_free(&map);
}

static void every_size_holds_two_civilizations_or_sixteen(void **state)
{
    static const Point EXTENTS[] = {{16, 12}, {17, 13}, {256, 12}, {16, 160}, {256, 160}};
    const Rules *rules = *state;
    for (int32_t i = 0; i < COUNT_OF(EXTENTS) * 2; i++)
        for (MapTypeId type = 0; type < rules->map_types.count; type++) {
            Setup setup = setup_default(rules, i);
            setup_choose_extent(&setup, rules, EXTENTS[i / 2].x, EXTENTS[i / 2].y);
            setup.civs = i % 2 ? MAX_CIVS : 2;
            setup.map = type;
            Audit audit = audit_map(rules, &setup);
            assert_true(audit.valid && (audit.by_land || audit.by_sea));
            bool packed = setup.width * setup.height < 24 * setup.civs;
            assert_in_range(audit.fairness, packed ? 60 : 85, 100);
            assert_in_range(audit.supply[SUPPLY_HIDES], 1, 2);
            assert_in_range(audit.supply[SUPPLY_IRON], 1, 4);
        }
}

static void on_islands_each_start_has_its_own(void **state)
{
    const Rules *rules = *state;
    for (int32_t seed = 0; seed < 18; seed++) {
        Setup setup = setup_of(rules, "islands", seed);
        setup_choose_size(&setup, rules, seed % rules->sizes.count);
        assert_true(audit_map(rules, &setup).alone);
    }
}

/* Percent of water in the middle ninth of a map, or else along its edges. */
static int32_t water_share(const Rules *rules, const char *type, bool middle)
{
    Setup setup = setup_of(rules, type, 1);
    Landscape map = generate(rules, &setup);
    int32_t hexes = 0, water = 0;
    for (int32_t y = 0; y < setup.height; y++)
        for (int32_t x = 0; x < setup.width; x++)
            if (middle ? x * 3 / setup.width == 1 && y * 3 / setup.height == 1
                       : x % (setup.width - 1) == 0 || y % (setup.height - 1) == 0) {
                hexes++;
                water += rules->terrains.items[map.tiles[y * setup.width + x].terrain].water;
            }
    landscape_free(&map);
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
        Setup setup = setup_of(rules, "highlands", seed);
        Landscape map = generate(rules, &setup);
        Geography *geography = geography_new(rules, setup.width, setup.height, map.tiles);
        assert_int_equal(geography->region_sizes.count, 1);
        assert_true(geography->region_sizes.items[0] < geography->grid.count * 2 / 3);
        geography_release(geography);
        landscape_free(&map);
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

/* A seeded mod that may strip any terrain of its relief, or give it the wrong ground, and takes
 * the generator's numbers to the ends of their ranges. */
static void write_wild_mod(Text *mod, const Rules *rules, Random *random)
{
    static const char *const CHANGES[] = {"relief = none", "relief = none",    "water = yes",
                                          "water = no",    "impassable = yes", "relief = peak",
                                          "food = 100"};
    EACH (const TerrainRule, terrain, rules->terrains)
        if (random_chance(random, 40))
            text_add(mod, "[terrain %s]\n%s\n", terrain->about.id,
                     CHANGES[random_below(random, COUNT_OF(CHANGES))]);
    static const KindId WILD[] = {KIND_WORLD, KIND_MAP_TYPE, KIND_RESOURCE};
    for (int32_t i = 0; i < COUNT_OF(WILD); i++) {
        const Kind *kind = KINDS[WILD[i]];
        text_add(mod, "[%s %s]\n", kind->name, rules_about(rules, WILD[i], 0)->id);
        for (const Field *field = kind->fields; field < kind->fields + kind->field_count; field++)
            if ((field->type == &NUMBER_VALUE || field->type == &PERCENT_VALUE ||
                 field->type == &RANGE_VALUE) &&
                random_chance(random, 40))
                text_add(mod, "%s = %d\n", field->key,
                         random_chance(random, 50) ? field->low : field->high);
            else if (field->type == &FLAG_VALUE && random_chance(random, 30))
                text_add(mod, "%s = yes\n", field->key);
    }
}

static void any_rules_give_a_playable_map_or_none(void **state)
{
    enum { MODS = 60 };
    int32_t generated = 0;
    for (int32_t seed = 0; seed < MODS; seed++) {
        Random random = random_stream(seed, 0);
        Text mod = {0};
        write_wild_mod(&mod, *state, &random);
        const Rules *rules = rules_with(mod.bytes);
        Setup setup = setup_default(rules, seed);
        setup_choose_extent(&setup, rules, 20, 14);
        setup.map = 0;
        setup.civs = 2 + seed % 3;
        Audit audit = audit_map(rules, &setup);
        if (audit.generated && !(audit.valid && (audit.by_land || audit.by_sea)))
            fail_now("a bad start with\n%s", mod.bytes);
        generated += audit.generated;
        rules_release(rules);
        text_free(&mod);
    }
    assert_true(generated > MODS * 3 / 4);
}

static int load_rules(void **state)
{
    const Rules *rules = rules_with("");
    memcpy(state, &rules, sizeof rules);
    return 0;
}

static int release_rules(void **state)
{
    rules_release(*state);
    return 0;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(starts_are_fair_supplied_and_in_reach),
        cmocka_unit_test(no_start_is_hemmed_in_or_left_alone),
        cmocka_unit_test(iron_is_sometimes_at_the_capital_and_sometimes_beyond),
        cmocka_unit_test(every_start_has_a_second_herd_for_a_second_city),
        cmocka_unit_test(a_seed_always_gives_its_own_map),
        cmocka_unit_test(resources_lie_on_their_terrains_with_their_deposits),
        cmocka_unit_test(every_size_holds_two_civilizations_or_sixteen),
        cmocka_unit_test(on_islands_each_start_has_its_own),
        cmocka_unit_test(each_type_has_its_shape),
        cmocka_unit_test(no_range_walls_land_off),
        cmocka_unit_test(a_shorter_detour_opens_more_passes),
        cmocka_unit_test(a_new_terrain_appears_in_its_climate),
        cmocka_unit_test(any_rules_give_a_playable_map_or_none),
    };
    return cmocka_run_group_tests(tests, load_rules, release_rules);
}
