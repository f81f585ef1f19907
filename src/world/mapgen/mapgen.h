/* Generates the land of a new world, and the places where its civilizations start. */
#ifndef HEXREACH_WORLD_MAPGEN_MAPGEN_H
#define HEXREACH_WORLD_MAPGEN_MAPGEN_H

#include "world/game_setup.h"

typedef struct {
    Tile *tiles;     /* by hex: terrain, resources and ruins; no owner and no improvement */
    Centi *deposits; /* by hex; 0 where nothing runs out */
    Hex starts[MAX_CIVS];
} GeneratedMap;

/* By the setup's seed, extent, map type and civs. If there is no such map, says why. */
bool generate_map(GeneratedMap *map, const Rules *rules, const GameSetup *setup, Line *why);
void generated_map_free(GeneratedMap *map);

/* What the land around a capital is worth: its yields, with the nearer hexes counting for more. */
int32_t start_score(const Rules *rules, const Grid *grid, const Tile *tiles, Hex start);

#endif
