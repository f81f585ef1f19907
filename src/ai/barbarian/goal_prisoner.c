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

/* It has a target only if there is room for it there. */
static Bid prisoner_bid(Situation *here)
{
    return (Bid){here->weights->prisoner_base,
                 is_garrison(here) ? NONE : nearest_camp_with_room(here)};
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
            can_stop(here->world, &here->mover, hex) && !would_pace(here, hex))
            best = hex;
    return best;
}

static bool prisoner_plan(Situation *here, Bid bid, Plan *plan)
{
    if (bid.target != NONE)
        return plan_journey(here, bid, 0, plan);
    Hex camp = nearest_camp(here);
    *plan = plan_step(here, waiting_place(here, camp), DEED_NONE, camp);
    return true;
}

static Line prisoner_line(const World *world, Hex target, CivId reader)
{
    (void)world, (void)target, (void)reader;
    return line_of("be rescued from the barbarians");
}

const Goal PRISONER_GOAL = {prisoner_bid, prisoner_plan, prisoner_line, .for_civilians = true,
                            .claims = true};
