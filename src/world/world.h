/* The whole state of a game's world, and the simplest questions about it. Only src/game and the
 * set-up of a match change a World; everything else holds a const one. */
#ifndef HEXREACH_WORLD_WORLD_H
#define HEXREACH_WORLD_WORLD_H

#include "base/random.h"
#include "world/barbarian_camps.h"
#include "world/change_log.h"
#include "world/civ.h"
#include "world/game_setup.h"
#include "world/goal_progress.h"
#include "world/sight_lines_and_regions.h"

typedef struct {
    bool over;
    CivId winner;      /* its whole team wins; NONE if the human seats simply lost */
    VictoryId victory; /* NONE with no winner */
    int32_t objective; /* the scenario's [goal] that ended it, or NONE */
    bool played_on;    /* the game went on after the human seats were out */
} Outcome;

/* A watchtower. Where it stands, and who holds it, are known to all. */
typedef struct {
    Hex hex;
    CivId holder; /* may be NONE */
} Tower;

/* Derived for each hex, and kept current. */
typedef struct {
    PieceId group, civilian;
    CivSet seen;  /* who sees the hex now */
    CivSet stale; /* who has a TileMemory of it */
} HexCache;

struct World {
    GameSetup setup;
    int32_t turn; /* from 1; once the game is over, the last one played */
    int32_t last_turn;
    CivId active;
    bool begun; /* the active civilization has had its upkeep, and may give orders */
    Outcome outcome;
    Random random;
    int32_t serials; /* the last given to a piece or a wave */
    ARRAY(Tile) tiles;
    ARRAY(HexState) plots;
    ARRAY(TileMemory) memories; /* by hex */
    ARRAY(Civ) civs;            /* in order of play, barbarians last */
    ARRAY(City) cities;
    ARRAY(Piece) pieces; /* with free slots; see piece_exists() */
    Truces truces;       /* oldest first */
    ARRAY(Tower) towers;
    CampState wilds;
    ScenarioProgress story;

    const Rules *rules;
    Geography *geography;
    const Grid *grid;
    HexCache *spots;
    PieceId first_free; /* no slot of `pieces` before this one is free */
    int32_t *regions;   /* by hex: the hex's stretch of land or of water; NONE if impassable */
    ChangeLog changes;
    uint8_t *watchers; /* by team, then hex: how many of its things see the hex */
};

extern const Schema WORLD_SCHEMA, SETUP_SCHEMA, TILE_SCHEMA, HEX_STATE_SCHEMA, CITY_SCHEMA,
    CIV_SCHEMA;

/* Builds all that is derived, for a world whose saved members are filled and in range. It becomes
 * a holder of `rules`. `geography` is that of a world with the same terrain, or NULL. */
void world_restore(World *world, const Rules *rules, Geography *geography);
/* The same for a world that will be given no command, and so needs no room for more pieces. */
void world_restore_to_show(World *world, const Rules *rules, Geography *geography);
/* Makes room for all the pieces that such a map can hold, so that they never move in memory: any
 * command may raise one, by a trigger, while its sender points at another. */
void world_reserve_pieces(World *world, int32_t hexes);
/* Also for a world that was never restored. */
void world_free(World *world);
/* The counts by which schema_check() judges any state that belongs with this world. */
void world_domains(const World *world, const Rules *rules, int32_t counts[DOMAIN_COUNT]);
/* Whether saved members make a possible world, and so can be restored; if not, says why. */
bool world_is_possible(const World *world, const Rules *rules, Line *fault);
/* The same, and that all derived data is current. Slow. */
bool world_is_sound(const World *world, Line *fault);

static inline CivId barbarians_of(const World *world)
{
    return world->civs.count - 1;
}

static inline const Civ *civ_of(const World *world, CivId civ)
{
    return &world->civs.items[civ];
}

static inline CivId id_of_civ(const World *world, const Civ *civ)
{
    return (CivId)(civ - world->civs.items);
}

static inline const City *city_of(const World *world, CityId city)
{
    return &world->cities.items[city];
}

static inline CityId id_of_city(const World *world, const City *city)
{
    return (CityId)(city - world->cities.items);
}

/* The sum over the city's civilization, its buildings and [cities]. `subject` may be NONE. */
static inline int32_t city_effect(const World *world, const City *city, EffectKind kind,
                                  int32_t subject)
{
    int32_t total = civ_effect(civ_of(world, city->civ), kind, subject);
    if (!(city->facts.effects & effect_bit(kind)))
        return total;
    return clamp(total + city_own_effect(world, city, kind, subject), -MAX_EFFECT_TOTAL,
                 MAX_EFFECT_TOTAL);
}

/* Points `city` at each city in turn, but in a view only at those that are known. */
#define EACH_CITY(city, world)                                                                     \
    EACH (const City, city, (world)->cities)                                                       \
        if (city->hex != NONE)

/* A pointer to a piece or city is good only until the next command. */
static inline const Piece *piece_of(const World *world, PieceId piece)
{
    if (!world->pieces.items)
        __builtin_unreachable(); /* tells analyzers that the result is never NULL */
    return &world->pieces.items[piece];
}

static inline PieceId id_of_piece(const World *world, const Piece *piece)
{
    return (PieceId)(piece - world->pieces.items);
}

/* For the next two. `break` and `continue` work as in any loop. */
#define EACH_LISTED(Type, item, ids, find, world)                                                  \
    for (IdWalk item##_walk = {&(ids), 0}; item##_walk.list; item##_walk.list = NULL)              \
        for (const Type *item;                                                                     \
             item##_walk.at < item##_walk.list->count &&                                           \
             (item = find(world, item##_walk.list->items[item##_walk.at]), true);                  \
             item##_walk.at++)

/* These point at each piece or city of a `const Civ *` in turn, oldest first. */
#define EACH_PIECE_OF(piece, world, civ)                                                           \
    EACH_LISTED(Piece, piece, (civ)->facts.pieces, piece_of, world)
#define EACH_CITY_OF(city, world, civ) EACH_LISTED(City, city, (civ)->facts.cities, city_of, world)

static inline bool piece_exists(const World *world, PieceId piece)
{
    return piece >= 0 && piece < world->pieces.count && piece_of(world, piece)->tag.serial != 0;
}

/* For an id kept from an earlier turn, which may since have been reused. NULL if the piece is gone.
 */
static inline const Piece *kept_piece(const World *world, PieceId piece, int32_t serial)
{
    bool same = piece_exists(world, piece) && piece_of(world, piece)->tag.serial == serial;
    return same ? piece_of(world, piece) : NULL;
}

static inline const UnitRule *unit_of(const World *world, const Piece *piece)
{
    return &world->rules->units.items[piece->unit];
}

/* The sum over the piece's civilization, unit, group type and promotions. `subject` may be NONE. */
static inline int32_t piece_effect(const World *world, const Piece *piece, EffectKind kind,
                                   int32_t subject)
{
    return piece_own_effects(world, piece) & effect_bit(kind)
               ? piece_sum_effects(world, piece, kind, subject)
               : civ_effect(civ_of(world, piece->civ), kind, subject);
}

/* The same, for an effect that is narrowed by the piece's own group type. */
static inline int32_t piece_bonus(const World *world, const Piece *piece, EffectKind kind)
{
    return piece_effect(world, piece, kind, unit_of(world, piece)->type);
}

/* In twelfths of a move. */
static inline int32_t piece_full_moves(const World *world, const Piece *piece)
{
    int32_t moves = unit_of(world, piece)->moves + piece_bonus(world, piece, EFFECT_MOVES);
    return clamp(moves * MOVE, MOVE, MAX_MOVES);
}

static inline bool piece_is_group(const Piece *piece)
{
    return piece->soldiers > 0;
}

static inline bool hex_exists(const World *world, Hex hex)
{
    return hex >= 0 && hex < world->tiles.count;
}

/* The tile as it really is; see known_tile() for what a civilization believes. */
static inline const Tile *tile_at(const World *world, Hex hex)
{
    return &world->tiles.items[hex];
}

static inline const TerrainRule *terrain_at(const World *world, Hex hex)
{
    return &world->rules->terrains.items[tile_at(world, hex)->terrain];
}

static inline bool piece_is_naval(const World *world, const Piece *piece)
{
    return unit_is_naval(world->rules, unit_of(world, piece));
}

/* A land piece on water. */
static inline bool piece_is_embarked(const World *world, const Piece *piece)
{
    return terrain_at(world, piece->hex)->water && !piece_is_naval(world, piece);
}

/* Each of these three is NULL if there is none. */
static inline const Piece *group_at(const World *world, Hex hex)
{
    PieceId piece = world->spots[hex].group;
    return piece == NONE ? NULL : piece_of(world, piece);
}

static inline const Piece *civilian_at(const World *world, Hex hex)
{
    PieceId piece = world->spots[hex].civilian;
    return piece == NONE ? NULL : piece_of(world, piece);
}

static inline const City *city_at(const World *world, Hex hex)
{
    bool there = tile_at(world, hex)->site == SITE_CITY;
    return there ? city_of(world, world->plots.items[hex].city) : NULL;
}

/* Whether borders may take the hex: no city has it, and no camp stands on it. */
static inline bool hex_is_unclaimed(const World *world, Hex hex)
{
    return world->plots.items[hex].city == NONE && tile_at(world, hex)->site != SITE_CAMP;
}

static inline int32_t distance(const World *world, Hex a, Hex b)
{
    return hex_distance(world->grid, a, b);
}

/* Whether one can walk, or sail, from one hex to the other without embarking or landing. */
static inline bool same_region(const World *world, Hex a, Hex b)
{
    return world->regions[a] == world->regions[b];
}

/* Whether a land piece could get from one hex to the other, terrain aside. */
static inline bool could_travel(const World *world, const Civ *civ, Hex from, Hex to)
{
    return same_region(world, from, to) || can_embark(civ);
}

/* NULL if the piece holds none. */
static inline const Post *post_of(const World *world, const Piece *piece)
{
    return piece->post == NONE ? NULL : &civ_of(world, piece->civ)->posts.items[piece->post];
}

static inline bool is_on_front_line(const World *world, const Piece *piece)
{
    return piece->post != NONE && post_of(world, piece)->line == LINE_FRONT;
}

/* Points `wave` at each wave that is coming for a civilization or fighting it, all of which it has
 * been told of, and `sender` at whose it is. `break` does not leave this loop. */
#define EACH_WAVE_AGAINST(wave, sender, world, civ)                                                \
    EACH (const Civ, sender, (world)->civs)                                                        \
        EACH (const Wave, wave, sender->waves)                                                     \
            if (wave->victim == (civ) && wave->state < WAVE_RETURNING)

/* `other` may be NONE, who is neither an ally nor an enemy. */
static inline bool are_allies(const World *world, CivId civ, CivId other)
{
    return civ_of(world, civ)->facts.allies & civ_bit(other);
}

static inline bool are_enemies(const World *world, CivId civ, CivId other)
{
    return other != NONE && !are_allies(world, civ, other);
}

/* Enemies in a truce keep out of each other's land, and pass through each other's pieces. `other`
 * may be NONE. */
static inline bool have_truce(const World *world, CivId civ, CivId other)
{
    return civ_of(world, civ)->facts.truces & civ_bit(other);
}

/* Barbarians have no fog. */
static inline bool civ_sees(const World *world, CivId civ, Hex hex)
{
    return world->spots[hex].seen & civ_bit(civ);
}

static inline bool civ_explored(const World *world, CivId civ, Hex hex)
{
    return world->plots.items[hex].explored & civ_bit(civ);
}

/* Whether a hex next to it is unexplored. */
static inline bool borders_the_unknown(const World *world, CivId civ, Hex hex)
{
    EACH_NEIGHBOUR (next, world->grid, hex)
        if (!civ_explored(world, civ, next))
            return true;
    return false;
}

/* For a hex of which the civilization has a TileMemory. */
const Tile *remembered_tile(const World *world, CivId civ, Hex hex);

/* An explored hex as the civilization last saw it. */
static inline const Tile *known_tile(const World *world, CivId civ, Hex hex)
{
    bool stale = world->spots[hex].stale & civ_bit(civ);
    return stale ? remembered_tile(world, civ, hex) : tile_at(world, hex);
}

/* Whether the civilization last saw a city, a camp or a ruin there. */
static inline bool civ_knows_site(const World *world, CivId civ, Hex hex, Site site)
{
    return civ_explored(world, civ, hex) && known_tile(world, civ, hex)->site == site;
}

/* Whether `to` is within `radius` of `from`, with nothing blocking the line of sight. */
bool in_line_of_sight(const World *world, Hex from, Hex to, int32_t radius);

/* Whether any civilization but the barbarians sees the hex. */
static inline bool hex_is_watched(const World *world, Hex hex)
{
    return world->spots[hex].seen & ~civ_bit(barbarians_of(world));
}

/* Whether the tile's improvement, burnt or not, is built on one of its resources. */
bool tile_has_extractor(const Rules *rules, Tile tile);

/* What the tile's resource gives the army, whether or not it is extracted. */
static inline Supply tile_supply(const Rules *rules, Tile tile)
{
    return tile.resource == NONE ? SUPPLY_NONE : rules->resources.items[tile.resource].supplies;
}

/* The turns of work, before the pace, that the tile's improvement needs once it is burnt. */
int32_t repair_turns(const Rules *rules, Tile tile);
/* The nearest city of any of `civs`, or NONE. */
CityId nearest_city(const World *world, Hex hex, CivSet civs);

/* NULL if there is none. */
const Tower *tower_at(const World *world, Hex hex);
int32_t towers_held(const World *world, CivSet civs);

/* What a rule that asks for so many towers, or for NONE, needs on this map. */
static inline int32_t towers_needed(const World *world, int32_t asked)
{
    return clamp(asked, 0, world->towers.count);
}

/* A cost or a delay at a pace, in percent; never 0 unless it was. */
static inline int32_t at_pace(int32_t amount, int32_t pace)
{
    return most(amount > 0, percent_of(amount, pace));
}

/* The same at this game's pace. */
static inline int32_t paced(const World *world, int32_t amount)
{
    return at_pace(amount, world->rules->sizes.items[world->setup.size].pace);
}

/* The gold for so many things, with a bonus in percent. It rounds up, so that nothing is cheaper
 * bought in parts. */
int32_t gold_price(int32_t count, Centi each, int32_t bonus);
/* The clock as the current turn began. */
Clock turn_clock(const World *world);
/* Those alive or not. */
CivSet human_seats(const World *world);

static inline bool has_peacetime(const World *world)
{
    return world->setup.humans >= 2;
}

/* Turns until civilizations may attack one another; 0 once they may. */
int32_t peace_turns_left(const World *world);
/* After this one; NUMBER_LIMIT in an endless game. */
int32_t run_turns_left(const World *world);

/* Enemies, and not kept apart by peacetime or a truce. */
static inline bool may_attack(const World *world, CivId civ, CivId other)
{
    return are_enemies(world, civ, other) && !have_truce(world, civ, other) &&
           (!has_peacetime(world) || civ == barbarians_of(world) || other == barbarians_of(world) ||
            peace_turns_left(world) == 0);
}

/* Which of those two keeps them apart, as a sentence for the player. */
const char *why_not_at_war(const World *world, CivId civ, CivId other);
/* The latest era of any civilization. */
int32_t world_era(const World *world);

#endif
