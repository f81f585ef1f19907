#include "world/pathfinding.h"

#include <string.h>

/* Effort is the moves spent since this turn began, a whole turn's worth for each turn passed. */
typedef struct {
    uint32_t search; /* the node is blank unless this is the current search */
    int32_t effort;
    Hex parent;
    bool settled;
} PathNode;

struct Paths {
    PathNode *nodes;
    int32_t hexes;
    uint32_t search;
    ARRAY(uint64_t) heap;
    IdList reached, trace;
    Hex start;
    int32_t full_moves;
};

static bool is_marching(const Piece *piece)
{
    return piece->wave != 0 || (piece->stance == STANCE_GO && piece_is_group(piece));
}

Mover mover_of(const World *world, const Piece *piece)
{
    const Rules *rules = world->rules;
    int32_t full = piece_full_moves(world, piece);
    Mover mover = {
        .civ = piece->civ,
        .truces = civ_of(world, piece->civ)->facts.truces,
        .from = piece->hex,
        .moves = least(piece->moves, full),
        .full_moves = full,
        .civilian = !piece_is_group(piece),
        .marches = is_marching(piece),
        .naval = piece_is_naval(world, piece),
        .embarks = can_embark(civ_of(world, piece->civ)),
        .ignores_zones = piece_bonus(world, piece, EFFECT_IGNORE_ZONES) > 0,
        .through_fog = piece->civ == barbarians_of(world),
        .road_cost = (int16_t)(MOVE / rules->economy.road_speed),
    };
    int32_t afloat = mover.embarks ? divide_up(full, rules->economy.embarked_moves) : NONE;
    for (TerrainId id = 0; id < rules->terrains.count; id++) {
        const TerrainRule *terrain = &rules->terrains.items[id];
        int32_t cost = terrain->move_cost * MOVE;
        if (terrain->impassable || (mover.naval && !terrain->water))
            cost = NONE;
        else if (terrain->water && !mover.naval)
            cost = afloat;
        else if (cost > MOVE && piece_effect(world, piece, EFFECT_PATHFINDER, id) > 0)
            cost = MOVE;
        mover.costs[id] = (int16_t)cost;
    }
    return mover;
}

Mover traveller_of(const World *world, const Piece *piece)
{
    Mover mover = mover_of(world, piece);
    const Piece *escort = mover.civilian ? escort_of(world, piece) : NULL;
    mover.exact = true;
    if (escort && escort->hex == piece->hex) {
        mover.full_moves = least(mover.full_moves, piece_full_moves(world, escort));
        mover.moves = least(least(mover.moves, escort->moves), mover.full_moves);
    }
    return mover;
}

/* NULL for a hex that the mover knows nothing of. */
static inline const Tile *tile_for(const World *world, const Mover *mover, Hex hex)
{
    if (mover->through_fog)
        return tile_at(world, hex);
    return civ_explored(world, mover->civ, hex) ? known_tile(world, mover->civ, hex) : NULL;
}

static inline bool heeds_pieces(const World *world, const Mover *mover, Hex hex)
{
    const HexCache *spot = &world->spots[hex];
    return (spot->group & spot->civilian) != NONE && !mover->ignores_pieces &&
           civ_sees(world, mover->civ, hex);
}

static inline bool passes_through(const World *world, const Mover *mover, CivId other)
{
    return (civ_of(world, mover->civ)->facts.allies | mover->truces) & civ_bit(other);
}

static bool enemy_blocks(const World *world, const Mover *mover, Hex hex)
{
    const Piece *group = group_at(world, hex), *civilian = civilian_at(world, hex);
    if (group)
        return !passes_through(world, mover, group->civ);
    return civilian && !passes_through(world, mover, civilian->civ) &&
           (mover->civilian || !may_attack(world, mover->civ, civilian->civ));
}

static bool site_blocks(const World *world, const Mover *mover, const Tile *tile)
{
    if (tile->site == SITE_CITY)
        return are_enemies(world, mover->civ, tile->owner);
    return tile->site == SITE_CAMP && mover->civ != barbarians_of(world) &&
           (mover->civilian || mover->naval);
}

/* A bit for each direction in which a step would pass along an enemy's zone of control. */
static inline uint32_t zoned_steps(const World *world, const Mover *mover, Hex from)
{
    uint32_t sides = 0;
    if (mover->ignores_zones || mover->ignores_pieces)
        return 0;
    const Hex *around = world->grid->neighbours[from];
    uint32_t manned = 0;
#pragma GCC unroll 6
    for (Direction side = 0; side < DIRECTIONS; side++)
        manned |= (uint32_t)((around[side] | world->spots[most(0, around[side])].group) >= 0)
                  << side;
    for (; manned; manned &= manned - 1) {
        Direction side = (Direction)__builtin_ctz(manned);
        Hex hex = around[side];
        const Piece *group = group_at(world, hex);
        if (!passes_through(world, mover, group->civ) && civ_sees(world, mover->civ, hex) &&
            group->soldiers >= world->rules->combat.line_soldiers &&
            terrain_at(world, hex)->water == mover->naval && !piece_is_embarked(world, group))
            sides |= 1U << (side + 1) % DIRECTIONS | 1U << (side + DIRECTIONS - 1) % DIRECTIONS;
    }
    return sides;
}

/* By the ground alone. Embarking and landing take all the moves that are left. */
static inline int32_t ground_cost(const World *world, const Mover *mover, const Tile *from,
                                  const Tile *to)
{
    const TerrainRule *terrains = world->rules->terrains.items;
    if (!to)
        return MOVE;
    int32_t cost = mover->costs[to->terrain];
    if (mover->naval)
        return to->site == SITE_CITY || to->site == SITE_CAMP ? MOVE : cost;
    if (cost == NONE || !from)
        return cost;
    if (terrains[from->terrain].water != terrains[to->terrain].water)
        return MAX_MOVES;
    return from->road == ROAD_WHOLE && to->road == ROAD_WHOLE ? mover->road_cost : cost;
}

/* A side in a truce does not share its sight, and no one passes through its pieces to a hex where
 * anything may be standing. */
static bool truce_blocks(const World *world, const Mover *mover, Hex from, Hex to, const Tile *tile)
{
    return (tile && (mover->truces & civ_bit(tile->owner))) ||
           (!civ_sees(world, mover->civ, to) && !can_stop(world, mover, from));
}

static inline bool is_barred(const World *world, const Mover *mover, Hex from, Hex hex,
                             const Tile *tile)
{
    return (tile && tile->site != SITE_NONE && site_blocks(world, mover, tile)) ||
           (mover->truces && truce_blocks(world, mover, from, hex, tile)) ||
           (heeds_pieces(world, mover, hex) && enemy_blocks(world, mover, hex));
}

/* Whether the mover cannot stay on the hex for a friend who will not be moving on: an ally's piece
 * or city, a group with a post, or for a group in a wave or on a go-to any that is in neither. */
static bool is_held_by_a_friend(const World *world, const Mover *mover, Hex hex)
{
    if (can_stop(world, mover, hex))
        return false;
    const Piece *group = group_at(world, hex);
    if (!group || group->civ != mover->civ)
        return tile_at(world, hex)->site == SITE_CITY
                   ? tile_at(world, hex)->owner != mover->civ
                   : group || civilian_at(world, hex)->civ != mover->civ;
    return group->post != NONE || (mover->marches && !is_marching(group));
}

/* The moves that a step uses. Such a friend would close a gap for good, so stepping onto one
 * leaves a twelfth of a move for each of the few that can be passed in a row. */
static inline int32_t moves_used(const World *world, const Mover *mover, Hex to, int32_t cost,
                                 int32_t moves)
{
    enum { MOST_PASSED = 3 };
    if (cost >= moves && is_held_by_a_friend(world, mover, to))
        return most(1, moves - MOST_PASSED);
    return least(cost, moves);
}

int32_t step_cost(const World *world, const Mover *mover, Hex from, Hex to, int32_t moves)
{
    const Tile *tile = tile_for(world, mover, to);
    Direction side = hex_direction(world->grid, from, to);
    int32_t cost = ground_cost(world, mover, tile_for(world, mover, from), tile);
    if (side == DIRECTIONS || cost == NONE || is_barred(world, mover, from, to, tile))
        return NONE;
    return zoned_steps(world, mover, from) >> side & 1 ? moves
                                                       : moves_used(world, mover, to, cost, moves);
}

bool can_stop(const World *world, const Mover *mover, Hex hex)
{
    if (hex == mover->from)
        return true;
    const Tile *tile = tile_at(world, hex);
    if (tile->site == SITE_CITY && tile->owner != mover->civ &&
        are_allies(world, mover->civ, tile->owner))
        return false;
    if (!heeds_pieces(world, mover, hex))
        return true;
    const Piece *group = group_at(world, hex), *civilian = civilian_at(world, hex);
    const Piece *same = mover->civilian ? civilian : group;
    const Piece *other = mover->civilian ? group : civilian;
    if (same && mover->friends_make_way && same->civ == mover->civ)
        same = NULL;
    return !(same && passes_through(world, mover, same->civ)) &&
           !(other && other->civ != mover->civ && passes_through(world, mover, other->civ));
}

Paths *paths_new(int32_t hexes)
{
    Paths *paths = NEW(Paths, 1);
    paths->nodes = NEW(PathNode, hexes);
    paths->hexes = hexes;
    return paths;
}

void paths_free(Paths *paths)
{
    if (!paths)
        return;
    free(paths->nodes);
    ARRAY_FREE(paths->heap);
    ARRAY_FREE(paths->reached);
    ARRAY_FREE(paths->trace);
    free(paths);
}

/* A key orders by priority, then by what is left to go, then by hex. */
enum { HEX_BITS = 16, REST_BITS = 10 };
_Static_assert(MAX_MAP_WIDTH *MAX_MAP_HEIGHT <= 1 << HEX_BITS, "a hex fits its part of a key");

static inline void heap_push(Paths *paths, int32_t priority, int32_t rest, Hex hex)
{
    uint64_t key = ((uint64_t)priority << REST_BITS | (uint64_t)rest) << HEX_BITS | (uint64_t)hex;
    ARRAY_PUSH(paths->heap, key);
    uint64_t *keys = paths->heap.items;
    int32_t at = paths->heap.count - 1;
    for (; at > 0 && keys[(at - 1) / 2] > key; at = (at - 1) / 2)
        keys[at] = keys[(at - 1) / 2];
    keys[at] = key;
}

static inline Hex heap_pop(Paths *paths)
{
    uint64_t *keys = paths->heap.items;
    int32_t count = --paths->heap.count;
    uint64_t top = keys[0], last = keys[count];
    int32_t at = 0;
    for (int32_t child; (child = 2 * at + 1) < count; at = child) {
        child += child + 1 < count && keys[child + 1] < keys[child];
        if (keys[child] >= last)
            break;
        keys[at] = keys[child];
    }
    keys[at] = last;
    return (Hex)(top & ((1U << HEX_BITS) - 1));
}

typedef struct {
    Paths *paths;
    const World *world;
    const Mover *mover;
    Hex goal; /* NONE for a flood */
    int32_t within;
    int32_t limit;  /* of effort */
    int32_t stride; /* the effort guessed for each hex still to go */
} PathSearch;

static void start_search(Paths *paths, const Mover *mover)
{
    if (++paths->search == 0) {
        memset(paths->nodes, 0, (size_t)paths->hexes * sizeof(PathNode));
        paths->search = 1;
    }
    paths->heap.count = paths->reached.count = 0;
    paths->start = mover->from;
    paths->full_moves = mover->full_moves;
    paths->nodes[mover->from] =
        (PathNode){paths->search, mover->full_moves - mover->moves, NONE, false};
    heap_push(paths, 0, 0, mover->from);
}

/* A bit for each side on which a way through this settled hex might be the best. It has no
 * branches, as they would be mispredicted more than any others in the game. */
static inline uint32_t open_sides(const Paths *paths, const Hex *around, Hex from)
{
    int32_t spent = paths->nodes[from].effort;
    uint32_t sides = 0;
#pragma GCC unroll 6
    for (Direction side = 0; side < DIRECTIONS; side++) {
        const PathNode *node = &paths->nodes[around[side] == NONE ? from : around[side]];
        uint32_t blank = node->search != paths->search, dearer = node->effort > spent;
        sides |= (blank | (dearer & !node->settled)) << side;
    }
    return sides;
}

static void expand_neighbours(const PathSearch *search, Hex from)
{
    Paths *paths = search->paths;
    const World *world = search->world;
    const Mover *mover = search->mover;
    int32_t spent = paths->nodes[from].effort, full = mover->full_moves;
    if (spent >= search->limit)
        return;
    const Hex *around = world->grid->neighbours[from];
    int32_t left = full - spent % full;
    uint32_t zoned = zoned_steps(world, mover, from);
    const Tile *here = tile_for(world, mover, from);
    for (uint32_t sides = open_sides(paths, around, from); sides; sides &= sides - 1) {
        Direction side = (Direction)__builtin_ctz(sides);
        Hex to = around[side];
        PathNode *node = &paths->nodes[to];
        const Tile *there = tile_for(world, mover, to);
        int32_t cost = ground_cost(world, mover, here, there);
        bool is_goal = to == search->goal && search->within == 0;
        if (cost == NONE || (!is_goal && is_barred(world, mover, from, to, there)) ||
            (mover->danger && mover->danger[to] > mover->caution))
            continue;
        int32_t effort =
            spent + (zoned >> side & 1          ? left
                     : spent < full && !is_goal ? moves_used(world, mover, to, cost, left)
                                                : least(cost, left));
        /* The mover cannot end this turn on a friend, so it waits and enters in the next. */
        if (effort == full && !is_goal && !can_stop(world, mover, to))
            effort += least(cost, full);
        if (effort > search->limit || (node->search == paths->search && effort >= node->effort))
            continue;
        *node = (PathNode){paths->search, effort, from, false};
        int32_t rest = search->stride == 0 ? 0 : distance(world, to, search->goal);
        heap_push(paths, effort + most(0, rest - search->within) * search->stride, rest, to);
    }
}

/* The next cheapest hex, or NONE when there are no more. */
static Hex pop_cheapest_hex(Paths *paths)
{
    while (paths->heap.count > 0) {
        Hex hex = heap_pop(paths);
        if (!paths->nodes[hex].settled) {
            paths->nodes[hex].settled = true;
            return hex;
        }
    }
    return NONE;
}

static int32_t effort_limit(const Mover *mover, int32_t turns)
{
    return turns == NONE ? NUMBER_LIMIT : saturate((int64_t)turns * mover->full_moves);
}

const IdList *paths_reach(Paths *paths, const World *world, const Mover *mover, int32_t turns)
{
    const PathSearch search = {
        paths, world, mover, NONE, 0, effort_limit(mover, turns) - mover->keeps_a_move, 0};
    start_search(paths, mover);
    for (Hex hex; (hex = pop_cheapest_hex(paths)) != NONE;) {
        ARRAY_PUSH(paths->reached, hex);
        expand_neighbours(&search, hex);
    }
    return &paths->reached;
}

/* Spares a walker the search of a whole continent for what lies on another. */
static bool is_overseas(const World *world, const Mover *mover, Hex goal, int32_t within)
{
    if (!mover->through_fog || mover->embarks || mover->naval ||
        terrain_at(world, mover->from)->water)
        return false;
    if (same_region(world, mover->from, goal))
        return false;
    EACH_WITHIN (hex, world->grid, goal, within)
        if (same_region(world, mover->from, hex))
            return false;
    return true;
}

/* Spares each of a crowd the search for a place that the others have filled. */
static bool is_crowded(const World *world, const Mover *mover, Hex goal, int32_t within)
{
    EACH_WITHIN (hex, world->grid, goal, within)
        if (can_stop(world, mover, hex))
            return false;
    return within > 0;
}

Hex paths_find(Paths *paths, const World *world, const Mover *mover, Hex goal, int32_t within,
               int32_t turns)
{
    /* Guessing more than open ground costs heads straight for the goal, at the risk of a slightly
     * longer way; the further the goal, the more that saves. With no guess, the ways to two
     * hexes side by side part as late as they can, so a path stays put as the cursor moves. */
    enum { FAR = 40 };
    int32_t stride = mover->exact                               ? 0
                     : distance(world, mover->from, goal) > FAR ? 2 * MOVE
                                                                : MOVE + MOVE / 4;
    const PathSearch search = {paths, world, mover, goal, within, effort_limit(mover, turns),
                               stride};
    start_search(paths, mover);
    if (is_overseas(world, mover, goal, within) || is_crowded(world, mover, goal, within))
        return NONE;
    int32_t tries = mover->patience ? mover->patience : paths->hexes;
    for (Hex hex; tries-- > 0 && (hex = pop_cheapest_hex(paths)) != NONE;
         expand_neighbours(&search, hex))
        if (within == 0 ? hex == goal
                        : distance(world, hex, goal) <= within && can_stop(world, mover, hex))
            return hex;
    return NONE;
}

bool paths_reached(const Paths *paths, Hex hex)
{
    return paths->search != 0 && paths->nodes[hex].search == paths->search;
}

int32_t paths_turns(const Paths *paths, Hex hex)
{
    return hex == paths->start ? 0 : divide_up(paths->nodes[hex].effort, paths->full_moves);
}

int32_t paths_effort(const Paths *paths, Hex hex)
{
    return paths->nodes[hex].effort;
}

int32_t paths_moves_left(const Paths *paths, Hex hex)
{
    return most(1, paths_turns(paths, hex)) * paths->full_moves - paths->nodes[hex].effort;
}

const IdList *paths_trace(Paths *paths, Hex hex)
{
    int32_t length = 0;
    for (Hex at = hex; at != paths->start; at = paths->nodes[at].parent)
        length++;
    ARRAY_RESIZE(paths->trace, length);
    for (Hex at = hex; at != paths->start; at = paths->nodes[at].parent)
        paths->trace.items[--length] = at;
    return &paths->trace;
}
