/* One attempt at a map, the stages that make it, and the tools that they share. */
#ifndef HEXREACH_WORLD_MAPGEN_MAP_ATTEMPT_H
#define HEXREACH_WORLD_MAPGEN_MAP_ATTEMPT_H

#include "world/mapgen/mapgen.h"
#include "world/mapgen/noise.h"

/* Bits, so that a flood can cross several. */
typedef enum { GROUND_LAND = 1, GROUND_WATER = 2, GROUND_WALL = 4, GROUND_ANY = 7 } Ground;

/* A breadth-first search. Starting another costs only as much as the last one reached. */
typedef struct {
    int32_t *steps; /* by hex; NONE where it has not reached */
    Hex *sources;   /* by hex: where the shortest way to it began */
    IdList reached; /* nearest first */
} Flood;

typedef struct {
    const Rules *rules;
    const MapTypeRule *type;
    const Grid *grid;
    int32_t civs;
    bool overseas;
    Random random;
    Point homelands[MAX_CIVS]; /* on the plane: the middle of each civilization's share */
    uint8_t *relief;           /* by hex: a Relief */
    uint8_t *ground;           /* by hex: a Ground, which follows the terrain once there is one */
    Flood flood;
    Landscape map;
} Draft;

/* The stages, in order. */
void raise_land(Draft *draft);
void paint_terrain(Draft *draft);
void open_passes(Draft *draft);
void scatter_resources(Draft *draft);
/* False if there is no room for them all. */
bool choose_starts(Draft *draft);
/* These two return how far they fell short of the rules; 0 if not at all. */
int32_t supply_starts(Draft *draft);
int32_t balance_starts(Draft *draft);
void scatter_ruins(Draft *draft);
/* How far the starts fall short of the distance, the room and the islands that the rules ask for.
 */
int32_t crowding(Draft *draft);

/* Parts of choose_starts. `shared` is by hex: all the land that the starts divide. */
int32_t site_merit(Draft *draft, Hex hex);
void space_starts(Draft *draft, const IdList *sites, const bool *shared);

/* A terrain that can be walked on, of this relief if there is one. Valid rules have some. */
TerrainId walkable_terrain(const Rules *rules, Relief relief);
void set_terrain(Draft *draft, Hex hex, TerrainId terrain);
/* Also draws the size of its deposit. NONE clears the hex. */
void set_resource(Draft *draft, Hex hex, ResourceId resource);
bool is_start(const Draft *draft, Hex hex);
bool beside_resource(const Draft *draft, Hex hex);
/* How many of the six hexes around are of these grounds. */
int32_t neighbours_of(const Draft *draft, Hex hex, Ground grounds);

/* Moves each homeland to the middle of the hexes nearest to it, of those that are `among`; NULL
 * counts all. Each round makes their shares more even. */
void spread_homelands(Draft *draft, const bool *among, int32_t rounds);
/* The square of the distance on the plane. */
int32_t plane_gap(Point a, Point b);

/* Starts a flood from one hex over these grounds, for up to `limit` steps. */
void flood_from(Draft *draft, Hex source, Ground grounds, int32_t limit);
/* The same from every hex of one ground, over any. */
void flood_from_ground(Draft *draft, Ground ground, int32_t limit);
/* The same from all the starts, so that a hex's source is the start whose part it is in. */
void flood_from_starts(Draft *draft, Ground grounds, int32_t limit);
/* Carries the last flood on from all that it reached. */
void flood_spread(Draft *draft, Ground grounds, int32_t limit);

#endif
