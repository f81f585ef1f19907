/* A wave on the move: it keeps to its route and keeps together, with its shooters behind. */
#include "ai/rival/column.h"
#include "game/attacks.h"
#include "game/combat.h"

enum {
    BEHIND = 4, /* hexes of its route, from the middle of a wave */
    AHEAD = 6,
    LANE_WIDTH = 2,
    CONTACT = 4,
    STAGING = 7,
    STRAGGLING = 8, /* moves behind the foremost */
    UNREACHED = NO_SLOPE - 1
};

void gather(Column *column)
{
    Army *army = column->army;
    const Licence licence = licence_near(column->wave.origin, 2, army->tactics->wary);
    strike_with_all(column, &licence);
    EACH_ID (id, column->groups)
        if (turn_can_use(army->turn, id))
            go_near(army, id, column->wave.origin, 1);
}

/* If enemies bar every short way, it walks up to them. */
static void advance(Column *column, PieceId id, Hex goal)
{
    Army *army = column->army;
    const World *world = column->world;
    if (go_near(army, id, goal, 0))
        return;
    Mover mover = mover_of(world, piece_of(world, id));
    mover.through_fog = mover.ignores_pieces = true;
    mover.patience = patience_for(distance(world, mover.from, goal));
    Hex end = paths_find(army->turn->paths, world, &mover, goal, 0,
                         2 * distance(world, mover.from, goal) + AHEAD);
    if (end != NONE)
        turn_follow(army->turn, id, end);
}

static Hex waypoint(const Route *route, int32_t index)
{
    return route->hexes.items[clamp(index, 0, route->hexes.count - 1)];
}

/* The hexes beside the stretch of the route where the wave is. While it is open, the turn's `slope`
 * holds the moves from each to the far end, so that groups fill every lane and none turns back. */
typedef struct {
    IdList hexes;
    int32_t *slope;
    int32_t stride;   /* the moves of its slowest group */
    int32_t keep_off; /* no group comes nearer to the target than this */
} Lanes;

static Lanes lanes_open(Column *column, Mover mover)
{
    const World *world = column->world;
    const Route *route = column->route;
    Turn *turn = column->army->turn;
    Lanes lanes = {.slope = turn_slope(turn), .stride = mover.full_moves};
    for (int32_t i = route->front - BEHIND; i <= route->front + AHEAD; i += 2)
        EACH_WITHIN (hex, world->grid, waypoint(route, i), LANE_WIDTH)
            if (lanes.slope[hex] == NO_SLOPE) {
                lanes.slope[hex] = UNREACHED;
                ARRAY_PUSH(lanes.hexes, hex);
            }
    mover.from = waypoint(route, route->front + AHEAD);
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

/* One that is not of the wave, a shooter or a much weaker group lets a fighter by. */
static bool gives_way(const World *world, const Piece *other, const Piece *group)
{
    return other->civ == group->civ &&
           (other->wave != group->wave ||
            (!is_shooter(world, group) &&
             (is_shooter(world, other) ||
              group_power(world, other) * 2 < group_power(world, group))));
}

/* Another of its wave is right behind it, and may need its hex. */
static bool is_pressed(const Column *column, const Lanes *lanes, const Piece *group)
{
    EACH_NEIGHBOUR (hex, column->world->grid, group->hex) {
        const Piece *other = group_at(column->world, hex);
        if (other && other->wave == group->wave && other->moves > 0 &&
            lanes->slope[hex] > lanes->slope[group->hex])
            return true;
    }
    return false;
}

/* As far down the slope as it can, but not below `floor` unless that would block the way. */
static void step_down(Column *column, const Lanes *lanes, PieceId id, int32_t floor)
{
    Turn *turn = column->army->turn;
    const World *world = column->world;
    const Piece *group = piece_of(world, id);
    const int32_t *slope = lanes->slope;
    Mover mover = mover_of(world, group);
    Hex best = group->hex;
    if (!is_shooter(world, group) && is_pressed(column, lanes, group))
        floor = least(floor, slope[group->hex] - lanes->stride);
    EACH_ID (hex, *paths_reach(turn->paths, world, &mover, 1))
        if (slope[hex] < slope[best] && slope[hex] >= floor &&
            distance(world, hex, column->wave.target) >= lanes->keep_off &&
            can_stop(world, &mover, hex))
            best = hex;
    if (best != group->hex && turn_follow(turn, id, best))
        return;
    EACH_NEIGHBOUR (hex, world->grid, group->hex)
        if (slope[hex] < slope[group->hex] && slope[hex] >= floor && group_at(world, hex) &&
            gives_way(world, group_at(world, hex), group) &&
            turn_order(turn, (Command){COMMAND_SWAP, .piece = id, .hex = hex}))
            return;
    hold_ground(column->army, id);
}

typedef struct {
    PieceId group;
    int32_t left; /* its place on the slope */
} Marcher;

static int compare_marchers(const void *a, const void *b)
{
    const Marcher *one = a, *other = b;
    int by_place = compare_numbers(one->left, other->left);
    return by_place ? by_place : compare_numbers(one->group, other->group);
}

/* The leading groups move first, to make room, and the shooters stay behind the foremost others. */
static void move_up(Column *column, const Lanes *lanes, const Marcher *marchers, int32_t count,
                    int32_t floor)
{
    const World *world = column->world;
    int32_t screen = NO_SLOPE;
    for (int32_t shooters = 0; shooters <= 1; shooters++)
        for (const Marcher *marcher = marchers; marcher < marchers + count; marcher++) {
            PieceId id = marcher->group;
            const Piece *group = piece_of(world, id);
            if (!is_present(column, id) || is_shooter(world, group) != shooters)
                continue;
            if (turn_can_use(column->army->turn, id) && lanes->slope[group->hex] >= UNREACHED)
                advance(column, id, waypoint(column->route, column->route->front));
            else if (turn_can_use(column->army->turn, id))
                step_down(column, lanes, id,
                          shooters && screen < UNREACHED ? most(floor, screen) : floor);
            if (!shooters)
                screen = least(screen, lanes->slope[piece_of(world, id)->hex]);
        }
}

/* The wave has come as far along its route as its middle group, stragglers aside. */
static int32_t note_progress(Column *column, const Lanes *lanes, const Marcher *marchers,
                             int32_t count)
{
    Route *route = column->route;
    int32_t body = 1;
    while (body < count && marchers[body].left - marchers[0].left <= STRAGGLING * MOVE)
        body++;
    int32_t middle = marchers[(body - 1) / 2].left;
    for (int32_t end = least(route->hexes.count - 1, route->front + AHEAD);
         route->front < end && lanes->slope[waypoint(route, route->front + 1)] >= middle;
         route->front++)
        route->moved = column->world->turn;
    return middle;
}

/* Enemies of a third of its strength stand just ahead. */
static bool is_opposed(const Column *column)
{
    Hex ahead = waypoint(column->route, column->route->front + 2);
    return 3 * foes_near(column->army, ahead, CONTACT) > column_power(column);
}

/* A final assault waits so far from its target until the day, so that all rivals strike together.
 */
static int32_t staging_distance(const Column *column)
{
    const Attack *attack = &column->army->civ->attacks.items[column->wave.attack];
    bool early = column->world->turn < assault_turn(column->world, attack) - CONTACT;
    return early && column->wave.state == WAVE_MARCHING ? STAGING : 0;
}

void bring_up(Column *column, Hex goal, int32_t beyond)
{
    Army *army = column->army;
    const World *world = column->world;
    ARRAY(Marcher) marchers = {0};
    Mover pace = wave_mover(world, &column->groups, NONE);
    EACH_ID (id, column->groups) {
        const Piece *group = piece_of(world, id);
        if (!is_present(column, id) || distance(world, group->hex, goal) <= beyond)
            continue;
        if (piece_is_naval(world, group) == pace.naval && column->route->hexes.count > 0)
            ARRAY_PUSH(marchers, (Marcher){id, 0});
        else if (turn_can_use(army->turn, id))
            go_toward(army, id, goal, strike_range(world, group));
    }
    if (marchers.count == 0)
        return;
    Lanes lanes = lanes_open(column, pace);
    lanes.keep_off = staging_distance(column);
    EACH (Marcher, marcher, marchers)
        marcher->left = lanes.slope[piece_of(world, marcher->group)->hex];
    ARRAY_SORT(marchers, compare_marchers);
    int32_t middle = marchers.items[0].left < UNREACHED
                         ? note_progress(column, &lanes, marchers.items, marchers.count)
                         : 0;
    /* In the face of the enemy it closes up. */
    int32_t lead =
        pace.full_moves + (is_opposed(column) ? 0 : pace.full_moves + army->tactics->spread * MOVE);
    move_up(column, &lanes, marchers.items, marchers.count,
            column->wave.state == WAVE_MARCHING ? middle - lead : 0);
    lanes_close(&lanes);
    ARRAY_FREE(marchers);
}

void march(Column *column)
{
    const TacticsRules *tactics = column->army->tactics;
    const Route *route = column->route;
    bool blocked = column->world->turn - route->moved > 2 && staging_distance(column) == 0;
    Hex van = waypoint(route, route->front + 1);
    bool opposed = is_opposed(column);
    Licence licence = licence_near(van, blocked || opposed ? CONTACT : 1,
                                   blocked   ? tactics->reckless
                                   : opposed ? tactics->bold
                                             : tactics->wary);
    if (!blocked && is_last_chance(column->world, column->army->civ, &column->wave))
        licence.spared = ~civ_bit(column->wave.victim);
    strike_with_all(column, &licence);
    if (wave_groups(column->world, column->army->civ, column->wave.serial, &column->groups) > 0)
        bring_up(column, column->wave.target, 0);
    strike_with_all(column, &licence);
}

void withdraw(Column *column, Hex home)
{
    Army *army = column->army;
    Hex centre = column_centre(column);
    if (distance(column->world, centre, home) > BEHIND + AHEAD &&
        (route_leads_to(column, home) || plan_route(column, centre, home) != NONE)) {
        bring_up(column, home, 0);
        return;
    }
    EACH_ID (id, column->groups) {
        if (!turn_can_use(army->turn, id))
            continue;
        Hex before = piece_of(column->world, id)->hex;
        if (!go_near(army, id, home, 1) &&
            !piece_is_naval(column->world, piece_of(column->world, id)))
            advance(column, id, home);
        const Licence cornered = licence_near(before, 1, army->tactics->bold);
        if (piece_of(column->world, id)->hex == before)
            skirmish(army, id, &cornered);
    }
}
