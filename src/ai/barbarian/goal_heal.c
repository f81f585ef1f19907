/* Heal: withdraw, then rest until whole or tempted. */
#include "ai/barbarian/goal.h"

/* A wounded group would rather rest than roam, but rest never outbids loot. Where rules allow no
 * healing it would rest for ever, so it does not start. */
static GoalBid heal_bid(GoalContext *here)
{
    int32_t wounds = FULL_HEALTH - here->piece->health;
    if (wounds == 0 || piece_healing(here->world, here->piece) == 0)
        return NO_BID;
    return (GoalBid){here->weights->heal_base + percent_of(here->weights->heal_urgency, wounds),
                     NONE};
}

static Line heal_line(const World *world, Hex target, CivId reader)
{
    (void)world, (void)target, (void)reader;
    return line_of("rest and heal");
}

const BarbarianGoal HEAL_GOAL = {heal_bid, plan_withdrawal, heal_line, .claims = false};
