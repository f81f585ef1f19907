/* How autobuild builds, mends and replaces the gear chain. */
#include "support/autobuild_scenario.h"

static int32_t equipped_since(const Fixture *fixture, Gear gear, int32_t turn)
{
    int32_t count = 0;
    EACH (const Event, event, fixture->events)
        count +=
            event->kind == EVENT_SOLDIER_EQUIPPED && event->subject == gear && event->turn >= turn;
    return count;
}

static Line concern(const Fixture *fixture)
{
    return autobuild_priority_line(fixture->world, mind_of(fixture, "red"),
                                   civ_named(fixture, "red"));
}

static void it_builds_for_what_each_army_mode_uses(void **state)
{
    (void)state;
    static const struct {
        const char *mode, *land;
        bool smithy, tannery;
        int32_t iron, leather; /* soldiers in ten turns */
    } CASES[] = {
        {"iron_then_leather", IRON HIDES, true, false, 10, 0},
        {"iron_then_leather", HIDES, false, true, 0, 10},
        {"iron_only", IRON HIDES, true, false, 10, 0},
        {"iron_only", HIDES, false, false, 0, 0},
        {"leather_only", IRON HIDES, false, true, 0, 10},
        {"iron_and_leather", IRON HIDES, true, true, 10, 10},
    };
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        Fixture *fixture =
            fixture_new(CHAIN_RULES VALLEY "buildings = barracks\n" RED "army = %s\n" WORKER "%s",
                        CASES[i].mode, CASES[i].land);
        play_turns(fixture, 30);
        assert_int_equal(has_built(fixture, "smithy"), CASES[i].smithy);
        assert_int_equal(has_built(fixture, "tannery"), CASES[i].tannery);
        assert_int_equal(equipped_since(fixture, GEAR_IRON, 21), CASES[i].iron);
        assert_int_equal(equipped_since(fixture, GEAR_LEATHER, 21), CASES[i].leather);
        fixture_free(fixture);
    }
}

static void with_no_iron_it_makes_leather_for_both_timers(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(
        CHAIN_RULES VALLEY
        "buildings = barracks\n" RED "army = iron_and_leather\n" WORKER HIDES
        "[hex 1,2]\nresource = hides\n[building vats]\ncost = 30\neffects = leather_work +1\n");
    play_turns(fixture, 35);
    assert_int_equal(equipped_since(fixture, GEAR_LEATHER, 26), 20);
    fixture_free(fixture);
}

static void a_barracks_comes_before_all_else(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(CHAIN_RULES VALLEY RED "army = leather_only\n" WORKER HIDES);
    assert_contains(concern(fixture).text, "no city can equip");
    play_turns(fixture, 10);
    assert_int_equal(nth_event(fixture, EVENT_BUILDING_BUILT, 0)->subject,
                     rule_named(fixture, KIND_BUILDING, "barracks"));
    fixture_free(fixture);
}

#define THIN_MINE                                                                                  \
    "buildings = barracks, smithy\n" RED "army = iron_then_leather\n" WORKER                       \
    "[hex 2,1]\nresource = iron\ndeposit = 25\nimprovement = mine\n"

static void leather_is_ready_before_the_iron_runs_out(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(CHAIN_RULES VALLEY THIN_MINE HIDES);
    play_turns(fixture, 45);
    assert_int_equal(count_events(fixture, EVENT_DEPOSIT_EXHAUSTED), 1);
    assert_true(equipped_since(fixture, GEAR_LEATHER, 1) > 0);
    assert_int_equal(count_events(fixture, EVENT_SOLDIER_EQUIPPED), 44);
    fixture_free(fixture);
}

static void a_second_deposit_is_mined_before_the_first_runs_out(void **state)
{
    (void)state;
    Fixture *fixture =
        fixture_new(CHAIN_RULES VALLEY THIN_MINE "[hex 2,4]\nresource = iron\ndeposit = 500\n");
    play_turns(fixture, 45);
    assert_int_equal(equipped_since(fixture, GEAR_IRON, 1), 44);
    fixture_free(fixture);
}

static void when_its_iron_runs_out_each_mode_does_as_its_table_says(void **state)
{
    (void)state;
    static const struct {
        const char *mode;
        int32_t leather; /* soldiers in the last ten turns */
    } CASES[] = {{"iron_then_leather", 10},
                 {"iron_only", 0},
                 {"leather_only", 10},
                 {"iron_and_leather", 20}};
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        Fixture *fixture = fixture_new(
            CHAIN_RULES VALLEY
            "buildings = barracks, smithy\n" RED "army = %s\n" WORKER HIDES
            "[hex 2,1]\nresource = iron\ndeposit = 15\nimprovement = mine\n"
            "[hex 1,2]\nresource = hides\n[building vats]\ncost = 30\neffects = leather_work +1\n",
            CASES[i].mode);
        play_turns(fixture, 50);
        assert_int_equal(count_events(fixture, EVENT_DEPOSIT_EXHAUSTED), 1);
        assert_int_equal(equipped_since(fixture, GEAR_IRON, 41), 0);
        assert_int_equal(equipped_since(fixture, GEAR_LEATHER, 41), CASES[i].leather);
        fixture_free(fixture);
    }
}

typedef struct {
    int32_t turn;    /* of its launch */
    int32_t leather; /* soldiers */
} FirstWave;

/* Blue's raider stands on red's only mine, and burns it or not before it is disbanded. Red's one
 * post keeps no soldier from the wave. */
static FirstWave raid_on_the_mine(bool burns, const char *army)
{
    Fixture *fixture = fixture_new(
        CHAIN_RULES VALLEY "buildings = barracks, smithy\n"
                           "[civ blue]\ncontrol = human\n[city alder]\nciv = blue\nat = 13,2\n" RED
                           "army = %s\nleather_gear = 20\n" WORKER
                           "[hex 2,0]\nresource = iron\ndeposit = 500\nimprovement = mine\n"
                           "[group raider]\nciv = blue\nunit = warrior\nat = 2,0\n"
                           "[post quay]\nciv = red\nat = 0,0\ntype = naval\n"
                           "[attack wave]\nciv = red\nsoldiers = 12\ntarget = 4,4\n",
        army);
    if (burns) {
        order(fixture, (Command){COMMAND_PILLAGE, .piece = piece_id(fixture, "raider")});
        assert_contains(concern(fixture).text, "pillaged");
    }
    order(fixture, (Command){COMMAND_DISBAND, .piece = piece_id(fixture, "raider")});
    for (int32_t turn = 0; turn < 45 && count_events(fixture, EVENT_ATTACK_LAUNCHED) == 0; turn++)
        play_turns(fixture, 1);

    FirstWave wave = {nth_event(fixture, EVENT_ATTACK_LAUNCHED, 0)->turn, 0};
    EACH (const Piece, piece, fixture->world->pieces)
        if (piece->tag.serial && piece->wave &&
            unit_of(fixture->world, piece)->gear == GEAR_LEATHER)
            wave.leather += piece->soldiers;
    const Event *first_job = nth_event(fixture, EVENT_WORK_DONE, 0);
    assert_int_equal(first_job->amount == JOB_REPAIR && first_job->at == at(fixture, 2, 0), burns);
    assert_false(tile_at(fixture->world, at(fixture, 2, 0))->pillaged);
    fixture_free(fixture);
    return wave;
}

static void burning_its_only_mine_delays_an_iron_wave_and_it_repairs_the_mine(void **state)
{
    (void)state;
    assert_true(raid_on_the_mine(true, "iron_only").turn >
                raid_on_the_mine(false, "iron_only").turn);
}

static void
burning_its_only_mine_puts_part_of_a_wave_in_leather_and_it_repairs_the_mine(void **state)
{
    (void)state;
    FirstWave spared = raid_on_the_mine(false, "iron_then_leather");
    FirstWave burnt = raid_on_the_mine(true, "iron_then_leather");
    assert_int_equal(spared.leather, 0);
    assert_true(burnt.leather > 0);
    assert_int_equal(burnt.turn, spared.turn);
}

static void a_mode_of_one_gear_builds_nothing_for_the_other_however_rich(void **state)
{
    (void)state;
    for (int32_t iron = 0; iron <= 1; iron++) {
        Fixture *fixture = fixture_new(
            CHAIN_RULES VALLEY
            "buildings = barracks\n" RED
            "army = %s\ngold = 5000\ntechs = iron_working, horseback_riding\n" WORKER IRON HIDES,
            iron ? "iron_only" : "leather_only");
        play_turns(fixture, 30);
        assert_int_equal(has_built(fixture, "smithy"), iron);
        assert_int_equal(has_built(fixture, "tannery"), !iron);
        assert_int_equal(tile_at(fixture->world, at(fixture, 2, 1))->improvement != NONE, iron);
        assert_int_equal(tile_at(fixture->world, at(fixture, 2, 3))->improvement != NONE, !iron);
        fixture_free(fixture);
    }
}

static void an_iron_first_warlord_turns_to_leather_only_as_its_iron_ends(void **state)
{
    (void)state;
    for (int32_t lasts = 0; lasts <= 1; lasts++) {
        Fixture *fixture = fixture_new(
            CHAIN_RULES VALLEY "buildings = barracks, smithy\n"
                               "[civ red]\ncontrol = auto\nwarlord = stern\narmy = "
                               "iron_then_leather\niron_equip_rate = 20s\n"
                               "[warlord stern]\niron_first = yes\n" WORKER HIDES
                               "[hex 2,1]\nresource = iron\ndeposit = %d\nimprovement = mine\n",
            lasts ? 500 : 25);
        play_turns(fixture, 30);
        assert_true(equipped_since(fixture, GEAR_IRON, 1) > 0);
        assert_int_equal(equipped_since(fixture, GEAR_LEATHER, 1) > 0, !lasts);
        fixture_free(fixture);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_builds_for_what_each_army_mode_uses),
        cmocka_unit_test(with_no_iron_it_makes_leather_for_both_timers),
        cmocka_unit_test(a_barracks_comes_before_all_else),
        cmocka_unit_test(leather_is_ready_before_the_iron_runs_out),
        cmocka_unit_test(a_second_deposit_is_mined_before_the_first_runs_out),
        cmocka_unit_test(when_its_iron_runs_out_each_mode_does_as_its_table_says),
        cmocka_unit_test(burning_its_only_mine_delays_an_iron_wave_and_it_repairs_the_mine),
        cmocka_unit_test(
            burning_its_only_mine_puts_part_of_a_wave_in_leather_and_it_repairs_the_mine),
        cmocka_unit_test(a_mode_of_one_gear_builds_nothing_for_the_other_however_rich),
        cmocka_unit_test(an_iron_first_warlord_turns_to_leather_only_as_its_iron_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
