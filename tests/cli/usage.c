/* The conventions of the command line: help, exit statuses and what goes to which stream. */
#include "cli/cli.h"
#include "support/pseudo_terminal.h"
#include "support/shell_command.h"

static void every_command_has_help(void **state)
{
    (void)state;
    for (const Subcommand *const *each = SUBCOMMANDS; *each; each++)
        assert_contains(output_of("hexreach %s --help", (*each)->name),
                        line_of("Usage: hexreach %s ", (*each)->name).text);
    assert_contains(output_of("hexreach --help"), "\n  arena ");
    assert_contains(output_of("hexreach help sim"), "--jobs N");
    assert_string_equal(output_of("hexreach --version"), "hexreach " PACKAGE_VERSION "\n");
}

static void bad_usage_exits_with_2_and_says_what_was_meant(void **state)
{
    (void)state;
    const char *const cases[][2] = {
        {"smi", "unknown command 'smi'; did you mean 'sim'?"},
        {"sim --sead 1", "unknown option '--sead'; did you mean '--seed'?"},
        {"sim --s 1", "ambiguous option '--s'"},
        {"sim --dump", "--dump is not an option of 'hexreach sim'"},
        {"sim --seed", "--seed needs N"},
        {"sim --json=yes", "--json takes no argument"},
        {"sim --seed -1", "not '-1'"},
        {"sim --games 1,000", "from 1 to 100000000, not '1,000'"},
        {"sim --civs 17", "from 2 to 16"},
        {"sim --civs 2 --humans 3", "3 human seats need --civs 3"},
        {"sim --size 15x12", "from 16x12 to 256x160"},
        {"sim --map island", "did you mean 'islands'?"},
        {"sim --difficulty tough", "peaceful, easy, normal, hard, brutal"},
        {"sim --player lazy", "auto|idle"},
        {"sim --endless", "--endless needs --turns"},
        {"sim --games 2 --save a", "--save is for one game"},
        {"sim 7", "unexpected argument '7'"},
        {"check my.ini", "a file goes after an option"},
        {"play --humans 0", "play needs a human seat"},
        {"report", "report needs FILE"},
        {"mod delete", "'new' or 'list'"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++)
        assert_exits(line_of("hexreach %s", cases[i][0]).text, EXIT_USAGE, cases[i][1]);
}

static void bad_data_or_a_failure_exits_with_1(void **state)
{
    (void)state;
    scratch_put("typo.ini", "[unit spearman]\nstrenght = 9\n");
    const char *const cases[][2] = {
        {"sim --mod typo.ini", "typo.ini:2: error: unknown key 'strenght'"},
        {"sim --scenario the_pas", "did you mean 'the_pass'?"},
        {"sim --scenario /dev/null", "this scenario has no section"},
        {"sim --data nowhere", "nowhere: error: cannot read it"},
        {"sim --load nothing.save", "nothing.save"},
        {"sim --turns 1 --events no/folder", "cannot write no/folder"},
        {"sim --turns 1 --save no/folder", "no/folder"},
        {"check --dump 1</dev/null", "cannot write to standard output"},
        {"replay typo.ini", "typo.ini"},
        {"watch", "'hexreach sim' plays games without one"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++)
        assert_exits(line_of("hexreach %s", cases[i][0]).text, EXIT_FAILURE, cases[i][1]);
}

static void an_option_with_no_effect_is_a_warning(void **state)
{
    (void)state;
    assert_contains(messages_of(0, "hexreach sim --turns 1 --scenario duel --civs 5"),
                    "warning: --civs has no effect");
}

static void a_terminal_gets_a_progress_bar_and_tables_that_fit(void **state)
{
    (void)state;
    Terminal *terminal =
        terminal_start((TerminalOptions){.arguments = WORDS("sim", "--games", "100000")});
    terminal_await(terminal, "/100000 games");
    terminal_free(terminal);

    terminal = terminal_start((TerminalOptions){.arguments = WORDS("arena"), .rows = 200});
    assert_int_equal(terminal_await_exit(terminal), 0);
    Point first = terminal_find(terminal, "warrior ");
    assert_int_equal(first.x, 0);
    assert_in_range(terminal_row(terminal, first.y + 1).text[0], 'a', 'z');
    terminal_free(terminal);
}

static void there_are_no_scores_at_first(void **state)
{
    (void)state;
    assert_contains(output_of("hexreach scores"), "No scores yet");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(every_command_has_help),
        SCRATCH_TEST(bad_usage_exits_with_2_and_says_what_was_meant),
        SCRATCH_TEST(bad_data_or_a_failure_exits_with_1),
        SCRATCH_TEST(an_option_with_no_effect_is_a_warning),
        cmocka_unit_test(a_terminal_gets_a_progress_bar_and_tables_that_fit),
        SCRATCH_TEST(there_are_no_scores_at_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
