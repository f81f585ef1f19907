#include "world/pathfinding.h"

#include "world/hex_queue.h"

#include <string.h>

/* Effort is the moves spent since this turn began, a whole turn's worth for each turn passed. */
typedef struct {
    int32_t effort;
    Hex parent;
} PathNode;

/* Each search has a lower stamp than the last, so that old bars stop no way and seldom need
 * clearing. A step takes at most the rest of one turn and the whole of the next. */
enum { STAMP_STEP = 1 << 26 };
_Static_assert(MAX_MAP_WIDTH *MAX_MAP_HEIGHT * 2 * MAX_MOVES < STAMP_STEP, "an effort fits a bar");

struct Paths {
    /* By hex, from NONE, whose bar is 0: the stamp of the search that reached it, plus an effort.
     * Only a way that may cost less than that is worth trying. A settled hex has the stamp alone,
     * and one that is closed from every side has one less.
     */
    uint32_t *bars;
    PathNode *nodes; /* by hex */
    int32_t hexes;
    uint32_t stamp;
    HexQueue queue;
    IdList reached, trace;
    Hex start;
    int32_t full_moves;
    bool met_danger;
};

/* NULL for a hex that the mover knows nothing of. */
static inline const Tile *tile_for(const World *world, const Mover *mover, Hex hex)
{
    if (mover->through_fog || civ_sees(world, mover->civ, hex))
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

static bool group_holds_zone(const World *world, const Mover *mover, const Piece *group)
{
    return civ_sees(world, mover->civ, group->hex) &&
           group->soldiers >= world->rules->combat.line_soldiers &&
           terrain_at(world, group->hex)->water == mover->naval && !piece_is_embarked(world, group);
}

/* `hex` may be NONE. */
static inline bool holds_zone(const World *world, const Mover *mover, Hex hex)
{
    const Piece *group = hex == NONE ? NULL : group_at(world, hex);
    return group && !passes_through(world, mover, group->civ) &&
           group_holds_zone(world, mover, group);
}

/* Whether the step would pass along an enemy's zone of control. */
__attribute__((always_inline)) static inline bool is_zoned(const World *world, const Mover *mover,
                                                           Hex from, Direction side)
{
    const Hex *around = world->grid->neighbours[from];
    return !mover->ignores_zones && !mover->ignores_pieces &&
           (holds_zone(world, mover, around[side == NORTH_EAST ? EAST : side + 1]) ||
            holds_zone(world, mover, around[side == EAST ? NORTH_EAST : side - 1]));
}

static inline bool is_water(const Mover *mover, const Tile *tile)
{
    return mover->waters >> tile->terrain & 1;
}

/* By the ground alone. Embarking and landing take all the moves that are left. */
static inline int32_t ground_cost(const Mover *mover, const Tile *from, const Tile *to)
{
    if (!to)
        return MOVE;
    int32_t cost = mover->costs[to->terrain];
    if (mover->naval)
        return to->site == SITE_CITY || to->site == SITE_CAMP ? MOVE : cost;
    if (cost == NONE || !from)
        return cost;
    if (is_water(mover, from) != is_water(mover, to))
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

/* Whether a site, a piece or a truce could matter there. On most hexes only the ground does. */
static inline bool has_obstacles(const World *world, const Mover *mover, Hex hex, const Tile *tile)
{
    return (tile && tile->site != SITE_NONE) || tile_at(world, hex)->site != SITE_NONE ||
           heeds_pieces(world, mover, hex) ||
           (mover->truces && (!civ_sees(world, mover->civ, hex) ||
                              (tile && (mover->truces & civ_bit(tile->owner)))));
}

static bool is_barred(const World *world, const Mover *mover, Hex from, Hex hex, const Tile *tile)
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

enum { MOST_PASSED = 3 };

/* The moves that a step uses. Such a friend would close a gap for good, so stepping onto one
 * leaves a twelfth of a move for each of the few that can be passed in a row. */
static inline int32_t moves_used(const World *world, const Mover *mover, Hex to, int32_t cost,
                                 int32_t moves)
{
    if (cost >= moves && is_held_by_a_friend(world, mover, to))
        return most(1, moves - MOST_PASSED);
    return least(cost, moves);
}

int32_t step_cost_toward(const World *world, const Mover *mover, Hex from, Direction side,
                         int32_t moves)
{
    Hex to = world->grid->neighbours[from][side];
    const Tile *tile = tile_for(world, mover, to);
    int32_t cost = ground_cost(mover, tile_for(world, mover, from), tile);
    bool obstacles = has_obstacles(world, mover, to, tile);
    if (cost == NONE || (obstacles && is_barred(world, mover, from, to, tile)))
        return NONE;
    if (is_zoned(world, mover, from, side))
        return moves;
    return obstacles ? moves_used(world, mover, to, cost, moves) : least(cost, moves);
}

int32_t step_cost(const World *world, const Mover *mover, Hex from, Hex to, int32_t moves)
{
    Direction side = hex_direction(world->grid, from, to);
    return side == DIRECTIONS ? NONE : step_cost_toward(world, mover, from, side, moves);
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

static void clear_bars(Paths *paths)
{
    memset(paths->bars, 0xFF, (size_t)paths->hexes * sizeof *paths->bars);
    paths->stamp = UINT32_MAX - STAMP_STEP + 1;
}

Paths *paths_new(int32_t hexes)
{
    Paths *paths = NEW(Paths, 1);
    paths->bars = NEW(uint32_t, hexes + 1) + 1;
    paths->nodes = NEW(PathNode, hexes);
    paths->hexes = hexes;
    paths->queue = hex_queue_new(hexes);
    clear_bars(paths);
    return paths;
}

void paths_free(Paths *paths)
{
    if (!paths)
        return;
    free(paths->bars - 1);
    free(paths->nodes);
    hex_queue_free(&paths->queue);
    ARRAY_FREE(paths->reached);
    ARRAY_FREE(paths->trace);
    free(paths);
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
    if (paths->stamp == STAMP_STEP)
        clear_bars(paths);
    paths->stamp -= STAMP_STEP;
    hex_queue_clear(&paths->queue);
    paths->reached.count = 0;
    paths->start = mover->from;
    paths->full_moves = mover->full_moves;
    paths->met_danger = false;
    paths->bars[mover->from] = paths->stamp + 1;
    paths->nodes[mover->from] = (PathNode){mover->full_moves - mover->moves, NONE};
    heap_push(&paths->queue, 0, 0, mover->from);
}

/* No step from this tile costs less by the ground. */
static inline int32_t lowest_ground_cost(const Mover *mover, const Tile *from)
{
    if (mover->naval)
        return MOVE;
    if (!from || is_water(mover, from))
        return 1;
    return from->road == ROAD_WHOLE ? mover->road_cost : MOVE;
}

/* A bit for each side on which a way of so much effort might be the best. It has no branches, as
 * they would be mispredicted more than any others in the game. */
static inline uint32_t open_sides(const Paths *paths, const Hex *around, int32_t effort)
{
    uint32_t bar = paths->stamp + (uint32_t)effort;
    uint32_t sides = 0;
#pragma GCC unroll 6
    for (Direction side = DIRECTIONS; side-- > 0;)
        sides = 2 * sides + (bar < paths->bars[around[side]]);
    return sides;
}

/* The effort on entering a hex with obstacles, or NONE. */
__attribute__((noinline)) static int32_t effort_past_obstacles(const PathSearch *search, Hex from,
                                                               Direction side, int32_t cost,
                                                               int32_t left)
{
    const World *world = search->world;
    const Mover *mover = search->mover;
    Hex to = world->grid->neighbours[from][side];
    int32_t spent = search->paths->nodes[from].effort, full = mover->full_moves;
    if (is_barred(world, mover, from, to, tile_for(world, mover, to)))
        return NONE;
    int32_t used = spent < full ? moves_used(world, mover, to, cost, left) : least(cost, left);
    int32_t effort = spent + (used < left && is_zoned(world, mover, from, side) ? left : used);
    /* The mover cannot end this turn on a friend, so it waits and enters in the next. */
    return effort == full && !can_stop(world, mover, to) ? effort + least(cost, full) : effort;
}

static void expand_neighbours(const PathSearch *search, Hex from)
{
    Paths *paths = search->paths;
    const World *world = search->world;
    const Mover *mover = search->mover;
    int32_t spent = paths->nodes[from].effort, left = mover->full_moves - spent % mover->full_moves;
    const Hex *around = world->grid->neighbours[from];
    const Tile *here = tile_for(world, mover, from);
    int32_t lowest = spent + least(left, lowest_ground_cost(mover, here));
    for (uint32_t sides = open_sides(paths, around, lowest); sides; sides &= sides - 1) {
        Direction side = (Direction)__builtin_ctz(sides);
        Hex to = around[side];
        const Tile *there = tile_for(world, mover, to);
        int32_t cost = ground_cost(mover, here, there), effort, slack = 0;
        if (cost == NONE || (mover->danger && mover->danger[to] > mover->caution)) {
            paths->met_danger |= cost != NONE;
            paths->bars[to] = paths->stamp - 1;
            continue;
        }
        if (!has_obstacles(world, mover, to, there) ||
            (to == search->goal && search->within == 0)) {
            effort = spent + (cost >= left || is_zoned(world, mover, from, side) ? left : cost);
        } else {
            effort = effort_past_obstacles(search, from, side, cost, left);
            slack = MOST_PASSED; /* by which a step onto a friend may cost less than the ground */
        }
        uint32_t bar = paths->stamp + (uint32_t)(effort + slack);
        if (effort == NONE || effort > search->limit || bar >= paths->bars[to])
            continue;
        paths->bars[to] = bar;
        paths->nodes[to] = (PathNode){effort, from};
        __builtin_prefetch(world->grid->neighbours[to]);
        if (search->stride != 0) {
            int32_t rest = distance(world, to, search->goal);
            heap_push(&paths->queue, effort + most(0, rest - search->within) * search->stride, rest,
                      to);
        } else if (effort < search->limit) {
            heap_push(&paths->queue, effort, 0, to);
        } else {
            rim_push(&paths->queue, to);
        }
    }
}

static inline void look_beyond(const PathSearch *search, Hex hex)
{
    if (search->paths->nodes[hex].effort < search->limit)
        expand_neighbours(search, hex);
}

/* The next cheapest hex, or NONE when there are no more. */
static inline Hex pop_cheapest_hex(Paths *paths)
{
    for (;;) {
        Hex hex = hex_queue_pop(&paths->queue);
        if (hex == NONE)
            return NONE;
        if (paths->bars[hex] != paths->stamp) {
            paths->bars[hex] = paths->stamp;
            return hex;
        }
    }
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
        look_beyond(&search, hex);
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
    for (Hex hex; tries-- > 0 && (hex = pop_cheapest_hex(paths)) != NONE; look_beyond(&search, hex))
        if (within == 0 ? hex == goal
                        : distance(world, hex, goal) <= within && can_stop(world, mover, hex))
            return hex;
    return NONE;
}

bool paths_reached(const Paths *paths, Hex hex)
{
    return paths->bars[hex] - paths->stamp < STAMP_STEP - 1;
}

bool paths_met_danger(const Paths *paths)
{
    return paths->met_danger;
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
