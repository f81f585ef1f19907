/* Land: a ship puts its raiders ashore where there is most to burn and least to fear. */
#include "ai/barbarian/goal.h"

static bool is_open_beach(const GoalContext *here, Hex hex)
{
    return here->shared->pillage.at[hex] > 0 && beach_is_free(here->world, hex) &&
           target_is_open(here, GOAL_LAND, hex) &&
           zeal_against(here, tile_at(here->world, hex)->owner) > 0;
}

/* The raiders are about as strong as the ship, but must face soldiers on their own ground. */
static int32_t beach_worth(const GoalContext *here, Hex hex)
{
    int32_t risk = danger_share(danger_at(here, hex), safety_at(here, hex));
    return share_of(least(here->shared->pillage.at[hex], here->weights->landing_limit),
                    WHOLE_SHARE - risk);
}

static GoalBid land_bid(GoalContext *here)
{
    GoalBid best = NO_BID;
    if (!here->mover.naval || !carries_raiders(here->world, here->piece) ||
        here->shared->pillage.at[here->piece->hex] == 0)
        return best;
    const IdList *reach = reachable_hexes(here);
    EACH_ID (water, *reach)
        if (can_act_from(here, water))
            EACH_NEIGHBOUR (hex, here->world->grid, water)
                if (is_open_beach(here, hex) && beach_worth(here, hex) > best.utility)
                    best = (GoalBid){beach_worth(here, hex), hex};
    return best;
}

static bool land_plan(GoalContext *here, GoalBid bid, GoalPlan *plan)
{
    *plan = plan_step(here, anchorage(here, bid.target), FINAL_LAND, bid.target);
    return true;
}

static Line land_line(const World *world, Hex target, CivId reader)
{
    (void)world, (void)target, (void)reader;
    return line_of("put raiders ashore");
}

const BarbarianGoal LAND_GOAL = {land_bid, land_plan, land_line, .claims = true};
