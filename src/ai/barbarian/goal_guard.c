/* Guard: hold a camp, or man an empty one near by. Far groups are never recalled. */
#include "ai/barbarian/goal.h"

static GoalBid guard_bid(GoalContext *here)
{
    Hex from = here->piece->hex, nearest = NONE;
    if (is_garrison(here))
        return (GoalBid){here->weights->guard_garrison, from};
    const IdList *camps = marked_near(here, &here->shared->camps, here->weights->guard_radius);
    EACH_ID (hex, *camps)
        if (is_empty_camp(here->world, hex) && might_enter(here, hex) &&
            target_is_open(here, GOAL_GUARD, hex))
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
