/* Ways of getting somewhere that several goals share. */
#include "ai/barbarian/goal.h"

GoalPlan plan_step(GoalContext *here, Hex stop, FinalAction action, Hex target)
{
    if (stop != here->piece->hex)
        reachable_hexes(here);
    return (GoalPlan){stop, here->shared->reach, action, target};
}

/* Searches for a way that enters no danger over `caution`. A search for what is walled off would
 * cover the map, so it gives up on a way much harder to find than the straight one. */
static Hex find_safe_path(GoalContext *here, Hex target, int32_t within, int32_t caution)
{
    enum { TRIES_PER_HEX = 8, SPARE_TRIES = 16 };
    Mover mover = here->mover;
    mover.danger = here->shared->danger.at;
    mover.caution = caution;
    mover.patience = TRIES_PER_HEX * distance_to(here, target) + SPARE_TRIES;
    return paths_find(game_paths(here->game), here->world, &mover, target, within, NONE);
}

/* False if a turn of the way to `end` would leave it where it would rather flee. */
static bool plan_along_path(GoalContext *here, GoalBid bid, Hex end, GoalPlan *plan)
{
    if (end == NONE)
        return false;
    Paths *paths = game_paths(here->game);
    *plan = (GoalPlan){here->piece->hex, paths, FINAL_NONE, bid.target};
    const IdList *way = paths_trace(paths, end);
    EACH_ID (hex, *way) {
        if (paths_turns(paths, hex) == 1 && can_stop_on(here, hex))
            plan->stop = hex;
        if ((hex == end || paths_moves_left(paths, hex) == 0) && fear_at(here, hex) > bid.utility)
            return false;
    }
    return plan->stop != here->piece->hex && !would_walk_back_and_forth(here, plan->stop);
}

bool plan_journey(GoalContext *here, GoalBid bid, int32_t within, GoalPlan *plan)
{
    if (within == 0 && fear_at(here, bid.target) > bid.utility)
        return false;
    int32_t caution = most(percent_of(here->power, here->weights->nerve),
                           most(danger_at(here, here->piece->hex), danger_at(here, bid.target)));
    Hex end = find_safe_path(here, bid.target, within, caution);
    if (end == NONE && paths_met_danger(game_paths(here->game)))
        end = find_safe_path(here, bid.target, within, NUMBER_LIMIT);
    return plan_along_path(here, bid, end, plan);
}

static int64_t refuge_score(const GoalContext *here, Hex hex)
{
    const World *world = here->world;
    const TypeRule *type = &world->rules->types.items[unit_of(world, here->piece)->type];
    int32_t cover =
        type->takes_cover ? percent_of(here->weights->refuge_cover, hex_defence(world, hex)) : 0;
    return (int64_t)here->shared->safety.at[hex] * here->weights->refuge_safety +
           (int64_t)here->power * cover - (int64_t)danger_at(here, hex) * 100;
}

/* A group that is being hit must get away, however good its cover. One that has withdrawn already
 * moves again only to lose danger, or it would trail after its allies and never rest. */
Hex best_refuge(GoalContext *here)
{
    Hex from = here->piece->hex, best = from;
    int32_t danger = danger_at(here, from);
    bool withdrawn = here->last->goal == GOAL_FLEE || here->last->goal == GOAL_HEAL;
    bool driven =
        danger > 0 && (here->under_attack || (here->range > 0 && faces_melee(here, from)));
    if (withdrawn && danger == 0)
        return from;
    int64_t best_score = driven ? INT64_MIN : refuge_score(here, from);
    const IdList *reach = reachable_hexes(here);
    EACH_ID (hex, *reach) {
        if (((withdrawn || driven) && danger_at(here, hex) >= danger) || !can_stop_on(here, hex) ||
            (!driven && would_walk_back_and_forth(here, hex)))
            continue;
        int64_t score = refuge_score(here, hex);
        if (score > best_score) {
            best = hex;
            best_score = score;
        }
    }
    return best;
}

bool plan_withdrawal(GoalContext *here, GoalBid bid, GoalPlan *plan)
{
    (void)bid;
    Hex refuge = best_refuge(here);
    *plan =
        plan_step(here, refuge, refuge == here->piece->hex ? FINAL_FORTIFY : FINAL_NONE, refuge);
    return true;
}

bool can_act_from(const GoalContext *here, Hex hex)
{
    return paths_moves_left(here->shared->reach, hex) > 0 && can_stop_on(here, hex);
}

Hex anchorage(GoalContext *here, Hex shore)
{
    Hex best = NONE;
    EACH_NEIGHBOUR (hex, here->world->grid, shore)
        if (is_within_reach(here, hex) && can_act_from(here, hex) &&
            (best == NONE || danger_at(here, hex) < danger_at(here, best)))
            best = hex;
    return best;
}

bool can_strike(const GoalContext *here, Hex from, Hex target)
{
    return distance(here->world, from, target) <= most(1, here->range) &&
           !check_attack_from(here->world, here->piece, from, target);
}

/* The group strikes from where it stands if it can, but archers in the field first step back from
 * melee.
 */
Hex attack_position(GoalContext *here, Hex target)
{
    Hex from = here->piece->hex, best = can_strike(here, from, target) ? from : NONE;
    if (best != NONE && (here->range < 2 || is_garrison(here) || !faces_melee(here, from)))
        return best;
    const IdList *reach = reachable_hexes(here);
    EACH_ID (hex, *reach)
        if (can_strike(here, hex, target) && can_act_from(here, hex) &&
            (best == NONE || refuge_score(here, hex) > refuge_score(here, best)))
            best = hex;
    return best;
}

/* A hex within range may have no line of sight, and then it goes closer. */
bool plan_assault(GoalContext *here, GoalBid bid, GoalPlan *plan)
{
    Hex position = attack_position(here, bid.target);
    if (position != NONE) {
        *plan = plan_step(here, position, FINAL_ATTACK, bid.target);
        return true;
    }
    int32_t within = clamp(distance_to(here, bid.target) - 1, 1, most(1, here->range));
    return plan_journey(here, bid, within, plan);
}
