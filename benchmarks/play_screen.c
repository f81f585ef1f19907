/* benchmarks/play_screen [SEED]: the real program in a 200x60 pseudo-terminal with direct colour.
 * Times are its CPU time, all threads together, so a busy machine does not sway them. */
#include "store/files/atomic_file.h"
#include "support/late_game.h"

#include <string.h>
#include <time.h>
#include <unistd.h>

enum {
    COLUMNS = 200,
    ROWS = 60,
    LAUNCHES = 11,
    KEYS = 2000,
    ORDER_KEYS = 400,
    SCROLLS = 200,
    TURNS = 10,
    IDLE_SECONDS = 5
};

static int32_t cpu_us(const Terminal *terminal)
{
#if _POSIX_CPUTIME >= 0
    clockid_t clock;
    struct timespec used;
    if (clock_getcpuclockid(terminal_pid(terminal), &clock) == 0 &&
        clock_gettime(clock, &used) == 0)
        return (int32_t)(used.tv_sec * 1000000 + used.tv_nsec / 1000);
#endif
    fail_now("the CPU time of process %d cannot be read", terminal_pid(terminal));
}

/* Only of the thread that reads keys and draws. */
static int32_t screen_us(const Terminal *terminal)
{
    Text figures = {0};
    Line why;
    if (!file_read(line_of("/proc/%d/schedstat", terminal_pid(terminal)).text, sizeof(Line),
                   &figures, &why))
        fail_now("%s", why.text);
    int64_t nanoseconds = strtoll(text_string(&figures), NULL, 10);
    text_free(&figures);
    return (int32_t)(nanoseconds / 1000);
}

static Terminal *launch(const char *const *arguments, const char *home)
{
    Terminal *terminal =
        terminal_start((TerminalOptions){.arguments = arguments,
                                         .environment = WORDS("COLORTERM=truecolor"),
                                         .home = home,
                                         .columns = COLUMNS,
                                         .rows = ROWS});
    terminal_await(terminal, "? help");
    return terminal;
}

static void time_first_screen(const char *what, const char *const *arguments)
{
    IdList times = {0};
    for (int32_t i = 0; i < LAUNCHES; i++) {
        Terminal *terminal = launch(arguments, NULL);
        ARRAY_PUSH(times, cpu_us(terminal));
        terminal_free(terminal);
    }
    printf("first screen, %s: %.1f ms (under 50)\n", what, percentile(&times, 50) / 1000.0);
    ARRAY_FREE(times);
}

static int32_t time_press(Terminal *terminal, const char *keys)
{
    int32_t start = cpu_us(terminal);
    terminal_press(terminal, keys);
    return cpu_us(terminal) - start;
}

/* Frees them. */
static void print_times(const char *what, const char *game, IdList *times, int32_t limit)
{
    printf("%s in a late %s game: median %.2f ms, 99th percentile %.2f ms (under %d)\n", what, game,
           percentile(times, 50) / 1000.0, percentile(times, 99) / 1000.0, limit);
    ARRAY_FREE(*times);
}

/* Mostly the cursor, with a path to draw; and now and then a new view or a whole screen. */
static void time_keys(Terminal *terminal, const char *game, uint64_t seed)
{
    static const char STEPS[] = "hlyubn", VIEWS[] = "zot5", SCREENS[] = "cATMLCRO/?";
    Random random = random_stream(seed, 0);
    IdList times = {0};
    while (times.count < KEYS) {
        int32_t kind = random_below(&random, 100);
        const char *keys = kind < 85 ? STEPS : kind < 95 ? VIEWS : SCREENS;
        Line key = line_of("%c", keys[random_below(&random, (int32_t)strlen(keys))]);
        ARRAY_PUSH(times, time_press(terminal, key.text));
        if (keys == SCREENS)
            ARRAY_PUSH(times, time_press(terminal, "<Esc>"));
    }
    print_times("a key", game, &times, 5);
}

/* Round and round, so that every press moves the whole map. */
static void time_scrolls(Terminal *terminal, const char *game)
{
    IdList times = {0};
    while (times.count < SCROLLS)
        for (const char *const *key = WORDS("\033[1;2C", "\033[1;2B", "\033[1;2D", "\033[1;2A");
             *key; key++)
            ARRAY_PUSH(times, time_press(terminal, *key));
    print_times("a scroll", game, &times, 10);
}

/* Each is taken back, so that there is always a piece with moves. */
static void time_orders(Terminal *terminal, const char *game)
{
    IdList times = {0};
    while (times.count < ORDER_KEYS) {
        for (const char *const *key = WORDS("s", "Z", " ", "Z"); *key; key++)
            ARRAY_PUSH(times, time_press(terminal, *key));
        if (!terminal_shows(terminal, "Undone."))
            fail_now("an order was not undone:\n%s", terminal_screen(terminal));
    }
    print_times("an order or its undoing", game, &times, 5);
}

/* The wait is for the next picture, which is the first of any playback. The save is written
 * meanwhile, on a thread of its own. */
static void time_turns(Terminal *terminal, const char *game)
{
    IdList waits = {0}, totals = {0};
    for (int32_t turn = LATE_TURN + 1; turn <= LATE_TURN + TURNS; turn++) {
        int32_t screen = 0, all = 0;
        while (!terminal_shows(terminal, line_of("Turn %d ", turn + 1).text)) {
            screen = screen_us(terminal);
            all = cpu_us(terminal);
            terminal_press(terminal, "e");
        }
        ARRAY_PUSH(waits, screen_us(terminal) - screen);
        usleep(200000);
        ARRAY_PUSH(totals, cpu_us(terminal) - all);
        terminal_press(terminal, "<Esc>");
    }
    printf("ending a turn in a late %s game of masters: median %.2f ms, most %.2f ms (under 30, or "
           "150 on the largest map); median %.2f ms with the save\n",
           game, percentile(&waits, 50) / 1000.0, percentile(&waits, 100) / 1000.0,
           percentile(&totals, 50) / 1000.0);
    ARRAY_FREE(waits);
    ARRAY_FREE(totals);
}

static void time_idleness(Terminal *terminal)
{
    sleep(1);
    int32_t start = cpu_us(terminal);
    sleep(IDLE_SECONDS);
    printf("CPU when idle: %.3f%% (under 1)\n", (cpu_us(terminal) - start) / (IDLE_SECONDS * 1e4));
}

static void measure_late(const char *game, const Rules *rules, GameSetup setup, bool idles)
{
    Line home = home_new();
    Terminal *terminal =
        launch(WORDS("play", "--load", save_late(rules, setup, home.text).text), home.text);
    sleep(1); /* for the first autosave */
    select_a_piece(terminal);
    if (idles)
        time_idleness(terminal);
    time_orders(terminal, game);
    time_scrolls(terminal, game);
    time_keys(terminal, game, setup.seed);
    time_turns(terminal, game);
    terminal_free(terminal);
    home_remove(home.text);
}

int main(int argc, char **argv)
{
    const char *seed = argc > 1 ? argv[1] : "1";
    time_first_screen("the title", WORDS(NULL));
    time_first_screen("a new standard run", WORDS("play", "--seed", seed));
    const Rules *rules = rules_with("");
    GameSetup setup = setup_default(rules, strtoull(seed, NULL, 10));
    measure_late("standard", rules, setup, true);
    setup_choose_extent(&setup, rules, MAX_MAP_WIDTH, MAX_MAP_HEIGHT);
    setup.civs = MAX_CIVS;
    measure_late("256x160", rules, setup, false);
    rules_release(rules);
    return EXIT_SUCCESS;
}
