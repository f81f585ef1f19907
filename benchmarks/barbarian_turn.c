/* Times the barbarians' turn, upkeep included, in CPU time. Arguments: the first seed, and how many
 * standard games. */
#include "base/timing.h"
#include "support/fixture.h"

/* Plays to the end of turn `last`, and returns what the barbarians took. */
static double barbarian_ms(Match *match, int32_t last)
{
    const World *world = match_world(match);
    double total = 0;
    match_listen(match, (EventListener){0});
    while (match_status(match) == MATCH_RUNNING && world->turn <= last) {
        bool theirs = world->active == barbarians_of(world);
        double start = theirs ? cpu_ms() : 0;
        match_step(match);
        total += theirs ? cpu_ms() - start : 0;
    }
    return total;
}

/* What stands on the largest map besides the barbarians' groups, all of one idle realm. */
static void add_feature(Text *ini, int32_t index, Point at)
{
    int32_t kind = index % 32;
    if (kind == 0)
        text_add(ini, "[city c%d]\nciv = blue\nat = %d,%d\n", index, at.x, at.y);
    else if (kind < 3)
        text_add(ini, "[camp c%d]\nat = %d,%d\n", index, at.x, at.y);
    else if (kind < 10)
        text_add(ini, "[group g%d]\nciv = blue\nunit = %s\nat = %d,%d\n", index,
                 kind < 5 ? "worker" : "warrior", at.x, at.y);
    else
        text_add(ini, "[hex %d,%d]\nimprovement = farm\nroad = yes\n", at.x, at.y);
}

/* Features lie on a lattice, and the groups at random between them. */
static Text crowded_map(uint64_t seed, int32_t groups)
{
    enum { SPACING = 5, FEATURES = 1500 };
    static const char TERRAINS[] = "......ppfn";
    static const char *const UNITS[] = {"warrior", "spearman", "archer", "horseman"};
    Random random = random_stream(seed, 0);
    Text ini = {0};
    IdList lattice = {0}, between = {0};
    text_add(&ini, NO_CAMPS "[civ blue]\ncontrol = idle\n[map]");
    for (Hex hex = 0; hex < MAX_MAP_WIDTH * MAX_MAP_HEIGHT; hex++) {
        int32_t x = hex % MAX_MAP_WIDTH, y = hex / MAX_MAP_WIDTH;
        text_add(&ini, "%s%c",
                 x ? "" : "\nrow = ", TERRAINS[random_below(&random, COUNT_OF(TERRAINS) - 1)]);
        IdList *list = x % SPACING == 0 && y % SPACING == 0 ? &lattice : &between;
        ARRAY_PUSH(*list, hex);
    }
    text_add(&ini, "\n");
    random_shuffle(&random, lattice.items, lattice.count);
    random_shuffle(&random, between.items, between.count);
    for (int32_t i = 0; i < FEATURES; i++)
        add_feature(&ini, i,
                    (Point){lattice.items[i] % MAX_MAP_WIDTH, lattice.items[i] / MAX_MAP_WIDTH});
    for (int32_t i = 0; i < groups; i++)
        text_add(&ini, "[group b%d]\nciv = barbarians\nunit = %s\nsoldiers = 6\nat = %d,%d\n", i,
                 UNITS[i % COUNT_OF(UNITS)], between.items[i] % MAX_MAP_WIDTH,
                 between.items[i] / MAX_MAP_WIDTH);
    ARRAY_FREE(lattice);
    ARRAY_FREE(between);
    return ini;
}

/* The mean of a game's first turns, in the least disturbed of a few identical runs. */
static double crowded_turn_ms(uint64_t seed, int32_t groups)
{
    enum { TURNS = 10, RUNS = 5 };
    Text ini = crowded_map(seed, groups);
    Fixture *game = fixture_new("%s", ini.bytes);
    double best = 0;
    for (int32_t run = 0; run < RUNS; run++) {
        Match *match = match_copy(game->match);
        double total = barbarian_ms(match, TURNS);
        best = run == 0 || total < best ? total : best;
        match_free(match);
    }
    fixture_free(game);
    text_free(&ini);
    return best / TURNS;
}

static double standard_game_ms(uint64_t first, int32_t games)
{
    const Rules *rules = rules_with("");
    double total = 0;
    for (int32_t i = 0; i < games; i++) {
        GameSetup setup = setup_default(rules, first + (uint64_t)i);
        Fixture *game = fixture_of(rules, &setup);
        total += barbarian_ms(game->match, MAX_TURNS);
        fixture_free(game);
    }
    rules_release(rules);
    return total / games;
}

int main(int argc, char **argv)
{
    uint64_t seed = argc > 1 ? strtoull(argv[1], NULL, 10) : 1;
    int32_t games = argc > 2 ? most(1, (int32_t)strtol(argv[2], NULL, 10)) : 20;
    double thousand = crowded_turn_ms(seed, 1000);
    printf("barbarian turn, 1,000 groups on 256x160: %.2f ms (under 5)\n", thousand);
    printf("the same with 4,000 groups: %.1f times as long (about 4, not 16)\n",
           crowded_turn_ms(seed, 4000) / thousand);
    printf("barbarians in a standard game: %.1f ms (under 12)\n", standard_game_ms(seed, games));
    return 0;
}
