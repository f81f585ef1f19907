/* Guard: hold a camp, or man an empty one near by. Far groups are never recalled. */
#include "ai/barbarian/goal.h"

static Bid guard_bid(Situation *here)
{
    Hex from = here->piece->hex, nearest = NONE;
    if (is_garrison(here))
        return (Bid){here->weights->guard_garrison, from};
    const IdList *camps = marked_near(here, &here->horde->camps, here->weights->guard_radius);
    EACH_ID (hex, *camps)
        if (is_empty_camp(here->world, hex) && might_enter(here, hex) &&
            target_is_open(here, GOAL_GUARD, hex))
            nearest = nearer_of(here, nearest, hex);
    return nearest == NONE ? NO_BID : (Bid){here->weights->guard_empty, nearest};
}

static bool guard_plan(Situation *here, Bid bid, Plan *plan)
{
    if (!is_garrison(here) && !is_within_reach(here, bid.target))
        return plan_journey(here, bid, 0, plan);
    *plan = plan_step(here, bid.target, DEED_FORTIFY, bid.target);
    return is_garrison(here) ||
           (fear_at(here, bid.target) <= bid.utility && !would_pace(here, bid.target));
}

static Line guard_line(const World *world, Hex target, CivId reader)
{
    (void)world, (void)reader;
    return line_of("%s", target == NONE ? "guard a camp" : "guard its camp");
}

const Goal GUARD_GOAL = {guard_bid, guard_plan, guard_line, .claims = true};
