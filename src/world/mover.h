/* All that a search for paths needs to know about a piece. */
#ifndef HEXREACH_WORLD_MOVER_H
#define HEXREACH_WORLD_MOVER_H

#include "world/world.h"

/* How one piece moves. A search goes by what its civilization knows: unexplored hexes count as open
 * ground, and enemies out of sight are not there. Friends can be passed, but not stopped on. */
typedef struct {
    CivId civ;
    CivSet truces; /* whose land it keeps out of, and whose pieces it passes like friends */
    Hex from;
    int32_t moves, full_moves;
    bool civilian, marches, naval, embarks, ignores_zones;
    bool through_fog;            /* go by the real map; enemies still count only when seen */
    bool ignores_pieces;         /* for a long route, on which everyone will have moved */
    bool friends_make_way;       /* it may stop where a group of its own stands now */
    bool keeps_a_move;           /* paths_reach() leaves out the hexes that take its last move */
    bool exact;                  /* find the very best path, at several times the cost */
    int16_t costs[MAX_TERRAINS]; /* NONE where the mover cannot go */
    int16_t road_cost;
    TerrainSet waters;
    const int32_t
        *danger; /* by hex, or NULL: the mover enters no hex where this is over `caution` */
    int32_t caution;
    int32_t patience; /* paths_find() gives up after trying so many hexes, unless this is 0 */
} Mover;

Mover mover_of(const World *world, const Piece *piece);
/* For a journey that a person orders: by the very best path, and no faster than an escort that is
 * with it. */
Mover traveller_of(const World *world, const Piece *piece);

/* In a wave, or a group on a go-to. */
static inline bool is_marching(const Piece *piece)
{
    return piece->wave != 0 || (piece->stance == STANCE_GO && piece_is_group(piece));
}

#endif
