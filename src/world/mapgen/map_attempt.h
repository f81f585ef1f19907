/* One attempt at a map, the stages that make it, and the tools that they share. */
#ifndef HEXREACH_WORLD_MAPGEN_MAP_ATTEMPT_H
#define HEXREACH_WORLD_MAPGEN_MAP_ATTEMPT_H

#include "world/mapgen/mapgen.h"
#include "world/mapgen/noise.h"

/* Bits, so that a flood can cross several. */
typedef enum { GROUND_LAND = 1, GROUND_WATER = 2, GROUND_WALL = 4, GROUND_ANY = 7 } GroundKind;

/* A breadth-first search. Starting another costs only as much as the last one reached. */
typedef struct {
    int32_t *steps; /* by hex; NONE where the flood has not reached */
    Hex *sources;   /* by hex: where the shortest way to it began */
    IdList reached; /* nearest first */
} FloodFill;

typedef struct {
    const Rules *rules;
    const MapTypeRule *type;
    const Grid *grid;
    int32_t civs;
    bool overseas;
    Random random;
    Point homelands[MAX_CIVS]; /* on the plane: the middle of each civilization's share */
    uint8_t *relief;           /* by hex: a Relief */
    uint8_t *ground; /* by hex: a GroundKind, which follows the terrain once there is one */
    FloodFill flood;
    GeneratedMap map;
} MapAttempt;

/* The stages, in order. */
void raise_land(MapAttempt *attempt);
void paint_terrain(MapAttempt *attempt);
void open_passes(MapAttempt *attempt);
void scatter_resources(MapAttempt *attempt);
/* False if there is no room for them all. */
bool choose_starts(MapAttempt *attempt);
/* These two return how far they fell short of the rules; 0 if not at all. */
int32_t place_start_resources(MapAttempt *attempt);
int32_t balance_starts(MapAttempt *attempt);
void scatter_ruins(MapAttempt *attempt);
/* How far the starts fall short of the distance, the room and the islands that the rules ask for.
 */
int32_t start_crowding_penalty(MapAttempt *attempt);

/* Parts of choose_starts. `shared` is by hex: all the land that the starts divide. */
int32_t start_site_score(MapAttempt *attempt, Hex hex);
void space_starts(MapAttempt *attempt, const IdList *sites, const bool *shared);

/* A terrain that can be walked on, of this relief if there is one. Valid rules have some. */
TerrainId walkable_terrain(const Rules *rules, Relief relief);
void set_terrain(MapAttempt *attempt, Hex hex, TerrainId terrain);
/* Also draws the size of its deposit. NONE clears the hex. */
void set_resource(MapAttempt *attempt, Hex hex, ResourceId resource);
bool is_start(const MapAttempt *attempt, Hex hex);
bool beside_resource(const MapAttempt *attempt, Hex hex);
/* How many of the six hexes around are of these grounds. */
int32_t neighbours_of(const MapAttempt *attempt, Hex hex, GroundKind grounds);

/* Moves each homeland to the middle of the hexes nearest to it, of those that are `among`; NULL
 * counts all. Each round makes their shares more even. */
void spread_homelands(MapAttempt *attempt, const bool *among, int32_t rounds);
/* The square of the distance on the plane. */
int32_t plane_distance_squared(Point a, Point b);

/* Starts a flood from one hex over these grounds, for up to `limit` steps. */
void flood_from(MapAttempt *attempt, Hex source, GroundKind grounds, int32_t limit);
/* The same from every hex of one ground, over any. */
void flood_from_ground(MapAttempt *attempt, GroundKind ground, int32_t limit);
/* The same from all the starts, so that a hex's source is the start whose part it is in. */
void flood_from_starts(MapAttempt *attempt, GroundKind grounds, int32_t limit);
/* Carries the last flood on from all that it reached. */
void flood_spread(MapAttempt *attempt, GroundKind grounds, int32_t limit);

#endif
