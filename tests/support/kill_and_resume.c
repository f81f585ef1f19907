#include "support/kill_and_resume.h"

#include "store/files/folders.h"
#include "support/temp_home.h"

#include <inttypes.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

enum { LONGEST_DELAY_US = 12000, KILLED = 128 + SIGKILL };

Terminal *start_program(const char *const *arguments)
{
    return terminal_start((TerminalOptions){.arguments = arguments, .home = getenv("HOME")});
}

Terminal *start_and_continue_run(void)
{
    Terminal *terminal = start_program(NULL);
    terminal_await(terminal, "Continue");
    terminal_type(terminal, "<Enter><Enter>");
    return terminal;
}

void await_program_exit(Terminal *terminal, int status)
{
    assert_int_equal(terminal_await_exit(terminal), status);
    terminal_free(terminal);
}

int32_t turn_shown(Terminal *terminal)
{
    Line top = terminal_row(terminal, 0);
    const char *word = strstr(top.text, "Turn ");
    return word ? saturate(strtol(word + strlen("Turn "), NULL, 10)) : 0;
}

void play_to_turn(Terminal *terminal, int32_t turn)
{
    terminal_await(terminal, "Gold");
    for (int32_t presses = 0; turn_shown(terminal) < turn; presses++) {
        if (presses > 10 * turn)
            fail_now("turn %d never came:\n%s", turn, terminal_screen(terminal));
        terminal_press(terminal, "e");
    }
}

SaveEntry newest_of(int32_t count)
{
    SaveList runs = run_list();
    assert_int_equal(runs.count, count);
    SaveEntry newest = runs.count ? runs.items[0] : (SaveEntry){0};
    ARRAY_FREE(runs);
    return newest;
}

Path file_of(const SaveEntry *run, const char *name)
{
    return path_of("%s/runs/%s/%s", state_folder().text, run->id, name);
}

static OpenRun open_newest(int32_t count)
{
    OpenRun game;
    Line why;
    if (run_resume(newest_of(count).id, false, &game, &why) != RESUME_DONE)
        fail_now("%s", why.text);
    assert_string_equal(game.note.text, "");
    return game;
}

/* Everyone is the player's ally, so that ending turns alone never loses. */
static Terminal *sit_down_in_peace(uint64_t seed)
{
    Line seed_word = line_of("%" PRIu64, seed);
    return start_program(WORDS("play", "--seed", seed_word.text, "--size", "32x20", "--civs", "3",
                               "--teams", "1,1,1", "--endless"));
}

static int32_t kill_once(Random *random, KillTally *tally)
{
    Terminal *terminal = start_and_continue_run();
    terminal_await(terminal, "Gold");
    if (turn_shown(terminal) == 0) /* the first picture is only half painted */
        terminal_settle(terminal);
    for (int32_t presses = random_below(random, 4); presses > 0; presses--)
        terminal_press(terminal, "e");
    terminal_type(terminal, "eeeeeeee");
    /* Some kills come late, so that the run gets on even where a sync is slow. */
    int32_t longest = LONGEST_DELAY_US << random_below(random, 5);
    usleep((useconds_t)random_below(random, longest));
    terminal_signal(terminal, SIGKILL);
    assert_int_equal(terminal_await_exit(terminal), KILLED);
    int32_t shown = turn_shown(terminal);
    if (shown == 0)
        fail_now("kill %d: no turn is on screen:\n%s", tally->kills, terminal_screen(terminal));
    terminal_free(terminal);

    tally->in_a_write += run_was_in_a_write(newest_of(1).id);
    OpenRun game = open_newest(1);
    int32_t turn = match_world(game.match)->turn;
    open_run_free(&game);
    if (turn < shown - 1)
        fail_now("kill %d: turn %d was on screen, and turn %d on disk", tally->kills, shown, turn);
    tally->one_back += turn < shown;
    return turn;
}

static uint64_t hash_of_newest(int32_t count)
{
    OpenRun game = open_newest(count);
    uint64_t hash = match_hash(game.match);
    open_run_free(&game);
    return hash;
}

KillTally program_kill_trials(uint64_t seed, int32_t kills)
{
    Terminal *terminal = sit_down_in_peace(seed);
    play_to_turn(terminal, 1);
    terminal_type(terminal, "Q");
    await_program_exit(terminal, 0);
    Random random = random_stream(seed, 0);
    KillTally tally = {0};
    for (; tally.kills < kills; tally.kills++)
        tally.turns = kill_once(&random, &tally);
    uint64_t hash = hash_of_newest(1);

    terminal = sit_down_in_peace(seed);
    play_to_turn(terminal, tally.turns);
    terminal_type(terminal, "Q");
    await_program_exit(terminal, 0);
    assert_int_equal(hash_of_newest(2), hash);
    return tally;
}
