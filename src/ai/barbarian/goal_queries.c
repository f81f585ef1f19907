/* Questions that several goals ask. */
#include "ai/barbarian/goal.h"

int32_t weighted(const GoalContext *here, GoalKind goal, int32_t utility)
{
    int32_t weight = here->habits && goal_has_weight(goal) ? here->habits->weights[goal] : 100;
    int32_t limit = here->weights->pillage_limit;
    if (weight == 100 || (utility > limit && weight > 0))
        return utility;
    return least(percent_of(utility, weight), limit);
}

int32_t zeal_against(const GoalContext *here, CivId civ)
{
    const Tribe *tribe = here->tribe;
    if (!tribe || tribe->patron == NONE)
        return 100;
    if (are_allies(here->world, tribe->patron, civ))
        return 0;
    return civ == tribe->victim ? 100 + here->weights->hire_zeal : 100;
}

int32_t danger_share(int32_t danger, int32_t safety)
{
    if (danger <= 0)
        return 0;
    return most(1, (int32_t)((int64_t)danger * WHOLE_SHARE / (danger + safety)));
}

bool found_no_path_near(const GoalContext *here, GoalKind goal, Hex hex, int32_t radius)
{
    for (int32_t i = 0; i < here->unreachable_count; i++) {
        UnreachableTarget unreachable = here->unreachable[i];
        if (unreachable.goal == goal && distance(here->world, unreachable.target, hex) <= radius)
            return true;
    }
    return false;
}

bool target_is_open(const GoalContext *here, GoalKind goal, Hex hex)
{
    return !(here->shared->claims[hex] >> goal & 1) && !found_no_path_near(here, goal, hex, 0);
}

bool might_enter(const GoalContext *here, Hex hex)
{
    const World *world = here->world;
    if (!here->mover.naval)
        return same_region(world, here->piece->hex, hex);
    if (tile_at(world, hex)->site == SITE_CAMP)
        return hex_is_coastal(world, hex);
    return terrain_at(world, hex)->water &&
           (is_garrison(here) || same_region(world, here->piece->hex, hex));
}

const IdList *reachable_hexes(GoalContext *here)
{
    if (!here->reach)
        here->reach = paths_reach(here->shared->reach, here->world, &here->mover, 1);
    return here->reach;
}

bool is_within_reach(GoalContext *here, Hex hex)
{
    if (distance_to(here, hex) > furthest_move(here))
        return false;
    reachable_hexes(here);
    return paths_reached(here->shared->reach, hex);
}

bool would_walk_back_and_forth(const GoalContext *here, Hex hex)
{
    const BarbarianIntent *last = here->last;
    return last->trail[0] == hex && last->trail[1] == here->piece->hex &&
           last->waited < here->weights->patience;
}

bool could_charge(const GoalContext *here, const Piece *group, Hex hex)
{
    const World *world = here->world;
    return group && group->civ != here->piece->civ && unit_of(world, group)->range == 0 &&
           same_region(world, hex, group->hex) && !piece_is_embarked(world, group);
}

bool faces_melee(const GoalContext *here, Hex hex)
{
    EACH_NEIGHBOUR (next, here->world->grid, hex)
        if (could_charge(here, group_at(here->world, next), hex))
            return true;
    return false;
}

bool is_bad_trade(const GoalContext *here, const Fight *fight)
{
    return fight->attacker.soldiers_after == 0 ||
           fight->dealt < percent_of(fight->taken, here->weights->attack_trade);
}

Line owned_line(const World *world, CivId owner, CivId reader, const char *thing)
{
    if (owner == NONE)
        return line_of("the %s", thing);
    if (owner == reader)
        return line_of("your %s", thing);
    return line_of("the %s of %s", thing, civ_of(world, owner)->name);
}
