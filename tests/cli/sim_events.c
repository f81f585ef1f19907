/* The lines of `sim --events`. Scripts depend on these names. */
#include "support/full_scenario.h"
#include "support/shell_command.h"
#include "text/event_json.h"

static void events_have_the_fixed_fields(void **state)
{
    (void)state;
    const char *const fixed[][2] = {{"attack_launched", "civ attack clock_ms groups soldiers "},
                                    {"soldier_equipped", "civ clock_ms unit gear "},
                                    {"goal_chosen", "group goal at utilities "},
                                    {"moved", "group from to "},
                                    {"combat", "attacker defender "},
                                    {"captured", "group by "},
                                    {"pillaged", "group at "},
                                    {"camp_spawned", "at "},
                                    {"camp_cleared", "at "},
                                    {"barbarian_spawned", "group unit type at camp "},
                                    {"city_sacked", "city by "},
                                    {"city_taken", "city by "}};
    for (int32_t i = 0; i < COUNT_OF(fixed); i++) {
        int32_t kind = names_find(EVENT_NAMES, fixed[i][0]);
        assert_int_not_equal(kind, NONE);
        Line keys = {""};
        for (int32_t key = 0; event_key((EventKind)kind, key); key++)
            keys = line_of("%s%s ", keys.text, event_key((EventKind)kind, key));
        assert_contains(keys.text, fixed[i][1]);
    }
}

static void events_name_things_as_the_scenario_does(void **state)
{
    (void)state;
    scratch_put("ford.ini", EXAMPLE_SCENARIO);
    scratch_put("steady.ini", "[barbarians]\nspawn_progress = 50\nroster = warrior\n");
    const char *events =
        output_of("hexreach sim --mod steady.ini --scenario ford.ini --turns 2 --events -");
    assert_contains(events, "{\"turn\":2,\"event\":\"soldier_equipped\",\"civ\":\"red\","
                            "\"clock_ms\":60000,\"unit\":");
    assert_contains(events, "\"event\":\"barbarian_spawned\",\"group\":\"barbarians.");
    assert_contains(events, "\"unit\":\"warrior\",\"type\":\"melee\",\"at\":[4,0],\"camp\":[4,0],"
                            "\"tribe\":null}");

    scratch_put("now.ini", "[attack now]\nciv = red\nsoldiers = 9\n");
    assert_contains(
        output_of("hexreach sim --mod now.ini --scenario ford.ini --turns 1 --events -"),
        "{\"turn\":1,\"event\":\"attack_launched\",\"civ\":\"red\",\"attack\":\"now\","
        "\"clock_ms\":0,\"groups\":[\"gatekeepers\"],\"soldiers\":9,");
}

static void a_launch_lists_its_groups_in_the_order_chosen(void **state)
{
    (void)state;
    scratch_put("ford.ini", EXAMPLE_SCENARIO);
    scratch_put("now.ini", "[group bows]\nciv = red\nunit = archer\nat = 7,0\n"
                           "[attack now]\nciv = red\nsoldiers = all\n");
    assert_contains(
        output_of("hexreach sim --mod now.ini --scenario ford.ini --turns 1 --events -"),
        "\"groups\":[\"gatekeepers\",\"bows\"]");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(events_have_the_fixed_fields),
        SCRATCH_TEST(events_name_things_as_the_scenario_does),
        SCRATCH_TEST(a_launch_lists_its_groups_in_the_order_chosen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
