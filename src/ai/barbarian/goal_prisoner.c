/* Prisoner: a captured civilian walks to a camp. */
#include "ai/barbarian/goal.h"

static Hex nearest_camp_with_room(const Situation *here)
{
    Hex nearest = NONE;
    const IdList *camps = marked_near(here, &here->horde->camps, here->weights->prisoner_radius);
    EACH_ID (camp, *camps)
        if (!civilian_at(here->world, camp) && might_enter(here, camp) &&
            target_is_open(here, GOAL_PRISONER, camp))
            nearest = nearer_of(here, nearest, camp);
    return nearest;
}

/* One on its own land comes before any overseas. */
static Hex nearest_camp(const Situation *here)
{
    Hex nearest = scent_source(&here->horde->to_camps, here->piece->hex);
    if (nearest == NONE)
        EACH (const Camp, camp, here->world->wilds.camps)
            nearest = nearer_of(here, nearest, camp->hex);
    return nearest;
}

/* It keeps to the camp that it set out for, though the way there may first lead further off. */
static bool is_still_bound(const Situation *here)
{
    Hex camp = here->last->target;
    return camp != NONE && tile_at(here->world, camp)->site == SITE_CAMP &&
           !civilian_at(here->world, camp) && !failed_near(here, GOAL_PRISONER, camp, 0) &&
           distance_to(here, camp) <= 2 * here->weights->prisoner_radius;
}

/* It has a target only if there is room for it there. */
static Bid prisoner_bid(Situation *here)
{
    Bid bid = {here->weights->prisoner_base, NONE};
    if (!is_garrison(here))
        bid.target = is_still_bound(here) ? here->last->target : nearest_camp_with_room(here);
    return bid;
}

static int32_t way_left(const Situation *here, Hex hex, Hex camp)
{
    int32_t steps = scent_steps(&here->horde->to_camps, hex);
    return steps == NO_SCENT ? distance(here->world, hex, camp) : steps;
}

/* The hex within reach that is closest to the camp but outside it; its own, unless one is closer.
 */
static Hex waiting_place(Situation *here, Hex camp)
{
    Hex best = here->piece->hex;
    if (camp == NONE || way_left(here, best, camp) <= 1)
        return best;
    const IdList *reach = reach_of(here);
    EACH_ID (hex, *reach)
        if (way_left(here, hex, camp) < way_left(here, best, camp) && hex != camp &&
            can_stop_on(here, hex) && !would_pace(here, hex))
            best = hex;
    return best;
}

/* What bars its way is likely to move on, so it waits a little before it turns back. */
static bool prisoner_plan(Situation *here, Bid bid, Plan *plan)
{
    if (bid.target == NONE) {
        *plan = plan_step(here, waiting_place(here, nearest_camp(here)), DEED_NONE, NONE);
        return true;
    }
    bool found = plan_journey(here, bid, 0, plan);
    bool is_patient =
        bid.target == here->last->target && here->last->waited < here->weights->patience;
    if (is_patient && (!found || is_on_trail(here->last, plan->stop)))
        *plan = plan_step(here, here->piece->hex, DEED_NONE, bid.target);
    return found || is_patient;
}

static Line prisoner_line(const World *world, Hex target, CivId reader)
{
    (void)world, (void)target, (void)reader;
    return line_of("be rescued from the barbarians");
}

const Goal PRISONER_GOAL = {prisoner_bid, prisoner_plan, prisoner_line, .for_civilians = true,
                            .claims = true};
