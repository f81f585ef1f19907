/* Prisoner: a captured civilian walks to a camp. */
#include "ai/barbarian/goal.h"

static bool has_room(const Situation *here, Hex camp)
{
    return !civilian_at(here->world, camp) && might_enter(here, camp) &&
           distance_to(here, camp) <= here->weights->prisoner_radius &&
           target_is_open(here, GOAL_PRISONER, camp);
}

/* A camp with room comes before any other, and one on its own land before one overseas. */
static Bid prisoner_bid(Situation *here)
{
    enum { STEP_DOWN = MAX_MAP_WIDTH + MAX_MAP_HEIGHT };
    Bid bid = {here->weights->prisoner_base, NONE};
    int32_t best = NUMBER_LIMIT;
    EACH (const Camp, camp, here->world->wilds.camps) {
        int32_t rank = distance_to(here, camp->hex);
        if (rank > 0 && !has_room(here, camp->hex))
            rank += might_enter(here, camp->hex) ? STEP_DOWN : 2 * STEP_DOWN;
        if (rank < best) {
            best = rank;
            bid.target = camp->hex;
        }
    }
    return bid;
}

/* The hex within reach that is closest to the camp; its own, unless another is closer. */
static Hex closest_to(Situation *here, Hex camp)
{
    Hex best = here->piece->hex;
    const IdList *reach = reach_of(here);
    EACH_ID (hex, *reach)
        if (distance(here->world, hex, camp) < distance(here->world, best, camp) &&
            can_stop(here->world, &here->mover, hex) && !would_pace(here, hex))
            best = hex;
    return best;
}

static bool prisoner_plan(Situation *here, Bid bid, Plan *plan)
{
    enum { CROWD_RADIUS = 2 };
    Hex camp = bid.target, stop = here->piece->hex;
    if (camp != NONE && camp != stop) {
        if (has_room(here, camp))
            return plan_journey(here, bid, 0, plan);
        for (int32_t within = 1; within <= CROWD_RADIUS; within++)
            if (distance_to(here, camp) > within && plan_journey(here, bid, within, plan))
                return true;
        stop = closest_to(here, camp);
    }
    *plan = plan_step(here, stop, DEED_NONE, camp);
    return true;
}

static Line prisoner_line(const World *world, Hex target, CivId reader)
{
    (void)world, (void)target, (void)reader;
    return line_of("be rescued from the barbarians");
}

const Goal PRISONER_GOAL = {prisoner_bid, prisoner_plan, prisoner_line, .for_civilians = true,
                            .claims = true};
