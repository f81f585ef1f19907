/* Searches agree with the moves that the rules then allow. */
#include "support/field_scenario.h"

static Fixture *generated(uint64_t seed, int32_t turns)
{
    const Rules *rules = rules_with("");
    GameSetup setup = setup_default(rules, seed);
    Fixture *fixture = fixture_of(rules, &setup);
    rules_release(rules);
    match_play_until(fixture->match, turns);
    match_set_human_controllers(fixture->match, CONTROLLER_PERSON);
    await_orders(fixture);
    return fixture;
}

/* Fog may hide rough ground on the way, or an enemy beside it. */
static bool holds_no_surprise(const World *world, const IdList *way)
{
    EACH_ID (step, *way)
        EACH_WITHIN (hex, world->grid, step, 1)
            if (!civ_sees(world, 0, hex))
                return false;
    return true;
}

static void a_piece_gets_to_every_hex_in_its_reach_with_the_moves_foretold(void **state)
{
    (void)state;
    Fixture *fixture = generated(3, 30);
    const World *world = fixture->world;
    Paths *paths = paths_new(world->tiles.count);
    int32_t long_walks = 0;
    EACH_ID (id, civ_of(world, 0)->facts.pieces) {
        Mover mover = mover_of(world, piece_of(world, id));
        EACH_ID (hex, *paths_reach(paths, world, &mover, 1)) {
            if (hex == mover.from || !can_stop(world, &mover, hex) ||
                !holds_no_surprise(world, paths_trace(paths, hex)))
                continue;
            Match *copy = match_copy(fixture->match);
            assert_null(match_command(
                copy, &(Command){COMMAND_MOVE, 0, id, .path = paths_trace(paths, hex)}));
            assert_int_equal(piece_of(match_world(copy), id)->hex, hex);
            assert_int_equal(piece_of(match_world(copy), id)->moves, paths_moves_left(paths, hex));
            match_free(copy);
            long_walks += distance(world, hex, mover.from) > 1;
        }
    }
    assert_true(long_walks > 10);
    paths_free(paths);
    fixture_free(fixture);
}

static void an_exact_search_matches_the_flood_and_a_quick_one_is_close(void **state)
{
    (void)state;
    Fixture *fixture = generated(4, 40);
    const World *world = fixture->world;
    Paths *flood = paths_new(world->tiles.count), *search = paths_new(world->tiles.count);
    Mover mover = mover_of(world, piece_of(world, civ_of(world, 0)->facts.pieces.items[0]));
    mover.through_fog = mover.ignores_pieces = true;
    int32_t best = 0, quick = 0;
    EACH_ID (hex, *paths_reach(flood, world, &mover, 12)) {
        mover.exact = true;
        assert_int_equal(paths_find(search, world, &mover, hex, 0, NONE), hex);
        assert_int_equal(paths_turns(search, hex), paths_turns(flood, hex));
        mover.exact = false;
        assert_int_equal(paths_find(search, world, &mover, hex, 0, NONE), hex);
        best += paths_turns(flood, hex);
        quick += paths_turns(search, hex);
    }
    assert_true(best > 100);
    assert_in_range(quick, best, best * 11 / 10);
    paths_free(flood);
    paths_free(search);
    fixture_free(fixture);
}

static void a_search_knows_nothing_that_is_under_fog(void **state)
{
    (void)state;
    Fixture *fixture =
        fixture_new(NO_CAMPS "[map]\nrow = . . . . . . . ^ . .\n[civ blue]\ncontrol = human\n" BLUE(
            "walker", "warrior", 9, "0,0"));
    Paths *paths = paths_new(fixture->world->tiles.count);
    Mover mover = mover_of(fixture->world, piece_named(fixture, "walker"));
    assert_int_equal(paths_find(paths, fixture->world, &mover, at(fixture, 9, 0), 0, NONE),
                     at(fixture, 9, 0));
    mover.through_fog = true;
    assert_int_equal(paths_find(paths, fixture->world, &mover, at(fixture, 9, 0), 0, NONE), NONE);
    paths_free(paths);
    fixture_free(fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_piece_gets_to_every_hex_in_its_reach_with_the_moves_foretold),
        cmocka_unit_test(an_exact_search_matches_the_flood_and_a_quick_one_is_close),
        cmocka_unit_test(a_search_knows_nothing_that_is_under_fog),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
