/* Passes through the ranges: no land is walled off, and no thin range is too long to go round. */
#include "world/mapgen/map_attempt.h"

typedef struct {
    Hex *before;  /* by hex: the hex from which the search came; NONE until it does */
    IdList walls; /* met and not yet searched past, the thinnest crossing first */
    TerrainId pass;
} PassSearch;

/* Takes in all the land that can be walked to from `entry`, and notes the walls around it. */
static void flood_valley(MapAttempt *attempt, PassSearch *search, Hex entry)
{
    flood_from(attempt, entry, GROUND_LAND, NUMBER_LIMIT);
    EACH_ID (hex, attempt->flood.reached) {
        search->before[hex] = hex;
        EACH_NEIGHBOUR (next, attempt->grid, hex)
            if (attempt->ground[next] == GROUND_WALL && search->before[next] == NONE) {
                search->before[next] = hex;
                ARRAY_PUSH(search->walls, next);
            }
    }
}

/* Searches outward through the walls, and digs back from any new land that it comes upon. The
 * digging waits to the end, so that each stretch of land is flooded only once. */
static void join_valleys(MapAttempt *attempt, PassSearch *search, Hex first)
{
    IdList exits = {0};
    search->walls.count = 0;
    flood_valley(attempt, search, first);
    EACH_ID (wall, search->walls)
        EACH_NEIGHBOUR (next, attempt->grid, wall) {
            if (search->before[next] != NONE || attempt->ground[next] == GROUND_WATER)
                continue;
            if (attempt->ground[next] == GROUND_WALL) {
                search->before[next] = wall;
                ARRAY_PUSH(search->walls, next);
            } else {
                flood_valley(attempt, search, next);
                ARRAY_PUSH(exits, wall);
            }
        }
    EACH_ID (wall, exits)
        for (Hex hex = wall; attempt->ground[hex] == GROUND_WALL; hex = search->before[hex])
            set_terrain(attempt, hex, search->pass);
    ARRAY_FREE(exits);
}

static bool is_ground(const MapAttempt *attempt, Hex hex, GroundKind ground)
{
    return hex != NONE && attempt->ground[hex] == ground;
}

/* Whether this one hex of wall parts two hexes of land that are a long walk apart. */
static bool forces_detour(MapAttempt *attempt, Hex wall)
{
    const Hex *around = attempt->grid->neighbours[wall];
    Hex sides[DIRECTIONS];
    int32_t count = 0;
    for (Direction side = 0; side < DIRECTIONS; side++)
        if (is_ground(attempt, around[side], GROUND_LAND) &&
            is_ground(attempt, around[(side + 1) % DIRECTIONS], GROUND_WALL))
            sides[count++] = around[side];
    if (count < 2)
        return false;
    flood_from(attempt, sides[0], GROUND_LAND, attempt->type->pass_detour);
    return attempt->flood.steps[sides[1]] == NONE;
}

void open_passes(MapAttempt *attempt)
{
    const Grid *grid = attempt->grid;
    PassSearch search = {.before = NEW(Hex, grid->count),
                         .pass = walkable_terrain(attempt->rules, RELIEF_UPLAND)};
    for (Hex hex = 0; hex < grid->count; hex++) {
        search.before[hex] = NONE;
        if (attempt->ground[hex] == GROUND_WALL)
            ARRAY_PUSH(search.walls, hex);
    }
    random_shuffle(&attempt->random, search.walls.items, search.walls.count);
    EACH_ID (wall, search.walls)
        if (forces_detour(attempt, wall))
            set_terrain(attempt, wall, search.pass);
    for (Hex hex = 0; hex < grid->count; hex++)
        if (attempt->ground[hex] == GROUND_LAND && search.before[hex] == NONE)
            join_valleys(attempt, &search, hex);
    ARRAY_FREE(search.walls);
    free(search.before);
}
