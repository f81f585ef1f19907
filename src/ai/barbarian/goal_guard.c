/* Guard: hold a camp, or man an empty one near by. Far groups are never recalled. */
#include "ai/barbarian/goal.h"

static bool city_shoots_at(const World *world, Hex hex, Hex camp)
{
    const City *city = city_at(world, hex);
    return city && distance(world, hex, camp) <= city_range(world, city);
}

/* Whether a shooter there covers the camp, and the group could not strike it this turn. One that is
 * not in the camp yet, and is unhurt, counts on walking up to any shooter on its own land. */
static bool shoots_unanswered(GoalContext *here, Hex hex, Hex camp)
{
    const World *world = here->world;
    const Piece *group = group_at(world, hex);
    bool hurt = here->under_attack || here->piece->health < FULL_HEALTH;
    if (city_shoots_at(world, hex, camp))
        return hurt;
    return group && group->civ != here->piece->civ && unit_of(world, group)->range > 0 &&
           !check_reach(world, group, hex, camp) && check_reach(world, here->piece, camp, hex) &&
           (!might_enter(here, hex) || (hurt && attack_position(here, hex) == NONE));
}

/* A camp is not worth dying in without a blow. */
static bool is_untenable(GoalContext *here, Hex camp)
{
    EACH_WITHIN (hex, here->world->grid, camp, MAX_SIGHT)
        if (shoots_unanswered(here, hex, camp))
            return true;
    return false;
}

/* A chieftain holds a camp only while it is under attack. */
static GoalBid guard_bid(GoalContext *here)
{
    Hex from = here->piece->hex, nearest = NONE;
    if (here->piece->tag.chieftain && (!is_garrison(here) || !here->under_attack))
        return NO_BID;
    if (is_garrison(here))
        return here->under_attack && is_untenable(here, from)
                   ? NO_BID
                   : (GoalBid){here->weights->guard_garrison, from};
    const IdList *camps = marked_near(here, &here->shared->camps, here->weights->guard_radius);
    EACH_ID (hex, *camps)
        if (is_empty_camp(here->world, hex) && might_enter(here, hex) &&
            target_is_open(here, GOAL_GUARD, hex) && !is_untenable(here, hex))
            nearest = nearer_of(here, nearest, hex);
    return nearest == NONE ? NO_BID : (GoalBid){here->weights->guard_empty, nearest};
}

static bool guard_plan(GoalContext *here, GoalBid bid, GoalPlan *plan)
{
    if (!is_garrison(here) && !is_within_reach(here, bid.target))
        return plan_journey(here, bid, 0, plan);
    *plan = plan_step(here, bid.target, FINAL_FORTIFY, bid.target);
    return is_garrison(here) || (fear_at(here, bid.target) <= bid.utility &&
                                 !would_walk_back_and_forth(here, bid.target));
}

static Line guard_line(const World *world, Hex target, CivId reader)
{
    (void)world, (void)reader;
    return line_of("%s", target == NONE ? "guard a camp" : "guard its camp");
}

const BarbarianGoal GUARD_GOAL = {guard_bid, guard_plan, guard_line, .claims = true};
