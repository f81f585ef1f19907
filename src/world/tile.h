/* The ids of the world's things, and what one hex holds. */
#ifndef HEXREACH_WORLD_TILE_H
#define HEXREACH_WORLD_TILE_H

#include "base/struct_schema.h"
#include "rules/rules.h"

typedef struct World World;

/* Positions in the World's arrays, or NONE. A piece's is reused once it is gone. */
typedef int32_t CivId, CityId, PieceId;

/* A bit for each CivId. */
typedef uint32_t CivSet;
#define EVERYONE ((CivSet)((1U << (MAX_CIVS + 1)) - 1))

static inline CivSet civ_bit(CivId civ)
{
    return (CivSet)(UINT64_C(1) << (civ + 1) >> 1); /* none for NONE, and without a branch */
}

/* Sets `civ` to each CivId of a set, lowest first. The set is evaluated once. */
#define EACH_CIV_IN(civ, set)                                                                      \
    for (CivSet civ##_rest = (set); civ##_rest; civ##_rest = 0)                                    \
        for (CivId civ; civ##_rest && (civ = __builtin_ctz(civ##_rest), true);                     \
             civ##_rest &= civ##_rest - 1)

/* What an index in a schema counts. */
typedef enum {
    DOMAIN_HEX = 1,
    DOMAIN_CIV,
    DOMAIN_CITY,
    DOMAIN_PIECE,
    DOMAIN_TRIGGER,
    DOMAIN_RULES,
    DOMAIN_COUNT = DOMAIN_RULES + KIND_COUNT
} IndexDomain;

#define RULE_OF(kind) INDEX_OF(DOMAIN_RULES + (kind))
#define MAYBE_RULE(kind) INDEX_OR_NONE(DOMAIN_RULES + (kind))
#define A_CIV_SET BETWEEN(0, EVERYONE)

typedef enum { SITE_NONE, SITE_CITY, SITE_CAMP, SITE_RUIN, SITE_TOWER } Site;
typedef enum { ROAD_NONE, ROAD_WHOLE, ROAD_BROKEN } Road;

extern const char *const SITE_NAMES[], *const ROAD_NAMES[];

/* A TribeId plus one, so that whatever is zeroed belongs to no tribe. */
typedef uint8_t TribeMark;

/* All that can be seen of a hex, and so remembered, apart from its pieces. */
typedef struct {
    uint8_t terrain;
    int8_t resource, improvement, owner; /* each may be NONE */
    uint8_t site;                        /* a Site */
    uint8_t city_size;
    uint8_t road;    /* a Road; a city counts as one */
    bool pillaged;   /* of the improvement */
    TribeMark tribe; /* of a camp */
    bool stronghold; /* the camp has become one */
} Tile;

/* Whether the tile has an improvement that is not burnt. */
static inline bool tile_is_improved(Tile tile)
{
    return tile.improvement != NONE && !tile.pillaged;
}

/* Whether the tile has an improvement or a road to burn. */
static inline bool tile_can_be_pillaged(Tile tile)
{
    return tile.site != SITE_CITY && (tile_is_improved(tile) || tile.road == ROAD_WHOLE);
}

/* The rest of a hex. */
typedef struct {
    CityId city;   /* whose borders hold the hex; on a SITE_CITY, the city itself */
    Centi deposit; /* gear's worth left; 0 if it never runs out */
    Centi mended;  /* turns of work done toward its repair, which outlast the worker */
    CivSet explored;
    CivSet menders; /* the team that repaired the hex outside any borders, and so finds no loot in
                       it */
} HexState;

/* A tile as some civilizations last saw it, before it changed out of their sight. */
typedef struct {
    Hex hex;
    CivSet civs;
    Tile tile;
} TileMemory;

#endif
