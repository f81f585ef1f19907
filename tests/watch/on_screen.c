/* `hexreach watch` and `hexreach replay` in a real pseudo-terminal. */
#include "store/places.h"
#include "support/terminal.h"
#include "watch/games.h"

#include <glob.h>

static int make_home(void **state)
{
    Line *home = *state = NEW(Line, 1);
    *home = home_new();
    home_write(home->text, "war.ini", SMALL_WAR);
    return 0;
}

static int remove_home(void **state)
{
    home_remove(((Line *)*state)->text);
    free(*state);
    return 0;
}

static Terminal *start(void **state, const char *const *arguments)
{
    return terminal_start((Launch){.arguments = arguments, .home = ((Line *)*state)->text});
}

static void quit(Terminal *terminal)
{
    terminal_type(terminal, "Q");
    assert_int_equal(terminal_await_exit(terminal), 0);
    assert_true(terminal_is_restored(terminal));
    terminal_free(terminal);
}

static void a_game_plays_by_itself_to_its_result_and_then_another_starts(void **state)
{
    Terminal *terminal = start(state, WORDS("watch", "--scenario", "war.ini", "--seed", "7"));
    terminal_await(terminal, "Seed 7");
    terminal_type(terminal, "++++");
    terminal_await(terminal, "Another game in");
    terminal_await(terminal, "Red won by conquest");
    terminal_type(terminal, "N");
    terminal_await(terminal, "Seed 8");
    quit(terminal);
}

static void keys_resizes_and_a_hang_up_are_answered_flat_out(void **state)
{
    Terminal *terminal = start(state, WORDS("watch", "--size", "24x16", "--endless"));
    terminal_await(terminal, "Director");
    terminal_type(terminal, "++++");
    terminal_await(terminal, "flat out");
    terminal_resize(terminal, 160, 50);
    terminal_await(terminal, "Why");
    terminal_type(terminal, " ");
    terminal_await(terminal, "Paused");
    terminal_type(terminal, "g2<Enter>");
    terminal_await(terminal, "Turn 2 ");
    terminal_type(terminal, " ");
    terminal_await_gone(terminal, "Paused");
    terminal_hang_up(terminal);
    assert_int_equal(terminal_await_exit(terminal), 0);
    terminal_free(terminal);
}

static void reloading_shows_errors_in_place_and_then_the_new_rules(void **state)
{
    const char *home = ((Line *)*state)->text;
    home_write(home, "mod.ini", "[people nomads]\nname = Before\n");
    Terminal *terminal =
        start(state, WORDS("watch", "--seed", "5", "--size", "24x16", "--humans", "1", "--mod",
                           "mod.ini", "--people", "nomads", "--turns", "1"));
    terminal_await(terminal, "Before");
    terminal_type(terminal, " g6<Enter>");
    terminal_await(terminal, "Turn 6/");
    home_write(home, "mod.ini", "[people nomads]\nnmae = After\n");
    terminal_type(terminal, "R");
    terminal_await(terminal, "mod.ini:2: error: unknown key 'nmae'");
    terminal_type(terminal, "<Enter>");
    terminal_await_gone(terminal, "error");
    terminal_await(terminal, "Turn 6/");
    home_write(home, "mod.ini", "[people nomads]\nname = After\n");
    terminal_type(terminal, "R");
    terminal_await(terminal, "After");
    terminal_await(terminal, "Turn 1/");
    terminal_await(terminal, "Seed 5");
    quit(terminal);
}

static void a_civilization_is_taken_over_and_handed_back(void **state)
{
    Terminal *terminal = start(state, WORDS("watch", "--scenario", "war.ini"));
    terminal_await(terminal, "Director");
    terminal_type(terminal, " g2<Enter>Tj<Enter>");
    terminal_await(terminal, "Gold ");
    terminal_press(terminal, "<Esc>");
    terminal_type(terminal, ":hand<Enter>");
    if (terminal_await_any(terminal, WORDS("Director", "score")) == 1)
        terminal_type(terminal, "<Enter>");
    terminal_await(terminal, "Director");
    quit(terminal);
}

static void a_recording_by_sim_is_viewed_after_its_rules_are_gone(void **state)
{
    Terminal *terminal =
        start(state, WORDS("sim", "--scenario", "war.ini", "--record", "a.replay"));
    assert_int_equal(terminal_await_exit(terminal), 0);
    terminal_free(terminal);
    home_write(((Line *)*state)->text, "war.ini", "[nonsense");
    terminal = start(state, WORDS("replay", "a.replay"));
    terminal_await(terminal, "Replay");
    terminal_type(terminal, "}");
    terminal_await(terminal, "War! Red sends 18 soldiers");
    terminal_type(terminal, "g999<Enter>");
    terminal_await(terminal, "Red won by conquest");
    quit(terminal);

    terminal = start(state, WORDS("replay", "war.ini"));
    assert_int_equal(terminal_await_exit(terminal), 1);
    terminal_await(terminal, "not a gzip file");
    terminal_free(terminal);
}

int main(void)
{
#define AT_HOME(test) cmocka_unit_test_setup_teardown(test, make_home, remove_home)
    const struct CMUnitTest tests[] = {
        AT_HOME(a_game_plays_by_itself_to_its_result_and_then_another_starts),
        AT_HOME(keys_resizes_and_a_hang_up_are_answered_flat_out),
        AT_HOME(reloading_shows_errors_in_place_and_then_the_new_rules),
        AT_HOME(a_civilization_is_taken_over_and_handed_back),
        AT_HOME(a_recording_by_sim_is_viewed_after_its_rules_are_gone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
