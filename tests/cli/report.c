/* The balance report: its figures, and the files that it reads. */
#include "rules/ini/reader.h"
#include "support/shell_command.h"

#include <string.h>

/* Games of 10, 20, 30... turns, of which the player wins the first `wins`. */
static void write_games(const char *path, int32_t games, int32_t wins)
{
    Text lines = {0};
    for (int32_t i = 1; i <= games; i++)
        text_add(&lines,
                 "{\"seed\":%d,\"turns\":%d,\"winner\":\"a\",\"victory\":\"%s\",\"player_won\":%s,"
                 "\"cities\":3,\"groups\":%d,\"hash\":\"%s%d\"}\n",
                 i, 10 * i, i <= wins ? "beacon" : "conquest", i <= wins ? "true" : "false", i,
                 path, i);
    scratch_write(path, &lines);
    text_free(&lines);
}

static void shares_come_with_wilson_intervals(void **state)
{
    (void)state;
    write_games("a", 10, 2);
    const char *report = output_of("hexreach report a");
    assert_contains(report, "10 games, seeds 1 to 10.");
    assert_contains(report, "  player  2/10  20.0%  (5.7-51.0)  #####\n");
    assert_contains(report, "  conquest  8/10  80.0%  (49.0-94.3)  ###################\n");
    assert_contains(report, "mean 55.0 turns, median 50; 3.0 cities and 5.5 groups");
}

/* The interval is that of Newcombe's own example, 9/10 against 3/10. */
static void a_comparison_marks_only_clear_changes(void **state)
{
    (void)state;
    write_games("a", 10, 3);
    write_games("b", 10, 9);
    write_games("c", 10, 4);
    assert_contains(output_of("hexreach report a --versus b"),
                    "  player  30.0%  90.0%   +60.0  (+17.1 to +80.9)  *\n");
    /* 1 to 10 have a mean of 5.5, with a standard error of 0.957 and t = 2.262. */
    assert_contains(output_of("hexreach report a --versus b | grep groups"), "(-3.06 to +3.06)\n");
    assert_null(strstr(output_of("hexreach report a --versus c"), "*\n"));
}

static void files_merge_in_any_order_to_the_report_of_one_run(void **state)
{
    (void)state;
    const char *sim = "hexreach sim --size 20x14 --civs 2 --turns 15";
    output_of(
        "%s --games 4 > whole && %s --games 3 --json > a && %s --seed 4 --json --events - > b", sim,
        sim, sim);
    output_of("hexreach report b - < a | cmp - whole");
    assert_contains(output_of("cat whole"), "Units: soldiers in a game");
    assert_contains(messages_of(0, "hexreach report a b b"), "1 of the 5 games repeat another");
}

static void games_of_unlike_rules_or_set_ups_are_never_pooled(void **state)
{
    (void)state;
    const char *sim = "hexreach sim --size 20x14 --civs 2 --turns 2 --json";
    scratch_put("same.ini", "; no change\n[combat]\n");
    scratch_put("heal.ini", "[combat]\nhome_heal = 1\n");
    output_of("%s --games 2 > a && %s --seed 3 --mod same.ini > b", sim, sim);
    assert_contains(output_of("hexreach report a b"), "3 games, seeds 1 to 3.");
    static const char *const UNLIKE[] = {"--mod heal.ini", "--difficulty hard", "--size 22x14",
                                         "--map islands",  "--player idle",     "--turns 3",
                                         "--teams 1"};
    for (int32_t i = 0; i < COUNT_OF(UNLIKE); i++) {
        output_of("%s --seed 4 %s > c", sim, UNLIKE[i]);
        const char *report = output_of("cat a c b | hexreach report -");
        assert_contains(report, "3 games, seeds 1 to 3 (standard input; rules ");
        assert_contains(report, "1 game, seeds 4 to 4 (");
        report = output_of("hexreach report a --versus b --versus c");
        assert_contains(report, "B: 1 game, seeds 3 to 3 (b; ");
        assert_contains(report, "B: 1 game, seeds 4 to 4 (c; ");
    }
}

static void a_loaded_game_has_the_rules_that_it_began_with(void **state)
{
    (void)state;
    json_t *games = json_lines_of("hexreach sim --size 20x14 --civs 2 --turns 1 --save s --json && "
                                  "hexreach sim --load s --turns 2 --json");
    assert_string_equal(string_in(json_array_get(games, 0), "rules"),
                        string_in(json_array_get(games, 1), "rules"));
    json_decref(games);
}

static void lines_that_give_no_rules_are_not_pooled_with_others_that_differ(void **state)
{
    (void)state;
    write_games("a", 10, 5);
    write_games("b", 10, 6);
    write_games("c", 10, 1);
    const char *report = output_of("hexreach report a --versus b --versus c");
    assert_contains(report, "+10.0  (");
    assert_contains(report, "-40.0  (");
    assert_exits("cat b c | hexreach report a --versus -", 1, "seed 1 ended differently");
    assert_exits("hexreach report b c", 1, "c:1: error: seed 1 ended differently");
    assert_contains(output_of("head -n 4 a > start && tail -n 6 a | hexreach report start -"),
                    "10 games, seeds 1 to 10.");
}

static void a_file_saved_by_any_editor_reads_the_same(void **state)
{
    (void)state;
    write_games("a", 3, 1);
    output_of("hexreach report a > clean");
    output_of("{ printf '" BYTE_ORDER_MARK "'; sed 's/$/\\r\\n/' a; } | hexreach report - | "
              "cmp - clean");
}

static void a_bad_line_is_refused_with_its_place(void **state)
{
    (void)state;
    write_games("a", 2, 1);
    assert_exits("echo '{\"seed\":3,\"tur' | cat a - > cut; hexreach report cut", 1,
                 "cut:3: error: this line is not JSON");
    assert_exits("echo '{\"seed\":3}' | hexreach report -", 1, "no line of 'sim --json'");
    assert_exits("hexreach report a --versus /dev/null", 1, "holds no game");
    assert_exits("hexreach report a absent", 1, "absent: error: cannot read it");
    assert_exits("hexreach report /dev/zero", 1, "binary, or over the limit");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(shares_come_with_wilson_intervals),
        SCRATCH_TEST(a_comparison_marks_only_clear_changes),
        SCRATCH_TEST(files_merge_in_any_order_to_the_report_of_one_run),
        SCRATCH_TEST(games_of_unlike_rules_or_set_ups_are_never_pooled),
        SCRATCH_TEST(a_loaded_game_has_the_rules_that_it_began_with),
        SCRATCH_TEST(lines_that_give_no_rules_are_not_pooled_with_others_that_differ),
        SCRATCH_TEST(a_file_saved_by_any_editor_reads_the_same),
        SCRATCH_TEST(a_bad_line_is_refused_with_its_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
