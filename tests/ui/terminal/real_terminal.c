/* The real program in a real pseudo-terminal. */
#include "support/pseudo_terminal.h"

#include <signal.h>
#include <string.h>

#define PLAY WORDS("play", "--seed", "1", "--size", "quick")

static Terminal *start_playing(TerminalOptions launch)
{
    launch.arguments = launch.arguments ? launch.arguments : PLAY;
    Terminal *terminal = terminal_start(launch);
    terminal_await(terminal, "? help");
    terminal_settle(terminal);
    return terminal;
}

/* Its left wall, found from its right, which no piece moves. */
static Point cursor_of(Terminal *terminal)
{
    for (Point at = {0, 1}; at.y < 19; at.y++)
        for (at.x = 0; at.x < 52; at.x++)
            if (terminal_cell(terminal, at).character == '<')
                return (Point){at.x - 4, at.y};
    fail_now("no cursor:\n%s", terminal_screen(terminal));
}

static void assert_steps_east(Terminal *terminal, const char *keys)
{
    Point before = cursor_of(terminal);
    terminal_press(terminal, keys);
    assert_int_equal(cursor_of(terminal).x, before.x + 4);
}

static void a_game_is_played_from_its_first_turn_to_its_end(void **state)
{
    (void)state;
    Line home = home_new();
    home_write(home.text, "duel.ini",
               NO_CAMPS
               "[map]\nrow = . . . . . . . .\nrow = . . . . . . . .\n"
               "[civ blue]\ncontrol = human\ntechs = all\n[city alder]\nciv = blue\nat = 0,0\n"
               "[civ red]\ncontrol = idle\nexplored = yes\n[city karth]\nname = Karth\nciv = "
               "red\nat = 7,0\n"
               "[group host]\nciv = blue\nunit = swordsman\nsoldiers = 99\nat = "
               "2,0\n[cities]\nhealth = 1\n");
    Terminal *terminal = start_playing((TerminalOptions){
        .arguments = WORDS("play", "--scenario", "./duel.ini"), .home = home.text});
    terminal_press(terminal, "llll<Enter>e<Enter>");
    terminal_await(terminal, "Turn 2/");
    terminal_press(terminal, "e");
    terminal_await(terminal, "Turn 3/");
    terminal_press(terminal, "l");
    terminal_await(terminal, "The city falls");
    terminal_press(terminal, "<Enter>");
    terminal_await(terminal, "onquest");
    terminal_signal(terminal, SIGTERM);
    assert_int_equal(terminal_await_exit(terminal), 0);
    terminal_free(terminal);
    home_remove(home.text);
}

static void every_listed_terminal_plays_and_is_given_back(void **state)
{
    (void)state;
    /* On "linux" curses would ask the console's mouse daemon, whose library leaks. */
    const char *const *no_gpm = WORDS("NCURSES_GPM_TERMS=none");
    for (const char *const *term =
             WORDS("xterm-256color", "tmux-256color", "xterm", "screen", "linux", "vt100");
         *term; term++) {
        Terminal *terminal = start_playing((TerminalOptions){.term = *term, .environment = no_gpm});
        assert_true(terminal_shows(terminal, "Your goal"));
        for (int32_t i = 0; i < 80 * 24 && strcmp(*term, "vt100") != 0; i++)
            assert_int_not_equal(terminal_cell(terminal, (Point){i % 80, i / 80}).background, NONE);
        assert_steps_east(terminal, "l");
        terminal_press(terminal, "e<Enter>");
        terminal_await(terminal, "Turn 2/");
        terminal_quit(terminal);
    }
}

static bool look_the_same(TerminalCell a, TerminalCell b)
{
    if (a.character == 0) /* the right half of a wide one has no style of its own */
        return b.character == 0;
    bool inked = a.character != ' ' || a.reverse || a.underline;
    return a.character == b.character && a.background == b.background && a.reverse == b.reverse &&
           a.underline == b.underline &&
           (!inked || (a.foreground == b.foreground && a.bold == b.bold));
}

static void assert_unchanged_by_a_redraw(Terminal *terminal)
{
    TerminalCell before[80 * 24];
    for (int32_t i = 0; i < COUNT_OF(before); i++)
        before[i] = terminal_cell(terminal, (Point){i % 80, i / 80});
    terminal_press(terminal, "<C-l>");
    for (int32_t i = 0; i < COUNT_OF(before); i++)
        if (!look_the_same(before[i], terminal_cell(terminal, (Point){i % 80, i / 80})))
            fail_now("cell %d,%d was stale:\n%s", i % 80, i / 80, terminal_screen(terminal));
}

static void many_small_changes_leave_what_a_whole_redraw_would(void **state)
{
    (void)state;
    const char *const keys[] = {"h", "l", "y", "u", "b",     "n",     "z",
                                "o", "i", "?", "T", "<Esc>", "<Esc>", "<C-t>"};
    Line home = home_new();
    home_write(home.text, "wide.ini",
               "[unit warrior]\nname = \xe6\x88\xa6\xe5\xa3\xab e\xcc\x81lite\n");
    Random random = random_stream(1, 0);
    for (const char *const *term = WORDS("xterm-256color", "screen", "vt100"); *term; term++) {
        Terminal *terminal = start_playing(
            (TerminalOptions){.arguments = WORDS("play", "--practice", "--size", "quick", "--seed",
                                                 "1", "--mod", "./wide.ini"),
                              .term = *term,
                              .home = home.text});
        terminal_await(terminal, "\xe6\x88\xa6\xe5\xa3\xab");
        for (int32_t i = 1; i <= 80; i++) {
            terminal_press(terminal, keys[random_below(&random, COUNT_OF(keys))]);
            if (i % 4 == 0)
                assert_unchanged_by_a_redraw(terminal);
        }
        terminal_free(terminal);
    }
    home_remove(home.text);
}

static void no_color_and_the_c_locale_leave_friends_in_reverse(void **state)
{
    (void)state;
    Terminal *terminal =
        start_playing((TerminalOptions){.environment = WORDS("NO_COLOR=1", "LC_ALL=C", "LANG=C")});
    for (int32_t i = 0; i < 80 * 24; i++) {
        TerminalCell cell = terminal_cell(terminal, (Point){i % 80, i / 80});
        assert_true(cell.foreground == NONE && cell.background == NONE);
    }
    assert_true(terminal_cell(terminal, terminal_find(terminal, "[2]")).reverse);
    terminal_quit(terminal);
}

static void colorterm_gives_direct_colour_and_keeps_the_terminals_keys(void **state)
{
    (void)state;
    for (int32_t direct = 0; direct < 2; direct++) {
        Terminal *terminal = start_playing(
            (TerminalOptions){.environment = direct ? WORDS("COLORTERM=truecolor") : NULL});
        Point city = terminal_find(terminal, "[2]<");
        assert_int_equal(terminal_cell(terminal, city).background,
                         direct ? DIRECT_COLOUR | 0xfff6e0 : 231);
        terminal_press(terminal, "\033OP");
        terminal_await(terminal, "A capital");
        terminal_press(terminal, "<Esc>");
        terminal_quit(terminal);
    }
}

static void a_theme_keeps_the_terminals_own_colours_beside_direct_ones(void **state)
{
    (void)state;
    Line home = home_new();
    home_write(home.text, "config/hexreach/theme.ini",
               "[use]\ntheme = mine\n[theme mine]\nlike = dark\nkey = green on #102030\n");
    Terminal *terminal = start_playing(
        (TerminalOptions){.environment = WORDS("COLORTERM=truecolor"), .home = home.text});
    TerminalCell key = terminal_cell(terminal, terminal_find(terminal, "? help"));
    assert_int_equal(key.foreground, 2);
    assert_int_equal(key.background, DIRECT_COLOUR | 0x102030);
    terminal_quit(terminal);
    home_remove(home.text);
}

static void a_terminal_that_cannot_be_drawn_on_points_to_sim(void **state)
{
    (void)state;
    for (const char *const *term = WORDS("dumb", "no-such-terminal"); *term; term++) {
        Terminal *terminal =
            terminal_start((TerminalOptions){.arguments = PLAY, .term = *term, .columns = 200});
        assert_int_equal(terminal_await_exit(terminal), 1);
        terminal_await(terminal, "hexreach sim");
        terminal_free(terminal);
    }
}

static void it_follows_a_resize_and_waits_while_too_small(void **state)
{
    (void)state;
    Terminal *terminal = start_playing((TerminalOptions){0});
    terminal_resize(terminal, 40, 10);
    terminal_await(terminal, "needs 80x24");
    terminal_resize(terminal, 160, 50);
    assert_int_equal(terminal_await(terminal, "? help").y, 49);
    terminal_quit(terminal);
}

static void it_stops_for_ctrl_z_and_reads_arrows_after_fg(void **state)
{
    (void)state;
    Terminal *terminal = start_playing((TerminalOptions){0});
    terminal_type(terminal, "<C-z>");
    terminal_await_stop(terminal);
    assert_true(terminal_is_restored(terminal));
    terminal_resume(terminal);
    terminal_await(terminal, "? help");
    terminal_settle(terminal);
    assert_steps_east(terminal, "<Right>");
    terminal_quit(terminal);
}

static void the_keypad_moves_and_an_unknown_sequence_gives_no_order(void **state)
{
    (void)state;
    Terminal *terminal = start_playing((TerminalOptions){.term = "tmux-256color"});
    assert_steps_east(terminal, "\033Ov");
    assert_steps_east(terminal, "\033[27;5;101Ql");
    terminal_quit(terminal);
}

static void a_click_moves_the_cursor_and_presses_a_hint(void **state)
{
    (void)state;
    Terminal *terminal = start_playing((TerminalOptions){0});
    Point before = cursor_of(terminal);
    terminal_click(terminal, CLICK_LEFT, (Point){before.x + 14, before.y});
    terminal_settle(terminal);
    assert_int_equal(cursor_of(terminal).x, before.x + 12);
    terminal_click_text(terminal, "? help");
    terminal_await(terminal, "The cursor");
    terminal_press(terminal, "<Esc>");
    terminal_quit(terminal);
}

static void a_hang_up_or_a_signal_saves_the_run(void **state)
{
    (void)state;
    const int signals[] = {0, SIGTERM, SIGINT};
    for (int32_t i = 0; i < COUNT_OF(signals); i++) {
        Line home = home_new();
        Terminal *terminal = start_playing((TerminalOptions){.home = home.text});
        terminal_press(terminal, "e<Enter>");
        terminal_await(terminal, "Turn 2/");
        terminal_press(terminal, "?");
        if (signals[i])
            terminal_signal(terminal, signals[i]);
        else
            terminal_hang_up(terminal);
        assert_int_equal(terminal_await_exit(terminal), 0);
        terminal_free(terminal);
        terminal = terminal_start((TerminalOptions){.home = home.text});
        terminal_await(terminal, "Continue");
        terminal_press(terminal, "<Enter><Enter>");
        terminal_await(terminal, "Turn 2/");
        terminal_quit(terminal);
        home_remove(home.text);
    }
}

static void stray_bytes_clicks_and_resizes_leave_it_able_to_quit(void **state)
{
    (void)state;
    static const char BYTES[] = "\033\033\033[[O<;M~09\r\t\f\b\177 ezot?:cA\xc3\xa9\xff\xe4";
    Terminal *terminal = start_playing((TerminalOptions){0});
    Random random = random_stream(1, 0);
    for (int32_t i = 0; i < 600; i++) {
        Point at = {random_below(&random, 140), 0};
        at.y = random_below(&random, 45);
        if (i % 50 == 0)
            terminal_resize(terminal, i % 150 ? 80 + at.x : 1 + at.x / 2,
                            i % 150 ? 24 + at.y : 1 + at.y);
        else if (i % 10 == 0)
            terminal_click(terminal, i % 20 ? CLICK_LEFT : CLICK_WHEEL_UP, at);
        else
            terminal_send(terminal, &BYTES[random_below(&random, COUNT_OF(BYTES) - 1)], 1);
        if (i % 5 == 0)
            terminal_settle(terminal);
    }
    terminal_signal(terminal, SIGTERM);
    assert_int_equal(terminal_await_exit(terminal), 0);
    assert_true(terminal_is_restored(terminal));
    terminal_free(terminal);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_is_played_from_its_first_turn_to_its_end),
        cmocka_unit_test(every_listed_terminal_plays_and_is_given_back),
        cmocka_unit_test(many_small_changes_leave_what_a_whole_redraw_would),
        cmocka_unit_test(no_color_and_the_c_locale_leave_friends_in_reverse),
        cmocka_unit_test(colorterm_gives_direct_colour_and_keeps_the_terminals_keys),
        cmocka_unit_test(a_theme_keeps_the_terminals_own_colours_beside_direct_ones),
        cmocka_unit_test(a_terminal_that_cannot_be_drawn_on_points_to_sim),
        cmocka_unit_test(it_follows_a_resize_and_waits_while_too_small),
        cmocka_unit_test(it_stops_for_ctrl_z_and_reads_arrows_after_fg),
        cmocka_unit_test(the_keypad_moves_and_an_unknown_sequence_gives_no_order),
        cmocka_unit_test(a_click_moves_the_cursor_and_presses_a_hint),
        cmocka_unit_test(a_hang_up_or_a_signal_saves_the_run),
        cmocka_unit_test(stray_bytes_clicks_and_resizes_leave_it_able_to_quit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
