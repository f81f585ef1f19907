/* Prisoner: a captured civilian walks to a camp. */
#include "ai/barbarian/goal.h"

static Hex nearest_camp_with_room(const GoalContext *here)
{
    Hex nearest = NONE;
    const IdList *camps = marked_near(here, &here->shared->camps, here->weights->prisoner_radius);
    EACH_ID (camp, *camps)
        if (!civilian_at(here->world, camp) && might_enter(here, camp) &&
            target_is_open(here, GOAL_PRISONER, camp))
            nearest = nearer_of(here, nearest, camp);
    return nearest;
}

/* One on the prisoner's own land comes before any overseas. */
static Hex nearest_camp(const GoalContext *here)
{
    Hex nearest = distance_map_source(&here->shared->to_camps, here->piece->hex);
    if (nearest == NONE)
        EACH (const Camp, camp, here->world->wilds.camps)
            nearest = nearer_of(here, nearest, camp->hex);
    return nearest;
}

/* The prisoner keeps to the camp that it set out for, though the way there may first lead further
 * off. */
static bool keeps_last_camp(const GoalContext *here)
{
    Hex camp = here->last->target;
    return camp != NONE && tile_at(here->world, camp)->site == SITE_CAMP &&
           !civilian_at(here->world, camp) && !found_no_path_near(here, GOAL_PRISONER, camp, 0) &&
           distance_to(here, camp) <= 2 * here->weights->prisoner_radius;
}

/* The prisoner has a target only if there is room for it there. */
static GoalBid prisoner_bid(GoalContext *here)
{
    GoalBid bid = {here->weights->prisoner_base, NONE};
    if (!is_garrison(here))
        bid.target = keeps_last_camp(here) ? here->last->target : nearest_camp_with_room(here);
    return bid;
}

static int32_t steps_to_camp(const GoalContext *here, Hex hex, Hex camp)
{
    int32_t steps = distance_map_steps(&here->shared->to_camps, hex);
    return steps == NO_DISTANCE ? distance(here->world, hex, camp) : steps;
}

/* The hex within reach that is closest to the camp but outside it; its own, unless one is closer.
 */
static Hex waiting_place(GoalContext *here, Hex camp)
{
    Hex best = here->piece->hex;
    if (camp == NONE || steps_to_camp(here, best, camp) <= 1)
        return best;
    const IdList *reach = reachable_hexes(here);
    EACH_ID (hex, *reach)
        if (steps_to_camp(here, hex, camp) < steps_to_camp(here, best, camp) && hex != camp &&
            can_stop_on(here, hex) && !would_walk_back_and_forth(here, hex))
            best = hex;
    return best;
}

/* What bars the prisoner's way is likely to move on, so it waits a little before it turns back. */
static bool prisoner_plan(GoalContext *here, GoalBid bid, GoalPlan *plan)
{
    if (bid.target == NONE) {
        *plan = plan_step(here, waiting_place(here, nearest_camp(here)), FINAL_NONE, NONE);
        return true;
    }
    bool found = plan_journey(here, bid, 0, plan);
    bool is_patient =
        bid.target == here->last->target && here->last->waited < here->weights->patience;
    if (is_patient && (!found || is_on_trail(here->last, plan->stop)))
        *plan = plan_step(here, here->piece->hex, FINAL_NONE, bid.target);
    return found || is_patient;
}

static Line prisoner_line(const World *world, Hex target, CivId reader)
{
    (void)world, (void)target, (void)reader;
    return line_of("be rescued from the barbarians");
}

const BarbarianGoal PRISONER_GOAL = {prisoner_bid, prisoner_plan, prisoner_line,
                                     .for_civilians = true, .claims = true};
