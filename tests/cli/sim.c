/* What `sim` prints and writes. Scripts depend on these names. */
#include "game/score.h"
#include "support/shell_command.h"

#include <string.h>

#define SMALL "hexreach sim --size 20x14 --civs 2 "

/* The caller releases it. */
static json_t *game_of(const char *options)
{
    json_t *lines = json_lines_of(SMALL "--json %s", options);
    assert_int_equal(json_array_size(lines), 1);
    json_t *game = json_incref(json_array_get(lines, 0));
    json_decref(lines);
    return game;
}

static void a_game_is_one_line_with_the_fixed_fields(void **state)
{
    (void)state;
    json_t *game = game_of("--seed 5 --turns 3");
    const char *hash;
    int seed, turns, cities, groups;
    double cpu_ms, worst_ms;
    assert_int_equal(json_unpack(game, "{sisisnsnsnsisisssfsf}", "seed", &seed, "turns", &turns,
                                 "winner", "victory", "player_won", "cities", &cities, "groups",
                                 &groups, "hash", &hash, "cpu_ms", &cpu_ms, "worst_turn_ms",
                                 &worst_ms),
                     0);
    assert_int_equal(seed, 5);
    assert_int_equal(turns, 3);
    assert_int_equal(cities, 2);
    assert_int_equal(strspn(hash, "0123456789abcdef"), 16);
    assert_true(worst_ms > 0 && worst_ms < cpu_ms);
    json_decref(game);
}

static void the_winners_score_holds_the_bonus_for_winning(void **state)
{
    (void)state;
    json_t *game = game_of("--seed 5 --humans 0");
    const Rules *rules = rules_with("");
    GameSetup setup = setup_default(rules, 5);
    setup_choose_extent(&setup, rules, 20, 14);
    setup.civs = 2;
    setup.humans = 0;
    Match *match = match_of(rules, &setup);
    match_play_until(match, INT32_MAX);
    const World *world = match_world(match);
    json_t *seat = json_array_get(json_object_get(game, "seats"), (size_t)world->outcome.winner);
    assert_int_equal(json_integer_value(json_object_get(seat, "score")),
                     final_score(world, world->outcome.winner));
    match_free(match);
    rules_release(rules);
    json_decref(game);
}

static void groups_count_barbarians_but_not_civilians(void **state)
{
    (void)state;
    scratch_put("s.ini", NO_CAMPS "[map]\nrow = . . ^ .\n[civ a]\ncontrol = idle\n"
                                  "[group g]\nciv = a\nunit = warrior\nat = 0,0\n"
                                  "[group w]\nciv = a\nunit = worker\nat = 0,0\n"
                                  "[group b]\nciv = barbarians\nunit = warrior\nat = 3,0\n");
    json_t *lines = json_lines_of("hexreach sim --scenario s.ini --turns 2 --json");
    assert_int_equal(integer_in(json_array_get(lines, 0), "groups"), 2);
    json_decref(lines);
}

static void the_last_turn_is_won_by_endurance_in_any_seat(void **state)
{
    (void)state;
    scratch_put("short.ini", "[scenario]\nturns = 12\n[difficulty normal]\neffects = science +90\n"
                             "[game]\nscore_tech = 100\n");
    json_t *game = game_of("--scenario short.ini");
    assert_int_equal(integer_in(game, "turns"), 12);
    assert_string_equal(string_in(game, "victory"), "endurance");
    assert_string_equal(string_in(game, "winner"),
                        string_in(json_array_get(json_object_get(game, "seats"), 0), "civ"));
    assert_true(json_is_true(json_object_get(game, "player_won")));
    json_decref(game);

    game = game_of("--scenario short.ini --humans 0");
    assert_string_equal(string_in(game, "victory"), "endurance");
    assert_true(json_is_null(json_object_get(game, "player_won")));
    json_decref(game);

    game = game_of("--scenario short.ini --endless --turns 5");
    assert_int_equal(integer_in(game, "turns"), 5);
    assert_true(json_is_null(json_object_get(game, "victory")));
    json_decref(game);
}

static void results_do_not_depend_on_jobs(void **state)
{
    (void)state;
    json_t *runs[2];
    for (int32_t i = 0; i < 2; i++) {
        runs[i] = json_lines_of(SMALL "--seed 11 --games 6 --turns 8 --json --events %d.events "
                                      "--jobs %d",
                                i, 1 + 3 * i);
        assert_int_equal(json_array_size(runs[i]), 6);
        for (size_t n = 0; n < 6; n++) {
            json_t *game = json_array_get(runs[i], n);
            assert_int_equal(integer_in(game, "seed"), 11 + n);
            json_object_del(game, "cpu_ms");
            json_object_del(game, "worst_turn_ms");
        }
    }
    assert_true(json_equal(runs[0], runs[1]));
    output_of("test -s 0.events && cmp 0.events 1.events");
    assert_string_equal(string_in(json_array_get(runs[1], 3), "hash"),
                        hash_of(SMALL "--seed 14 --turns 8").text);
    json_decref(runs[0]);
    json_decref(runs[1]);
}

static void stopping_saving_and_listening_change_nothing(void **state)
{
    (void)state;
    Line whole = hash_of(SMALL "--turns 12");
    Line part = hash_of(SMALL "--turns 5 --save five.save --record five.replay --events events");
    assert_string_not_equal(part.text, whole.text);
    assert_string_equal(hash_of("hexreach sim --load five.save --turns 12 --verify").text,
                        whole.text);
    assert_string_equal(output_of("ls"), "events\nfive.replay\nfive.save\n");
}

static void an_idle_player_gives_no_order(void **state)
{
    (void)state;
    scratch_put("s.ini", "[civ me]\ncontrol = human\n");
    const char *count =
        "--scenario s.ini --turns 4 --events - | grep -c 'moved\",\"group\":\"me[.]'";
    assert_string_not_equal(output_of(SMALL "%s", count), "0\n");
    assert_string_equal(output_of(SMALL "--player idle %s || true", count), "0\n");
}

static void a_loaded_game_can_be_made_endless_unless_it_is_over(void **state)
{
    (void)state;
    scratch_put("short.ini", "[scenario]\nturns = 4\n");
    output_of(SMALL "--scenario short.ini --turns 2 --save early");
    output_of(SMALL "--scenario short.ini --save over");
    assert_contains(output_of("hexreach sim --load early --endless --turns 6 --json"),
                    "\"turns\":6,");
    assert_contains(messages_of(0, "hexreach sim --load over --endless --turns 6"), "is over");
    assert_contains(messages_of(0, "hexreach sim --load early --turns 1"), "past --turns 1");
}

static void no_file_is_written_over_another_of_the_same_command(void **state)
{
    (void)state;
    output_of(SMALL "--turns 1 --save s && hexreach sim --load s --turns 2 --save s");
    assert_exits("hexreach sim --load s --events ./s", 2, "--load and --events cannot share");
    assert_exits("hexreach sim --save s --record s", 2, "--save and --record cannot share");
    output_of(SMALL "--turns 2 --events /dev/stdout --json > both");
    json_decref(json_lines_of("cat both"));
    assert_contains(output_of("tail -n 1 both"), "\"hash\"");
    assert_exits("hexreach sim --save -", 2, "--save needs a file");
}

static void a_damaged_save_points_to_its_backup(void **state)
{
    (void)state;
    output_of(SMALL "--turns 1 --save s && " SMALL "--turns 2 --save s && truncate -s 99 s");
    assert_exits("hexreach sim --load s", 1, "s.bak");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_game_is_one_line_with_the_fixed_fields),
        SCRATCH_TEST(the_winners_score_holds_the_bonus_for_winning),
        SCRATCH_TEST(groups_count_barbarians_but_not_civilians),
        SCRATCH_TEST(the_last_turn_is_won_by_endurance_in_any_seat),
        SCRATCH_TEST(results_do_not_depend_on_jobs),
        SCRATCH_TEST(stopping_saving_and_listening_change_nothing),
        SCRATCH_TEST(an_idle_player_gives_no_order),
        SCRATCH_TEST(a_loaded_game_can_be_made_endless_unless_it_is_over),
        SCRATCH_TEST(no_file_is_written_over_another_of_the_same_command),
        SCRATCH_TEST(a_damaged_save_points_to_its_backup),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
