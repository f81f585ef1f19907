/* The tutorial, played in a real terminal with only the keys that its lessons name. */
#include "support/pseudo_terminal.h"

#include <string.h>

enum { MOST_TURNS = 25 };

static void read_lesson(Terminal *terminal, const char *title)
{
    terminal_await(terminal, title);
    assert_null(strstr(terminal_screen(terminal), "{next}"));
    terminal_press(terminal, "<Enter>");
}

/* Takes the advisers' choice of everything that waits. */
static void take_advice(Terminal *terminal)
{
    static const char *const CHOICES[] = {"Choose a relic", "Choose research", ": choose a build"};
    static const char *const SCREENS[] = {"One is yours", " stored, ", "Nothing yet"};
    for (int32_t choice = 0, tries = 0; choice < COUNT_OF(CHOICES); tries++) {
        assert_true(tries < 30);
        if (!terminal_shows(terminal, CHOICES[choice])) {
            choice++;
            continue;
        }
        terminal_press(terminal, "<Tab>");
        for (int32_t i = 0; i < COUNT_OF(SCREENS); i++)
            if (terminal_shows(terminal, SCREENS[i]))
                terminal_press(terminal, "<Enter>");
    }
}

/* The text must be one that stays. A key that comes during playback can close a message unseen. */
static void end_turns_until(Terminal *terminal, const char *text)
{
    for (int32_t presses = 0; !terminal_shows(terminal, text); presses++) {
        if (presses > 4 * MOST_TURNS)
            fail_now("'%s' never came:\n%s", text, terminal_screen(terminal));
        terminal_press(terminal, terminal_shows(terminal, "Enter go on") ? "<Enter>" : "e");
    }
}

static Terminal *start_tutorial(void)
{
    Terminal *terminal = terminal_start((TerminalOptions){0});
    terminal_await(terminal, "New run");
    terminal_press(terminal, "<Down><Down><Enter>");
    read_lesson(terminal, "1 of 6");
    return terminal;
}

static void its_lessons_lead_to_victory(void **state)
{
    (void)state;
    Terminal *terminal = start_tutorial();
    terminal_press(terminal, "<Right><Right><Enter>");
    read_lesson(terminal, "2 of 6");
    take_advice(terminal);
    terminal_press(terminal, "e");
    terminal_await(terminal, "Close this box");
    read_lesson(terminal, "3 of 6");
    terminal_await(terminal, "If you attack");
    terminal_press(terminal, "<Enter>");
    read_lesson(terminal, "4 of 6");
    take_advice(terminal);
    terminal_press(terminal, "eF");
    read_lesson(terminal, "5 of 6");
    terminal_press(terminal, "A<Down>");
    terminal_await(terminal, "Your goal: Have 26 soldiers");
    terminal_await(terminal, "want 0.5");
    assert_false(terminal_shows(terminal, "Bottleneck"));
    terminal_press(terminal, "<Esc>+++");
    terminal_await(terminal, "Equipping 2.0");
    end_turns_until(terminal, "Take Karth");
    for (int32_t i = 0; i < 10 && !terminal_shows(terminal, "? help"); i++)
        terminal_press(terminal, "<Esc>");
    terminal_press(terminal, "O");
    terminal_await(terminal, "6 of 6");
    terminal_await(terminal, "A wave is coming");
    terminal_press(terminal, "<Esc>");
    terminal_press(terminal, "WM");
    for (int32_t i = 0; i < 3 && !terminal_shows(terminal, "(Karth)"); i++)
        terminal_press(terminal, "<Tab>");
    terminal_press(terminal, "<Enter><Enter><Enter>");
    end_turns_until(terminal, "The end of the run");

    terminal_await(terminal, "not on the score table");
    const char *when = strstr(terminal_screen(terminal), "in turn ");
    assert_non_null(when);
    assert_in_range(strtol(when + strlen("in turn "), NULL, 10), 5, MOST_TURNS);
    terminal_await(terminal, "Alder (won)");
    terminal_press(terminal, "<Esc>");
    terminal_await(terminal, "New run");
    assert_false(terminal_shows(terminal, "Continue"));
    terminal_free(terminal);
}

static void one_who_only_ends_turns_is_not_beaten(void **state)
{
    (void)state;
    Terminal *terminal = start_tutorial();
    end_turns_until(terminal, "Turn 25/");
    terminal_await(terminal, "Your goal");
    terminal_free(terminal);
}

static void it_does_not_score_from_the_command_line_either(void **state)
{
    (void)state;
    Terminal *terminal =
        terminal_start((TerminalOptions){.arguments = WORDS("play", "--scenario", "Tutorial")});
    read_lesson(terminal, "1 of 6");
    terminal_press(terminal, ":resign<Enter><Enter>");
    terminal_await(terminal, "not on the score table");
    terminal_free(terminal);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(its_lessons_lead_to_victory),
        cmocka_unit_test(one_who_only_ends_turns_is_not_beaten),
        cmocka_unit_test(it_does_not_score_from_the_command_line_either),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
