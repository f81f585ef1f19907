/* Each kind of mistake in a file has its message. */
#include "support/check_messages.h"
#include "support/pseudo_terminal.h"

#include <unistd.h>

static void unknown_words_come_with_a_suggestion(void **state)
{
    (void)state;
    assert_check_says("\n[unit spearman]\nstrenght = 9",
                      "test.ini:3: error: unknown key 'strenght' in "
                      "[unit spearman]; did you mean 'strength'?");
    assert_check_says("[unti x]\na = 1",
                      "test.ini:1: error: unknown section 'unti'; did you mean 'unit'?");
    assert_check_says(
        "[unit spearman]\nrequires = bronze_wroking",
        ":2: error: bad 'requires' in [unit spearman]: unknown tech 'bronze_wroking'; did you "
        "mean 'bronze_working'?");
    assert_check_says("[spearman]", "unknown section 'spearman'; did you mean [unit spearman]?");
    assert_check_says("[unit archer]\narmy = iron_only",
                      "; it is a key of [victory], [equip], [warlord]");
    assert_check_says("[unit archer]\nrequires = archery, sailing",
                      "it takes one tech, not a list");
    assert_check_says("[equip]\narmy = iron_onyl", "did you mean 'iron_only'?");
    assert_check_says("[unit spearman]\ngear = wood", "use one of iron, leather");
    assert_check_says("[relic r]\neffects = strenth +5%", "did you mean 'strength'?");
    assert_check_says("[start]\nunits = worior, wroker", "did you mean 'worker'?");
    assert_check_says("[unit spearmn]\nremove = yes",
                      "there is no [unit spearmn] to remove; did you mean 'spearman'?");
    assert_check_says("[unit spearmen]\nstrength = 12", "did you mean [unit spearman]?");
}

static void a_rule_that_is_still_needed_says_where_it_was_removed(void **state)
{
    (void)state;
    assert_check_says(
        "[start]\nunits = scout\n[unit scout]\nremove = yes",
        ":2: error: bad 'units' in [start]: the unit 'scout' is removed at test.ini:3");
}

static void a_duplicate_names_the_first(void **state)
{
    (void)state;
    assert_check_says("[unit archer]\nmoves = 1\nMOVES = 2",
                      ":3: error: duplicate key 'moves' in [unit archer]; the first is on line 2");
    assert_check_says("[relic r]\n\n[Relic R]",
                      ":3: error: duplicate section [relic r]; the first is on line 1");
    assert_check_says(ISLAND "[hex 2,0]\nruin = yes\ntower = yes", "a ruin or a tower, not both");
    assert_check_says(ISLAND "[hex 2,0]\n[hex 2, 0]", "duplicate section [hex 2,0]");
    assert_check_says("[start]\ntechs = archery, Archery", "'Archery' is listed twice");
}

static void a_number_is_never_guessed(void **state)
{
    (void)state;
    assert_check_says("[unit archer]\nstrength = -3",
                      "'-3' is out of range; it must be from 1 to 1000");
    assert_check_says("[unit archer]\nstrength = 99999999999999999999", "is too large");
    assert_check_says("[unit archer]\nstrength = 1,5", "'1,5' has a comma; write a whole number");
    assert_check_says("[equip]\niron_equip_rate = 1,500s", "has a comma");
    assert_check_says("[unit archer]\nstrength = 1.5", "'1.5' is not a whole number");
    assert_check_says("[start]\ngold = 1.000", "is not a whole number");
    assert_check_says("[start]\ngold = 1 000", "is not a number");
    assert_check_says("[start]\ngold = 0x10", "is not a number");
    assert_check_says("[start]\ngold =", "it needs a value");
    assert_check_says("[game]\npeacetime = 10", "'10' is ambiguous; write '10s' or '10 turns'");
    assert_check_says("[game]\npeacetime = 3 weeks", "unknown unit of time 'weeks'");
    assert_check_says("[building barracks]\ncoastal = maybe", "'maybe' is neither yes nor no");
    assert_check_says("[resource iron]\ndeposit = 9-5", "runs backwards");
}

static void broken_lines_are_refused(void **state)
{
    (void)state;
    assert_check_says("gold = 1", ":1: error: key 'gold' comes before any [section]");
    assert_check_says("[start\ngold = 1", ":1: error: missing ']'");
    assert_check_says("[start] gold = 1", "unexpected 'gold = 1' after ']'");
    assert_check_says("[start]\ngold 1", ":2: error: expected 'key = value'");
    assert_check_says("[scenario]\nname = \"Open", "missing closing quote");
    assert_check_says("[unit]", "[unit] needs an id");
    assert_check_says("[start x]", "[start] takes no id");
    assert_check_says("[relic a.b]", "holds a comma, dot");
    assert_check_says("[tech new]", "[tech new] needs 'cost'");
    assert_check_says("[unit archer]\nremove = yes\nmoves = 1", "can hold no other key");
}

static void other_encodings_are_named(void **state)
{
    (void)state;
    assert_check_says("[scenario]\nname = Caf\xE9", ":2: error: this line is not UTF-8");
    assert_check_says("[scenario]\nname = \x1B[31mRed", ":2: error: control character U+001B");
    IniDocument document = {0};
    ErrorReport report = {0};
    document_read_text(&document, "a.ini", "\xFF\xFE[\0x\0]\0", 8, &report);
    assert_sole_problem(report, "a.ini:1: error: this file is UTF-16");
    document_free(&document);
}

static void cycles_are_spelled_out(void **state)
{
    (void)state;
    assert_check_says("[tech a]\ncost = 1\nrequires = b\n[tech b]\ncost = 1\nrequires = a",
                      ":6: error: tech cycle: a -> b -> a");
    assert_check_says("[tech bronze_working]\nrequires = iron_working", ":2: error: tech cycle: ");
    assert_check_says("[promotion p]\nrequires = p", "promotion cycle: p -> p");
    assert_check_says("[message m]\ntext = x\nafter = m", "message cycle: m -> m");
}

static void a_scenario_must_fit_its_map(void **state)
{
    (void)state;
    assert_check_says(ISLAND "[camp c]\nat = 6,0", ":11: error: 6,0 is off the map");
    assert_check_says(ISLAND "[camp c]\nat = 3,0", "cannot be on the mountain");
    assert_check_says(ISLAND "[camp c]\nat = 1,0", "already taken by [city karth]");
    assert_check_says("[camp c]\nat = 1,0", "needs a [map]");
    assert_check_says("[civ a]\n[map]\nrow = . .\nrow = .",
                      ":4: error: bad 'row' in [map]: this row has 1");
    assert_check_says("[civ a]\n[map]\nrow = . ?", "no terrain has the letter '?'");
    assert_check_says(ISLAND "[goal g]\ntask = take", "the task 'take' needs 'city'");
    assert_check_says(ISLAND "[goal g]\ntask = survive\ncount = 2",
                      "'count' means nothing to the task");
    assert_check_says(ISLAND "[goal g]\ntask = reach\nat = 9,9", "9,9 is off the map");
    assert_check_says("[message m]\ntext = x\ndelay = 2", "'delay' needs 'after'");
    assert_check_says(ISLAND "[message m]\ntext = x\nevent = combat\ncity = karth\nat = 0,0",
                      "give only one");
    assert_check_says("[civ a]\n[map]\nrow = . \u2663 .",
                      "no terrain has the letter '\u2663' (column 1)");
}

static void a_civ_cannot_take_a_word_that_would_not_name_it(void **state)
{
    (void)state;
    assert_check_says("[civ barbarians]", "has a meaning of its own");
    assert_check_says("[civ weakest]", "has a meaning of its own");
    assert_check_says("[civ Leader]", "has a meaning of its own");
}

static void a_name_that_a_comma_splits_is_refused(void **state)
{
    (void)state;
    assert_check_says("[people p]\ncities = Boston, \"Washington, D.C.\"",
                      "which leaves \"Washington");
}

static void every_error_is_reported_in_one_run_and_in_order(void **state)
{
    (void)state;
    ErrorReport report = report_of("[unit archer]\nmovs = 1\nstrength = 0\noops\n[nothing]\n"
                                   "[tech a]\ncost = x\nrequires = a\n");
    const int32_t lines[] = {2, 3, 4, 5, 7, 8};
    assert_int_equal(report.problems.count, COUNT_OF(lines));
    for (int32_t i = 0; i < COUNT_OF(lines); i++)
        assert_int_equal(report.problems.items[i].line_number, lines[i]);
    report_free(&report);
}

static void input_past_a_limit_is_refused_by_naming_it(void **state)
{
    (void)state;
    Text ini = {0};
    text_add(&ini, ";%0*d", MAX_LINE_BYTES, 0);
    assert_check_says(ini.bytes, "line of 4097 bytes; the limit is");
    assert_check_says(line_of("[relic %064d]", 0).text, "the id has 64 bytes; the limit is 63");
    assert_check_says(line_of("[relic r]\nname = %096d", 0).text, "the limit is 95");
    text_clear(&ini);
    for (int32_t i = 0; i <= MAX_CIVS; i++)
        text_add(&ini, "[civ c%d]\n", i);
    assert_check_says(ini.bytes, "17 [civ] sections; the limit is 16");
    text_clear(&ini);
    for (int32_t i = 0; i < MAX_STATEMENTS; i++)
        text_add_bytes(&ini, "[]\n", 3);
    assert_check_says(ini.bytes, "too many sections and keys; the limit is 500000");
    text_clear(&ini);
    for (int32_t i = 0; i < 2 * MAX_PROBLEMS; i++)
        text_add(&ini, "?\n");
    ErrorReport report = report_of(ini.bytes);
    assert_true(report_is_full(&report));
    report_free(&report);
    text_free(&ini);
}

static void a_value_that_is_replaced_must_still_make_sense(void **state)
{
    (void)state;
    ErrorReport report = report_of("[unit spearman]\nmoves = 1,5\nmoves = 2");
    assert_int_equal(report.errors, 2);
    assert_contains(report.problems.items[0].line.text, ":2: error: bad 'moves'");
    report_free(&report);
    assert_check_says("[unit spearman]\nremove = no\nremove = no",
                      ":3: error: duplicate key 'remove'");
    assert_check_says("[attack a]\ngroups = 1,5 melee", "'1' is not a count and a type");
}

static void a_percentage_of_a_yield_is_given_its_name(void **state)
{
    (void)state;
    assert_check_says("[relic r]\neffects = gold +10%", "for a percentage, write 'trade'");
    assert_check_says("[relic r]\neffects = moves +10%", "which is not a percentage");
}

static void rules_with_no_land_are_refused(void **state)
{
    (void)state;
    const Rules *shipped = rules_with("");
    Text ini = {0};
    EACH (const TerrainRule, terrain, shipped->terrains)
        text_add(&ini, "[terrain %s]\nimpassable = yes\n", terrain->about.id);
    assert_check_says(ini.bytes, "error: every terrain is water or impassable");
    text_free(&ini);
    rules_release(shipped);
}

static void path_says(const char *home, const char *name, const char *message)
{
    IniDocument document = {0};
    ErrorReport report = {0};
    document_read_path(&document, line_of("%s/%s", home, name).text, &report);
    assert_sole_problem(report, message);
    document_free(&document);
}

static void a_file_that_cannot_be_read_is_never_skipped(void **state)
{
    (void)state;
    Line home = home_new();
    home_write(home.text, "empty/notes.txt", "");
    home_write(home.text, "misnamed/units.ini.txt", "");
    home_write(home.text, "huge.ini", "");
    assert_int_equal(truncate(line_of("%s/huge.ini", home.text).text, MAX_FILE_BYTES + 1), 0);
    path_says(home.text, "absent.ini", "cannot read it: No such file");
    path_says(home.text, "empty", "holds no .ini file");
    path_says(home.text, "misnamed", "take .txt off its name");
    path_says(home.text, "huge.ini", "over the limit of 16 MiB");
    home_remove(home.text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(unknown_words_come_with_a_suggestion),
        cmocka_unit_test(a_rule_that_is_still_needed_says_where_it_was_removed),
        cmocka_unit_test(a_duplicate_names_the_first),
        cmocka_unit_test(a_number_is_never_guessed),
        cmocka_unit_test(broken_lines_are_refused),
        cmocka_unit_test(other_encodings_are_named),
        cmocka_unit_test(cycles_are_spelled_out),
        cmocka_unit_test(a_scenario_must_fit_its_map),
        cmocka_unit_test(a_civ_cannot_take_a_word_that_would_not_name_it),
        cmocka_unit_test(a_name_that_a_comma_splits_is_refused),
        cmocka_unit_test(every_error_is_reported_in_one_run_and_in_order),
        cmocka_unit_test(input_past_a_limit_is_refused_by_naming_it),
        cmocka_unit_test(a_value_that_is_replaced_must_still_make_sense),
        cmocka_unit_test(a_percentage_of_a_yield_is_given_its_name),
        cmocka_unit_test(rules_with_no_land_are_refused),
        cmocka_unit_test(a_file_that_cannot_be_read_is_never_skipped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
