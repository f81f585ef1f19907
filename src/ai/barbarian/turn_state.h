/* What all barbarians share during a turn: the influence maps, their claims and their order. */
#ifndef HEXREACH_AI_BARBARIAN_TURN_STATE_H
#define HEXREACH_AI_BARBARIAN_TURN_STATE_H

#include "ai/barbarian/barbarian.h"
#include "ai/barbarian/distance_map.h"
#include "ai/barbarian/hex_set.h"

/* What one group or city has added to a map. */
typedef struct {
    Hex hex;
    int32_t amount, radius;
    Influence *map; /* NULL for nothing */
} InfluenceSource;

/* Scratch: after barbarian_turn_begin() it holds nothing that the world does not determine. */
typedef struct BarbarianTurn {
    Influence safety, danger;              /* in the units of group_power() */
    ARRAY(InfluenceSource) groups, cities; /* by id */
    Influence pillage;
    int32_t *values;   /* by hex: what there is to pillage, as spread on that map */
    Tile *tiles;       /* as they were when those were worked out; at first like no tile */
    uint16_t *claims;  /* by hex: a bit for each GoalKind that has it as a target this turn */
    IdList claimed;    /* the hexes with any */
    IdList ranks;      /* by PieceId */
    IdList order;      /* the pieces, as they are to decide */
    IdList chieftains; /* as the turn began */
    HexSet loot;       /* the hexes with a value */
    HexSet shore_loot; /* those of them that are beside water */
    HexSet camps;
    HexSet civilians;      /* those of the civilizations, as the turn began */
    DistanceMap to_cities; /* as far as any goal feels them */
    DistanceMap to_camps;  /* current only while there are prisoners */
    Paths *reach;
} BarbarianTurn;

BarbarianTurn *barbarian_turn_new(const World *world);
/* Does nothing with NULL. */
void barbarian_turn_free(BarbarianTurn *shared);

/* Draws the maps, forgets all claims and settles the order. */
void barbarian_turn_begin(BarbarianTurn *shared, const World *world);
/* The last step of that. In decision_order.c. */
void barbarian_turn_sort_pieces(BarbarianTurn *shared, const World *world);
/* Brings the influence of a piece, which may be gone, up to date. */
void update_piece_influence(BarbarianTurn *shared, const World *world, PieceId id);
void update_city_influence(BarbarianTurn *shared, const World *world, CityId id);
/* Takes a piece's influence off the maps until it is next felt. */
void remove_piece_influence(BarbarianTurn *shared, const World *world, PieceId id);
void claim_goal_target(BarbarianTurn *shared, GoalKind goal, Hex hex);

/* Whether a civilization's civilian stands there, outside any city and with no group. */
static inline bool is_lone_civilian(const World *world, Hex hex)
{
    const Piece *civilian = civilian_at(world, hex);
    return civilian && civilian->civ != barbarians_of(world) && !group_at(world, hex) &&
           tile_at(world, hex)->site != SITE_CITY;
}

static inline bool is_empty_camp(const World *world, Hex hex)
{
    return tile_at(world, hex)->site == SITE_CAMP && !group_at(world, hex);
}

#endif
