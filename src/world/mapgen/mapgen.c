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

static Draft draft_new(const Rules *rules, const Setup *setup, const Grid *grid, int32_t attempt)
{
    Draft draft = {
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

static void draft_free(Draft *draft)
{
    free(draft->relief);
    free(draft->ground);
    free(draft->flood.steps);
    free(draft->flood.sources);
    ARRAY_FREE(draft->flood.reached);
    landscape_free(&draft->map);
}

/* Returns how far the map falls short of the rules. It stops once that is no less than `to_beat`.
 */
static int32_t draft_map(Draft *draft, int32_t to_beat)
{
    raise_land(draft);
    paint_terrain(draft);
    open_passes(draft);
    scatter_resources(draft);
    if (!choose_starts(draft))
        return to_beat;
    int32_t flaws = BROKEN_PROMISE * supply_starts(draft);
    flaws += crowding(draft);
    if (flaws >= to_beat)
        return to_beat;
    flaws += UNFAIR_PERCENT * balance_starts(draft);
    scatter_ruins(draft);
    return flaws;
}

bool landscape_generate(Landscape *landscape, const Rules *rules, const Setup *setup, Line *why)
{
    *landscape = (Landscape){0};
    Grid grid = grid_new(setup->width, setup->height);
    int32_t attempts = clamp(HEX_BUDGET / (grid.count + PAIR_COST * setup->civs * setup->civs),
                             FEWEST_ATTEMPTS, MOST_ATTEMPTS);
    int32_t fewest = INT32_MAX;
    for (int32_t attempt = 0; attempt < (landscape->tiles ? attempts : MOST_ATTEMPTS) && fewest > 0;
         attempt++) {
        Draft draft = draft_new(rules, setup, &grid, attempt);
        /* Where the shores cannot hold everyone, the last attempts look inland. */
        bool cramped = attempt >= attempts * 3 / 4 && fewest > CRAMPED;
        draft.overseas = draft.type->overseas && !cramped;
        int32_t flaws = draft_map(&draft, fewest);
        if (flaws < fewest) {
            Landscape beaten = *landscape;
            *landscape = draft.map;
            draft.map = beaten;
            fewest = flaws;
        }
        draft_free(&draft);
    }
    grid_free(&grid);
    if (!landscape->tiles)
        *why = line_of("a %dx%d %s map has too little connected land for %d civilizations; "
                       "choose a larger size or fewer of them",
                       setup->width, setup->height, rules->map_types.items[setup->map].about.id,
                       setup->civs);
    return landscape->tiles != NULL;
}

void landscape_free(Landscape *landscape)
{
    free(landscape->tiles);
    free(landscape->deposits);
}
