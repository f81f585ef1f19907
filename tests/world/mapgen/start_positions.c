/* What every start of a generated map is promised. */
#include "support/generated_maps.h"
#include "support/map_audit.h"

static void starts_are_fair_supplied_and_in_reach(void **state)
{
    const Rules *rules = *state;
    for (int32_t seed = 0; seed < 60; seed++) {
        GameSetup setup = setup_default(rules, seed);
        setup_choose_size(&setup, rules, seed % rules->sizes.count);
        setup.map = seed % rules->map_types.count;
        MapAudit audit = audit_map(rules, &setup);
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
            GameSetup setup = setup_default(rules, seed);
            setup_choose_size(&setup, rules, seed % rules->sizes.count);
            setup.map = type;
            MapAudit audit = audit_map(rules, &setup);
            exposure += audit.exposure;
            room += audit.room;
            solitude += audit.solitude;
        }
        assert_in_range(exposure / MAPS, 68, 100);
        assert_in_range(room / MAPS, 68, 100);
        assert_true(solitude / MAPS <= rules->world.rival_distance + 1);
    }
}

static void iron_is_beyond_the_shot_of_the_capital_and_sometimes_beyond_its_borders(void **state)
{
    uint32_t distances = 0;
    for (int32_t seed = 0; seed < 20; seed++) {
        GameSetup setup = setup_default(*state, seed);
        distances |= 1U << audit_map(*state, &setup).supply[SUPPLY_IRON];
    }
    assert_int_equal(distances, 1 << 3 | 1 << 4);
}

static void every_start_has_a_second_herd_for_a_second_city(void **state)
{
    const Rules *rules = *state;
    for (int32_t seed = 0; seed < 20; seed++) {
        GameSetup setup = setup_default(rules, seed);
        setup.map = seed % rules->map_types.count;
        GeneratedMap map = generate(rules, &setup);
        Grid grid = grid_new(setup.width, setup.height);
        for (CivId civ = 0; civ < setup.civs; civ++) {
            int32_t herds = 0;
            EACH_WITHIN (hex, &grid, map.starts[civ], 6)
                herds += tile_supply(rules, map.tiles[hex]) == SUPPLY_HIDES;
            assert_true(herds >= 2);
        }
        grid_free(&grid);
        generated_map_free(&map);
    }
}

static void every_size_holds_two_civilizations_or_sixteen(void **state)
{
    static const Point EXTENTS[] = {{16, 12}, {17, 13}, {256, 12}, {16, 160}, {256, 160}};
    const Rules *rules = *state;
    for (int32_t i = 0; i < COUNT_OF(EXTENTS) * 2; i++)
        for (MapTypeId type = 0; type < rules->map_types.count; type++) {
            GameSetup setup = setup_default(rules, i);
            setup_choose_extent(&setup, rules, EXTENTS[i / 2].x, EXTENTS[i / 2].y);
            setup.civs = i % 2 ? MAX_CIVS : 2;
            setup.map = type;
            MapAudit audit = audit_map(rules, &setup);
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
        GameSetup setup = setup_of(rules, "islands", seed);
        setup_choose_size(&setup, rules, seed % rules->sizes.count);
        assert_true(audit_map(rules, &setup).alone);
    }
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
        const SectionKind *kind = KINDS[WILD[i]];
        text_add(mod, "[%s %s]\n", kind->name, rules_header(rules, WILD[i], 0)->id);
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
        GameSetup setup = setup_default(rules, seed);
        setup_choose_extent(&setup, rules, 20, 14);
        setup.map = 0;
        setup.civs = 2 + seed % 3;
        MapAudit audit = audit_map(rules, &setup);
        if (audit.generated && !(audit.valid && (audit.by_land || audit.by_sea)))
            fail_now("a bad start with\n%s", mod.bytes);
        generated += audit.generated;
        rules_release(rules);
        text_free(&mod);
    }
    assert_true(generated > MODS * 3 / 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(starts_are_fair_supplied_and_in_reach),
        cmocka_unit_test(no_start_is_hemmed_in_or_left_alone),
        cmocka_unit_test(iron_is_beyond_the_shot_of_the_capital_and_sometimes_beyond_its_borders),
        cmocka_unit_test(every_start_has_a_second_herd_for_a_second_city),
        cmocka_unit_test(every_size_holds_two_civilizations_or_sixteen),
        cmocka_unit_test(on_islands_each_start_has_its_own),
        cmocka_unit_test(any_rules_give_a_playable_map_or_none),
    };
    return cmocka_run_group_tests(tests, load_rules, release_rules);
}
