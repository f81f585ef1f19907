/* The real program, in a real terminal, loses nothing however it is stopped. */
#include "store/run/daily_run.h"
#include "support/kill_and_resume.h"
#include "support/temp_home.h"

#include <inttypes.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#define SMALL_GAME "play", "--seed", "7", "--size", "24x16", "--civs", "2"

static Terminal *sit_down_until(int32_t turn)
{
    Terminal *terminal = start_program(WORDS(SMALL_GAME));
    play_to_turn(terminal, turn);
    return terminal;
}

static void quit(Terminal *terminal)
{
    terminal_signal(terminal, SIGTERM);
    await_program_exit(terminal, 0);
}

static void await_turn(Terminal *terminal, int32_t turn)
{
    terminal_await(terminal, line_of("Turn %d/", turn).text);
}

static int32_t fortified_in(const SaveEntry *run)
{
    Line why;
    Match *match = save_read(file_of(run, "run.save").text, NULL, &why);
    if (!match)
        fail_now("%s", why.text);
    int32_t count = 0;
    EACH (const Piece, piece, match_world(match)->pieces)
        count += piece->civ == 0 && piece->stance == STANCE_FORTIFY;
    match_free(match);
    return count;
}

static void a_hang_up_or_a_signal_keeps_the_orders_of_this_turn(void **state)
{
    (void)state;
    static const int SIGNALS[] = {0, SIGTERM, SIGINT};
    for (int32_t i = 0; i < COUNT_OF(SIGNALS); i++) {
        Terminal *terminal = sit_down_until(1);
        terminal_press(terminal, "f?");
        if (SIGNALS[i])
            terminal_signal(terminal, SIGNALS[i]);
        else
            terminal_hang_up(terminal);
        await_program_exit(terminal, 0);
        SaveEntry run = newest_of(i + 1);
        assert_int_equal(fortified_in(&run), 1);
    }
}

static void a_killed_run_goes_on_as_if_it_had_never_stopped(void **state)
{
    (void)state;
    program_kill_trials(1, 4);
}

/* Only Linux can change the limits of another process; elsewhere the test is skipped. */
static void limit_files_of(Terminal *terminal, rlim_t bytes)
{
#ifdef __linux__
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = bytes < limit.rlim_max ? bytes : limit.rlim_max;
    assert_int_equal(prlimit(terminal_pid(terminal), RLIMIT_FSIZE, &limit, NULL), 0);
#else
    (void)bytes;
    terminal_free(terminal);
    skip();
#endif
}

static void a_failed_save_is_shown_without_a_key_and_the_game_goes_on(void **state)
{
    (void)state;
    Terminal *terminal = sit_down_until(2);
    limit_files_of(terminal, 1000);
    play_to_turn(terminal, 3);
    terminal_await(terminal, "Not saved: File too large");
    assert_in_range(newest_of(1).label.turn, 1, 2);
    limit_files_of(terminal, RLIM_INFINITY);
    play_to_turn(terminal, 4);
    terminal_await(terminal, "Saving works again.");
    assert_in_range(newest_of(1).label.turn, 3, 4);
    quit(terminal);
}

static void a_run_with_nowhere_to_go_is_saved_elsewhere_as_it_quits(void **state)
{
    (void)state;
    scratch_put("state", "in the way");
    Terminal *terminal = sit_down_until(2);
    terminal_type(terminal, "Q");
    terminal_await(terminal, "Saved elsewhere");
    await_program_exit(terminal, 0);
    terminal = start_and_continue_run();
    await_turn(terminal, 2);
    terminal_type(terminal, "Q");
    await_program_exit(terminal, 0);
}

static void a_second_game_cannot_open_a_run_in_use(void **state)
{
    (void)state;
    Terminal *first = sit_down_until(3), *second = start_and_continue_run();
    terminal_await(second, "open in another game");
    quit(first);
    terminal_press(second, "<Esc><Enter>");
    await_turn(second, 3);
    quit(second);
}

static void a_damaged_run_goes_on_from_its_backup(void **state)
{
    (void)state;
    quit(sit_down_until(3));
    SaveEntry run = newest_of(1);
    assert_int_equal(truncate(file_of(&run, "run.save").text, 1000), 0);
    assert_int_equal(symlink(file_of(&run, "").text, "r"), 0);
    Terminal *terminal = start_program(WORDS("play", "--load", "r/run.save"));
    terminal_await(terminal, "run.save.bak");
    await_program_exit(terminal, 1);
    terminal = start_and_continue_run();
    terminal_await(terminal, "go on from its backup");
    terminal_await(terminal, "truncated");
    terminal_type(terminal, "<Enter>");
    terminal_await(terminal, "Gold");
    assert_in_range(turn_shown(terminal), 2, 3);
    quit(terminal);
    assert_true(path_exists(file_of(&run, "run.save.damaged").text));
}

static void a_practice_run_goes_back_to_a_named_save(void **state)
{
    (void)state;
    Terminal *terminal = start_program(WORDS(SMALL_GAME, "--practice"));
    play_to_turn(terminal, 2);
    terminal_press(terminal, "\033[15~early<Enter>");
    terminal_await(terminal, "Saved. ");
    play_to_turn(terminal, 4);
    terminal_press(terminal, "\033[20~<Enter>");
    await_turn(terminal, 2);
    quit(terminal);
}

static void a_lost_daily_run_is_gone_and_scored_and_can_be_tried_again(void **state)
{
    (void)state;
    uint64_t earliest = daily_seed(time(NULL));
    Terminal *terminal = start_program(NULL);
    terminal_await(terminal, "Daily run");
    terminal_press(terminal, "<Down><Enter><Enter>");
    play_to_turn(terminal, 2);
    terminal_press(terminal, ":resign<Enter><Enter>");
    terminal_await(terminal, "number 1 among your runs");
    newest_of(0);
    terminal_press(terminal, "<End><Up><Enter>");
    await_turn(terminal, 1);
    quit(terminal);
    uint64_t seed = newest_of(1).label.seed;
    assert_in_range(seed, earliest, daily_seed(time(NULL)));

    terminal =
        terminal_start((TerminalOptions){WORDS("scores"), .columns = 120, .home = getenv("HOME")});
    terminal_await(terminal, "Resigned (daily)");
    terminal_await(terminal, line_of("%" PRIu64, seed).text);
    await_program_exit(terminal, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_hang_up_or_a_signal_keeps_the_orders_of_this_turn),
        SCRATCH_TEST(a_killed_run_goes_on_as_if_it_had_never_stopped),
        SCRATCH_TEST(a_failed_save_is_shown_without_a_key_and_the_game_goes_on),
        SCRATCH_TEST(a_run_with_nowhere_to_go_is_saved_elsewhere_as_it_quits),
        SCRATCH_TEST(a_second_game_cannot_open_a_run_in_use),
        SCRATCH_TEST(a_damaged_run_goes_on_from_its_backup),
        SCRATCH_TEST(a_practice_run_goes_back_to_a_named_save),
        SCRATCH_TEST(a_lost_daily_run_is_gone_and_scored_and_can_be_tried_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
