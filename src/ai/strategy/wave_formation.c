/* Moving a wave along its route: it keeps together, fills every lane, and keeps its shooters
 * behind. */
#include "ai/strategy/wave_turn.h"
#include "game/combat/damage.h"
#include "game/military/attack_conditions.h"

enum {
    LANE_WIDTH = 2,
    STRAGGLING = 8, /* moves behind the foremost */
    UNREACHED = NO_SLOPE - 1
};

void push_toward(WaveTurn *wave_turn, PieceId id, Hex goal)
{
    Army *army = wave_turn->army;
    const World *world = wave_turn->world;
    if (go_near(army, id, goal, 0))
        return;
    Mover mover = mover_of(world, piece_of(world, id));
    mover.through_fog = mover.ignores_pieces = true;
    mover.patience = search_limit_for(distance(world, mover.from, goal));
    Hex end = paths_find(army->turn->paths, world, &mover, goal, 0,
                         2 * distance(world, mover.from, goal) + ROUTE_AHEAD);
    if (end != NONE)
        turn_follow(army->turn, id, end);
}

/* The hexes beside the stretch of the route where the wave is. While it is open, the turn's `slope`
 * holds the moves from each to the far end, so that groups fill every lane and none turns back. */
typedef struct {
    IdList hexes;
    int32_t *slope;
    int32_t stride; /* the moves of its slowest group */
    int32_t end;    /* of the stretch, along the route */
    MarchLimits limits;
} Lanes;

static Lanes lanes_open(WaveTurn *wave_turn, Mover mover)
{
    const World *world = wave_turn->world;
    const Route *route = wave_turn->route;
    Turn *turn = wave_turn->army->turn;
    Lanes lanes = {.slope = turn_slope(turn), .stride = mover.full_moves};
    /* In single file its head is far before its middle. */
    lanes.end = route->front + ROUTE_AHEAD + wave_turn->groups.count / 4 * 2;
    for (int32_t i = route->front - ROUTE_BEHIND; i <= lanes.end; i += 2)
        EACH_WITHIN (hex, world->grid, waypoint(route, i), LANE_WIDTH)
            if (lanes.slope[hex] == NO_SLOPE) {
                lanes.slope[hex] = UNREACHED;
                ARRAY_PUSH(lanes.hexes, hex);
            }
    mover.from = waypoint(route, lanes.end);
    mover.danger = lanes.slope;
    mover.caution = UNREACHED;
    EACH_ID (hex, *paths_reach(turn->paths, world, &mover, NONE))
        lanes.slope[hex] = paths_effort(turn->paths, hex);
    return lanes;
}

static void lanes_close(Lanes *lanes)
{
    EACH_ID (hex, lanes->hexes)
        lanes->slope[hex] = NO_SLOPE;
    ARRAY_FREE(lanes->hexes);
}

/* One that is not of the wave, a shooter or a much weaker group lets a fighter by. In a wave that
 * is getting nowhere, any weaker one does. */
static bool gives_way(const WaveTurn *wave_turn, const Piece *other, const Piece *group)
{
    const World *world = wave_turn->world;
    int32_t margin = world->turn - wave_turn->route->moved > 1 ? 1 : 2;
    return other->civ == group->civ &&
           (other->wave != group->wave ||
            (!is_shooter(world, group) &&
             (is_shooter(world, other) ||
              group_power(world, other) * margin < group_power(world, group))));
}

/* Another of its wave is right behind it, and may need its hex. */
static bool is_pressed(const WaveTurn *wave_turn, const Lanes *lanes, const Piece *group)
{
    EACH_NEIGHBOUR (hex, wave_turn->world->grid, group->hex) {
        const Piece *other = group_at(wave_turn->world, hex);
        if (other && other->wave == group->wave && other->moves > 0 &&
            lanes->slope[hex] > lanes->slope[group->hex])
            return true;
    }
    return false;
}

/* What a move along the way is worth to it. It grows bolder as it gets nowhere, or falls behind. */
static int64_t drive_of(const WaveTurn *wave_turn, const Piece *group)
{
    int32_t stalled =
        most(most(1, wave_turn->world->turn - wave_turn->route->moved),
             1 + turns_past_strike_turn(wave_turn) / wave_turn->army->tactics->haste_turns);
    int64_t drive =
        percent_of(group_power(wave_turn->world, group), wave_turn->army->tactics->drive);
    return 1 + drive * stalled * stalled / (is_shooter(wave_turn->world, group) ? 2 : 1);
}

static bool may_enter(const WaveTurn *wave_turn, const Lanes *lanes, Hex hex, int32_t floor)
{
    return lanes->slope[hex] >= floor && lanes->slope[hex] < UNREACHED &&
           (lanes->limits.keep_away == 0 ||
            !(threat_map_covers(&wave_turn->army->threats, hex) ||
              is_near_an_enemy_city(wave_turn->army, hex, lanes->limits.keep_away)));
}

typedef struct {
    const WaveTurn *wave_turn;
    const Lanes *lanes;
    Hex from;
    int32_t floor;
    int64_t drive;
} Descent;

static int64_t toll_of_descent(const void *context, Hex hex, int64_t limit)
{
    const Descent *descent = context;
    int64_t hex_cost = descent->lanes->slope[hex] * descent->drive / MOVE;
    return hex_cost < limit && (hex == descent->from ||
                                may_enter(descent->wave_turn, descent->lanes, hex, descent->floor))
               ? hex_cost
               : limit;
}

/* Down the slope, but not below `floor` unless that would block the way. */
static void step_down(WaveTurn *wave_turn, const Lanes *lanes, PieceId id, int32_t floor)
{
    Turn *turn = wave_turn->army->turn;
    const World *world = wave_turn->world;
    const Piece *group = piece_of(world, id);
    const int32_t *slope = lanes->slope;
    int64_t drive = drive_of(wave_turn, group);
    if (!is_shooter(world, group) && is_pressed(wave_turn, lanes, group)) {
        floor = least(floor, slope[group->hex] - lanes->stride);
        drive *= 2;
    }
    Hex best = cheapest_reachable_hex(wave_turn->army, group, toll_of_descent,
                                      &(Descent){wave_turn, lanes, group->hex, floor, drive});
    if (best != group->hex && turn_follow(turn, id, best))
        return;
    EACH_NEIGHBOUR (hex, world->grid, group->hex)
        if (slope[hex] < slope[group->hex] && group_at(world, hex) &&
            gives_way(wave_turn, group_at(world, hex), group) &&
            may_enter(wave_turn, lanes, hex, 0) &&
            turn_order(turn, (Command){COMMAND_SWAP, .piece = id, .hex = hex}))
            return;
    fortify_in_place(wave_turn->army, id);
}

/* A shooter, or one too weak to lead. */
static bool keeps_to_the_rear(const World *world, const Piece *group, int32_t strongest)
{
    return is_shooter(world, group) || group_power(world, group) * 3 < strongest;
}

/* Ranks them by their places on the slope, and deals them in that order to the front and rear. */
static void form_ranks(const World *world, const Lanes *lanes, Ranking *marchers, IdList *front,
                       IdList *rear)
{
    int32_t strongest = 0;
    EACH (Ranked, marcher, *marchers) {
        const Piece *group = piece_of(world, marcher->id);
        marcher->rank = lanes->slope[group->hex];
        if (!is_shooter(world, group))
            strongest = most(strongest, group_power(world, group));
    }
    ranking_sort(marchers);
    EACH (const Ranked, marcher, *marchers) {
        IdList *rank =
            keeps_to_the_rear(world, piece_of(world, marcher->id), strongest) ? rear : front;
        ARRAY_PUSH(*rank, marcher->id);
    }
}

/* The leading ones go first, to make room. Returns the lowest place on the slope that any holds. */
static int32_t move_up(WaveTurn *wave_turn, const Lanes *lanes, const IdList *rank, int32_t floor)
{
    const World *world = wave_turn->world;
    Army *army = wave_turn->army;
    int32_t foremost = NO_SLOPE;
    EACH_ID (id, *rank) {
        if (!is_in_wave(wave_turn, id))
            continue;
        if (turn_can_use(army->turn, id) && lanes->slope[piece_of(world, id)->hex] >= UNREACHED)
            push_toward(wave_turn, id, waypoint(wave_turn->route, wave_turn->route->front));
        else if (turn_can_use(army->turn, id))
            step_down(wave_turn, lanes, id, floor);
        threat_map_commit_group(&army->threats, piece_of(world, id));
        foremost = least(foremost, lanes->slope[piece_of(world, id)->hex]);
    }
    /* They may have sighted more foes, and stand in the way of others. */
    army->surveyed = NONE;
    return foremost;
}

/* How many of the foremost make up the wave, stragglers aside. */
static int32_t body_of(const Ranking *marchers)
{
    int32_t body = 1;
    while (body < marchers->count &&
           marchers->items[body].rank - marchers->items[0].rank <= STRAGGLING * MOVE)
        body++;
    return body;
}

/* The wave has come as far along its route as its middle group. */
static int32_t note_progress(WaveTurn *wave_turn, const Lanes *lanes, const Ranking *marchers)
{
    Route *route = wave_turn->route;
    int32_t middle = marchers->items[(body_of(marchers) - 1) / 2].rank;
    for (int32_t end = least(route->hexes.count - 1, lanes->end);
         route->front < end && lanes->slope[waypoint(route, route->front + 1)] >= middle;
         route->front++)
        route->moved = wave_turn->world->turn;
    return middle;
}

/* Most of its strength is within a turn's march of its van, or much of it is fighting already. */
static bool is_massed(const WaveTurn *wave_turn, const Lanes *lanes, const Ranking *marchers)
{
    int64_t power = 0, up = 0, engaged = 0;
    for (int32_t i = 0; i < marchers->count; i++) {
        const Piece *group = piece_of(wave_turn->world, marchers->items[i].id);
        int32_t its = group_power(wave_turn->world, group);
        power += its;
        up += marchers->items[i].rank - marchers->items[0].rank <= lanes->stride ? its : 0;
        engaged += piece_is_fighting(wave_turn->world, group) ? its : 0;
    }
    int32_t massed = wave_turn->army->tactics->massed;
    return up * 100 >= power * massed || engaged * 100 >= power * (100 - massed);
}

void advance_wave(WaveTurn *wave_turn, Hex goal, MarchLimits limits)
{
    Army *army = wave_turn->army;
    const World *world = wave_turn->world;
    Ranking marchers = {0};
    Mover pace = wave_mover(world, &wave_turn->groups, NONE);
    EACH_ID (id, wave_turn->groups) {
        const Piece *group = piece_of(world, id);
        if (!is_in_wave(wave_turn, id) || distance(world, group->hex, goal) <= limits.within)
            continue;
        if (piece_is_naval(world, group) == pace.naval && wave_turn->route->hexes.count > 0)
            ARRAY_PUSH(marchers, (Ranked){.id = id});
        else if (turn_can_use(army->turn, id))
            go_toward(army, id, goal, strike_range(world, group));
    }
    if (marchers.count == 0)
        return;
    Lanes lanes = lanes_open(wave_turn, pace);
    IdList front = {0}, rear = {0};
    form_ranks(world, &lanes, &marchers, &front, &rear);
    int32_t middle =
        marchers.items[0].rank < UNREACHED ? note_progress(wave_turn, &lanes, &marchers) : 0;
    lanes.limits = limits;
    if (limits.until_massed && is_massed(wave_turn, &lanes, &marchers))
        lanes.limits.keep_away = 0;
    int32_t floor = limits.lead == NONE ? 0 : middle - pace.full_moves - limits.lead * MOVE;
    int32_t screen = move_up(wave_turn, &lanes, &front, floor);
    move_up(wave_turn, &lanes, &rear, screen < UNREACHED ? most(floor, screen) : floor);
    lanes_close(&lanes);
    ARRAY_FREE(marchers);
    ARRAY_FREE(front);
    ARRAY_FREE(rear);
}
