/* How a wave keeps together on the march. Its groups all make for one line across the lanes beside
 * its route, and the line moves on only as fast as most of its strength can follow. */
#include "ai/strategy/wave_turn.h"

#include "game/combat/fight.h"

/* The stretch of its route that the field covers, in hexes from the wave's middle. */
enum { ROUTE_BEHIND = 6, ROUTE_AHEAD = 6, LONGEST = FIELD_SIDE / 2 - 4, LANE_WIDTH = 2 };

static void mark_lanes(const WaveTurn *wave, int32_t mark)
{
    int32_t *slope = turn_slope(wave->army->turn);
    const Route *route = wave->route;
    for (int32_t i = wave->field_end; i >= most(-1, route->front - ROUTE_BEHIND); i -= 2)
        EACH_WITHIN (hex, wave->world->grid, waypoint(route, i), LANE_WIDTH)
            slope[hex] = mark;
    if (wave->field_end == route->hexes.count - 1)
        EACH_WITHIN (hex, wave->world->grid, waypoint(route, wave->field_end), AT_TARGET)
            slope[hex] = mark;
}

static void fill_field(WaveTurn *wave, Mover mover)
{
    const Route *route = wave->route;
    Turn *turn = wave->army->turn;
    /* In single file its head is far before its middle. */
    int32_t ahead = least(LONGEST, ROUTE_AHEAD + wave->groups.count / 2);
    wave->field_end = least(route->hexes.count - 1, route->front + ahead);
    mover.from = waypoint(route, wave->field_end);
    mover.danger = turn_slope(turn);
    mover.caution = 0;
    mark_lanes(wave, 0);
    field_fill(&wave->field, wave->world, turn->paths, &mover, waypoint(route, route->front));
    mark_lanes(wave, NO_SLOPE);
}

/* A group that is off the field is reckoned by how far it is from the wave's place on the route. */
static int32_t place_of(const WaveTurn *wave, Hex hex)
{
    int32_t moves = field_moves(&wave->field, hex);
    if (moves != OFF_FIELD)
        return moves;
    Hex here = waypoint(wave->route, wave->route->front);
    return field_moves(&wave->field, here) + distance(wave->world, hex, here) * MOVE;
}

/* Foremost first, by their positions in the wave's list. Ships that escort it are left out. */
static Ranking rank_marchers(const WaveTurn *wave, bool naval)
{
    Ranking marchers = {0};
    EACH_ID (id, wave->groups) {
        const Piece *group = piece_of(wave->world, id);
        if (piece_is_naval(wave->world, group) == naval)
            ARRAY_PUSH(marchers, (Ranked){id_index, place_of(wave, group->hex)});
    }
    ranking_sort(&marchers);
    return marchers;
}

static int32_t power_of(const WaveTurn *wave, const Ranked *marcher)
{
    return most(1,
                group_power(wave->world, piece_of(wave->world, wave->groups.items[marcher->id])));
}

/* How many of the foremost it takes to make up so many percent of the strength. */
static int32_t foremost(const WaveTurn *wave, const Ranking *marchers, int32_t share)
{
    int64_t wanted = 0;
    EACH (const Ranked, marcher, *marchers)
        wanted += (int64_t)power_of(wave, marcher) * share;
    int32_t count = 0;
    do
        wanted -= (int64_t)power_of(wave, &marchers->items[count++]) * 100;
    while (wanted > 0 && count < marchers->count);
    return count;
}

/* How many of the foremost the wave waits for. It waits for no straggler, and for fewer when it is
 * getting nowhere. */
static int32_t body_of(const WaveTurn *wave, const Ranking *marchers)
{
    int32_t share = percent_of(wave->army->tactics->massed, wave->army->turn->skill->massing);
    int32_t body = foremost(wave, marchers, clamp(share / (1 + turns_stalled(wave) / 2), 1, 100));
    int32_t middle = marchers->items[foremost(wave, marchers, 50) - 1].rank;
    while (marchers->items[body - 1].rank > middle + wave->army->tactics->straggling * MOVE)
        body--;
    return body;
}

static int32_t mean_place(const WaveTurn *wave, const Ranking *marchers)
{
    int64_t sum = 0, power = 0;
    EACH (const Ranked, marcher, *marchers) {
        sum += (int64_t)marcher->rank * power_of(wave, marcher);
        power += power_of(wave, marcher);
    }
    return saturate(sum / (power > 0 ? power : 1));
}

/* The line that leaves room behind it, up to `rear`, for so many groups. In a gap it is far ahead.
 */
static int32_t line_with_room(const DistanceField *field, int32_t rear, int32_t groups)
{
    int32_t at = 0;
    while (at < field->hexes.count && field_moves(field, field->hexes.items[at]) <= rear)
        at++;
    return at < groups ? 0 : field_moves(field, field->hexes.items[at - groups]);
}

bool keeps_to_the_rear(const WaveTurn *wave, const Piece *group)
{
    return is_shooter(wave->world, group) || group->health < wave->army->tactics->rest_health ||
           group_power(wave->world, group) * 3 < wave->strongest;
}

/* The foremost move first, to make room; shooters after the rest, to take the hexes behind them. */
static void set_order_of_march(WaveTurn *wave)
{
    Ranking order = {0};
    IdList groups = id_list_copy(&wave->groups);
    EACH_ID (id, groups) {
        const Piece *group = piece_of(wave->world, id);
        ARRAY_PUSH(order, (Ranked){id_index, place_of(wave, group->hex) +
                                                 (keeps_to_the_rear(wave, group) ? MOVE : 0)});
    }
    ranking_sort(&order);
    for (int32_t i = 0; i < order.count; i++)
        wave->groups.items[i] = groups.items[order.items[i].id];
    ARRAY_FREE(order);
    ARRAY_FREE(groups);
}

/* The place of the foremost group that is fit to lead, or 0. */
static int32_t screen_of(const WaveTurn *wave, const Ranking *marchers)
{
    EACH (const Ranked, marcher, *marchers)
        if (!keeps_to_the_rear(wave, piece_of(wave->world, wave->groups.items[marcher->id])))
            return marcher->rank;
    return 0;
}

void form_up(WaveTurn *wave, MarchPace pace)
{
    Mover mover = wave_mover(wave->world, &wave->groups, NONE);
    fill_field(wave, mover);
    EACH_ID (id, wave->groups)
        if (!is_shooter(wave->world, piece_of(wave->world, id)))
            wave->strongest =
                most(wave->strongest, group_power(wave->world, piece_of(wave->world, id)));
    set_order_of_march(wave);
    Ranking marchers = rank_marchers(wave, mover.naval);
    int32_t middle = marchers.items[foremost(wave, &marchers, 50) - 1].rank;
    int32_t body = body_of(wave, &marchers), rear = marchers.items[body - 1].rank;
    wave->mean_before = mean_place(wave, &marchers);
    wave->rear_before = rear;
    /* The wave is narrower than its lanes, so it needs room for more groups than it has. */
    int32_t line = pace == PACE_HASTE ? 0
                   : pace == PACE_HALT
                       ? middle
                       : line_with_room(&wave->field, rear - mover.full_moves, 3 + body * 3 / 2);
    wave->front_line = line;
    wave->rear_line = most(line, screen_of(wave, &marchers) - mover.full_moves) + MOVE;
    ARRAY_FREE(marchers);
}

void note_progress(WaveTurn *wave)
{
    Route *route = wave->route;
    Ranking marchers = rank_marchers(wave, wave_mover(wave->world, &wave->groups, NONE).naval);
    int32_t middle = marchers.items[foremost(wave, &marchers, 50) - 1].rank;
    int32_t gained = wave->mean_before - mean_place(wave, &marchers);
    bool closed_up = marchers.items[body_of(wave, &marchers) - 1].rank <= wave->rear_before - MOVE;
    if (gained >= MOVE / 3 || closed_up)
        route->moved = wave->world->turn;
    /* Its estimate knew nothing of unexplored ground, nor of waiting for its rear, so a wave that
     * is getting on is given more time. */
    if (route->moved == wave->world->turn && wave->wave.state < WAVE_FIGHTING)
        route->deadline = most(route->deadline, wave->world->turn + 2);
    if (closed_up && gained < MOVE && wave->wave.state < WAVE_FIGHTING && !route->reason)
        route->reason = REASON_AWAITS_REAR;
    while (route->front < wave->field_end &&
           field_moves(&wave->field, waypoint(route, route->front + 1)) >= middle)
        route->front++;
    ARRAY_FREE(marchers);
}
