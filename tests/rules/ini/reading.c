/* Files as people save and type them read like clean ones. */
#include "support/full_scenario.h"
#include "support/pseudo_terminal.h"

#include <string.h>

#define CLEAN                                                                                      \
    "[unit spearman]\nname = Long spears\nstrength = 17\nrequires = archery\n"                     \
    "[building barracks]\ncoastal = yes\n[equip]\niron_equip_rate = 90s\n"

static void assert_same_rules(const char *clean, const char *typed)
{
    const Rules *rules[] = {rules_with(clean), rules_with(typed)};
    Text dumps[] = {dump_of(rules[0]), dump_of(rules[1])};
    if (strcmp(dumps[0].bytes, dumps[1].bytes) != 0)
        fail_now("this reads differently:\n%s", typed);
    for (int32_t i = 0; i < 2; i++) {
        text_free(&dumps[i]);
        rules_release(rules[i]);
    }
}

/* The clean file with each `from` typed as `to`. */
static void assert_reads_with(const char *from, const char *to)
{
    Text typed = {0};
    const char *rest = CLEAN;
    assert_contains(rest, from);
    for (const char *at; (at = strstr(rest, from)); rest = at + strlen(from))
        text_add(&typed, "%.*s%s", (int)(at - rest), rest, to);
    text_add(&typed, "%s", rest);
    assert_same_rules(CLEAN, typed.bytes);
    text_free(&typed);
}

static void a_mod_changes_only_what_it_states(void **state)
{
    (void)state;
    const Rules *shipped = rules_with(""), *modded = rules_with(CLEAN);
    UnitId id = rules_find(modded, KIND_UNIT, "spearman");
    assert_int_equal(id, rules_find(shipped, KIND_UNIT, "spearman"));
    assert_int_equal(modded->units.items[id].strength, 17);
    assert_string_equal(modded->units.items[id].about.name, "Long spears");
    assert_int_equal(modded->units.items[id].type, shipped->units.items[id].type);
    assert_int_equal(modded->equip.equip.rates[GEAR_IRON], 90000);
    rules_release(shipped);
    rules_release(modded);
}

static void any_editor_may_save_it(void **state)
{
    (void)state;
    assert_same_rules(CLEAN, BYTE_ORDER_MARK CLEAN);
    assert_reads_with("\n", "\r\n");
    assert_reads_with("\n", "\r");
    assert_reads_with("90s\n", "90s");
    assert_reads_with("[equip]", BYTE_ORDER_MARK "[equip]"); /* two files joined with cat */
}

static void white_space_is_free(void **state)
{
    (void)state;
    assert_reads_with("\n", "\n    ");
    assert_reads_with("\n", " \t\n\t");
    assert_reads_with("\n", "\n\n  \n");
    assert_reads_with(" = ", "=");
    assert_reads_with(" = ", "\t  =\t ");
    assert_reads_with(" = ", "\xC2\xA0=\xC2\xA0");
    assert_reads_with(" = ", ": ");
    assert_reads_with("[unit spearman]", "[ unit \t spearman ]");
    assert_same_rules("[relic r]\neffects = moves melee +1\n[attack a]\ngroups = 2 melee",
                      "[relic\u00A0r]\neffects = moves\u00A0melee\u00A0+1\n"
                      "[attack a]\ngroups = 2\u00A0melee");
}

static void letter_case_is_free(void **state)
{
    (void)state;
    assert_reads_with("[unit spearman]", "[UNIT SpearMan]");
    assert_reads_with("strength", "Strength");
    assert_reads_with("archery", "ARCHERY");
    assert_reads_with("90s", "90S");
}

static void values_may_be_quoted(void **state)
{
    (void)state;
    assert_reads_with("Long spears", "\"Long spears\"");
    assert_reads_with("Long spears", "'Long spears' ; it's long");
    assert_reads_with("17", "\"17\"");
    assert_reads_with("archery", "\"archery\" # \"why\"");
    assert_reads_with("spearman", "\"spearman\"");
}

static void typeset_and_full_width_characters_read_as_plain_ones(void **state)
{
    (void)state;
    assert_reads_with("17", "\uFF11\uFF17");
    assert_reads_with("17", "\u201C17\u201D");
    assert_reads_with("archery", "\u2018archery\u2019");
    assert_reads_with("yes", "yes\u200B");
    assert_reads_with("90s", "1,5\u202Fmin");
    assert_reads_with(" = ", "\u3000\uFF1D ");
    assert_reads_with("\n", "\n\u3000");
    assert_same_rules("[relic r]\neffects = attack -5%, iron_work +1.5, gold -1",
                      "[relic r]\neffects = attack \u22125\uFF05, iron_work +1,5,gold \u20131");
    assert_same_rules("[resource iron]\ndeposit = 5-9", "[resource iron]\ndeposit = 5\u20149");
    assert_same_rules("[start]\ntechs = sailing, archery",
                      "[start]\ntechs = \u201Csailing\u201D\uFF0C\u201Carchery\u201D");
}

static void comments_go_anywhere(void **state)
{
    (void)state;
    assert_reads_with("\n", " ; strength = 1\n");
    assert_reads_with("\n", " # [unit x]\n#[unit x]\n");
    assert_reads_with("\n", ";\n  # \"open quote\n; caf\xC3\xA9\n");
}

static void flags_and_durations_have_many_spellings(void **state)
{
    (void)state;
    const char *const flags[] = {"true", "on", "YES", "True", "1"};
    const char *const times[] = {"90", "90 s", "1.5 min", "1.5 turns", "90.0 seconds", "+90s"};
    for (int32_t i = 0; i < COUNT_OF(flags); i++)
        assert_reads_with("yes", flags[i]);
    for (int32_t i = 0; i < COUNT_OF(times); i++)
        assert_reads_with("90s", times[i]);
}

static void text_stays_as_it_was_written(void **state)
{
    (void)state;
    const char *const cases[][2] = {
        {"\"No. #1; the best\" ; a comment", "No. #1; the best"},
        {"'Tis I ; it's me", "'Tis I"},
        {"100% %s = [x]: \\n", "100% %s = [x]: \\n"},
        {"\"say \"\"hi\"\"; go\"", "say \"hi\"; go"},
        {"Cry, \"on; on\"", "Cry, \"on; on\""},
        {"槍兵 Копьё", "槍兵 Копьё"},
        {"\u201CNo. #1; the best\u201D ; a comment", "No. #1; the best"},
        {"\u201CGo\u201D \u2013 \uFF11", "\u201CGo\u201D \u2013 \uFF11"},
        {"none", "none"}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        const Rules *rules = rules_with(line_of("[scenario]\nname = %s", cases[i][0]).text);
        Text dump = dump_of(rules);
        const Rules *again = rules_from_dump(&dump, &(ErrorReport){0});
        assert_string_equal(rules->scenario.about.name, cases[i][1]);
        assert_string_equal(again->scenario.about.name, cases[i][1]);
        text_free(&dump);
        rules_release(rules);
        rules_release(again);
    }
}

static void each_item_of_a_list_may_be_quoted(void **state)
{
    (void)state;
    const Rules *rules = rules_with("[game]\neras = \"A;1\", \"B #2\", C, ; three");
    assert_int_equal(rules->game.eras.count, 3);
    assert_string_equal(rules->game.eras.items[1], "B #2");
    rules_release(rules);
}

static void quotes_within_a_list_survive_a_dump(void **state)
{
    (void)state;
    const Rules *rules = rules_with("[game]\neras = \"'A'\", \"\"\"B;\"\"\", \" C\"");
    Text dump = dump_of(rules);
    const Rules *again = rules_from_dump(&dump, &(ErrorReport){0});
    assert_string_equal(again->game.eras.items[0], "'A'");
    assert_string_equal(again->game.eras.items[1], "\"B;\"");
    assert_string_equal(again->game.eras.items[2], " C");
    text_free(&dump);
    rules_release(rules);
    rules_release(again);
}

static void the_longest_line_is_read_whole_and_dumps(void **state)
{
    (void)state;
    int length = MAX_LINE_BYTES - (int)strlen("description=");
    Text ini = {0};
    text_add(&ini, "[scenario]\r\ndescription=%0*d\r\n", length, 7);
    const Rules *rules = rules_with(ini.bytes);
    Text dump = dump_of(rules);
    const Rules *again = rules_from_dump(&dump, &(ErrorReport){0});
    assert_non_null(again);
    assert_int_equal(strlen(again->scenario.about.description), length);
    text_free(&ini);
    text_free(&dump);
    rules_release(rules);
    rules_release(again);
}

static void mods_apply_in_order_and_then_the_scenario(void **state)
{
    (void)state;
    Line home = home_new();
    home_write(home.text, "mod/A.INI", "[unit warrior]\nstrength = 21\nmoves = 5\nsight = 1");
    home_write(home.text, "mod/b.Ini", "[unit warrior]\nstrength = 22\nmoves = 6\n[relic r]");
    home_write(home.text, "mod/README", "Not INI.");
    home_write(home.text, "later.ini", "[unit warrior]\nmoves = 7\ntier = 8\n[relic r]\nremove=on");
    home_write(home.text, "story.ini", "[unit warrior]\ntier = 9");
    Line folder = line_of("%s/mod", home.text), later = line_of("%s/later.ini", home.text);
    Line scenario = line_of("%s/story.ini", home.text);
    const char *mods[] = {folder.text, later.text};
    const Rules *rules = rules_load(&(RuleSources){SOURCE_DIR "/data", {mods, 2, 0}, scenario.text},
                                    &(ErrorReport){0});
    const UnitRule *unit = &rules->units.items[rules_find(rules, KIND_UNIT, "warrior")];
    assert_int_equal(unit->sight, 1);
    assert_int_equal(unit->strength, 22);
    assert_int_equal(unit->moves, 7);
    assert_int_equal(unit->tier, 9);
    assert_int_equal(rules_find(rules, KIND_RELIC, "r"), NONE);
    rules_release(rules);
    home_remove(home.text);
}

static uint64_t hash_after(const Rules *rules, int32_t turns)
{
    GameSetup setup = setup_default(rules, 3);
    Fixture *fixture = fixture_of(rules, &setup);
    play_turns(fixture, turns);
    uint64_t hash = match_hash(fixture->match);
    fixture_free(fixture);
    return hash;
}

static void a_dump_loads_and_gives_the_same_game(void **state)
{
    (void)state;
    const char *const sources[] = {CLEAN, EXAMPLE_SCENARIO};
    for (int32_t i = 0; i < COUNT_OF(sources); i++) {
        const Rules *rules = rules_with(sources[i]);
        Text dump = dump_of(rules);
        const Rules *again = rules_from_dump(&dump, &(ErrorReport){0});
        assert_non_null(again);
        Text second = dump_of(again);
        assert_string_equal(dump.bytes, second.bytes);
        assert_int_equal(hash_after(rules, 25), hash_after(again, 25));
        text_free(&dump);
        text_free(&second);
        rules_release(rules);
        rules_release(again);
    }
}

static void the_example_scenario_holds_what_it_lists_and_raids(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new("%s", EXAMPLE_SCENARIO);
    const World *world = fixture->world;
    assert_int_equal(world->tiles.count, 12 * 3);
    assert_int_equal(world->cities.count, 2);
    assert_int_equal(world->pieces.count, 1);
    assert_int_equal(world->wilds.camps.count, 1);
    assert_int_equal(world->plots.items[at(fixture, 2, 1)].deposit, 4000);
    assert_int_equal(civ_named(fixture, "red")->gold, 500);
    assert_int_equal(piece_named(fixture, "gatekeepers")->post, 0);
    play_turns(fixture, 20);
    assert_int_equal(count_events(fixture, EVENT_ATTACK_LAUNCHED), 1);
    assert_in_range(nth_event(fixture, EVENT_ATTACK_LAUNCHED, 0)->turn, 11, 20);
    assert_true(nth_event(fixture, EVENT_ATTACK_LAUNCHED, 0)->amount >= 18);
    assert_int_equal(count_events(fixture, EVENT_CAMP_SPAWNED), 0);
    fixture_free(fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mod_changes_only_what_it_states),
        cmocka_unit_test(any_editor_may_save_it),
        cmocka_unit_test(white_space_is_free),
        cmocka_unit_test(letter_case_is_free),
        cmocka_unit_test(values_may_be_quoted),
        cmocka_unit_test(typeset_and_full_width_characters_read_as_plain_ones),
        cmocka_unit_test(comments_go_anywhere),
        cmocka_unit_test(flags_and_durations_have_many_spellings),
        cmocka_unit_test(text_stays_as_it_was_written),
        cmocka_unit_test(each_item_of_a_list_may_be_quoted),
        cmocka_unit_test(quotes_within_a_list_survive_a_dump),
        cmocka_unit_test(the_longest_line_is_read_whole_and_dumps),
        cmocka_unit_test(mods_apply_in_order_and_then_the_scenario),
        cmocka_unit_test(a_dump_loads_and_gives_the_same_game),
        cmocka_unit_test(the_example_scenario_holds_what_it_lists_and_raids),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
