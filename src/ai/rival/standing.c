/* A person's standing orders. */
#include "ai/rival/army.h"

static void end_stance(Turn *turn, PieceId piece)
{
    if (piece_exists(turn->world, piece))
        turn_order(turn, (Command){COMMAND_STANCE, .piece = piece, .stance = STANCE_NONE});
}

/* It plans again whenever what it finds on the way stops it with moves to spare. */
static void go(Turn *turn, PieceId id)
{
    const World *world = turn->world;
    const Piece *piece = piece_of(world, id);
    Hex goal = piece->destination;
    while (piece->moves > 0 && piece->hex != goal) {
        Mover mover = mover_of(world, piece);
        mover.exact = true;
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
    if (!turn_can_use(turn, id))
        return;
    if (piece->stance == STANCE_GO)
        go(turn, id);
    else if (piece->stance == STANCE_AUTOMATE)
        automate_worker(turn, &mind->realm, id);
    else if (piece->stance == STANCE_EXPLORE && !automate_explorer(turn, &mind->realm, id))
        end_stance(turn, id);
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
    Army army;
    army_open(&army, turn, mind, false);
    lead_waves(&army);
    answer_strikes(&army);
    man_posts(&army);
    army_close(&army);
}
