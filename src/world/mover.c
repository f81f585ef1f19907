#include "world/mover.h"

#include <string.h>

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
        .waters = world->geography->move_costs.waters,
    };
    const MoveCosts *ground = &world->geography->move_costs;
    memcpy(mover.costs, mover.naval ? ground->sailing : ground->walking, sizeof mover.costs);
    if (mover.embarks && !mover.naval)
        for (TerrainSet rest = ground->waters & ground->passable; rest; rest &= rest - 1)
            mover.costs[__builtin_ctz(rest)] =
                (int16_t)divide_up(full, rules->economy.embarked_moves);
    for (TerrainSet rest = ground->rough & (mover.naval ? mover.waters : ~mover.waters); rest;
         rest &= rest - 1)
        if (piece_effect(world, piece, EFFECT_PATHFINDER, __builtin_ctz(rest)) > 0)
            mover.costs[__builtin_ctz(rest)] = MOVE;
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
