/* The balance report: its figures, and the files that it reads. */
#include "base/random.h"
#include "cli/balance_changes.h"
#include "rules/ini/reader.h"
#include "support/shell_command.h"

#include <string.h>

/* Games of 10, 20, 30... turns, of which the player wins the first `wins`. */
static void write_seeds(const char *path, int32_t first, int32_t games, int32_t wins)
{
    Text lines = {0};
    for (int32_t i = 1; i <= games; i++)
        text_add(&lines,
                 "{\"seed\":%d,\"turns\":%d,\"winner\":\"a\",\"victory\":\"%s\",\"player_won\":%s,"
                 "\"cities\":3,\"groups\":%d,\"hash\":\"%s%d\"}\n",
                 first - 1 + i, 10 * i, i <= wins ? "beacon" : "conquest",
                 i <= wins ? "true" : "false", i, path, i);
    scratch_write(path, &lines);
    text_free(&lines);
}

static void write_games(const char *path, int32_t games, int32_t wins)
{
    write_seeds(path, 1, games, wins);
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
    write_seeds("b", 11, 10, 9);
    write_seeds("c", 11, 10, 4);
    assert_contains(output_of("hexreach report a --versus b"),
                    "  player  30.0%  90.0%   +60.0  (+17.1 to +80.9)  *\n");
    /* 1 to 10 have a mean of 5.5, with a standard error of 0.957 and t = 2.262. */
    assert_contains(output_of("hexreach report a --versus b | grep groups"), "(-3.06 to +3.06)\n");
    assert_null(strstr(output_of("hexreach report a --versus c"), "*\n"));
}

/* 100 seeds, of which `flipped` change from a loss to a win. */
static const char *paired_report(int32_t flipped)
{
    write_games("a", 100, 50);
    write_games("b", 100, 50 + flipped);
    return output_of("hexreach report a --versus b");
}

static void games_of_one_seed_are_paired(void **state)
{
    (void)state;
    /* Apart, these two would differ by +12.0 (-1.7 to +25.1). */
    assert_contains(paired_report(12), "100 games paired by seed");
    assert_contains(paired_report(12), "+12.0  (+5.3 to +18.4)  *\n");
    assert_contains(paired_report(12), "(+0.00 to +0.00)\n");
    assert_null(strstr(paired_report(3), "*\n")); /* three coins fall alike one time in four */
    output_of("sort -r b > shuffled && hexreach report a --versus b > one");
    output_of("hexreach report a --versus shuffled | cmp - one");
}

/* Twelve figures of pure noise, over 40 seeds. */
static void add_noise(BalanceReport *balance, Random *random)
{
    for (int32_t seed = 0; seed < 40; seed++) {
        json_t *kills = json_object();
        for (int32_t unit = 0; unit < 8; unit++)
            json_object_set_new(kills, line_of("%d", unit).text,
                                json_integer(seed % 5 + random_below(random, 2 + unit)));
        int32_t won = random_below(random, 3) == 0;
        json_t *game =
            json_pack("{sisisnsbsisis{so}}", "seed", seed, "turns", random_below(random, 100),
                      "victory", "player_won", won, "cities", random_below(random, 9), "groups",
                      random_below(random, 30), "counts", "kills", kills);
        assert_true(balance_add(balance, game, &(Line){""}));
        json_decref(game);
    }
}

static void a_placebo_gets_a_star_in_one_report_of_twenty(void **state)
{
    (void)state;
    Random random = random_stream(1, 1);
    int32_t starred = 0;
    for (int32_t trial = 0; trial < 400; trial++) {
        BalanceReport before = {.keeps_games = true}, after = {.keeps_games = true};
        add_noise(&before, &random);
        add_noise(&after, &random);
        ChangeList changes = {0};
        changes_add(&changes, &before, &after);
        changes_mark_clear(&changes);
        bool any = false;
        EACH (const Change, change, changes)
            any |= change->clear;
        starred += any;
        ARRAY_FREE(changes);
        balance_free(&before);
        balance_free(&after);
    }
    assert_in_range(starred, 5, 28);
}

static void rotated_seats_give_each_entrant_every_seat_and_a_rank(void **state)
{
    (void)state;
    const char *sim = "hexreach sim --size 24x16 --civs 3 --humans 0 --turns 2 "
                      "--skills novice,regular,master --warlords raider";
    json_t *games = json_lines_of("%s --rotate --games 3 --json | tee whole", sim);
    for (size_t game = 0; game < 3; game++) {
        const json_t *seat =
            json_array_get(json_object_get(json_array_get(games, game), "seats"), game);
        assert_string_equal(string_in(seat, "skill"), "novice");
        assert_string_equal(string_in(seat, "warlord"), "raider");
    }
    assert_string_equal(hash_of(line_of("%s --rotate --seed 3", sim).text).text,
                        string_in(json_array_get(games, 2), "hash"));
    json_decref(games);
    const char *report = output_of("hexreach report whole");
    assert_contains(report, "3 games, seeds 1 to 3.");
    assert_contains(report, "the mean place of each skill");
    assert_null(strstr(report, "--rotate"));
    assert_contains(output_of("%s --games 2", sim), "--rotate gives each");
}

static void a_ranking_puts_winners_first_and_ties_what_it_cannot_part(void **state)
{
    (void)state;
    Text lines = {0};
    for (int32_t seed = 0; seed < 20; seed++)
        text_add(
            &lines,
            "{\"seed\":%d,\"turns\":1,\"victory\":null,\"player_won\":null,\"cities\":1,"
            "\"groups\":1,\"seats\":[{\"skill\":\"a\",\"score\":%d},{\"skill\":\"b\",\"score\":5},"
            "{\"skill\":\"a\",\"bot\":\"./c\",\"won\":true,\"score\":1}]}\n",
            seed, seed < 11 ? 9 : 2);
    scratch_write("games", &lines);
    text_free(&lines);
    assert_contains(output_of("hexreach report games"), "   1.  ./c  1.00  (1.00-1.00)\n"
                                                        "   2.  a    2.45  (2.21-2.69)\n"
                                                        "  =2.  b    2.55  (2.31-2.79)\n");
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
        SCRATCH_TEST(games_of_one_seed_are_paired),
        cmocka_unit_test(a_placebo_gets_a_star_in_one_report_of_twenty),
        SCRATCH_TEST(rotated_seats_give_each_entrant_every_seat_and_a_rank),
        SCRATCH_TEST(a_ranking_puts_winners_first_and_ties_what_it_cannot_part),
        SCRATCH_TEST(files_merge_in_any_order_to_the_report_of_one_run),
        SCRATCH_TEST(games_of_unlike_rules_or_set_ups_are_never_pooled),
        SCRATCH_TEST(a_loaded_game_has_the_rules_that_it_began_with),
        SCRATCH_TEST(lines_that_give_no_rules_are_not_pooled_with_others_that_differ),
        SCRATCH_TEST(a_file_saved_by_any_editor_reads_the_same),
        SCRATCH_TEST(a_bad_line_is_refused_with_its_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
