/* `hexreach watch` and `hexreach replay` in a real pseudo-terminal. */
#include "support/pseudo_terminal.h"
#include "support/watched_games.h"

#include <glob.h>
#include <string.h>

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
    return terminal_start(
        (TerminalOptions){.arguments = arguments, .home = ((Line *)*state)->text});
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
    terminal_quit(terminal);
}

static void a_game_that_was_paused_and_scrubbed_ends_with_the_hash_of_sim(void **state)
{
    static const char KEY[] = "\"hash\":\"";
    enum { HASH_DIGITS = 16 };
#define GAME "--seed", "3", "--size", "24x16", "--humans", "1"
    Terminal *terminal = terminal_start(
        (TerminalOptions){.arguments = WORDS("sim", GAME, "--json"), .columns = 200, .rows = 100});
    assert_int_equal(terminal_await_exit(terminal), 0);
    Point at = terminal_await(terminal, KEY);
    Line hash =
        line_of("Hash %.*s", HASH_DIGITS, terminal_row(terminal, at.y).text + at.x + strlen(KEY));
    terminal_free(terminal);

    terminal = start(state, WORDS("watch", GAME));
    terminal_await(terminal, "Director");
    terminal_type(terminal, " ...eeoooov<Tab>e[[g12<Enter>");
    terminal_await(terminal, "Turn 12/");
    terminal_type(terminal, "{..d++++ ");
    terminal_await(terminal, hash.text);
    terminal_quit(terminal);
}

static void keys_resizes_and_a_hang_up_are_answered_flat_out(void **state)
{
    Terminal *terminal = start(state, WORDS("watch", "--size", "24x16", "--endless"));
    terminal_await(terminal, "Director");
    terminal_type(terminal, "++++");
    terminal_await(terminal, "top speed");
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
    terminal_quit(terminal);
}

static void a_civilization_is_taken_over_and_handed_back(void **state)
{
    Terminal *terminal = start(state, WORDS("watch", "--scenario", "war.ini"));
    terminal_await(terminal, "Director");
    terminal_type(terminal, " g2<Enter>");
    terminal_await(terminal, "Turn 2/");
    terminal_await_gone(terminal, "Jumping");
    terminal_type(terminal, "Tj<Enter>");
    terminal_await(terminal, "Gold ");
    terminal_press(terminal, "<Esc>");
    terminal_type(terminal, ":hand<Enter>");
    terminal_await(terminal, "Hand over");
    terminal_type(terminal, "<Enter>");
    terminal_await(terminal, "Following Red");
    terminal_type(terminal, " ee<Esc>");
    terminal_await(terminal, "go on with your run");
    terminal_type(terminal, "<Enter>");
    terminal_await(terminal, "Gold ");
    terminal_await(terminal, "Turn 4");
    terminal_quit(terminal);
}

static void a_lost_run_leaves_a_replay_and_the_rest_can_be_watched(void **state)
{
    const char *home = ((Line *)*state)->text;
    home_write(
        home, "doom.ini",
        NO_CAMPS
        "[map]\nrow = . . . . . ^ ^ ^ ^ .\nrow = . . . . . ^ ^ ^ ^ .\n"
        "[cities]\nheavy_blow = 1000\n[unit horseman]\nstrength = 200\n[victory "
        "conquest]\ncapitals = 100%\n"
        "[civ blue]\ncontrol = human\n[civ red]\ncontrol = script\n[civ green]\ncontrol = idle\n"
        "[city alder]\nciv = blue\nat = 0,0\n[city karth]\nciv = red\nat = 4,0\n"
        "[city fenn]\nciv = green\nat = 9,0\n"

        "[group guard]\nciv = green\nunit = warrior\nsoldiers = 60\nat = 9,0\n"
        "[group host]\nciv = red\nunit = horseman\nsoldiers = 9\nat = 4,0\n"
        "[attack end]\nciv = red\ndelay = 0\ntarget = nearest_city\nsoldiers = 9\n");
    Terminal *terminal = start(state, WORDS("play", "--scenario", "doom.ini"));
    terminal_await(terminal, "Turn 1");
    for (int32_t keys = 0; !terminal_shows(terminal, "Watch the rest"); keys++) {
        if (keys > 60)
            fail_now("the run does not end:\n%s", terminal_screen(terminal));
        bool asks = terminal_shows(terminal, "risk it") || terminal_shows(terminal, "Enter go on");
        terminal_press(terminal, keys == 0 ? "<Esc>" : asks ? "<Enter>" : "e");
    }
    terminal_click_text(terminal, "Watch the rest");
    if (!terminal_shows(terminal, "Director"))
        terminal_type(terminal, "<Enter>");
    terminal_await(terminal, "Director");
    terminal_type(terminal, " g30<Enter>");
    terminal_await(terminal, "Turn 30/");
    terminal_quit(terminal);

    glob_t found;
    assert_int_equal(
        glob(line_of("%s/state/hexreach/replays/*.replay", home).text, 0, NULL, &found), 0);
    terminal = start(state, WORDS("replay", found.gl_pathv[0]));
    terminal_await(terminal, "Turn 1/");
    terminal_type(terminal, "}}");
    terminal_await(terminal, "ed took blue's capital");
    terminal_quit(terminal);
    globfree(&found);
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
    terminal_await(terminal, "War between Red and Blue!");
    terminal_type(terminal, "g999<Enter>");
    terminal_await(terminal, "Red won by conquest");
    terminal_quit(terminal);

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
        AT_HOME(a_game_that_was_paused_and_scrubbed_ends_with_the_hash_of_sim),
        AT_HOME(keys_resizes_and_a_hang_up_are_answered_flat_out),
        AT_HOME(reloading_shows_errors_in_place_and_then_the_new_rules),
        AT_HOME(a_civilization_is_taken_over_and_handed_back),
        AT_HOME(a_lost_run_leaves_a_replay_and_the_rest_can_be_watched),
        AT_HOME(a_recording_by_sim_is_viewed_after_its_rules_are_gone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
