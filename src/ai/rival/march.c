/* A wave on the move: it keeps to its route and keeps together, with its shooters behind. */
#include "ai/rival/column.h"
#include "game/attacks.h"

enum { WINDOW = 8, STRAGGLING = 6 };

static bool is_present(const Column *column, PieceId id)
{
    return piece_exists(column->world, id) &&
           piece_of(column->world, id)->wave == column->wave.serial;
}

Hex column_centre(const Column *column)
{
    const World *world = column->world;
    Hex centre = NONE;
    int32_t smallest = INT32_MAX;
    EACH_ID (id, column->groups) {
        if (!is_present(column, id))
            continue;
        const Piece *group = piece_of(world, id);
        int32_t sum = piece_is_naval(world, group) ? NUMBER_LIMIT : 0;
        EACH_ID (other, column->groups)
            if (is_present(column, other))
                sum += distance(world, group->hex, piece_of(world, other)->hex);
        if (sum < smallest) {
            centre = group->hex;
            smallest = sum;
        }
    }
    return centre;
}

bool is_assembled(const Column *column, Hex hex, int32_t radius)
{
    int32_t balance = 0;
    EACH_ID (id, column->groups) {
        const Piece *group = piece_of(column->world, id);
        if (is_present(column, id))
            balance +=
                (distance(column->world, group->hex, hex) <= radius ? 1 : -1) * group->soldiers;
    }
    return balance > 0;
}

int32_t plan_route(Column *column, Hex from)
{
    const World *world = column->world;
    Paths *paths = column->army->turn->paths;
    Route *route = column->route;
    Mover mover = wave_mover(world, &column->groups, from);
    Hex end = paths_find(paths, world, &mover, column->wave.target, 1, NONE);
    route->hexes.count = route->front = 0;
    route->moved = world->turn;
    if (end == NONE)
        return NONE;
    ARRAY_PUSH(route->hexes, from);
    EACH_ID (hex, *paths_trace(paths, end))
        ARRAY_PUSH(route->hexes, hex);
    return march_turns(world, paths, end);
}

void strike_with_all(Column *column, const Licence *licence)
{
    Army *army = column->army;
    for (int32_t shooters = 1; shooters >= 0; shooters--)
        EACH_ID (id, column->groups)
            if (turn_can_use(army->turn, id) &&
                is_shooter(column->world, piece_of(column->world, id)) == shooters)
                skirmish(army, id, licence);
}

void gather(Column *column)
{
    Army *army = column->army;
    const Licence licence = licence_near(column->wave.origin, 2, army->tactics->wary);
    strike_with_all(column, &licence);
    EACH_ID (id, column->groups)
        if (turn_can_use(army->turn, id))
            go_near(army, id, column->wave.origin, 1);
}

typedef struct {
    PieceId group;
    int32_t progress; /* along the route, less its distance from it */
} Marcher;

static int32_t progress_of(const Column *column, Hex hex)
{
    const Route *route = column->route;
    int32_t nearest = INT32_MAX, progress = 0;
    for (int32_t i = most(0, route->front - WINDOW);
         i < least(route->hexes.count, route->front + WINDOW); i++) {
        int32_t away = distance(column->world, hex, route->hexes.items[i]);
        if (away <= nearest) {
            nearest = away;
            progress = i - most(0, away - 1);
        }
    }
    return progress;
}

static int compare_marchers(const void *a, const void *b)
{
    const Marcher *one = a, *other = b;
    int by_progress = compare_numbers(other->progress, one->progress);
    return by_progress ? by_progress : compare_numbers(one->group, other->group);
}

static Hex waypoint(const Route *route, int32_t index)
{
    return route->hexes.items[clamp(index, 0, route->hexes.count - 1)];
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
    Hex end = paths_find(army->turn->paths, world, &mover, goal, 0,
                         2 * distance(world, mover.from, goal) + WINDOW);
    if (end != NONE)
        turn_follow(army->turn, id, end);
}

/* The leading groups move first, to make room, and the shooters stay behind the foremost others. */
static void move_up(Column *column, const Marcher *marchers, int32_t count, int32_t limit)
{
    Army *army = column->army;
    const World *world = column->world;
    int32_t screen = NONE;
    for (int32_t shooters = 0; shooters <= 1; shooters++)
        for (const Marcher *marcher = marchers; marcher < marchers + count; marcher++) {
            PieceId id = marcher->group;
            if (!is_present(column, id) || is_shooter(world, piece_of(world, id)) != shooters)
                continue;
            int32_t goal = shooters && screen != NONE ? least(limit, screen) : limit;
            if (turn_can_use(army->turn, id) && marcher->progress < goal)
                advance(column, id, waypoint(column->route, goal));
            if (!shooters && is_present(column, id))
                screen = most(screen, progress_of(column, piece_of(world, id)->hex));
        }
}

void march(Column *column)
{
    Army *army = column->army;
    const World *world = column->world;
    Route *route = column->route;
    bool blocked = world->turn - route->moved > 1;
    const Licence licence = licence_near(waypoint(route, route->front + 2), blocked ? 3 : 1,
                                         blocked ? army->tactics->reckless : army->tactics->wary);
    strike_with_all(column, &licence);

    ARRAY(Marcher) marchers = {0};
    Mover pace = wave_mover(world, &column->groups, NONE);
    EACH_ID (id, column->groups)
        if (is_present(column, id) && piece_is_naval(world, piece_of(world, id)) == pace.naval)
            ARRAY_PUSH(marchers, (Marcher){id, progress_of(column, piece_of(world, id)->hex)});
        else if (turn_can_use(army->turn, id))
            go_toward(army, id, column->wave.target,
                      most(1, piece_range(world, piece_of(world, id))));
    if (marchers.count > 0) {
        ARRAY_SORT(marchers, compare_marchers);
        int32_t body = 1;
        while (body < marchers.count &&
               marchers.items[0].progress - marchers.items[body].progress <= STRAGGLING)
            body++;
        int32_t middle = marchers.items[body / 2].progress;
        if (middle > route->front) {
            route->front = middle;
            route->moved = world->turn;
        }
        move_up(column, marchers.items, marchers.count,
                most(middle, route->front) + pace.full_moves / MOVE + army->tactics->spread);
    }
    ARRAY_FREE(marchers);
}

void withdraw(Column *column, Hex home)
{
    Army *army = column->army;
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
