#include "ai/tactics/orders.h"

int32_t foes_in_sight(const Turn *turn)
{
    int32_t count = 0;
    EACH (const Civ, civ, turn->world->civs)
        if (may_attack(turn->world, turn->id, id_of_civ(turn->world, civ)))
            count += civ->facts.pieces.count + civ->facts.cities.count;
    return count;
}

static bool is_in_place(const Turn *turn, const PlannedOrder *order)
{
    return !piece_exists(turn->world, order->group) ||
           piece_of(turn->world, order->group)->hex == order->to;
}

/* False if the hex is not free yet, or cannot be reached. */
static bool move_to_place(Turn *turn, const PlannedOrder *order)
{
    const World *world = turn->world;
    if (group_at(world, order->to))
        return false;
    Mover mover = mover_of(world, piece_of(world, order->group));
    Hex to = order->to;
    int32_t cost = step_cost(world, &mover, mover.from, to, mover.moves);
    if (cost != NONE && (cost < mover.moves || (order->target == NONE && !order->pillages)))
        return turn_order(
            turn, (Command){COMMAND_MOVE, .piece = order->group, .path = &(IdList){&to, 1, 1}});
    mover.exact = true;
    return paths_find(turn->paths, world, &mover, order->to, 0, 1) != NONE &&
           turn_follow(turn, order->group, order->to);
}

/* For when each that has still to move waits for another's hex. */
static bool trade_places(Turn *turn, const PlannedOrders *orders)
{
    EACH (const PlannedOrder, order, *orders)
        EACH (const PlannedOrder, other, *orders)
            if (!is_in_place(turn, order) && !is_in_place(turn, other) &&
                piece_of(turn->world, other->group)->hex == order->to &&
                turn_order(turn, (Command){COMMAND_SWAP, .piece = order->group, .hex = order->to}))
                return true;
    return false;
}

/* Trading places can take more moves than the way that was planned. */
static bool can_all_attack(const Turn *turn, const PlannedOrders *orders)
{
    EACH (const PlannedOrder, order, *orders)
        if (order->target != NONE && piece_of(turn->world, order->group)->moves == 0)
            return false;
    return true;
}

MovesMade make_moves(Turn *turn, const PlannedOrders *orders, bool looks)
{
    int32_t foes = foes_in_sight(turn);
    for (bool moved = true; moved;) {
        bool waiting = false;
        moved = false;
        EACH (const PlannedOrder, order, *orders) {
            if (is_in_place(turn, order))
                continue;
            bool went = move_to_place(turn, order);
            if (went && looks && foes_in_sight(turn) > foes)
                return MOVES_SURPRISED;
            moved |= went;
            waiting |= !went;
        }
        if (!waiting)
            return can_all_attack(turn, orders) ? MOVES_MADE : MOVES_BLOCKED;
        moved = moved || trade_places(turn, orders);
    }
    return MOVES_BLOCKED;
}

void make_attacks(Turn *turn, const PlannedOrders *orders)
{
    EACH (const PlannedOrder, order, *orders) {
        if (!piece_exists(turn->world, order->group) || !is_in_place(turn, order))
            continue;
        if (order->pillages)
            turn_order(turn, (Command){COMMAND_PILLAGE, .piece = order->group});
        else if (order->target != NONE)
            turn_order(turn,
                       (Command){COMMAND_ATTACK, .piece = order->group, .hex = order->target});
    }
}

MovesMade tactics_carry_out(Turn *turn, const PlannedOrders *orders)
{
    MovesMade made = make_moves(turn, orders, true);
    if (made != MOVES_SURPRISED)
        make_attacks(turn, orders);
    return made;
}
