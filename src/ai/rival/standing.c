/* A person's standing orders. */
#include "ai/rival/army.h"

static void end_stance(Turn *turn, PieceId piece)
{
    if (piece_exists(turn->world, piece))
        turn_order(turn, (Command){COMMAND_STANCE, .piece = piece, .stance = STANCE_NONE});
}

/* Onto the hex of its ward, or beside it if another group is there. False if there is no way. */
static bool close_in(Turn *turn, PieceId id, Hex hex)
{
    const World *world = turn->world;
    const Piece *escort = piece_of(world, id);
    int32_t within = group_at(world, hex) ? 1 : 0;
    if (distance(world, escort->hex, hex) <= within)
        return true;
    Mover mover = traveller_of(world, escort);
    Hex end = paths_find(turn->paths, world, &mover, hex, within, NONE);
    if (end != NONE)
        turn_follow(turn, id, end);
    return end != NONE;
}

static void keep_with_ward(Turn *turn, PieceId id)
{
    const Piece *escort = piece_of(turn->world, id), *ward = ward_of(turn->world, escort);
    if (!ward || escort->post != NONE || !close_in(turn, id, ward->hex))
        end_stance(turn, id);
}

/* Of this turn's part of the last search's way to `end`, the furthest hex that has a group on it or
 * that the escort can get to; or NONE. */
static Hex meeting_hex(Turn *turn, const Mover *ward, const Piece *escort, Hex end)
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

/* The escort goes first, so that whatever stops it short stops its ward there too. With nowhere to
 * meet, the ward waits. */
static void go_escorted(Turn *turn, PieceId id, PieceId escort)
{
    const World *world = turn->world;
    Mover mover = traveller_of(world, piece_of(world, id));
    Hex goal = piece_of(world, id)->destination;
    Hex end = paths_find(turn->paths, world, &mover, goal, 0, NONE);
    Hex meeting = end == NONE ? NONE : meeting_hex(turn, &mover, piece_of(world, escort), end);
    if (meeting != NONE && !group_at(world, meeting)) {
        turn_follow(turn, escort, meeting);
        meeting = piece_of(world, escort)->hex;
    }
    if (meeting != NONE && paths_find(turn->paths, world, &mover, meeting, 0, 1) != NONE)
        turn_follow(turn, id, meeting);
    if (end == NONE || piece_of(world, id)->hex == goal ||
        (meeting == NONE && !can_stop(world, &mover, goal)))
        end_stance(turn, id);
}

/* It plans again whenever what it finds on the way stops it with moves to spare. */
static void go(Turn *turn, PieceId id)
{
    const World *world = turn->world;
    const Piece *piece = piece_of(world, id);
    Hex goal = piece->destination;
    while (piece->moves > 0 && piece->hex != goal) {
        Mover mover = traveller_of(world, piece);
        Hex end = paths_find(turn->paths, world, &mover, goal, 0, NONE);
        if (end == NONE || !turn_follow(turn, id, end)) {
            /* A friend in the way will have moved by the next turn, unless it is on the goal. */
            if (end == NONE || !can_stop(world, &mover, goal))
                end_stance(turn, id);
            return;
        }
        piece = piece_of(world, id);
    }
    if (piece->hex == goal)
        end_stance(turn, id);
}

void rival_play_stance(Turn *turn, RivalMind *mind, PieceId id)
{
    const Piece *piece = piece_of(turn->world, id);
    if (piece->stance == STANCE_NONE || !turn_can_use(turn, id))
        return;
    const Piece *escort = escort_of(turn->world, piece);
    if (piece->stance == STANCE_GO && escort)
        go_escorted(turn, id, id_of_piece(turn->world, escort));
    else if (piece->stance == STANCE_GO)
        go(turn, id);
    else if (piece->stance == STANCE_AUTOMATE)
        automate_worker(turn, &mind->realm, id);
    else if (piece->stance == STANCE_EXPLORE && !automate_explorer(turn, &mind->realm, id))
        end_stance(turn, id);
}

void rival_play_escorts(Turn *turn)
{
    const IdList *pieces = &turn->civ->facts.pieces;
    for (int32_t i = 0; i < pieces->count; i++)
        if (piece_of(turn->world, pieces->items[i])->stance == STANCE_ESCORT)
            keep_with_ward(turn, pieces->items[i]);
}

void rival_play_standing_orders(Turn *turn, RivalMind *mind)
{
    const IdList *pieces = &turn->civ->facts.pieces;
    for (int32_t i = 0; i < pieces->count; i++) {
        PieceId id = pieces->items[i];
        const Piece *piece = piece_of(turn->world, id);
        if (piece->stance == STANCE_GO && !piece->acted &&
            enemy_within(turn->world, piece, turn->rules->combat.alarm_radius))
            end_stance(turn, id);
        else
            rival_play_stance(turn, mind, id);
    }
    rival_play_escorts(turn);
    Army army;
    army_open(&army, turn, mind, false);
    lead_waves(&army);
    answer_strikes(&army);
    man_posts(&army);
    army_close(&army);
}
