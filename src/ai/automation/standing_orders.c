#include "ai/automation/standing_orders.h"

#include "ai/strategy/army_turn.h"
#include "ai/strategy/wave_turn.h"
#include "view/threat.h"

static void end_stance(Turn *turn, PieceId piece)
{
    if (piece_exists(turn->world, piece))
        turn_order(turn, (Command){COMMAND_STANCE, .piece = piece, .stance = STANCE_NONE});
}

static const Piece *same_class_piece_at(const World *world, const Piece *piece, Hex hex)
{
    const Piece *other = piece_is_group(piece) ? group_at(world, hex) : civilian_at(world, hex);
    return other && are_allies(world, piece->civ, other->civ) ? other : NULL;
}

/* Whether the last search's way to `end` has a hex on which the mover can stop this turn. */
static bool can_advance_this_turn(Turn *turn, const Mover *mover, Hex end)
{
    EACH_ID (hex, *paths_trace(turn->paths, end))
        if (paths_turns(turn->paths, hex) <= 1 && can_stop(turn->world, mover, hex))
            return true;
    return end == mover->from;
}

static void mark_friendly_hexes(Turn *turn, const Piece *piece, int32_t mark)
{
    EACH_NEIGHBOUR (hex, turn->world->grid, piece->hex)
        if (same_class_piece_at(turn->world, piece, hex))
            turn_slope(turn)[hex] = mark;
}

/* As paths_find(), which counts on friends to move aside in time. A garrison or a worker may not,
 * so a piece that they would hold up goes round them if it can. */
static Hex find_path_around_friends(Turn *turn, const Piece *piece, Hex goal, int32_t within)
{
    enum { DETOUR_TURNS = 2 };
    Mover mover = traveller_of(turn->world, piece), wary = mover;
    Hex end = paths_find(turn->paths, turn->world, &mover, goal, within, NONE);
    if (end == NONE || mover.moves <= 0 || can_advance_this_turn(turn, &mover, end))
        return end;
    wary.danger = turn_slope(turn);
    wary.caution = NO_SLOPE;
    mark_friendly_hexes(turn, piece, NO_SLOPE + 1);
    end = paths_find(turn->paths, turn->world, &wary, goal, within,
                     paths_turns(turn->paths, end) + DETOUR_TURNS);
    mark_friendly_hexes(turn, piece, NO_SLOPE);
    return end != NONE ? end : paths_find(turn->paths, turn->world, &mover, goal, within, NONE);
}

/* Onto the hex of the escort's ward, or beside it if another group is there. False if there is no
 * way. */
static bool move_escort_to_ward(Turn *turn, PieceId id, Hex hex)
{
    const World *world = turn->world;
    const Piece *escort = piece_of(world, id);
    int32_t within = group_at(world, hex) ? 1 : 0;
    if (distance(world, escort->hex, hex) <= within)
        return true;
    Hex end = find_path_around_friends(turn, escort, hex, within);
    if (end != NONE)
        turn_follow(turn, id, end);
    return end != NONE;
}

static void keep_with_ward(Turn *turn, PieceId id)
{
    const Piece *escort = piece_of(turn->world, id), *ward = ward_of(turn->world, escort);
    if (!ward || escort->post != NONE || !move_escort_to_ward(turn, id, ward->hex))
        end_stance(turn, id);
}

/* Of this turn's part of the last search's way to `end`, the furthest hex that has a group on it or
 * that the escort can get to; or NONE. */
static Hex escort_meeting_hex(Turn *turn, const Mover *ward, const Piece *escort, Hex end)
{
    const World *world = turn->world;
    const IdList *way = paths_trace(turn->paths, end);
    IdList stops = {0};
    EACH_ID (hex, *way)
        if (paths_turns(turn->paths, hex) <= 1 && can_stop(world, ward, hex))
            ARRAY_PUSH(stops, hex);
    Mover mover = mover_of(world, escort);
    paths_reach(turn->paths, world, &mover, 1);
    Hex meeting = NONE;
    EACH_ID (hex, stops)
        if (group_at(world, hex) || paths_reached(turn->paths, hex))
            meeting = hex;
    ARRAY_FREE(stops);
    return meeting;
}

/* An escort that another group keeps off its ward's hex makes for the first hex of the ward's way.
 * False if it is stuck. */
static bool move_escort_ahead_of_ward(Turn *turn, const Piece *ward, PieceId id, Hex ahead)
{
    const Piece *escort = piece_of(turn->world, id);
    if (escort->moves <= 0 || escort->acted || escort->hex == ward->hex ||
        !group_at(turn->world, ward->hex))
        return true;
    return find_path_around_friends(turn, escort, ahead, 0) != NONE && turn_follow(turn, id, ahead);
}

/* The escort goes first, so that whatever stops it short stops its ward there too. With nowhere to
 * meet, the ward waits. */
static void go_escorted(Turn *turn, PieceId id, PieceId escort)
{
    const World *world = turn->world;
    Mover mover = traveller_of(world, piece_of(world, id));
    Hex goal = piece_of(world, id)->destination;
    Hex end = find_path_around_friends(turn, piece_of(world, id), goal, 0);
    Hex ahead = end == NONE || end == mover.from ? NONE : paths_trace(turn->paths, end)->items[0];
    Hex meeting =
        end == NONE ? NONE : escort_meeting_hex(turn, &mover, piece_of(world, escort), end);
    if (meeting != NONE && !group_at(world, meeting)) {
        turn_follow(turn, escort, meeting);
        meeting = piece_of(world, escort)->hex;
    }
    if (meeting != NONE && paths_find(turn->paths, world, &mover, meeting, 0, 1) != NONE)
        turn_follow(turn, id, meeting);
    if (ahead == NONE || piece_of(world, id)->hex == goal ||
        (meeting == NONE && (!can_stop(world, &mover, goal) ||
                             !move_escort_ahead_of_ward(turn, piece_of(world, id), escort, ahead))))
        end_stance(turn, id);
}

/* The way to the piece's goal, on which no friend counts: a search heeds them only in this turn.
 * The caller frees it. It is empty if there is none. */
static IdList route_to_destination(Turn *turn, const Piece *piece)
{
    Mover mover = traveller_of(turn->world, piece);
    mover.moves = 0;
    Hex end = paths_find(turn->paths, turn->world, &mover, piece->destination, 0, NONE);
    return end == NONE ? (IdList){0} : id_list_copy(paths_trace(turn->paths, end));
}

/* A civilian goes only to the first hex on which it can stop, to look about from there. */
static bool walk(Turn *turn, PieceId id, const IdList *way)
{
    const Piece *piece = piece_of(turn->world, id);
    Mover mover = traveller_of(turn->world, piece);
    IdList leg = *way;
    for (int32_t i = 0; i < leg.count && !piece_is_group(piece); i++)
        if (can_stop(turn->world, &mover, leg.items[i]))
            leg.count = i + 1;
    return turn_order(turn, (Command){COMMAND_MOVE, .piece = id, .path = &leg});
}

/* The piece steps round friends only if that leaves it beside its route. True if it moved. */
static bool advance_along_route(Turn *turn, PieceId id, const IdList *route)
{
    const World *world = turn->world;
    const Piece *piece = piece_of(world, id);
    Mover mover = traveller_of(world, piece);
    if (paths_find(turn->paths, world, &mover, piece->destination, 0, NONE) == NONE)
        return false;
    const IdList *way = paths_trace(turn->paths, piece->destination);
    Hex halt = piece->hex;
    EACH_ID (hex, *way)
        halt = paths_turns(turn->paths, hex) <= 1 ? hex : halt;
    bool beside = false;
    EACH_ID (hex, *route)
        beside |= distance(world, hex, halt) <= 1;
    return (beside && walk(turn, id, way)) || walk(turn, id, route);
}

/* Two that are going opposite ways would wait for each other for ever. */
static bool trade_places(Turn *turn, PieceId id, Hex next)
{
    const Piece *piece = piece_of(turn->world, id);
    const Piece *other = same_class_piece_at(turn->world, piece, next);
    if (!other || other->civ != piece->civ || other->stance != STANCE_GO)
        return false;
    IdList route = route_to_destination(turn, other);
    bool head_on = route.count > 0 && route.items[0] == piece->hex;
    ARRAY_FREE(route);
    return head_on && turn_order(turn, (Command){COMMAND_SWAP, .piece = id, .hex = next});
}

/* Whether the way may be clear in the next turn: it is too late in this one to get past the friends
 * ahead, or one of them is on the move. */
static bool is_worth_waiting(const World *world, const Piece *piece, const IdList *route)
{
    EACH_ID (hex, *route) {
        const Piece *friend = same_class_piece_at(world, piece, hex);
        if (!friend)
            return piece->acted;
        if (friend->acted || friend->stance == STANCE_GO)
            return true;
    }
    return false;
}

static int32_t captors_on_journey(Turn *turn, PieceId id)
{
    const Piece *piece = piece_of(turn->world, id);
    return piece->stance == STANCE_GO
               ? captors_ahead(turn->world, turn->paths, piece, piece->destination)
               : 0;
}

/* The piece plans again whenever it has moved, and gives up if what it has found makes the way much
 * longer, or puts a civilian at more risk. True if it moved. */
static bool move_toward_destination(Turn *turn, PieceId id)
{
    enum { LONG_DETOUR = 5 };
    const World *world = turn->world;
    Hex start = piece_of(world, id)->hex;
    int32_t expected = NUMBER_LIMIT, known_risk = captors_on_journey(turn, id);
    for (bool moved = true; moved && piece_of(world, id)->stance == STANCE_GO;) {
        IdList route = route_to_destination(turn, piece_of(world, id));
        bool goes_on = route.count > 0 && route.count - LONG_DETOUR <= expected &&
                       captors_on_journey(turn, id) <= known_risk;
        moved = goes_on && piece_of(world, id)->moves > 0 &&
                (advance_along_route(turn, id, &route) || trade_places(turn, id, route.items[0]));
        if (!goes_on)
            end_stance(turn, id);
        expected = route.count - 1 - id_list_find(&route, piece_of(world, id)->hex);
        ARRAY_FREE(route);
    }
    return piece_of(world, id)->hex != start;
}

static bool goto_is_blocked(const Turn *turn, PieceId id)
{
    const Piece *piece = piece_of(turn->world, id);
    return piece->stance == STANCE_GO && turn_can_use(turn, id) && !escort_of(turn->world, piece);
}

/* Those who were waiting behind others follow them, and those who would wait in vain give up. */
static void retry_blocked_gotos(Turn *turn)
{
    const IdList *pieces = &turn->civ->facts.pieces;
    for (bool moved = true; moved;) {
        moved = false;
        for (int32_t i = 0; i < pieces->count; i++)
            moved |= goto_is_blocked(turn, pieces->items[i]) &&
                     move_toward_destination(turn, pieces->items[i]);
    }
    EACH_ID (id, *pieces) {
        if (!goto_is_blocked(turn, id))
            continue;
        IdList route = route_to_destination(turn, piece_of(turn->world, id));
        if (!is_worth_waiting(turn->world, piece_of(turn->world, id), &route))
            end_stance(turn, id);
        ARRAY_FREE(route);
    }
}

void play_standing_order(Turn *turn, RivalMind *mind, PieceId id)
{
    const Piece *piece = piece_of(turn->world, id);
    if (piece->stance == STANCE_NONE || !turn_can_use(turn, id))
        return;
    const Piece *escort = escort_of(turn->world, piece);
    if (piece->stance == STANCE_GO && escort)
        go_escorted(turn, id, id_of_piece(turn->world, escort));
    else if (piece->stance == STANCE_GO)
        move_toward_destination(turn, id);
    else if (piece->stance == STANCE_AUTOMATE)
        automate_worker(turn, &mind->realm, id);
    else if (piece->stance == STANCE_EXPLORE && !automate_explorer(turn, &mind->realm, id))
        end_stance(turn, id);
}

void play_escorts(Turn *turn)
{
    const IdList *pieces = &turn->civ->facts.pieces;
    for (int32_t i = 0; i < pieces->count; i++)
        if (piece_of(turn->world, pieces->items[i])->stance == STANCE_ESCORT)
            keep_with_ward(turn, pieces->items[i]);
}

/* Not one that holds a place, has an order other than to dig in, or has an enemy near. */
static void merge_idle_remnants(Army *army)
{
    const World *world = army->world;
    EACH_ID (id, army->groups) {
        const Piece *group = piece_of(world, id);
        if (piece_exists(world, id) &&
            (group->stance == STANCE_NONE || group->stance == STANCE_FORTIFY) && !group->acted &&
            !city_at(world, group->hex) && !tower_at(world, group->hex) &&
            !civilian_at(world, group->hex) && unit_of(world, group)->role == ROLE_SOLDIER &&
            !enemy_within(world, group, CONTACT_RANGE))
            merge_remnant(army, id);
    }
}

void play_standing_orders(Turn *turn, RivalMind *mind, MarchList *marches)
{
    const IdList *pieces = &turn->civ->facts.pieces;
    /* The person knows of these risks, but not of any that other pieces bring to light. */
    IdList at_risk = {0};
    EACH_ID (id, *pieces)
        if (captors_on_journey(turn, id) > 0)
            ARRAY_PUSH(at_risk, id);
    lead_marches(turn, marches);
    for (int32_t i = 0; i < pieces->count; i++) {
        PieceId id = pieces->items[i];
        const Piece *piece = piece_of(turn->world, id);
        if (piece->stance == STANCE_GO && !piece->acted && !turn_has_claimed(turn, id) &&
            (enemy_within(turn->world, piece, turn->rules->combat.alarm_radius) ||
             (!id_list_has(&at_risk, id) && captors_on_journey(turn, id) > 0)))
            end_stance(turn, id);
        else
            play_standing_order(turn, mind, id);
    }
    ARRAY_FREE(at_risk);
    retry_blocked_gotos(turn);
    play_escorts(turn);
    Army army;
    army_open(&army, turn, mind, false);
    if (!rules_have_map(turn->rules))
        merge_idle_remnants(&army);
    lead_waves(&army);
    respond_to_strikes(&army);
    send_groups_to_posts(&army);
    army_act(&army);
    army_close(&army);
}
