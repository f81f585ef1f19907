/* Drafts maps until one meets every rule, or else keeps the one that comes nearest. */
#include "world/mapgen/map_attempt.h"

enum {
    MAP_STREAMS = 0x6d6170, /* the first random stream; each attempt has its own */
    MOST_ATTEMPTS = 24,
    FEWEST_ATTEMPTS = 2,
    HEX_BUDGET = 60000, /* for all attempts together, between those limits */
    PAIR_COST = 16      /* in hexes: the work of levelling grows with the pairs of starts */
};

/* Flaws, on a scale where a start that is a hex too near another counts 1. */
enum { BROKEN_PROMISE = 100, UNFAIR_PERCENT = 30, CRAMPED = 20 };

static MapAttempt map_attempt_new(const Rules *rules, const GameSetup *setup, const Grid *grid,
                                  int32_t number)
{
    MapAttempt attempt = {
        .rules = rules,
        .type = &rules->map_types.items[setup->map],
        .grid = grid,
        .civs = setup->civs,
        .random = random_stream(setup->seed, MAP_STREAMS + number),
        .relief = NEW(uint8_t, grid->count),
        .ground = NEW(uint8_t, grid->count),
        .flood = {NEW(int32_t, grid->count),
                  NEW(Hex, grid->count),
                  {NEW(Hex, grid->count), 0, grid->count}},
        .map = {NEW(Tile, grid->count), NEW(Centi, grid->count), {0}},
    };
    for (Hex hex = 0; hex < grid->count; hex++)
        attempt.flood.steps[hex] = NONE;
    return attempt;
}

static void map_attempt_free(MapAttempt *attempt)
{
    free(attempt->relief);
    free(attempt->ground);
    free(attempt->flood.steps);
    free(attempt->flood.sources);
    ARRAY_FREE(attempt->flood.reached);
    generated_map_free(&attempt->map);
}

/* Returns how far the map falls short of the rules. It stops once that is no less than `to_beat`.
 */
static int32_t run_map_attempt(MapAttempt *attempt, int32_t to_beat)
{
    raise_land(attempt);
    paint_terrain(attempt);
    open_passes(attempt);
    scatter_resources(attempt);
    if (!choose_starts(attempt))
        return to_beat;
    int32_t flaws = BROKEN_PROMISE * place_start_resources(attempt);
    flaws += start_crowding_penalty(attempt);
    if (flaws >= to_beat)
        return to_beat;
    flaws += UNFAIR_PERCENT * balance_starts(attempt);
    scatter_ruins(attempt);
    return flaws;
}

bool generate_map(GeneratedMap *map, const Rules *rules, const GameSetup *setup, Line *why)
{
    *map = (GeneratedMap){0};
    Grid grid = grid_new(setup->width, setup->height);
    int32_t attempts = clamp(HEX_BUDGET / (grid.count + PAIR_COST * setup->civs * setup->civs),
                             FEWEST_ATTEMPTS, MOST_ATTEMPTS);
    int32_t fewest = INT32_MAX;
    for (int32_t number = 0; number < (map->tiles ? attempts : MOST_ATTEMPTS) && fewest > 0;
         number++) {
        MapAttempt attempt = map_attempt_new(rules, setup, &grid, number);
        /* Where the shores cannot hold everyone, the last attempts look inland. */
        bool cramped = number >= attempts * 3 / 4 && fewest > CRAMPED;
        attempt.overseas = attempt.type->overseas && !cramped;
        int32_t flaws = run_map_attempt(&attempt, fewest);
        if (flaws < fewest) {
            GeneratedMap beaten = *map;
            *map = attempt.map;
            attempt.map = beaten;
            fewest = flaws;
        }
        map_attempt_free(&attempt);
    }
    grid_free(&grid);
    if (!map->tiles)
        *why = line_of("a %dx%d %s map has too little connected land for %d civilizations; "
                       "choose a larger size or fewer of them",
                       setup->width, setup->height, rules->map_types.items[setup->map].about.id,
                       setup->civs);
    return map->tiles != NULL;
}

void generated_map_free(GeneratedMap *map)
{
    free(map->tiles);
    free(map->deposits);
}
