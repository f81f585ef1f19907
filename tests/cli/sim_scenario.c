/* `sim` on a drawn map. */
#include "support/full_scenario.h"
#include "support/shell_command.h"

static void barbarians_can_have_a_map_to_themselves(void **state)
{
    (void)state;
    scratch_put("s.ini", "[scenario]\nturns = 30\n[map]\nrow = . . . . .\n[camp c]\nat = 0,0\n"
                         "[group b]\nciv = barbarians\nunit = warrior\nat = 2,0\n");
    output_of("hexreach sim --scenario s.ini --turns 9 --verify --save s.save --record s.replay");
    assert_string_equal(hash_of("hexreach sim --load s.save").text,
                        hash_of("hexreach sim --scenario s.ini").text);
    assert_contains(output_of("hexreach sim --scenario s.ini --json"),
                    "\"turns\":30,\"winner\":null,\"victory\":null,\"player_won\":null");
    assert_contains(output_of("hexreach sim --scenario s.ini --games 2"), "no winner");
}

static void what_has_no_effect_on_a_drawn_map_leaves_its_hash_alone(void **state)
{
    (void)state;
    scratch_put("ford.ini", EXAMPLE_SCENARIO);
    const char *sim = "hexreach sim --scenario ford.ini --turns 9";
    Line idle = line_of("%s --size 20x20 --map islands --people durn --teams 1,1 2>warnings", sim);
    assert_string_equal(hash_of(idle.text).text, hash_of(sim).text);
    assert_string_equal(output_of("grep -c 'has no effect' warnings"), "4\n");
}

/* The ids of the attacks that red launches on a drawn map, with a host beside a bare city. */
static const char *attacks_of(const char *control, const char *written)
{
    scratch_put("host.ini",
                line_of("[tactics]\nplan_turn = 1\n[barbarians]\nmax_camps = 0\n"
                        "[map]\nrow = ................\nrow = ................\n"
                        "[civ blue]\ncontrol = idle\n[city alder]\nciv = blue\nat = 0,0\n"
                        "[civ red]\ncontrol = %s\ngold = 9000\nleather_gear = 200\n"
                        "leather_equip_rate = 6s\n"
                        "[city karth]\nciv = red\nat = 14,0\nbuildings = barracks\n%s",
                        control, written)
                    .text);
    return output_of("hexreach sim --scenario host.ini --events - | grep attack_launched | "
                     "sed 's/.*\"attack\":\"//; s/\".*//' | sort -u");
}

static void on_a_drawn_map_only_autobuild_with_no_script_plans_attacks(void **state)
{
    (void)state;
    assert_string_equal(attacks_of("auto", ""), "planned\n");
    assert_string_equal(attacks_of("auto", "[attack a]\nciv = red"), "a\n");
    assert_string_equal(attacks_of("script", ""), "");
}

static void a_drawn_attack_takes_nothing_from_a_shipped_one_of_its_name(void **state)
{
    (void)state;
    scratch_put("ford.ini", EXAMPLE_SCENARIO);
    const char *sim = "hexreach sim --turns 30 --events - --scenario";
    output_of("for id in blow siege; do { cat ford.ini; printf '\\n[attack %%s]\\nciv = red\\n' "
              "$id; } > $id.ini; done");
    output_of("%s blow.ini > a && %s siege.ini | sed 's/\"attack\":\"siege/\"attack\":\"blow/' > b",
              sim, sim);
    output_of("grep -q '\"attack\":\"blow\",\"clock_ms\":0,' a && cmp a b");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(barbarians_can_have_a_map_to_themselves),
        SCRATCH_TEST(what_has_no_effect_on_a_drawn_map_leaves_its_hash_alone),
        SCRATCH_TEST(on_a_drawn_map_only_autobuild_with_no_script_plans_attacks),
        SCRATCH_TEST(a_drawn_attack_takes_nothing_from_a_shipped_one_of_its_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
