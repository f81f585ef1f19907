/* Real programs in a seat: in sim, watch and play, and when they misbehave. */
#include "bot/bots.h"
#include "spectator/timeline.h"
#include "support/pseudo_terminal.h"
#include "support/shell_command.h"

#include <string.h>

#define SIM "hexreach sim --size 24x16 --civs 2 "
#define ENDS_TURN "echo '{\"command\":\"end_turn\"}'"
/* Keeps what it reads in the file "heard". Its first order differs from one run to the next. */
#define PASSING_BOT                                                                                \
    "while read -r line; do printf '%s\\n' \"$line\" >> heard; case $line in\n"                    \
    "'{\"message\":\"turn\"'*) echo "                                                              \
    "\"{\\\"command\\\":\\\"equip\\\",\\\"max_soldiers\\\":$$}\"; " ENDS_TURN ";; esac; done\n"

static void a_bot_hears_the_start_each_turn_and_the_end(void **state)
{
    (void)state;
    scratch_put("bot", PASSING_BOT);
    scratch_put("short.ini", "[scenario]\nturns = 3\n");
    json_t *games = json_lines_of(
        SIM "--mod short.ini --bot '2=sh bot' --json --verify --record game --save saved");
    const json_t *seat = json_array_get(json_object_get(json_array_get(games, 0), "seats"), 1);
    assert_string_equal(string_in(seat, "bot"), "sh bot");
    assert_true(json_is_null(json_object_get(seat, "warlord")));
    assert_string_equal(output_of("cut -d'\"' -f4 heard | xargs"),
                        "start turn done turn done turn done end\n");
    assert_string_equal(output_of("cat game saved | gzip -d | grep -c 'sh bot' || :"), "0\n");
    json_decref(games);
}

static void bots_rotate_and_are_ranked(void **state)
{
    (void)state;
    scratch_put("bot", PASSING_BOT);
    assert_contains(
        output_of(SIM "--humans 0 --turns 2 --games 2 --jobs 2 --rotate --bot '1=sh bot'"),
        "sh bot");
    assert_string_equal(output_of("grep -o '\"seat\":[0-9]' heard | sort | xargs"),
                        "seat:1 seat:2\n");
}

static void a_bot_that_dies_floods_or_stalls_ends_the_game(void **state)
{
    (void)state;
    assert_exits(SIM "--bot '2=exit 3'", 1,
                 "in turn 1 the bot in seat 2 (exit 3) exited with status 3");
    assert_exits(SIM "--bot '2=kill -9 $$'", 1, "was killed by signal 9");
    assert_exits(SIM "--bot '2=./absent'", 1, "exited with status 127");
    assert_exits(SIM "--bot '2=exec >&-; sleep 9'", 1, "closed its standard output");
    assert_exits(SIM "--bot '2=echo oops'", 1, "its last line was bad: this line is not JSON");
    assert_exits(SIM "--bot '2=cat /dev/zero'", 1, "over 65536 bytes");
    assert_exits(SIM "--bot '2=yes \"\" | head -n 20000; cat >/dev/null'", 1,
                 "10000 lines in one turn");
    assert_exits(SIM "--bot '2=cat'", 1, "the bot in seat 2");
    assert_exits(SIM "--bot '2=while read -r line; do echo 7; done'", 1, "200 bad lines in a row");
    assert_exits(SIM "--bot-time 1 --bot '2=cat >/dev/null'", 1, "did not end its turn within 1 s");
    assert_exits(SIM "--games 3 --bot '2=exit 3'", 1, "seed 1: in turn 1");
}

/* The pipe ends only when every process that holds it has. */
static void nothing_that_a_bot_started_outlives_the_game(void **state)
{
    (void)state;
    assert_contains(output_of(SIM "--bot '2=sleep 600 >&2 & exit 3' 2>&1 | cat"), "status 3");
    output_of("(" SIM "--bot '2=touch began; sleep 600' & "
              "until [ -e began ]; do sleep 0.01; done; kill -9 $!) 2>&1 | cat");
}

static void a_bad_seat_is_refused(void **state)
{
    (void)state;
    assert_exits(SIM "--bot cat", 2, "takes a seat");
    assert_exits(SIM "--bot 0=cat", 2, "takes a seat");
    assert_exits(SIM "--bot 1=", 2, "takes a seat");
    assert_exits(SIM "--bot 3=cat", 2, "the game has 2");
    assert_exits(SIM "--bot 1=cat --bot 1=cat", 2, "twice");
    output_of(SIM "--turns 1 --save saved");
    assert_exits("hexreach sim --load saved --bot 3=cat", 1, "past the 2 of this game");
}

static void a_watched_bot_is_asked_once_however_often_its_turn_is_shown(void **state)
{
    (void)state;
    scratch_put("bot", PASSING_BOT);
    const Rules *rules = rules_with("");
    GameSetup setup = setup_default(rules, 1);
    setup_choose_extent(&setup, rules, 24, 16);
    Match *match = match_of(rules, &setup);
    BotSeats *bots = bots_new(&(BotOptions){{NULL, "sh bot"}, 60, true});
    assert_true(match_seat_bots(match, bots, &(Line){""}));
    Timeline *timeline = timeline_of_match(match);
    timeline_load(timeline, 5);
    uint64_t hash = schema_hash(&MATCH_SCHEMA, timeline_frame(timeline, NUMBER_LIMIT).state);
    timeline_load(timeline, 2);
    timeline_frame(timeline, timeline_events(timeline)->count - 1);
    match_play_until(match, 5);
    assert_int_equal(match_hash(match), hash);
    timeline_free(timeline);
    bots_free(bots);
    assert_string_equal(output_of("grep -c '^{\"message\":\"turn' heard"), "5\n");
    match_free(match);
    rules_release(rules);
}

static void on_screen_a_dead_bot_is_told_of_and_the_run_is_kept(void **state)
{
    (void)state;
    Line home = home_new();
    const char *bot = "2=echo my last words >&2; exit 4";
    Terminal *terminal = terminal_start(
        (TerminalOptions){WORDS("watch", "--size", "24x16", "--bot", bot), .columns = 160});
    assert_int_equal(terminal_await_exit(terminal), 1);
    assert_true(terminal_shows(terminal, "exited with status 4"));
    terminal_free(terminal);
    home_write(
        home.text, "duel.ini",
        NO_CAMPS
        "[map]\nrow = . . . . . . . .\n[civ red]\ncontrol = auto\n"
        "[civ green]\ncontrol = auto\n[civ blue]\ncontrol = human\n[city a]\nciv = red\nat = 0,0\n"
        "[city b]\nciv = green\nat = 3,0\n[city c]\nciv = blue\nat = 7,0\n");
    terminal = terminal_start((TerminalOptions){
        WORDS("play", "--scenario", "duel.ini", "--bot", bot), .home = home.text});
    assert_int_equal(terminal_await_exit(terminal), 1);
    assert_true(terminal_is_restored(terminal));
    assert_true(terminal_shows(terminal, "Saved in turn 1."));
    assert_true(terminal_shows(terminal, "Its last words:"));
    terminal_free(terminal);
    assert_contains(
        output_of("hexreach sim --load %s/state/hexreach/runs/*/run.save --turns 2", home.text),
        "after 2 turns");
    home_remove(home.text);
}

static void the_example_plays_a_whole_game(void **state)
{
    (void)state;
    if (!*output_of("command -v python3 || :"))
        skip();
    json_t *games = json_lines_of("hexreach sim --size quick --json --verify "
                                  "--bot '2=tee heard | python3 " SOURCE_DIR "/examples/bot.py'");
    const json_t *seat = json_array_get(json_object_get(json_array_get(games, 0), "seats"), 1);
    assert_true(integer_in(seat, "techs") > 3);
    assert_contains(output_of("tail -n 1 heard"), "{\"message\":\"end\"");
    json_decref(games);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_bot_hears_the_start_each_turn_and_the_end),
        SCRATCH_TEST(bots_rotate_and_are_ranked),
        SCRATCH_TEST(a_bot_that_dies_floods_or_stalls_ends_the_game),
        SCRATCH_TEST(nothing_that_a_bot_started_outlives_the_game),
        SCRATCH_TEST(a_bad_seat_is_refused),
        SCRATCH_TEST(a_watched_bot_is_asked_once_however_often_its_turn_is_shown),
        SCRATCH_TEST(on_screen_a_dead_bot_is_told_of_and_the_run_is_kept),
        SCRATCH_TEST(the_example_plays_a_whole_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
