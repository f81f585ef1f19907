/* benchmarks/replay [FILE]: how a replay's costs grow with its turns, on a standard map and on the
 * largest; or the costs of a file. Times are CPU time. */
#include "base/timing.h"
#include "store/files/atomic_file.h"
#include "support/headless_watch.h"
#include "support/pseudo_terminal.h"
#include "support/watched_games.h"

enum { SHORT = 90, LONG = 900, SHORT_RUNS = 6, JUMPS = 40, COLUMNS = 160, ROWS = 50 };

typedef struct {
    double record, picture, read, jump;
    int32_t events;
} Costs;

static void time_viewing(const char *path, Costs *costs)
{
    Line why;
    double start = cpu_ms();
    Replay *replay = replay_read(path, &why);
    if (!replay)
        fail_now("%s", why.text);
    HeadlessWatch *watch = headless_watch_showing(timeline_of_replay(replay), COLUMNS, ROWS);
    WatchScreen *viewer = &watch->viewer;
    viewer_draw(viewer);
    costs->picture = cpu_ms() - start;
    while (playback_can_read_more(viewer))
        playback_read_more(viewer);
    costs->read = cpu_ms() - start;

    Random random = random_stream(1, 0);
    start = cpu_ms();
    for (int32_t i = 0; i < JUMPS; i++) {
        seek_turn(viewer, random_in(&random, timeline_known_turns(viewer->timeline)));
        seek_arrive(viewer);
        viewer_draw(viewer);
    }
    costs->jump = (cpu_ms() - start) / JUMPS;
    headless_watch_free(watch);
    replay_free(replay);
}

typedef struct {
    ReplayRecorder *recorder;
    Costs costs;
} Recording;

static void hear(void *context, const World *world, const Event *event)
{
    Recording *recording = context;
    double start = cpu_ms();
    recorder_add_event(recording->recorder, world, event);
    recording->costs.record += cpu_ms() - start;
    recording->costs.events++;
}

static Costs time_game(const Rules *rules, const GameSetup *setup, int32_t turns)
{
    Match *match = match_of(rules, setup);
    Recording recording = {.recorder = recorder_new(match, NULL)};
    match_listen(match, (EventListener){hear, &recording});
    match_play_until(match, turns);
    Line home = home_new(), why;
    Path path = path_of("%s/game.replay", home.text);
    double start = cpu_ms();
    if (!recorder_write(recording.recorder, path.text, &why))
        fail_now("%s", why.text);
    recording.costs.record += cpu_ms() - start;
    recorder_free(recording.recorder);
    match_free(match);
    time_viewing(path.text, &recording.costs);
    home_remove(home.text);
    return recording.costs;
}

static void print_growth(const char *what, double few, double many)
{
    printf("  %s: %.1f, %.1f; %.1f times\n", what, few, many, many / few);
}

static void add_share(Costs *mean, Costs costs, int32_t runs)
{
    *mean = (Costs){mean->record + costs.record / runs, mean->picture + costs.picture / runs,
                    mean->read + costs.read / runs, mean->jump + costs.jump / runs, costs.events};
}

/* One short game is over too soon to even out the machine's changes of pace, so it is timed several
 * times, on both sides of the long one. */
static void time_growth(const Rules *rules, const GameSetup *setup)
{
    Costs few = {0}, many = {0};
    for (int32_t run = 0; run < SHORT_RUNS; run++) {
        if (run == SHORT_RUNS / 2)
            many = time_game(rules, setup, LONG);
        add_share(&few, time_game(rules, setup, SHORT), SHORT_RUNS);
    }
    printf("%dx%d, %d turns and %d (at most 15 times):\n", setup->width, setup->height, SHORT,
           LONG);
    print_growth("thousands of events", few.events / 1000.0, many.events / 1000.0);
    print_growth("ms to record", few.record, many.record);
    print_growth("ms to the first picture (under 200)", few.picture, many.picture);
    print_growth("ms to read it all, while it plays", few.read, many.read);
    print_growth("ms for a jump", few.jump, many.jump);
    fflush(stdout);
}

int main(int argc, char **argv)
{
    if (argc > 1) {
        Costs costs;
        time_viewing(argv[1], &costs);
        printf("first picture %.0f ms; all read %.0f ms; a jump %.1f ms\n", costs.picture,
               costs.read, costs.jump);
        return EXIT_SUCCESS;
    }
    const Rules *rules = rules_with("");
    GameSetup setup = setup_default(rules, 1);
    setup.humans = 0;
    setup.endless = true;
    time_growth(rules, &setup);
    setup_choose_extent(&setup, rules, MAX_MAP_WIDTH, MAX_MAP_HEIGHT);
    setup.civs = MAX_CIVS;
    time_growth(rules, &setup);
    rules_release(rules);
    return EXIT_SUCCESS;
}
