/* Ways of getting somewhere that several goals share. */
#include "ai/barbarian/goal.h"

Plan plan_step(Situation *here, Hex stop, Deed deed, Hex target)
{
    if (stop != here->piece->hex)
        reach_of(here);
    return (Plan){stop, here->horde->reach, deed, target};
}

/* Searches for a way that enters no danger over `caution`. A search for what is walled off would
 * cover the map, so it gives up on a way much harder to find than the straight one. */
static Hex find_way(Situation *here, Hex target, int32_t within, int32_t caution)
{
    enum { TRIES_PER_HEX = 8, SPARE_TRIES = 16 };
    Mover mover = here->mover;
    mover.danger = here->horde->danger.at;
    mover.caution = caution;
    mover.patience = TRIES_PER_HEX * distance_to(here, target) + SPARE_TRIES;
    return paths_find(game_paths(here->game), here->world, &mover, target, within, NONE);
}

/* False if a turn of the way to `end` would leave it where it would rather flee. */
static bool plan_way(Situation *here, Bid bid, Hex end, Plan *plan)
{
    if (end == NONE)
        return false;
    Paths *paths = game_paths(here->game);
    *plan = (Plan){here->piece->hex, paths, DEED_NONE, bid.target};
    const IdList *way = paths_trace(paths, end);
    EACH_ID (hex, *way) {
        if (paths_turns(paths, hex) == 1 && can_stop_on(here, hex))
            plan->stop = hex;
        if ((hex == end || paths_moves_left(paths, hex) == 0) && fear_at(here, hex) > bid.utility)
            return false;
    }
    return plan->stop != here->piece->hex && !would_pace(here, plan->stop);
}

bool plan_journey(Situation *here, Bid bid, int32_t within, Plan *plan)
{
    if (within == 0 && fear_at(here, bid.target) > bid.utility)
        return false;
    int32_t caution = most(percent_of(here->power, here->weights->nerve),
                           most(danger_at(here, here->piece->hex), danger_at(here, bid.target)));
    Hex end = find_way(here, bid.target, within, caution);
    if (end == NONE)
        end = find_way(here, bid.target, within, NUMBER_LIMIT);
    return plan_way(here, bid, end, plan);
}

static int64_t refuge_score(const Situation *here, Hex hex)
{
    const World *world = here->world;
    const TypeRule *type = &world->rules->types.items[unit_of(world, here->piece)->type];
    int32_t cover =
        type->takes_cover ? percent_of(here->weights->refuge_cover, hex_defence(world, hex)) : 0;
    return (int64_t)here->horde->safety.at[hex] * here->weights->refuge_safety +
           (int64_t)here->power * cover - (int64_t)danger_at(here, hex) * 100;
}

/* A group that is being hit must get away, however good its cover. One that has withdrawn already
 * moves again only to lose danger, or it would trail after its allies and never rest. */
Hex best_refuge(Situation *here)
{
    Hex from = here->piece->hex, best = from;
    int32_t danger = danger_at(here, from);
    bool withdrawn = here->last->goal == GOAL_FLEE || here->last->goal == GOAL_HEAL;
    bool driven =
        danger > 0 && (here->under_attack || (here->range > 0 && faces_melee(here, from)));
    if (withdrawn && danger == 0)
        return from;
    int64_t best_score = driven ? INT64_MIN : refuge_score(here, from);
    const IdList *reach = reach_of(here);
    EACH_ID (hex, *reach) {
        if (((withdrawn || driven) && danger_at(here, hex) >= danger) || !can_stop_on(here, hex) ||
            (!driven && would_pace(here, hex)))
            continue;
        int64_t score = refuge_score(here, hex);
        if (score > best_score) {
            best = hex;
            best_score = score;
        }
    }
    return best;
}

bool plan_withdrawal(Situation *here, Bid bid, Plan *plan)
{
    (void)bid;
    Hex refuge = best_refuge(here);
    *plan = plan_step(here, refuge, refuge == here->piece->hex ? DEED_FORTIFY : DEED_NONE, refuge);
    return true;
}

bool can_strike(const Situation *here, Hex from, Hex target)
{
    return distance(here->world, from, target) <= most(1, here->range) &&
           !check_attack_from(here->world, here->piece, from, target);
}

/* It strikes from where it stands if it can, but archers in the field first step back from melee.
 */
Hex strike_position(Situation *here, Hex target)
{
    Hex from = here->piece->hex, best = can_strike(here, from, target) ? from : NONE;
    if (best != NONE && (here->range < 2 || is_garrison(here) || !faces_melee(here, from)))
        return best;
    const IdList *reach = reach_of(here);
    EACH_ID (hex, *reach)
        if (paths_moves_left(here->horde->reach, hex) > 0 && can_strike(here, hex, target) &&
            can_stop_on(here, hex) &&
            (best == NONE || refuge_score(here, hex) > refuge_score(here, best)))
            best = hex;
    return best;
}

/* A hex within range may have no line of sight, and then it goes closer. */
bool plan_assault(Situation *here, Bid bid, Plan *plan)
{
    Hex position = strike_position(here, bid.target);
    if (position != NONE) {
        *plan = plan_step(here, position, DEED_ATTACK, bid.target);
        return true;
    }
    int32_t within = clamp(distance_to(here, bid.target) - 1, 1, most(1, here->range));
    return plan_journey(here, bid, within, plan);
}
