/* Capture: take the nearest civilian that has no guard. */
#include "ai/barbarian/goal.h"

static bool is_capturable_civilian(const GoalContext *here, Hex hex)
{
    return is_lone_civilian(here->world, hex) && might_enter(here, hex) &&
           zeal_against(here, civilian_at(here->world, hex)->civ) > 0 &&
           target_is_open(here, GOAL_CAPTURE, hex);
}

static bool any_civilian_near(const GoalContext *here)
{
    int32_t furthest = most(MAX_SIGHT, furthest_move(here));
    const IdList *civilians = marked_near(here, &here->shared->civilians, furthest);
    EACH_ID (hex, *civilians)
        if (is_capturable_civilian(here, hex))
            return true;
    return false;
}

/* Both lists run nearest first. */
static GoalBid capture_bid(GoalContext *here)
{
    if (!any_civilian_near(here))
        return NO_BID;
    const IdList *reach = reachable_hexes(here);
    EACH_ID (hex, *reach)
        if (is_capturable_civilian(here, hex))
            return (GoalBid){here->weights->capture_reach, hex};
    EACH_IN_SIGHT (hex, here->world->geography, here->piece->hex, here->view)
        if (is_capturable_civilian(here, hex))
            return (GoalBid){here->weights->capture_sight, hex};
    return NO_BID;
}

static bool capture_plan(GoalContext *here, GoalBid bid, GoalPlan *plan)
{
    if (!is_within_reach(here, bid.target))
        return plan_journey(here, bid, 0, plan);
    *plan = plan_step(here, bid.target, FINAL_NONE, bid.target);
    return true;
}

static Line capture_line(const World *world, Hex target, CivId reader)
{
    const Piece *civilian = target == NONE ? NULL : civilian_at(world, target);
    if (!civilian)
        return line_of("take a prisoner");
    if (civilian->civ == barbarians_of(world))
        return line_of("carry off its prisoner");
    const char *name = unit_of(world, civilian)->about.name;
    return line_of("capture %s", owned_line(world, civilian->civ, reader, name).text);
}

const BarbarianGoal CAPTURE_GOAL = {capture_bid, capture_plan, capture_line, .claims = true};
