/* surveys/watching [GAMES [FIRST_SEED]]: watches standard games at the usual speed on two sizes of
 * screen, and checks their replays. With one game it prints the commentary too. */
#include "support/watch_runs.h"
#include "support/watched_games.h"

#include <inttypes.h>

static const Point SCREENS[] = {{80, 24}, {160, 50}};

static void add(Impression *total, const Impression *one)
{
    total->milliseconds += one->milliseconds;
    total->cuts += one->cuts;
    total->shortest_shot = least(total->shortest_shot, one->shortest_shot);
    total->returns += one->returns;
    total->wars += one->wars;
    total->wars_seen += one->wars_seen;
    total->conquests += one->conquests;
    total->conquests_seen += one->conquests_seen;
    total->placed += one->placed;
    total->placed_seen += one->placed_seen;
    total->remarks += one->remarks;
    total->repeats += one->repeats;
    total->silence = most(total->silence, one->silence);
}

static void print(const Impression *total, Point screen, int32_t games)
{
    double seconds = (double)total->milliseconds / 1000;
    printf("%dx%d: a game takes %.1f min; a shot %.1f s, the shortest %.1f s; %d of %d cuts go "
           "straight back\n",
           screen.x, screen.y, seconds / 60 / games, seconds / (total->cuts + games),
           total->shortest_shot / 1000.0, total->returns, total->cuts);
    printf("  on screen: a blow in %d of %d turns of war, %d of %d cities taken, and "
           "%d of %d places remarked on\n",
           total->wars_seen, total->wars, total->conquests_seen, total->conquests,
           total->placed_seen, total->placed);
    printf("  %d remarks a game; %d repeated; the longest silence %d turns\n",
           total->remarks / games, total->repeats, total->silence);
}

static void check_replay(const Match *start)
{
    Match *recorded = match_copy(start), *live = match_copy(start);
    Text text = record_until(recorded, MAX_TURNS);
    Replay *replay = replay_of(&text);
    for (int32_t turn = 1; match_status(live) == MATCH_RUNNING; turn++) {
        match_play_until(live, turn);
        assert_drawn_alike(match_world(live), replay_after(replay, turn));
    }
    assert_int_equal(match_hash(recorded), match_hash(live));
    HeadlessWatch *watch = headless_watch_showing(whole_tape(replay), MIN_COLUMNS, MIN_ROWS);
    fidget(watch, match_world(start)->setup.seed, 200);
    headless_watch_free(watch);
    replay_free(replay);
    view_with_wrong_digits(&text, match_world(start)->setup.seed, 3);
    text_free(&text);
    match_free(recorded);
    match_free(live);
}

static void time_highlights(const Rules *rules, const char *size, uint64_t first, int32_t games)
{
    Impression total = {0};
    int64_t shortest = INT64_MAX, longest = 0;
    for (uint64_t seed = first; seed < first + (uint64_t)games; seed++) {
        GameSetup setup = setup_default(rules, seed);
        setup_choose_size(&setup, rules, rules_find(rules, KIND_SIZE, size));
        setup.humans = 0;
        Match *match = match_of(rules, &setup);
        HeadlessWatch *watch = headless_watch_showing(timeline_of_match(match), 120, 40);
        highlights_start(&watch->viewer, HIGHLIGHTS_MS, match_world(match)->last_turn);
        Impression one = watch_through(watch);
        add(&total, &one);
        shortest = one.milliseconds < shortest ? one.milliseconds : shortest;
        longest = one.milliseconds > longest ? one.milliseconds : longest;
        headless_watch_free(watch);
        match_free(match);
    }
    printf("highlights of a %s game take %.1f min (%.1f to %.1f), with %d of %d cities taken on "
           "screen\n",
           size, (double)total.milliseconds / 6e4 / games, (double)shortest / 6e4,
           (double)longest / 6e4, total.conquests_seen, total.conquests);
}

int main(int argc, char **argv)
{
    int32_t games = argc > 1 ? most(1, saturate(strtol(argv[1], NULL, 10))) : 20;
    uint64_t first = argc > 2 ? strtoull(argv[2], NULL, 10) : 1;
    const Rules *rules = rules_with("");
    time_highlights(rules, "large", first, divide_up(games, 4));
    for (int32_t i = 0; i < COUNT_OF(SCREENS); i++) {
        Impression total = {.shortest_shot = NUMBER_LIMIT};
        for (uint64_t seed = first; seed < first + (uint64_t)games; seed++) {
            Match *match = standard_match(rules, seed);
            HeadlessWatch *watch =
                headless_watch_showing(timeline_of_match(match), SCREENS[i].x, SCREENS[i].y);
            Impression impression = watch_through(watch);
            add(&total, &impression);
            if (i == 0 && games == 1)
                EACH (const Remark, remark, timeline_commentary(watch->viewer.timeline)->remarks)
                    printf("%3d %s\n", remark->moment.turn, remark->line.text);
            if (i == 1) {
                fidget(watch, seed, 200);
                check_replay(match);
            }
            headless_watch_free(watch);
            match_free(match);
        }
        print(&total, SCREENS[i], games);
    }
    printf("the replays of %d games from seed %" PRIu64 " match them at every turn\n", games,
           first);
    rules_release(rules);
    return EXIT_SUCCESS;
}
