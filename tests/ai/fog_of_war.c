/* A rival gives the same commands in worlds that differ only in what it has not seen.
 * To try more seeds: tests/ai/fog_of_war FIRST COUNT */
#include "support/twin_worlds.h"

enum { SAMPLE_EVERY = 13 /* turns */, TURNS_COMPARED = 2 };

static int32_t first_seed = 1, seeds = 12;

typedef struct {
    int32_t compared[HIDDEN_COUNT], given[HIDDEN_COUNT];
    int32_t leaks;
} Coverage;

static void compare_each_change(const Match *match, Random *random, Coverage *coverage)
{
    const World *world = match_world(match);
    for (HiddenChange change = 0; change < HIDDEN_COUNT; change++) {
        Match *twin = twin_of(match, world->active, change, random);
        TwinComparison result =
            compare_twins(match_copy(match), twin, world->active, TURNS_COMPARED);
        coverage->compared[change] += result.compared;
        coverage->given[change] += result.given;
        if (!*result.leak.text)
            continue;
        coverage->leaks++;
        print_error("seed %d, turn %d, seat %d, other %s: %s\n", (int)world->setup.seed,
                    world->turn, world->active + 1, HIDDEN_NAMES[change], result.leak.text);
    }
}

/* Each seat has another skill, and the seats and maps take turns. */
static void sample_game(const Rules *rules, int32_t seed, Coverage *coverage)
{
    GameSetup setup = setup_default(rules, (uint64_t)seed);
    setup.map = seed % rules->map_types.count;
    for (CivId civ = 0; civ < setup.civs; civ++)
        setup.skills[civ] = (civ + seed / rules->map_types.count) % rules->skills.count;
    Match *match = match_of(rules, &setup);
    const World *world = match_world(match);
    Random random = random_stream((uint64_t)seed, 0);
    while (match_step(match) == MATCH_RUNNING)
        if (world->turn % SAMPLE_EVERY == seed % SAMPLE_EVERY &&
            world->active == (world->turn + seed) % setup.civs)
            compare_each_change(match, &random, coverage);
    match_free(match);
}

static void nothing_hidden_sways_a_rival_of_any_skill_in_generated_games(void **state)
{
    (void)state;
    const Rules *rules = rules_with("");
    Coverage coverage = {0};
    for (int32_t seed = first_seed; seed < first_seed + seeds; seed++)
        sample_game(rules, seed, &coverage);
    rules_release(rules);
    for (HiddenChange change = 0; change < HIDDEN_COUNT; change++)
        print_message("%s: compared %d of %d commands\n", HIDDEN_NAMES[change],
                      coverage.compared[change], coverage.given[change]);
    assert_int_equal(coverage.leaks, 0);
    for (HiddenChange change = 0; change < HIDDEN_COUNT; change++)
        assert_true(coverage.compared[change] > coverage.given[change] / 10);
}

/* Red has six groups in the east. What is hidden comes first, and so shifts every id of red's. */
static Match *far_neighbours(const char *skill, const char *hidden, const char *script)
{
    Text ini = {0};
    text_add(&ini, NO_CAMPS "[tactics]\nplan_turn = 1\nplan_review = 1\n[map]\n");
    for (int32_t y = 0; y < 6; y++)
        text_add(&ini, "row = . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .\n");
    text_add(&ini, "[civ green]\ncontrol = idle\n[civ red]\nskill = %s\n%s%s", skill, script,
             hidden);
    text_add(&ini, "[city weir]\nciv = green\nat = 2,3\n[city forge]\nciv = red\nat = 27,3\n");
    for (int32_t i = 0; i < 6; i++)
        text_add(&ini, "[group red%d]\nciv = red\nunit = swordsman\nat = %d,%d\n", i, 25 + i / 3,
                 2 + i % 3);
    const Rules *rules = rules_with(ini.bytes);
    GameSetup setup = setup_default(rules, 1);
    Match *match = match_of(rules, &setup);
    rules_release(rules);
    text_free(&ini);
    return match;
}

enum { RED = 1 };

static TwinComparison with_and_without_a_host(const char *skill, const char *script, int32_t turns)
{
    Text host = {0};
    text_add(&host, "[city fen]\nciv = green\nat = 0,0\n");
    for (int32_t i = 0; i < 12; i++)
        text_add(&host, "[group green%d]\nciv = green\nunit = swordsman\nat = %d,%d\n", i,
                 1 + i / 6, i % 6);
    TwinComparison result = compare_twins(far_neighbours(skill, "", script),
                                          far_neighbours(skill, host.bytes, script), RED, turns);
    text_free(&host);
    return result;
}

static void assert_a_hidden_host_changes_nothing(const char *script)
{
    static const char *const SKILLS[] = {"novice", "regular", "veteran", "master"};
    for (int32_t i = 0; i < COUNT_OF(SKILLS); i++) {
        TwinComparison result = with_and_without_a_host(SKILLS[i], script, 6);
        assert_string_equal(result.leak.text, "");
        assert_true(result.given > 0);
        assert_int_equal(result.compared, result.given);
    }
}

static void an_army_in_a_land_never_seen_does_not_sway_its_plans(void **state)
{
    (void)state;
    assert_a_hidden_host_changes_nothing("control = auto\n");
}

static void a_scripted_wave_is_told_of_its_target_but_not_of_the_guards(void **state)
{
    (void)state;
    assert_a_hidden_host_changes_nothing("control = script\n[attack east_wind]\nciv = red\n"
                                         "target = nearest_city\nsoldiers = all\ngroups = mixed\n");
}

static void the_comparison_stops_when_the_army_comes_into_sight(void **state)
{
    (void)state;
    TwinComparison result = with_and_without_a_host(
        "master",
        "control = script\n[attack east_wind]\nciv = red\ntarget = 2,3\nsoldiers = all\n"
        "groups = mixed\n",
        25);
    assert_string_equal(result.leak.text, "");
    assert_in_range(result.compared, 1, result.given - 1);
}

/* Its own gold is no part of what the comparison takes it to know. */
static void a_rival_that_acts_on_anything_else_is_caught(void **state)
{
    (void)state;
    TwinComparison result = compare_twins(far_neighbours("master", "", "gold = 0\n"),
                                          far_neighbours("master", "", "gold = 5000\n"), RED, 4);
    assert_contains(result.leak.text, "but in its twin");
}

int main(int argc, char **argv)
{
    if (argc > 2) {
        first_seed = (int32_t)strtol(argv[1], NULL, 10);
        seeds = (int32_t)strtol(argv[2], NULL, 10);
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_hidden_sways_a_rival_of_any_skill_in_generated_games),
        cmocka_unit_test(an_army_in_a_land_never_seen_does_not_sway_its_plans),
        cmocka_unit_test(a_scripted_wave_is_told_of_its_target_but_not_of_the_guards),
        cmocka_unit_test(the_comparison_stops_when_the_army_comes_into_sight),
        cmocka_unit_test(a_rival_that_acts_on_anything_else_is_caught),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
