/* What a group risks on each hex, and how that guides it. */
#include "ai/strategy/expected_damage.h"
#include "game/combat/damage.h"
#include "support/field_scenario.h"

#define GUARD BLUE("guard", "swordsman", 9, "10,3")

typedef struct {
    Fixture *fixture;
    Turn turn;
    ThreatMap threats;
} Scene;

static void scene_open(Scene *scene, const char *ini)
{
    *scene = (Scene){fixture_new(BATTLEFIELD GUARD "%s", ini)};
    scene->turn = (Turn){.world = scene->fixture->world,
                         .rules = scene->fixture->rules,
                         .paths = paths_new(scene->fixture->world->tiles.count)};
    scene->threats.turn = &scene->turn;
    threat_map_add_group(&scene->threats, piece_named(scene->fixture, "guard"));
}

static void scene_close(Scene *scene)
{
    threat_map_free(&scene->threats);
    paths_free(scene->turn.paths);
    turn_free(&scene->turn);
    fixture_free(scene->fixture);
}

static int32_t cost(Scene *scene, const char *group, int32_t x, int32_t y)
{
    return threat_map_expected_loss(&scene->threats, piece_named(scene->fixture, group),
                                    at(scene->fixture, x, y), NONE);
}

static void only_a_hex_that_a_foe_can_strike_costs_anything(void **state)
{
    (void)state;
    Scene scene;
    scene_open(&scene, RED("bows", "archer", 9, "14,3"));
    assert_true(cost(&scene, "bows", 12, 3) > 0);
    assert_int_equal(cost(&scene, "bows", 13, 3), 0);
    assert_int_equal(threat_map_expected_loss(&scene.threats, piece_named(scene.fixture, "bows"),
                                              at(scene.fixture, 12, 3), at(scene.fixture, 10, 3)),
                     0);
    scene_close(&scene);
}

static void cover_lowers_the_cost_and_frailty_raises_it(void **state)
{
    (void)state;
    Scene scene;
    scene_open(&scene, RED("bows", "archer", 9, "14,3") RED(
                           "foot", "swordsman", 9, "14,4") "[hex 12,3]\nimprovement = citadel\n");
    assert_true(cost(&scene, "bows", 12, 3) < cost(&scene, "bows", 12, 4));
    assert_true(cost(&scene, "foot", 12, 4) < cost(&scene, "bows", 12, 4));
    scene_close(&scene);
}

static void a_foe_with_a_victim_already_is_less_to_fear(void **state)
{
    (void)state;
    Scene scene;
    scene_open(&scene, RED("bait", "archer", 9, "12,3") RED("bows", "archer", 9, "14,4"));
    int32_t alone = cost(&scene, "bows", 12, 4);
    threat_map_commit_group(&scene.threats, piece_named(scene.fixture, "bait"));
    assert_true(2 * cost(&scene, "bows", 12, 4) < alone);
    scene_close(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_hex_that_a_foe_can_strike_costs_anything),
        cmocka_unit_test(cover_lowers_the_cost_and_frailty_raises_it),
        cmocka_unit_test(a_foe_with_a_victim_already_is_less_to_fear),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
