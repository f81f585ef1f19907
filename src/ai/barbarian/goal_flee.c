/* Flee: get away from more strength than the group and its allies have. */
#include "ai/barbarian/goal.h"

/* Whether the melee groups that could charge the hex next turn outweigh the barbarians there. */
static bool is_outmatched(const GoalContext *here, Hex hex)
{
    enum { CHARGE = 2 };
    const World *world = here->world;
    int32_t power = 0;
    EACH_WITHIN (near, world->grid, hex, CHARGE) {
        const Piece *group = group_at(world, near);
        if (could_charge(here, group, hex))
            add_saturating(&power, group_power(world, group));
    }
    return power > safety_at(here, hex);
}

/* Cubing the peril leaves no floor: a distant or weak enemy is less pressing than wandering, and an
 * army is more pressing than loot. */
int32_t fear_at(const GoalContext *here, Hex hex)
{
    const BarbarianRules *weights = here->weights;
    int32_t danger = percent_of(danger_at(here, hex), here->mover.naval ? weights->ship_fear : 100);
    int64_t share = danger_share(danger, safety_at(here, hex));
    if (share == 0 || !piece_is_group(here->piece))
        return 0;
    int64_t cube = (int64_t)WHOLE_SHARE * WHOLE_SHARE * WHOLE_SHARE;
    int32_t fear = (int32_t)((weights->flee_danger * share * share * share + cube - 1) / cube);
    fear = with_bonus(fear, percent_of(weights->flee_wounds, FULL_HEALTH - here->piece->health));
    bool exposed = here->range > 0 && tile_at(here->world, hex)->site != SITE_CAMP;
    if (exposed && faces_melee(here, hex))
        fear = with_bonus(fear, weights->flee_ranged);
    if (exposed && !here->mover.naval && fear < weights->flee_outmatched &&
        is_outmatched(here, hex))
        fear = weights->flee_outmatched;
    return here->habits ? percent_of(fear, here->habits->weights[GOAL_FLEE]) : fear;
}

/* With nowhere to go, a group under attack had better hit back if it can. */
static GoalBid flee_bid(GoalContext *here)
{
    int32_t fear = fear_at(here, here->piece->hex);
    if (fear > here->weights->flee_cornered && here->under_attack &&
        best_refuge(here) == here->piece->hex)
        fear = here->weights->flee_cornered;
    return (GoalBid){fear, NONE};
}

/* An empty camp that the piece could hold is the best cover of all. */
static bool flee_plan(GoalContext *here, GoalBid bid, GoalPlan *plan)
{
    GoalBid camp = GUARD_GOAL.bid(here);
    if (camp.utility > 0 && !is_garrison(here) && is_within_reach(here, camp.target) &&
        GUARD_GOAL.plan(here, camp, plan))
        return true;
    return plan_withdrawal(here, bid, plan);
}

static Line flee_line(const World *world, Hex target, CivId reader)
{
    (void)world, (void)target, (void)reader;
    return line_of("flee from danger");
}

const BarbarianGoal FLEE_GOAL = {flee_bid, flee_plan, flee_line, .weighs_itself = true};
