/* benchmarks/watch_screen [SEED]: replays, jumps, keys at top speed and memory, among masters.
 * Work is timed by the CPU time of all threads. A key is timed by that of the thread that reads
 * keys, which may also wait a millisecond for the AI's; so one figure is by the wall clock as well.
 */
#include "base/timing.h"
#include "store/files/gzip.h"
#include "support/headless_watch.h"
#include "support/pseudo_terminal.h"
#include "support/watched_games.h"

#include <string.h>

enum { SEEDS = 5, JUMPS = 40, COLUMNS = 160, ROWS = 50, GAMES_IN_A_ROW = 100, SETTLED = 10 };

typedef struct {
    double total, worst;
    int32_t count;
} Timing;

static double all_cpu_ms(void)
{
    return clock_ms(CLOCK_PROCESS_CPUTIME_ID);
}

static void note(Timing *timing, double value)
{
    timing->total += value;
    timing->worst = value > timing->worst ? value : timing->worst;
    timing->count++;
}

static void print(const char *what, const Timing *timing, const char *unit, int32_t target)
{
    printf("%s: mean %.1f %s, most %.1f %s%s\n", what, timing->total / timing->count, unit,
           timing->worst, unit, target ? line_of(" (under %d)", target).text : "");
}

/* Does a slice of work or a tick, as the viewer's loop would. */
static bool do_slice(HeadlessWatch *watch)
{
    if (!playback_has_work(&watch->viewer))
        return headless_watch_tick(watch);
    playback_work(&watch->viewer);
    return true;
}

typedef struct {
    Timing keys, keys_by_the_clock, jumps;
    Timing slices; /* the longest of each jump, with a picture: until the screen answers */
} Viewing;

/* A key waits at most for one slice and its picture, and then for its own picture. */
static void time_top_speed(HeadlessWatch *watch, Viewing *viewing)
{
    watch->viewer.speed = SPEED_COUNT - 1;
    for (;;) {
        double start = cpu_ms(), wall = clock_ms(CLOCK_MONOTONIC);
        if (!do_slice(watch))
            return;
        headless_watch_press(watch, "p");
        viewer_draw(&watch->viewer);
        note(&viewing->keys, cpu_ms() - start);
        note(&viewing->keys_by_the_clock, clock_ms(CLOCK_MONOTONIC) - wall);
    }
}

static void time_jumps(HeadlessWatch *watch, Viewing *viewing)
{
    WatchScreen *viewer = &watch->viewer;
    Random random = random_stream(1, 0);
    for (int32_t i = 0; i < JUMPS; i++) {
        Timing slices = {0};
        double asked = all_cpu_ms();
        seek_turn(viewer, random_in(&random, timeline_known_turns(viewer->timeline)));
        for (double start = cpu_ms(); viewer->seek != SEEK_NONE; start = cpu_ms()) {
            do_slice(watch);
            note(&slices, cpu_ms() - start);
        }
        double start = cpu_ms();
        viewer_draw(viewer);
        double picture = cpu_ms() - start;
        note(&viewing->jumps, all_cpu_ms() - asked);
        note(&viewing->slices, slices.worst + picture);
    }
}

static void time_viewing(Timeline *timeline, Viewing *viewing)
{
    HeadlessWatch *watch = headless_watch_showing(timeline, COLUMNS, ROWS);
    time_top_speed(watch, viewing);
    time_jumps(watch, viewing);
    headless_watch_free(watch);
}

static void time_standard_games(const Rules *rules, uint64_t first)
{
    Viewing live = {0}, recorded = {0};
    Timing recording = {0}, size = {0}, opening = {0}, ahead = {0};
    for (uint64_t seed = first; seed < first + SEEDS; seed++) {
        Match *match = standard_match(rules, seed);
        time_viewing(timeline_of_match(match), &live);

        HeadlessWatch *watch = headless_watch_showing(timeline_of_match(match), COLUMNS, ROWS);
        double start = all_cpu_ms();
        headless_watch_press(watch, "g999<Enter>");
        note(&ahead, all_cpu_ms() - start);
        headless_watch_free(watch);

        start = cpu_ms();
        Text text = record_until(match, MAX_TURNS), packed = {0};
        gzip_pack(&text, GZIP_SMALL, &packed);
        note(&recording, cpu_ms() - start);
        note(&size, packed.length / 1000.0);

        start = cpu_ms();
        Replay *replay = replay_of(&text);
        Timeline *timeline = whole_tape(replay);
        note(&opening, cpu_ms() - start);
        time_viewing(timeline, &recorded);
        replay_free(replay);
        text_free(&text);
        text_free(&packed);
        match_free(match);
    }
    print("playing and recording a standard game", &recording, "ms", 0);
    print("size of its replay", &size, "kB", 500);
    print("reading all of its replay", &opening, "ms", 0);
    print("a jump in its replay", &recorded.jumps, "ms", 50);
    print("a key during a jump in its replay", &recorded.slices, "ms", 5);
    print("a jump in the live game", &live.jumps, "ms", 50);
    print("a jump to the end of one not yet played", &ahead, "ms", 0);
    print("a key at top speed in the live game", &live.keys, "ms", 5);
    print("a key at top speed in its replay", &recorded.keys, "ms", 5);
}

static void time_largest_game(const Rules *rules, uint64_t seed)
{
    enum { ACTIONS = 200 };
    GameSetup setup = setup_default(rules, seed);
    setup_choose_extent(&setup, rules, MAX_MAP_WIDTH, MAX_MAP_HEIGHT);
    setup.civs = MAX_CIVS;
    setup.humans = 0;
    Match *match = match_of(rules, &setup);
    HeadlessWatch *watch = headless_watch_showing(timeline_of_match(match), COLUMNS, ROWS);
    Viewing viewing = {0};
    Timing steps = {0}, between = {0};
    time_top_speed(watch, &viewing);
    time_jumps(watch, &viewing);
    seek_turn(&watch->viewer, timeline_known_turns(watch->viewer.timeline).high * 3 / 4);
    seek_arrive(&watch->viewer);
    for (int32_t i = 0; i < ACTIONS; i++) {
        watch->viewer.now += SPEEDS[0].beat; /* so that the director moves as it would */
        for (double start = cpu_ms(); playback_has_work(&watch->viewer); start = cpu_ms()) {
            playback_work(&watch->viewer);
            viewer_draw(&watch->viewer);
            note(&between, cpu_ms() - start);
        }
        double start = all_cpu_ms();
        headless_watch_press(watch, ".");
        note(&steps, all_cpu_ms() - start);
    }
    print("a key at top speed on 256x160", &viewing.keys, "ms", 5);
    print("the same by the wall clock", &viewing.keys_by_the_clock, "ms", 0);
    print("a jump on 256x160", &viewing.jumps, "ms", 0);
    print("a key during a jump on 256x160", &viewing.slices, "ms", 5);
    print("a step of one action on 256x160", &steps, "ms", 5);
    print("a key between such steps", &between, "ms", 5);
    headless_watch_free(watch);

    Text text = record_until(match, MAX_TURNS);
    Replay *replay = replay_of(&text);
    Viewing recorded = {0};
    time_viewing(whole_tape(replay), &recorded);
    print("a key at top speed in a replay of 256x160", &recorded.keys, "ms", 5);
    print("a key during a jump in a replay of 256x160", &recorded.slices, "ms", 5);
    replay_free(replay);
    text_free(&text);
    match_free(match);
}

static int32_t resident_kb(const Terminal *terminal)
{
    Text status = {0};
    Line why;
    if (!file_read(line_of("/proc/%d/status", terminal_pid(terminal)).text, 1 << 16, &status, &why))
        fail_now("%s", why.text);
    const char *field = strstr(text_string(&status), "VmRSS:");
    int32_t kb = field ? saturate(strtol(field + strlen("VmRSS:"), NULL, 10)) : 0;
    text_free(&status);
    return kb;
}

/* The real program, at top speed. */
static void measure_memory(uint64_t first)
{
    Terminal *terminal = terminal_start((TerminalOptions){
        .arguments = WORDS("watch", "--seed", line_of("%lu", (unsigned long)first).text)});
    terminal_await(terminal, "Director");
    terminal_type(terminal, "++++++");
    int32_t peaks[2] = {0};
    for (int32_t game = 0; game < GAMES_IN_A_ROW; game++) {
        terminal_await(terminal, line_of("Seed %lu", (unsigned long)first + game).text);
        terminal_await(terminal, "The end");
        int32_t *peak = &peaks[game >= SETTLED];
        *peak = most(*peak, resident_kb(terminal));
        terminal_type(terminal, "N");
    }
    printf("most memory in the first %d games in a row: %.1f MB; in the next %d: %.1f MB\n",
           SETTLED, peaks[0] / 1000.0, GAMES_IN_A_ROW - SETTLED, peaks[1] / 1000.0);
    terminal_free(terminal);
}

int main(int argc, char **argv)
{
    uint64_t seed = argc > 1 ? strtoull(argv[1], NULL, 10) : 1;
    const Rules *rules = rules_with(ALL_MASTERS);
    time_standard_games(rules, seed);
    time_largest_game(rules, seed);
    rules_release(rules);
    fflush(stdout);
    measure_memory(seed);
    return EXIT_SUCCESS;
}
