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
                                  int32_t attempt)
{
    MapAttempt draft = {
        .rules = rules,
        .type = &rules->map_types.items[setup->map],
        .grid = grid,
        .civs = setup->civs,
        .random = random_stream(setup->seed, MAP_STREAMS + attempt),
        .relief = NEW(uint8_t, grid->count),
        .ground = NEW(uint8_t, grid->count),
        .flood = {NEW(int32_t, grid->count),
                  NEW(Hex, grid->count),
                  {NEW(Hex, grid->count), 0, grid->count}},
        .map = {NEW(Tile, grid->count), NEW(Centi, grid->count), {0}},
    };
    for (Hex hex = 0; hex < grid->count; hex++)
        draft.flood.steps[hex] = NONE;
    return draft;
}

static void map_attempt_free(MapAttempt *draft)
{
    free(draft->relief);
    free(draft->ground);
    free(draft->flood.steps);
    free(draft->flood.sources);
    ARRAY_FREE(draft->flood.reached);
    generated_map_free(&draft->map);
}

/* Returns how far the map falls short of the rules. It stops once that is no less than `to_beat`.
 */
static int32_t run_map_attempt(MapAttempt *draft, int32_t to_beat)
{
    raise_land(draft);
    paint_terrain(draft);
    open_passes(draft);
    scatter_resources(draft);
    if (!choose_starts(draft))
        return to_beat;
    int32_t flaws = BROKEN_PROMISE * place_start_resources(draft);
    flaws += start_crowding_penalty(draft);
    if (flaws >= to_beat)
        return to_beat;
    flaws += UNFAIR_PERCENT * balance_starts(draft);
    scatter_ruins(draft);
    return flaws;
}

bool generate_map(GeneratedMap *landscape, const Rules *rules, const GameSetup *setup, Line *why)
{
    *landscape = (GeneratedMap){0};
    Grid grid = grid_new(setup->width, setup->height);
    int32_t attempts = clamp(HEX_BUDGET / (grid.count + PAIR_COST * setup->civs * setup->civs),
                             FEWEST_ATTEMPTS, MOST_ATTEMPTS);
    int32_t fewest = INT32_MAX;
    for (int32_t attempt = 0; attempt < (landscape->tiles ? attempts : MOST_ATTEMPTS) && fewest > 0;
         attempt++) {
        MapAttempt draft = map_attempt_new(rules, setup, &grid, attempt);
        /* Where the shores cannot hold everyone, the last attempts look inland. */
        bool cramped = attempt >= attempts * 3 / 4 && fewest > CRAMPED;
        draft.overseas = draft.type->overseas && !cramped;
        int32_t flaws = run_map_attempt(&draft, fewest);
        if (flaws < fewest) {
            GeneratedMap beaten = *landscape;
            *landscape = draft.map;
            draft.map = beaten;
            fewest = flaws;
        }
        map_attempt_free(&draft);
    }
    grid_free(&grid);
    if (!landscape->tiles)
        *why = line_of("a %dx%d %s map has too little connected land for %d civilizations; "
                       "choose a larger size or fewer of them",
                       setup->width, setup->height, rules->map_types.items[setup->map].about.id,
                       setup->civs);
    return landscape->tiles != NULL;
}

void generated_map_free(GeneratedMap *landscape)
{
    free(landscape->tiles);
    free(landscape->deposits);
}
