/* Whatever a context ignores is reported with its line and cause, and what can happen is not. */
#include "support/check_messages.h"

#define BARRACKS "buildings = barracks\n"

/* Lines 1 to 25. A strait at 5,0 parts the land; the mountain is at 7,0. */
#define COAST                                                                                      \
    NO_CAMPS "[map]\nrow = . . . . . ~ . ^\n[scenario]\nturns = 20\n"                              \
             "[civ blue]\ncontrol = human\n[civ red]\ncontrol = script\n"                          \
             "[city alder]\nciv = blue\nat = 0,0\n[city karth]\nciv = red\nat = 4,0\n"             \
             "[group raiders]\nciv = red\nunit = warrior\nat = 3,0\n"                              \
             "[group hand]\nciv = blue\nunit = worker\nat = 1,0\n"
#define RAID COAST "[attack a]\nciv = red\n"
#define MESSAGE COAST "[message m]\ntext = x\n"
#define GOAL COAST "[goal g]\n"
#define UNIT "[unit u]\ncost = 9\n"

typedef struct {
    const char *ini, *warning;
} Case;

static void assert_cases(const Case *cases, int32_t count)
{
    for (int32_t i = 0; i < count; i++)
        assert_check_says(cases[i].ini, cases[i].warning);
}

static void a_key_that_nothing_reads_is_a_warning(void **state)
{
    (void)state;
    static const Case CASES[] = {
        {COAST "[attack a]\nevery_rival = yes", ":27: warning: 'every_rival' does nothing in "
                                                "[attack a]: on a drawn map"},
        {COAST "[attack a]\nnearest_rival = yes", "'nearest_rival' does nothing"},
        {COAST "[start]\ngold = 77", "'gold' does nothing in [start]"},
        {COAST "[world]\nstart_ruins = 7", "only generated games read it"},
        {COAST "[warlord w]\nscience = 300", "no [civ] has this warlord"},
        {RAID "pause = 2 turns", "launches only once"},
        {RAID "soldiers = all\nper_extractor = 2", "sends whatever is idle"},
        {RAID "target = 0,0\nrange = 2", "its target is a named hex"},
        {ISLAND "[scenario]\npeacetime = 5 turns", "two human seats"},
        {"[civ c]\ncontrol = idle\narmy = iron_only", "an idle civilization"},
        {"[civ c]\ncontrol = script\narmy = iron_only\nleather_equip_rate = 9s", "'iron_only'"},
        {COAST "[group w]\nciv = red\nunit = worker\nat = 4,0\nfortified = yes", "never fights"},
        {COAST "[hex 2,0]\nresource = horses\ndeposit = 5", "only iron and hides run out"},
        {UNIT "role = worker\nstrength = 9", ":4: warning: 'strength' does nothing in [unit u]"},
        {UNIT "type = melee\nearned_by = battle", "needs 'role = great'"},
        {"[barbarians]\nmax_camps = 0\ncamp_chance = 9\n[map]\nrow = .", "no camp appears"},
        {COAST "[promotion p]\neffects = attack +9%\n[group w]\nciv = red\nunit = worker\nat = "
               "4,0\npromotions = p",
         "'promotions' does nothing"},
        {"[unit warrior]\ncitizens = 1", "no city builds it"},
        {"[improvement farm]\nextraction = 0.5", "supplies iron or hides"},
        {"[improvement citadel]\nturns = 9", "builds at once"},
    };
    assert_cases(CASES, COUNT_OF(CASES));
}

static void an_effect_that_never_acts_on_its_holder_is_a_warning(void **state)
{
    (void)state;
    static const Case CASES[] = {
        {"[unit warrior]\neffects = attack mounted +10%", "write 'against mounted'"},
        {"[unit warrior]\neffects = range +1", "whose 'range' is 1 or more"},
        {"[unit worker]\neffects = defence +10%", "a civilian never fights"},
        {"[promotion p]\ntypes = melee\neffects = moves siege +1", "themselves siege"},
        {"[unit archer]\neffects = flanking +10%", "gains nothing from flanking"},
        {"[relic r]\neffects = range melee +1", "whose 'range' is 1 or more"},
        {"[promotion p]\ntypes = melee\n[promotion q]\ntypes = siege\nrequires = p",
         "can take 'p'"},
    };
    assert_cases(CASES, COUNT_OF(CASES));
}

static void an_attack_that_never_launches_is_a_warning(void **state)
{
    (void)state;
    static const Case CASES[] = {
        {RAID "soldiers = 50", "can never have more than"},
        {ISLAND BARRACKS "[attack a]\nciv = red\nagainst = human", "red has no human enemy"},
        {ISLAND BARRACKS "[civ c]\ncontrol = idle\n[city c]\nciv = c\nat = 4,0\n"
                         "[attack a]\nciv = red\nwho_know = optics",
         "none can learn it"},
        {RAID "target = extractor", "can have its 'extractor'"},
        {"[attack a]\nevery_rival = yes\ndelay = 5000 turns", "waits past turn"},
        {"[group_type t]\n[unit u]\ntype = t\ngear = iron\n"
         "[attack a]\ngroups = 1 t\n[warlord w]\narmy = leather_only\nattacks = a",
         "w never equips the gear"},
    };
    assert_cases(CASES, COUNT_OF(CASES));
}

static void an_event_that_never_comes_is_a_warning(void **state)
{
    (void)state;
    static const Case CASES[] = {
        {MESSAGE "event = tech_learned\ncity = alder", ":29: warning: message 'm' is never shown: "
                                                       "'tech_learned' happens in no one place"},
        {MESSAGE "event = city_grew\nenemy = red", "never done to an 'enemy'"},
        {MESSAGE "event = piece_built\npiece = hand", "never about a [group]"},
        {MESSAGE "event = promoted\npiece = hand", "never about a worker"},
        {MESSAGE "event = moved\npiece = raiders\nby = blue", "raiders belongs to red"},
        {MESSAGE "event = building_built\nby = red", "whose control is 'script'"},
        {MESSAGE "event = city_sacked\nby = blue", "never caused by blue"},
        {MESSAGE "event = combat\nby = red\nenemy = red", "red is no enemy of red"},
        {MESSAGE "event = pillaged\ncity = alder", "give a 'radius'"},
        {MESSAGE "event = attack_launched\nby = red", "no such attack"},
        {MESSAGE "event = camp_spawned", "no such new camp"},
        {GOAL "task = count\nevent = ruin_explored\ncount = 2\n[hex 2,0]\nruin = yes",
         "only 1 time"},
    };
    assert_cases(CASES, COUNT_OF(CASES));
}

static void a_story_that_runs_out_of_time_is_a_warning(void **state)
{
    (void)state;
    static const Case CASES[] = {
        {GOAL "task = survive\nturn = 6\n[goal h]\ntask = find\nat = 2,0\nafter = g\nturn = 4",
         ":33: warning: goal 'h' expires in turn 4, but goal 'g' cannot open it before turn 6"},
        {GOAL "task = hold\nat = 2,0\nturns = 8\nturn = 7", "has only turns 1 to 7"},
        {MESSAGE "turn = 15\n[message n]\ntext = x\nafter = m\ndelay = 6", "waits for turn 21"},
        {MESSAGE "turn = 9\n[goal g]\ntask = survive\nturn = 8", "over by turn 8"},
    };
    assert_cases(CASES, COUNT_OF(CASES));
}

static void a_hopeless_task_or_hex_is_a_warning(void **state)
{
    (void)state;
    static const Case CASES[] = {
        {GOAL "task = rescue\npiece = raiders", "only workers and settlers change sides"},
        {GOAL "task = keep\ncity = karth", "fails at once"},
        {GOAL "task = clear_camps\ncount = 1", "the map has 0"},
        {GOAL "task = reach\nciv = red\npiece = raiders\nat = 6,0", "raiders has no way"},
        {GOAL "task = muster\nciv = red\ncount = 90", "can never have more than"},
        {GOAL "task = exhaust\nat = 2,0\n[hex 2,0]\nresource = wheat", "no deposit that runs out"},
        {COAST "[hex 5,0]\nimprovement = farm", ":27: warning: the farm at 5,0 is on"},
        {COAST "[hex 7,0]\nresource = iron", "no one can work it"},
        {COAST "[hex 0,0]\nresource = iron", "city 'alder' buries it"},
        {"[unit u]\nrole = scout\ntype = siege\ngear = leather", "barracks equip no scouts"},
    };
    assert_cases(CASES, COUNT_OF(CASES));
}

static void what_can_happen_is_no_warning(void **state)
{
    (void)state;
    static const char *const SOUND[] = {
        "[unit ghoul]\ntype = melee\n[barbarians]\nroster = ghoul",
        "[unit raft]\ntype = naval\ntier = 0",
        "[unit brute]\ntype = melee\ngear = leather\nstrength = 1\ntier = 50",
        "[building barracks]\neffects = gold +1\n[relic r]\neffects = equip",
        "[start]\niron_gear = 5\n[improvement mine]\nresources = gold\nextraction = 0",
        RAID "trigger = final\nup_to = 500",
        RAID "[message m]\ntext = x\nevent = attack_launched\npiece = raiders",
        RAID "delay = 25 turns\n[cities]\neffects = attack_delay -50%",
        COAST "[equip]\nmax_soldiers = 5\n[attack a]\nciv = blue\nsoldiers = 30",
        GOAL "task = pillage\nciv = red\nat = 2,0",
        GOAL "task = survive\nturn = 6\n[goal h]\ntask = find\nat = 1,0\nafter = g\nturn = 6",
        COAST "[world]\npond_size = 0",
    };
    for (int32_t i = 0; i < COUNT_OF(SOUND); i++) {
        ErrorReport report = report_of(SOUND[i]);
        report_print(&report, stderr);
        assert_int_equal(report.problems.count, 0);
    }
}

static void a_dump_has_no_warning_that_its_files_lack(void **state)
{
    (void)state;
    const Rules *rules = rules_with(RAID);
    Text dump = {0};
    rules_dump(rules, &dump);
    ErrorReport report = report_of(text_string(&dump));
    report_print(&report, stderr);
    assert_int_equal(report.problems.count, 0);
    text_free(&dump);
    rules_release(rules);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_that_nothing_reads_is_a_warning),
        cmocka_unit_test(an_effect_that_never_acts_on_its_holder_is_a_warning),
        cmocka_unit_test(an_attack_that_never_launches_is_a_warning),
        cmocka_unit_test(an_event_that_never_comes_is_a_warning),
        cmocka_unit_test(a_story_that_runs_out_of_time_is_a_warning),
        cmocka_unit_test(a_hopeless_task_or_hex_is_a_warning),
        cmocka_unit_test(what_can_happen_is_no_warning),
        cmocka_unit_test(a_dump_has_no_warning_that_its_files_lack),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
