/* Capture: take the nearest civilian that has no guard. */
#include "ai/barbarian/goal.h"

static bool is_prey(const Situation *here, Hex hex)
{
    return is_lone_civilian(here->world, hex) && might_enter(here, hex) &&
           target_is_open(here, GOAL_CAPTURE, hex);
}

static bool any_prey_near(const Situation *here)
{
    int32_t furthest = most(MAX_SIGHT, furthest_move(here));
    const IdList *civilians = marked_near(here, &here->horde->civilians, furthest);
    EACH_ID (hex, *civilians)
        if (is_prey(here, hex))
            return true;
    return false;
}

/* Both lists run nearest first. */
static Bid capture_bid(Situation *here)
{
    if (!any_prey_near(here))
        return NO_BID;
    const IdList *reach = reach_of(here);
    EACH_ID (hex, *reach)
        if (is_prey(here, hex))
            return (Bid){here->weights->capture_reach, hex};
    EACH_IN_VIEW (hex, here->world->geography, here->piece->hex, here->view)
        if (is_prey(here, hex))
            return (Bid){here->weights->capture_sight, hex};
    return NO_BID;
}

static bool capture_plan(Situation *here, Bid bid, Plan *plan)
{
    if (!is_within_reach(here, bid.target))
        return plan_journey(here, bid, 0, plan);
    *plan = plan_step(here, bid.target, DEED_NONE, bid.target);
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

const Goal CAPTURE_GOAL = {capture_bid, capture_plan, capture_line, .claims = true};
